import numpy as np
import pytest
import torch

from affordance_perception.inference.assembly import Candidate, assemble
from affordance_perception.inference.slivers import LabelMap
from affordance_perception.model.affordance_head import mask_stability
from affordance_perception.model.spec import ModelSpec
from affordance_perception.structures.result import Result
from support.networks import design
from support.results import VOCABULARY

KNIFE, BOWL = 1, 2
CONTAIN, CUT, GRASP = 1, 2, 3


def assembled(preset, *drawn, **keys):
    """Takes a class id and a 60x60 map of affordance ids for each object, best first."""
    spec, window = (
        ModelSpec(**dict(design(preset)), vocabulary=VOCABULARY, **keys),
        np.array([0, 0, 60, 60]),
    )
    candidates = [
        Candidate(
            id_,
            0.9 - n / 10,
            window,
            window,
            np.float32([9 * (labels == each) for each in spec.label_ids(id_)]),
        )
        for n, (id_, labels) in enumerate(drawn)
    ]
    return Result(60, 60, VOCABULARY.affordances, assemble(candidates, spec, VOCABULARY.priority))


def bar(id_, rows, columns):
    labels = np.zeros((60, 60), np.uint8)
    labels[slice(*rows), slice(*columns)] = id_
    return labels


@pytest.mark.parametrize(
    ("preset", "label"), [("default", CONTAIN), ("fast-0.1", 0), ("fsn", GRASP)]
)
def test_the_end_of_a_handle_beyond_a_blade_goes_back_to_the_bowl(preset, label):
    blade, handle = bar(CUT, (0, 60), (40, 48)), bar(GRASP, (20, 30), (0, 50))
    result = assembled(
        preset, (KNIFE, blade), (KNIFE, handle), (BOWL, bar(CONTAIN, (5, 55), (30, 60)))
    )
    assert result.labels[25, 49] == label


@pytest.mark.parametrize(
    ("preset", "count"), [("affordancenet", 2), ("default", 1), ("fast-0.1", 1)]
)
def test_the_paper_has_no_mask_nms(preset, count):
    knife = KNIFE, bar(CUT, (0, 20), (0, 60))
    assert len(assembled(preset, knife, knife).objects) == count


@pytest.mark.parametrize(("preset", "names"), [("affordancenet", ["cut"]), ("fast-0.1", [])])
def test_in_the_paper_any_class_may_have_any_affordance(preset, names):
    (bowl,) = assembled(preset, (BOWL, bar(CUT, (0, 20), (0, 60)))).objects
    assert [part.affordance for part in bowl.parts] == names


def test_a_piece_of_a_thing_is_no_thing_but_what_lies_in_a_bowl_is():
    piece, whole = bar(GRASP, (5, 15), (5, 15)), bar(1, (0, 30), (0, 60))
    assert len(assembled("default", (KNIFE, whole * CUT), (KNIFE, piece)).objects) == 1
    assert len(assembled("default", (BOWL, whole * CONTAIN), (KNIFE, piece)).objects) == 2


def test_a_sliver_joins_the_part_around_it_unless_it_is_blade():
    mask = bar(CUT, (0, 60), (0, 30)) + bar(GRASP, (0, 60), (30, 60))
    mask[10, 10], mask[10, 50] = GRASP, CUT
    merged = LabelMap(mask).with_slivers_merged(CUT).mask
    assert (merged[10, 10], merged[10, 50], np.count_nonzero(merged != mask)) == (CUT, 0, 2)


def test_a_thing_behind_another_stays_but_a_mask_round_both_goes():
    front, behind = bar(CUT, (20, 50), (10, 40)), bar(CUT, (0, 40), (10, 50))
    both = np.maximum(front, behind) | bar(CUT, (50, 60), (0, 30))
    assert len(assembled("default", (KNIFE, front), (KNIFE, behind), (KNIFE, both)).objects) == 2


def test_a_stable_mask_is_one_with_few_doubtful_pixels():
    logits = torch.zeros(2, 3, 8, 8)
    logits[:, 1, :4], logits[0, 1, 4:], logits[:, 2] = 5, -5, 9
    assert mask_stability(logits, torch.tensor([[0, 1, -1]] * 2)).tolist() == [1, 0.5]


def test_a_piece_of_the_neighbour_that_a_mask_reached_goes_back():
    neighbour = bar(GRASP, (40, 50), (0, 40))
    reaching = bar(GRASP, (10, 30), (0, 60)) + bar(GRASP, (40, 50), (20, 40))
    first, second = assembled("default", (KNIFE, reaching), (KNIFE, neighbour)).objects
    assert (first.parts[0].area, len(first.parts), second.parts[0].area) == (1200, 1, 400)


@pytest.mark.parametrize(("bar_", "count"), [(0.5, 1), (0.8, 2)])
def test_a_taught_object_does_not_come_again_under_its_old_name(bar_, count):
    head = {"class_name": "knife", "parts": ["grasp"], "renames": {"bowl": bar_}}
    half, whole = bar(GRASP, (0, 30), (0, 60)), bar(CONTAIN, (0, 60), (0, 60))
    result = assembled("default", (KNIFE, half), (BOWL, whole), few_shot_heads=[head])
    assert len(result.objects) == count
