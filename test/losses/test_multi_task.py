"""The loss's values, worked out by hand for a network whose every output is zero."""

from math import exp, log

import numpy as np
import pytest
import torch

from affordance_perception.model.presets import PRESETS
from affordance_perception.model.spec import ModelSpec
from affordance_perception.model.vocabulary import Vocabulary
from affordance_training.data.views import Target, View
from affordance_training.losses.cell_matcher import CellMatches
from affordance_training.losses.mask_targets import allowed_labels
from affordance_training.losses.matcher import GroundTruth
from affordance_training.losses.multi_task import MultiTaskLoss
from affordance_training.losses.settings import LossSettings
from support.networks import toy_network
from support.results import VOCABULARY

BLADE = ("background",), ("cut",)


def knife(box, regions=None):
    shape = box[3] - box[1], box[2] - box[0]
    return Target(
        "knife", box, False, np.ones(shape, np.uint8) if regions is None else regions, BLADE
    )


def terms_of(network, target, cells, **settings):
    for weight in network.parameters():
        weight.data.zero_()
    side = cells * network.spec.architecture.backbone.stride
    pixels, loss = (
        torch.zeros(1, 3, side, side),
        MultiTaskLoss(network, LossSettings(**settings), ()),
    )
    view = View(np.zeros((side, side, 3), np.uint8), (target,), None)
    found = loss(view, pixels, network.backbone(pixels), torch.Generator().manual_seed(0))
    return {name: term.item() for name, term in found.terms.items()}


def test_the_papers_loss():
    """One cell has one anchor, (0, 0, 16, 16), and the knife is its left three quarters."""
    network = toy_network("affordancenet", proposals={"anchor_sizes": [16], "anchor_ratios": [1]})
    shift, growth = 2 / 16, log(16 / 12)
    assert terms_of(network, knife((0, 0, 12, 16)), 1, box_rois=8) == pytest.approx(
        {
            "objectness": log(2),
            "proposal": shift + growth - 2 / 18,
            "class": 3 * 2 * log(3) / 8,  # the proposal and the true box, among three classes
            "box": 2 * (10 * shift - 0.5 + 5 * growth - 0.5) / 8,
            "affordance": 3 * log(4),  # among background and all three affordances
        },
        rel=1e-5,
    )


def test_the_class_agnostic_loss():
    """Four cells each propose themselves, and the knife fills the first."""
    network = toy_network("default", proposals={"anchor_sizes": [14]})
    terms = terms_of(network, knife((0, 0, 14, 14)), 2, box_rois=5)
    assert terms.pop("box") > 0  # the jittered boxes differ with the seed
    # An untrained seed's belief falls with a cell's distance, and with its box's misfit.
    own, *others = (
        1 / (1 + exp(log(2) * ((steps + 0.1) ** 0.5 / 2 + 3 * steps) - 3)) for steps in (0, 1, 1, 2)
    )
    errors = -(log(own) + sum(log(1 - each) for each in others)) / 4
    dice = 2 * own / (own**2 + sum(each**2 for each in others) + 1)
    assert terms == pytest.approx(
        {
            "objectness": 2 * (1 + 3 * 0.25) * 0.25 * log(2) / 4,
            "proposal": 0,
            "class": 3 * log(2),
            "name": 3 * log(2) / 12,
            "coarse mask": 2 * 3 * (errors + 1 - dice) / 8,
            "affordance": 3 * log(4),  # among background and all three affordances
            "cell affordance": log(4) / 3,  # one object, where three are usual
            "people": log(2),
        },
        abs=1e-5,
    )


def cells_of(*targets, complete_for=None):
    truth = GroundTruth.of(View(np.zeros(0), targets, complete_for), VOCABULARY)
    return CellMatches.of(truth, (40, 40), 10)


def test_crossed_tools_with_one_box_get_their_own_cells():
    diagonal = np.kron(np.eye(4, dtype=np.uint8), np.ones((10, 10), np.uint8))
    cells = cells_of(knife((0, 0, 40, 40), diagonal), knife((0, 0, 40, 40), diagonal[::-1]))
    assert cells.owners.view(4, 4)[:2].tolist() == [[0, -1, -1, 1], [-1, 0, 1, -1]]
    assert (cells.is_background == (cells.owners < 0)).all()


def test_a_small_object_keeps_its_cell_on_a_large_one():
    owners = cells_of(knife((0, 0, 40, 40)), knife((12, 12, 17, 17))).owners
    assert owners.nonzero().tolist() == [[5]]


def test_in_a_partly_labelled_image_only_an_outlined_non_object_is_background():
    hand = Target("hand", (0, 30, 20, 40), False, np.ones((10, 20), np.uint8), BLADE)
    cells = cells_of(knife((0, 0, 10, 10)), hand, complete_for=frozenset())
    assert cells.is_background.nonzero().flatten().tolist() == [12, 13]


def test_pixels_in_no_part_are_body_where_the_model_has_it():
    names = Vocabulary(
        objects=("background", "bowl"),
        affordances=("background", "contain", "body"),
        parts={"bowl": ("contain", "body")},
        priority=("body", "contain"),
    )
    spec = ModelSpec(**dict(PRESETS["default"]), vocabulary=names)
    sets = ("background",), ("background",), None, ("contain",)
    bowl = Target("bowl", (0, 0, 4, 4), False, np.tile(np.uint8([0, 1, 2, 3]), (4, 1)), sets)
    allowed = allowed_labels(bowl, (0, 0, 4, 4), 4, spec, ["bowl"])[:, 0].T.astype(int)
    assert allowed.tolist() == [[1, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]]
