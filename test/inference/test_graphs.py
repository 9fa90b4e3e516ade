"""The two steps that a GPU captures whole. A meta device, like a capture, has no data to read."""

from contextlib import nullcontext
from dataclasses import is_dataclass, replace
from types import SimpleNamespace

import pytest
import torch

from affordance_perception.inference import Detector
from affordance_perception.inference.runtimes import choice, cuda
from affordance_perception.inference.runtimes.parity import TABLE, check_parity
from affordance_perception.inference.runtimes.runtime import eager
from affordance_perception.model.folder import load_model
from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.sources.image_files import read_image
from support.networks import padded_steps, toy_network


class HostCopies(torch.overrides.TorchFunctionMode):
    def __init__(self):
        super().__init__()
        self.seen = []

    def __torch_function__(self, function, types, arguments=(), options=None):
        if function in (torch.tensor, torch.as_tensor, torch.Tensor.new_tensor):
            self.seen.append(arguments)
        return function(*arguments, **options or {})


@torch.no_grad()
def test_no_shape_depends_on_data_and_nothing_comes_from_the_host():
    network = toy_network("default").to("meta")
    steps, pixels = padded_steps(network), torch.zeros(1, 3, 84, 112, device="meta")
    inputs = network.backbone.inputs(pixels)
    for _ in range(2):  # the first call leaves its constants on the device
        with HostCopies() as copies:
            maps, ranked = steps.rank(pixels, *inputs)
            logits = steps.masks(maps)(ranked.rois, ranked.class_ids).logits
    assert len(logits) == len(ranked.scores) > 0
    assert not copies.seen


@pytest.mark.parametrize("brightness", [1, 0], ids=["a table", "nothing"])
@torch.no_grad()
def test_padding_changes_no_object(detector, brightness):
    network = detector.network
    pixels = network.normalise(to_input_size(read_image(TABLE) * brightness, network.spec))
    rules = network.spec.selection.changed(score_threshold=0.05, best_box_if_none=True)
    wanted = network(pixels, rules).detections
    found = network(pixels, rules, graphs=padded_steps(network)).detections
    assert len(wanted.scores) >= 8 * brightness
    for name in ("boxes", "scores", "class_ids"):
        torch.testing.assert_close(getattr(found, name), getattr(wanted, name), atol=1e-3, rtol=0)
    torch.testing.assert_close(found.masks.logits, wanted.masks.logits, atol=2e-3, rtol=0)


@pytest.mark.parametrize("spoilt", [None, "boxes", "masks"])
def test_the_check_at_the_start_covers_both_steps(spoilt, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    network, other = toy_network("default"), toy_network("default")
    biases = {
        "boxes": other.roi_heads.box_head.classify.bias,
        "masks": other.roi_heads.affordance_head.stages[2][-1].bias,
    }
    if spoilt:
        biases[spoilt].data[0] += 9
    runtime = replace(eager(network), graphs=padded_steps(other))
    with pytest.raises(ArithmeticError, match=f"of the {spoilt}") if spoilt else nullcontext():
        check_parity(runtime, network, network.device)


def tensors_in(value):
    if isinstance(value, torch.Tensor):
        return [value]
    value = vars(value) if is_dataclass(value) else value
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ()
    return [each for part in parts for each in tensors_in(part)]


def test_the_gpu_runtimes_own_code_gives_eager_results_with_replays_simulated(monkeypatch):
    """As with a real graph, a replay reads the captured inputs and overwrites the same outputs."""
    replays = []

    def capture(step, inputs):
        outputs = step(*inputs)

        def replay():
            replays.append(step)
            for kept, new in zip(tensors_in(outputs), tensors_in(step(*inputs)), strict=True):
                kept.copy_(new)

        return cuda._Graph(SimpleNamespace(replay=replay), inputs, outputs)

    monkeypatch.setattr(cuda, "_Capturer", lambda _: capture)
    monkeypatch.setattr(cuda, "_in_fp16", lambda stage, *inputs: stage(*inputs))
    monkeypatch.setattr(torch.cuda, "device", lambda _: nullcontext())
    network, table = load_model("fast"), read_image(TABLE)
    wanted = Detector(network)(table)
    monkeypatch.setattr(choice, "eager", lambda _: cuda.with_cuda_graphs(network, False))
    graphed = Detector(network)
    for rgb in (table * 0, table, table[::-1], table, table * 0, table):
        found = graphed(rgb)
    assert len(set(replays)) == 2
    assert [each.box for each in found.objects] == [each.box for each in wanted.objects]
    assert (found.labels != wanted.labels).mean() < 1e-4
