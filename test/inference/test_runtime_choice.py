"""`auto` takes the next runtime where one fails or is wrong. One asked for by name is an error."""

from dataclasses import replace

import pytest
import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.inference.runtimes import choice, open_vino
from affordance_perception.inference.runtimes.runtime import eager
from support.networks import toy_network


@pytest.fixture
def network(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return toy_network("default")


def spoil(monkeypatch, stage, fault, also_in_fp32=False):
    """OpenVINO gives way to the network's own stages, of which one has the fault."""
    calls = []

    def build(network, full_precision):
        runtime = replace(eager(network), name=f"openvino {'fp32' if full_precision else 'bf16'}")
        if full_precision and not also_in_fp32:
            return runtime

        def spoilt(*inputs):
            calls.append(stage)
            return {k: fault(each) for k, each in getattr(network.stages, stage)(*inputs).items()}

        return replace(runtime, stages=runtime.stages._replace(**{stage: spoilt}))

    monkeypatch.setattr(open_vino, "with_openvino", build)
    return calls


def crash(_):
    raise RuntimeError("illegal instruction")


@pytest.mark.parametrize("stage", ["backbone", "box_head", "mask_head"])
@pytest.mark.parametrize("fault", [torch.neg, lambda each: each * torch.nan, crash])
def test_auto_takes_the_next_runtime_and_says_so(network, monkeypatch, caplog, stage, fault):
    spoil(monkeypatch, stage, fault)
    detector = Detector(network, runtime="auto")
    assert detector.runtime == "openvino fp32"
    assert "the runtime openvino on cpu failed" in detector.fallbacks[0]
    assert "Using openvino fp32 on cpu" in caplog.text


def test_the_last_resort_is_pytorch_on_the_cpu(network, monkeypatch):
    spoil(monkeypatch, "backbone", crash, also_in_fp32=True)
    assert Detector(network, runtime="auto").runtime == "torch fp32"


def test_a_named_runtime_that_disagrees_is_an_error_every_time(network, monkeypatch):
    spoil(monkeypatch, "mask_head", torch.neg)
    for _ in range(2):
        with pytest.raises(AffordanceError, match="mask head differs from fp32 by 200%"):
            Detector(network, runtime="openvino")


def test_a_pass_is_remembered_for_these_weights_only(network, monkeypatch):
    calls, counts = spoil(monkeypatch, "backbone", torch.clone), []
    for change in (0, 0, 1):
        network.roi_heads.box_head.classify.bias.data += change
        Detector(network, runtime="auto")
        counts.append(len(calls))
    assert counts == [1, 1, 2]


@pytest.mark.skipif(torch.cuda.is_available(), reason="this needs a GPU that does not work")
def test_a_gpu_that_is_reported_but_does_not_work(network, monkeypatch):
    monkeypatch.setattr(choice, "choose_device", lambda _: torch.device("cuda", 0))
    detector = Detector(network, runtime="torch", device="auto")
    assert detector.device.type == "cpu"
    assert "torch on cuda:0 failed" in detector.fallbacks[0]
    with pytest.raises(AffordanceError, match="cuda-graphs on cuda:0 failed"):
        Detector(network, runtime="auto", device="cuda")
    names = [f"{name} {device}" for name, device in choice.runtime_choices("auto", "auto")]
    assert (names[:3], names[-1]) == (
        ["cuda-graphs cuda:0", "torch cuda:0", "openvino cpu"],
        "torch cpu",
    )
