import pytest
import torch

from affordance_perception.model.boxes import HEAD_WEIGHTS, decode_offsets
from affordance_perception.model.neck import Neck
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.preprocessing import input_size
from affordance_perception.model.presets import PRESETS
from affordance_perception.model.spec import ModelSpec, NeckSpec
from affordance_training.losses.box_targets import encode_offsets
from support.results import VOCABULARY


def shapes_only(preset):
    with torch.device("meta"):
        return AffordanceNetwork(
            ModelSpec(**dict(PRESETS[preset]), vocabulary=VOCABULARY), load_pretrained=False
        )


def test_the_affordance_branch_gives_30_122_and_244():
    head, x, sizes = (
        shapes_only("affordancenet").roi_heads.affordance_head,
        torch.empty(1, 512, 7, 7, device="meta"),
        [],
    )
    for stage in head.stages:
        x = stage(x)
        sizes.append(x.shape[2:])
    assert sizes == [(30, 30), (122, 122), (244, 244)]
    assert head.label(x).shape == (1, len(VOCABULARY.affordances), 244, 244)


@pytest.mark.parametrize(("preset", "millions"), [("affordancenet", 120), ("fsn", 1)])
def test_the_box_heads_fc_layers_have_the_papers_sizes(preset, millions):
    layers = [
        m
        for m in shapes_only(preset).roi_heads.box_head.describe.modules()
        if isinstance(m, torch.nn.Linear)
    ]
    assert round(sum(layer.weight.numel() for layer in layers) / 1e6) == millions


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_has_its_anchors_at_its_stride(preset):
    network = shapes_only(preset)
    stride = network.spec.architecture.backbone.stride
    features = network.neck(
        network.backbone(torch.empty(1, 3, 4 * stride, 6 * stride, device="meta"))
    )
    assert features.shape[2:] == ((8, 12) if preset == "fast" else (4, 6))
    anchors = network.proposals.scores(network.proposals(features))
    assert anchors.image_size == (4 * stride, 6 * stride)
    assert anchors.anchors_per_cell == (1 if preset in ("default", "large", "fast") else 15)


def test_only_the_papers_preset_keeps_the_best_box_when_nothing_passes():
    assert [name for name, each in PRESETS.items() if each.selection.best_box_if_none] == [
        "affordancenet"
    ]
    assert PRESETS["affordancenet"].selection.score_threshold == 0.9


def test_the_papers_input_is_600_by_at_most_1000():
    assert input_size(640, 480, PRESETS["affordancenet"]) == (800, 608)
    assert input_size(2000, 500, PRESETS["affordancenet"]) == (992, 256)


def test_offsets_decode_to_the_boxes_that_they_encode():
    boxes, references = torch.tensor([[3.0, 4, 50, 20]]), torch.tensor([[10.0, 0, 30, 45]])
    offsets = encode_offsets(boxes, references, HEAD_WEIGHTS)
    torch.testing.assert_close(decode_offsets(offsets, references, HEAD_WEIGHTS), boxes)


@pytest.mark.parametrize("preset", ["affordancenet", "fsn"])
def test_the_papers_presets_take_none_of_our_extras(preset):
    design = PRESETS[preset]
    rules, head = design.selection, design.architecture.affordance_head
    assert not (rules.best_class_only or rules.mask_nms or rules.box_voting)
    assert (rules.slivers, head.softmax, head.resizing) == ("keep", "shared", "robust")


def test_the_necks_gradient_is_right_in_mixed_precision():
    torch.manual_seed(0)
    neck = Neck(8, NeckSpec(channels=192, blocks=3, dilated=True))
    features, wanted, gradients = torch.randn(1, 8, 24, 32), torch.randn(1, 192, 24, 32), []
    for mixed in (False, True):
        with torch.autocast("cpu", torch.bfloat16, enabled=mixed):
            loss = (neck(features) * wanted).sum()
        gradients.append(torch.autograd.grad(loss, neck.spread[2].weight)[0])
    assert (gradients[0] - gradients[1]).norm() < 0.05 * gradients[0].norm()
