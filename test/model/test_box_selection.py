from types import SimpleNamespace

import pytest
import torch

from affordance_perception.model.instance_embedding import InstanceEmbedding, gated, within_boxes
from affordance_perception.model.outputs import BoxPredictions, passing
from affordance_perception.model.presets import PRESETS
from affordance_perception.model.roi_heads.class_agnostic import ClassAgnosticRoiHeads
from affordance_perception.model.roi_heads.per_class import PerClassRoiHeads
from affordance_perception.model.rois import Rois
from affordance_perception.model.spec import ModelSpec
from affordance_perception.model.vocabulary import Vocabulary
from support.networks import design

BOX = [10.0, 10, 50, 50]
NAMES = Vocabulary(
    objects=("background", "knife", "hammer", "object"),
    affordances=("background", "body", "cut"),
    parts={"knife": ("cut",), "hammer": ("body",), "object": ("body",)},
    priority=("cut", "body"),
)
# Cells 0 and 1 show one object, and cell 2 another.
CODES = torch.tensor([[3.0], [3], [-3]])
EMBEDDINGS = InstanceEmbedding(
    CODES, CODES, torch.zeros(3, 6), torch.zeros(3, 2), torch.tensor([BOX] * 3)
)
MAPS = SimpleNamespace(embeddings=EMBEDDINGS, anchors=SimpleNamespace(image_size=(99, 99)))


def named(seeds, scores, names, coarse_masks=None):
    rois = Rois(torch.tensor([BOX] * len(seeds)), torch.tensor(seeds))
    logits = torch.tensor([[1 - score, score] for score in scores]).log()
    name_logits = torch.tensor([[1, *each] for each in names]).log()
    predicted = BoxPredictions(
        logits, torch.zeros(len(seeds), 2, 4), None, name_logits, coarse_masks
    )
    rules = PRESETS["default"].selection.changed(score_threshold=0.5, name_threshold=0.6)
    heads = ClassAgnosticRoiHeads(ModelSpec(**dict(PRESETS["default"]), vocabulary=NAMES), 8, 8)
    ranked = heads.rank(MAPS, rois, predicted, rules)
    found = ranked[passing(ranked.scores, rules)]
    scores = [round(score, 2) for score in found.scores.tolist()]
    return list(zip([NAMES.objects[id_] for id_ in found.class_ids], scores, strict=True))


def test_two_hammers_with_one_box_stay_and_a_repeat_goes():
    assert named([0, 1, 2], [0.8, 0.9, 0.7], [(0.1, 0.8, 0.1)] * 3) == [
        ("hammer", 0.9),
        ("hammer", 0.7),
    ]


@pytest.mark.parametrize(("second", "count"), [([0.4, 0.6, 0], 1), ([0, 0.5, 0.5], 2)])
def test_seeds_whose_coarse_masks_agree_show_one_object(second, count):
    masks = torch.tensor([[0.5, 0.5, 0], second])
    assert len(named([0, 2], [0.9, 0.7], [(0.1, 0.8, 0.1)] * 2, masks)) == count


def test_an_object_with_a_doubtful_name_is_an_object_with_its_whole_score():
    assert named([0, 2], [0.95, 0.3], [(0.2, 0.45, 0.35), (0.98, 0.01, 0.01)]) == [("object", 0.95)]


@pytest.mark.parametrize(("preset", "class_ids"), [("affordancenet", [1, 2]), ("version 1", [1])])
def test_in_the_paper_an_roi_competes_in_every_class(preset, class_ids):
    predicted = BoxPredictions(torch.tensor([[0.1, 0.5, 0.4]]).log(), torch.zeros(1, 3, 4), None)
    rules = design(preset).selection.changed(score_threshold=0.3)
    heads = PerClassRoiHeads(ModelSpec(**dict(PRESETS["fsn"]), vocabulary=NAMES), 8)
    found = heads.rank(MAPS, Rois(torch.tensor([BOX]), torch.tensor([0])), predicted, rules)
    assert found.class_ids.tolist() == class_ids


def test_an_roi_sees_its_own_objects_cells():
    own, roi = torch.zeros(1, 4, 6), torch.tensor([[2.0, 1, 4, 3]])
    own[0, 1, 2] = own[0, 2, 3] = own[0, 0, 0] = 1
    assert gated(torch.ones(1, 2, 2, 2), own, roi)[0].round().tolist() == [
        [[1, 0], [0, 1]],
        [[1, 1], [1, 1]],
    ]
    mean = within_boxes(own, roi) @ torch.arange(24.0)
    assert mean.item() == pytest.approx((8 + 15) / 2, abs=0.01)


def test_twins_that_look_alike_are_told_apart_by_their_direction_or_their_box():
    centres = torch.tensor([[0.0, 0], [5, 5], [5, -5], [5, 5]])
    boxes = torch.tensor([BOX, BOX, BOX, [50, 50, 90, 90]])
    along_the_diagonal = torch.tensor([[1.0, 0, 3, 0, 0, 1]] * 4)
    twins = InstanceEmbedding(
        torch.zeros(4, 1), torch.zeros(4, 1), along_the_diagonal, centres, boxes
    )
    assert (twins.affinity_logits(torch.tensor([0]))[0] > 0).tolist() == [True, True, False, False]


def test_a_likely_knife_is_not_called_a_hammer():
    assert named([0], [0.9], [(0.35, 0.6, 0.05)]) == [("knife", 0.9)]
