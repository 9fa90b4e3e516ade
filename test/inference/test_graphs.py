"""The two steps that a GPU captures whole. A meta device, like a capture, has no data to read."""

import copy
from functools import partial

import pytest
import torch

from affordance_perception.inference.runtimes.parity import TABLE
from affordance_perception.model.network import Graphs
from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.sources.pictures import read_picture
from support.networks import toy_network


def padded_steps(network):
    rules, stages = network.spec.selection, network.stages
    rank = partial(network.rank, rules=rules, stages=stages, padded=True)
    return Graphs(rank, partial(network.mask_step, stage=stages.mask_head))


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
    network = copy.deepcopy(toy_network("default")).to("meta")
    steps, pixels = padded_steps(network), torch.zeros(1, 3, 84, 112, device="meta")
    inputs = network.backbone.inputs(pixels)
    for _ in range(2):  # the first call leaves its constants on the device
        with HostCopies() as copies:
            maps, ranked = steps.rank(pixels, *inputs)
            logits, _ = steps.masks(maps)(ranked.rois.boxes, ranked.rois.seeds, ranked.class_ids)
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
    for name in ("boxes", "scores", "class_ids", "mask_logits"):
        torch.testing.assert_close(getattr(found, name), getattr(wanted, name), atol=1e-3, rtol=0)
