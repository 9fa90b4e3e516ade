import numpy as np
import pytest
import torch

from affordance_perception.model.presets import PRESETS
from affordance_perception.model.spec import ModelSpec
from affordance_training.data.views import Target, View
from affordance_training.losses.dense import cell_affordance_loss, people_loss
from support.results import VOCABULARY

SPEC = ModelSpec(architecture=PRESETS["default"].architecture, vocabulary=VOCABULARY)
RGB = np.zeros((56, 112, 3), np.uint8)
OUTLINE = np.ones((28, 28), np.uint8)


def test_each_cell_learns_the_part_that_covers_it():
    regions = np.ones((28, 84), np.uint8)
    regions[:, 42:] = 2
    knife = Target("knife", (14, 14, 98, 42), False, regions, ((), ("cut",), ("grasp",)))
    logits = torch.zeros(1, len(VOCABULARY.affordances), 4, 8, requires_grad=True)
    cell_affordance_loss(logits, [knife], SPEC, ()).backward()
    wanted = [VOCABULARY.affordances[each] for each in logits.grad[0, :, 1, 1:7].argmin(0)]
    assert wanted == ["cut"] * 3 + ["grasp"] * 3


@pytest.mark.parametrize(
    ("complete_for", "elsewhere"), [(None, 1), (frozenset(["person"]), 1), (frozenset(), 0)]
)
def test_pixels_count_as_nobody_only_where_people_were_labelled(complete_for, elsewhere):
    targets = (
        Target("hand", (0, 0, 28, 28), False, OUTLINE),
        Target("person", (28, 0, 56, 28), False),
        Target("knife", (56, 0, 84, 28), False, OUTLINE),
    )
    logits = torch.zeros(8, 16, requires_grad=True)
    people_loss(logits, View(RGB, targets, complete_for)).backward()
    assert logits.grad[1, 1::4].sign().tolist() == [-1, 0, 1, elsewhere]
