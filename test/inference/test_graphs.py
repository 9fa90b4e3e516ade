"""The two steps that a GPU captures whole. A meta device, like a capture, has no data to read."""

from contextlib import nullcontext
from dataclasses import replace

import pytest
import torch

from affordance_perception.inference.runtimes.parity import TABLE, check_parity
from affordance_perception.inference.runtimes.runtime import eager
from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.sources.pictures import read_picture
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
    pixels = network.normalise(to_input_size(read_picture(TABLE) * brightness, network.spec))
    rules = network.spec.selection.changed(score_threshold=0.05, best_box_if_none=True)
    wanted, found = network(pixels, rules), network(pixels, rules, graphs=padded_steps(network))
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
