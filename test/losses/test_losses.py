import numpy as np
import pytest
import torch

from affordance_perception.model.presets import PRESETS
from affordance_perception.model.spec import ModelSpec
from affordance_training.data.views import Target, View
from affordance_training.losses.mask_targets import allowed_labels
from affordance_training.losses.matcher import GroundTruth, sample_anchors, sample_rois
from affordance_training.losses.settings import LossSettings
from affordance_training.losses.terms import dice_loss, partial_cross_entropy
from support.results import VOCABULARY

DESIGN = PRESETS["default"].changed(architecture={"affordance_head": {"softmax": "by_class"}})
SPEC = ModelSpec(**dict(DESIGN), vocabulary=VOCABULARY)
FAR_AWAY = torch.tensor([[200.0, 200, 240, 240]])


def truth(*targets, complete_for=None):
    return GroundTruth.of(View(np.zeros(0), targets, complete_for), VOCABULARY)


def classes_allowed(proposals, view, count):
    settings = LossSettings(box_rois=count)
    return sample_rois(proposals, view, (300, 300), settings, torch.Generator())[1]


def test_partial_cross_entropy_is_minus_the_log_of_the_summed_probability():
    logits = torch.tensor([[0.1, 0.2, 0.7]] * 3).log()
    allowed = torch.tensor([[0, 0, 1], [1, 1, 0], [1, 1, 1]]).bool()
    assert (-partial_cross_entropy(logits, allowed, 1)).exp().tolist() == pytest.approx(
        [0.7, 0.3, 1]
    )


def test_dice_teaches_nothing_where_the_label_is_open():
    assert (
        dice_loss(
            torch.randn(3, 4, 4), torch.tensor([False, True, True])[:, None, None].expand(3, 4, 4)
        )
        == 0
    )


@pytest.mark.parametrize(
    ("complete_for", "allowed"),
    [
        (None, [[True, False, False]]),
        (frozenset(["knife"]), [[True, False, True]]),
        (frozenset(), []),
    ],
)
def test_an_unlabelled_class_is_never_taught_as_background(complete_for, allowed):
    view = truth(complete_for=complete_for)
    assert classes_allowed(FAR_AWAY, view, 8).tolist() == allowed
    negatives = sample_anchors(FAR_AWAY, torch.zeros(1), view, 1, 0, torch.Generator())[2]
    assert len(negatives) == (complete_for is None)


def test_an_ignored_object_is_neither_example_nor_background():
    view = truth(Target("knife", (195, 195, 245, 245), ignore=True))
    assert not len(classes_allowed(FAR_AWAY, view, 8))


def test_rois_are_one_positive_to_three_negatives():
    proposals = torch.cat([FAR_AWAY.repeat(50, 1), torch.tensor([[0.0, 0, 50, 50]]).repeat(50, 1)])
    allowed = classes_allowed(proposals, truth(Target("bowl", (0, 0, 50, 50), False)), 32)
    assert allowed.sum(0).tolist() == [24, 0, 8]


@pytest.mark.parametrize(("bare", "inside"), [((), [False, True, True]), (("knife",), [True] * 3)])
def test_an_outline_allows_any_part_of_its_class(bare, inside):
    target = Target(
        "knife", (2, 0, 4, 4), False, np.ones((4, 2), np.uint8), (("background",), None)
    )
    allowed = allowed_labels(target, (0, 0, 4, 4), 4, SPEC, bare)
    assert (allowed[:, 0, 0].tolist(), allowed[:, 0, 3].tolist()) == ([True, False, False], inside)
