"""Mask targets for a head with one softmax over all affordances, in a model with `body`."""

import numpy as np
import pytest

from affordance_perception.model.presets import PRESETS
from affordance_perception.model.spec import ModelSpec
from affordance_perception.model.vocabulary import Vocabulary
from affordance_training.data.views import Target
from affordance_training.losses.mask_targets import allowed_labels

VOCABULARY = Vocabulary(
    objects=("background", "knife", "bowl", "object"),
    affordances=("background", "contain", "cut", "grasp", "body"),
    parts={"knife": ("cut", "grasp"), "bowl": ("contain", "body"), "object": ("body",)},
    priority=("cut", "grasp", "body", "contain"),
)
SPEC = ModelSpec(architecture=PRESETS["default"].architecture, vocabulary=VOCABULARY)
UNKNOWN, IN_NO_PART = None, ("background",)


@pytest.mark.parametrize(
    ("class_name", "labels", "allowed"),
    [
        ("object", UNKNOWN, "contain cut grasp body"),
        ("object", IN_NO_PART, "body"),
        ("object", ("cut",), "cut"),
        ("object", ("contain", "body"), "contain body"),
        ("object", ("pound",), "contain cut grasp body"),
        ("knife", UNKNOWN, "cut grasp"),
        ("knife", IN_NO_PART, "cut grasp"),
        ("bowl", UNKNOWN, "contain body"),
        ("bowl", IN_NO_PART, "body"),
        ("bowl", ("grasp",), "grasp"),
    ],
)
def test_the_labels_that_a_pixel_may_have(class_name, labels, allowed):
    regions = np.tile(np.uint8([0, 1]), (2, 1))
    target = Target(class_name, (0, 0, 2, 2), False, regions, (("background",), labels))
    outside, inside = allowed_labels(target, (0, 0, 2, 2), 2, SPEC, [class_name])[:, 0].T
    names = np.array(VOCABULARY.affordances)
    assert (names[outside].tolist(), names[inside].tolist()) == (["background"], allowed.split())
