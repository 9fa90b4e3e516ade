"""A second start from the conversion alone, and the warm-up of a runtime with graphs."""

import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import torch

from affordance_perception.inference import Detector, devices
from affordance_perception.inference.runtimes import choice
from affordance_perception.inference.runtimes.runtime import eager, graph_rows
from affordance_perception.model.backbones import Backbone
from affordance_perception.model.folder import save_model
from support.networks import padded_steps, toy_network

RGB = np.random.default_rng(0).integers(0, 256, (90, 140, 3), np.uint8)
RULES = {"device": "cpu", "runtime": "openvino-fp32", "score_threshold": 1e-6}


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    network, folder = toy_network("default", people_neck=None), tmp_path_factory.mktemp("model")
    network.spec = network.spec.changed(trained_steps=1, selection={"mask_scoring": 0})
    save_model(network, folder)
    return folder, Detector.load(folder, **RULES)


@pytest.fixture
def bodies(monkeypatch):
    built, build = [], Backbone._build
    monkeypatch.setattr(Backbone, "_build", lambda *given: built.append(build(*given)))
    return built


def test_a_second_start_builds_no_backbone_and_answers_the_same(started, bodies):
    folder, first = started
    second = Detector.load(folder, **RULES)
    for rgb in (RGB, RGB[:, :50]):
        assert second(rgb).objects
        assert second(rgb).to_json() == first(rgb).to_json()
    assert not bodies
    assert second.network.state_dict().keys() == first.network.state_dict().keys()


def test_predict_then_imports_nothing_that_it_does_not_need(started, tmp_path):
    from PIL import Image

    Image.fromarray(RGB).save(tmp_path / "a.png")
    script = (
        "import atexit, sys; from affordance_perception.cli.main import main;"
        "atexit.register(lambda: print(*sys.modules)); main()"
    )
    Detector.load(started[0], **RULES)
    command = [sys.executable, "-c", script, "predict", tmp_path / "a.png", "--model", started[0]]
    command += ["--device", "cpu", "--runtime", "openvino-fp32", "--out", tmp_path / "out"]

    def modules(*more):
        return set(subprocess.run([*command, *more], capture_output=True, text=True).stdout.split())

    unneeded = modules() & {"timm", "huggingface_hub"}
    assert not unneeded
    assert (tmp_path / "out/a.json").exists()
    for slip in (["--help"], ["--classes", "zebra"], ["--device", "gpu"], ["--gripper", "paw"]):
        assert modules(*slip) & {"typer", "torch"} == {"typer"}


def test_another_processor_is_checked_anew(started, bodies, monkeypatch):
    monkeypatch.setattr(devices, "describe_device", lambda _: "another")
    Detector.load(started[0], **RULES)
    assert len(bodies) == 1


def test_positions_are_timms_own():
    backbone = toy_network("default").backbone
    wanted = backbone.body._pos_embed(torch.zeros(1, 3, 5, backbone.body.embed_dim))
    stride = backbone._spec.stride
    torch.testing.assert_close(
        backbone.inputs(torch.zeros(1, 3, 3 * stride, 5 * stride))[1], wanted
    )


@pytest.mark.parametrize("is_whole", [False, True], ids=["by stage", "in two steps"])
def test_after_the_warm_up_no_graph_is_left_to_capture(monkeypatch, is_whole):
    network, calls = toy_network("default"), Counter()

    def counting(name, stage):
        def run(*inputs):
            shapes = [getattr(each, "boxes", each).shape for each in inputs]
            calls[name, graph_rows(shapes[0][0]), tuple(each[1:] for each in shapes)] += 1
            return stage(*inputs)

        return run

    stages = type(network.stages)(*map(counting, network.stages._fields, network.stages))
    steps = padded_steps(network)
    graphs = steps._replace(
        rank=counting("rank", steps.rank),
        masks=lambda maps: counting(maps.pixels.shape, steps.masks(maps)),
    )
    runtime = replace(eager(network), stages=stages, captures_graphs=True)
    runtime = replace(runtime, graphs=graphs if is_whole else None)
    monkeypatch.setattr(choice, "eager", lambda _: runtime)
    detector = Detector(network)
    detector.warm_up()
    captured = {size for size, count in calls.items() if count >= 2}
    for threshold, shape in ((1e-6, (1080, 1920, 3)), (0.5, (480, 640, 3)), (1, (720, 1280, 3))):
        detector.with_rules(threshold)(np.resize(RGB, shape))
    assert set(calls) == captured


def test_two_models_never_work_on_a_gpu_at_once(monkeypatch):
    """A model swap warms one model up, which captures graphs, while the other one runs."""
    monkeypatch.setattr(Detector, "device", torch.device("cuda", 0))
    models, running, most = [Detector(toy_network("default")) for _ in range(2)], [], []

    def enter(*_):
        running.append(1)
        time.sleep(0.01)
        most.append(len(running))

    for each in models:
        each.network.register_forward_pre_hook(enter)
        each.network.register_forward_hook(lambda *_: running.pop() and None)
    with ThreadPoolExecutor(2) as pool:
        list(
            pool.map(
                lambda run: [run() for _ in range(5)], [models[0].warm_up, lambda: models[1](RGB)]
            )
        )
    assert most == [1] * 10
