import numpy as np
import pytest
import torch

from affordance_perception.inference.assembly import Assembly
from affordance_perception.model.outputs import IMPOSSIBLE, Detections, Masks
from affordance_perception.model.spec import ModelSpec
from affordance_perception.model.vocabulary import Vocabulary
from affordance_perception.structures.result import Result
from support.networks import design

NAMES = Vocabulary(
    objects=("background", "knife", "bowl"),
    affordances=("background", "contain", "cut", "grasp", "body"),
    parts={"knife": ("cut", "grasp"), "bowl": ("contain", "body")},
    priority=("cut", "grasp", "body", "contain"),
)
CONTAIN, CUT, GRASP, BODY = 1, 2, 3, 4


def assembled(preset, *drawn, class_ids=None, priority=NAMES.priority):
    """Takes a 60x60 map of affordance ids for each object, best first."""
    spec, count = ModelSpec(**dict(design(preset)), vocabulary=NAMES), len(drawn)
    ids, windows = torch.arange(5), torch.tensor([[0, 0, 60, 60]]).expand(count, 4)
    logits = 9.0 * (torch.tensor(np.array(drawn))[:, None] == ids[:, None, None])
    scores, class_ids = 0.9 - torch.arange(count) / 10, torch.tensor(class_ids or [1] * count)
    masks = Masks.of(logits, ids.expand(count, 5))
    found = Detections(windows.float(), scores, class_ids, windows, masks)
    return Result(60, 60, NAMES.affordances, Assembly.of(found, (60, 60), spec, priority).objects())


def bar(id_, rows, columns):
    labels = np.zeros((60, 60), np.uint8)
    labels[slice(*rows), slice(*columns)] = id_
    return labels


@pytest.mark.parametrize(
    ("preset", "count"), [("affordancenet", 2), ("default", 1), ("version 1", 1)]
)
def test_the_paper_has_no_mask_nms(preset, count):
    knife = bar(CUT, (0, 20), (0, 60))
    assert len(assembled(preset, knife, knife).objects) == count


@pytest.mark.parametrize("class_ids", [[1, 1], [1, 2], [2, 1]])
@pytest.mark.parametrize(
    ("large", "small", "count"),
    [(CUT, GRASP, 1), (BODY, BODY, 1), (CONTAIN, BODY, 2), (BODY, CUT, 2)],
    ids=["a piece of a knife", "a label on a box", "fruit in a bowl", "a knife on a tray"],
)
def test_a_small_mask_on_a_large_one_stays_if_it_wins_its_pixels(large, small, count, class_ids):
    drawn = bar(large, (0, 30), (0, 60)), bar(small, (5, 15), (5, 25))
    assert len(assembled("default", *drawn, class_ids=class_ids).objects) == count


def test_a_users_priority_decides_the_pixels_where_objects_overlap():
    drawn = bar(CONTAIN, (0, 60), (0, 40)), bar(GRASP, (20, 30), (30, 60))
    assert assembled("default", *drawn).labels[25, 35] == GRASP
    assert assembled("default", *drawn, priority=NAMES.priority[::-1]).labels[25, 35] == CONTAIN


def test_crossed_tools_stay():
    down, across = bar(GRASP, (0, 60), (26, 34)), bar(GRASP, (26, 34), (0, 60))
    assert len(assembled("default", down, across).objects) == 2


def test_an_object_behind_another_stays_but_a_mask_round_both_goes():
    front, behind = bar(CUT, (20, 50), (10, 40)), bar(CUT, (0, 40), (10, 50))
    both = np.maximum(front, behind) | bar(CUT, (50, 60), (0, 30))
    assert len(assembled("default", front, behind, both).objects) == 2


@pytest.mark.parametrize(("label", "count"), [(GRASP, 1), (CUT, 2)])
def test_a_mask_round_a_better_one_goes_unless_it_alone_sees_a_blade(label, count):
    half, whole = bar(BODY, (0, 30), (0, 60)), bar(label, (0, 60), (0, 60))
    half[:, :6] = 0 if label == GRASP else half[:, :6]
    whole[:, :6] = 0
    assert len(assembled("default", half, whole).objects) == count


@pytest.mark.parametrize(("preset", "label"), [("default", CUT), ("version 1", 0), ("fsn", GRASP)])
def test_a_sliver_of_handle_on_a_blade(preset, label):
    knife = bar(CUT, (0, 60), (0, 30)) + bar(GRASP, (0, 60), (30, 60))
    knife[10:12, 10:12] = GRASP
    assert assembled(preset, knife).labels[10, 10] == label


def test_a_speck_of_blade_never_becomes_something_to_grip():
    box = bar(BODY, (0, 60), (0, 60))
    box[10, 10] = CUT
    assert assembled("default", box).labels[10, 10] == 0


def test_a_small_island_goes_but_not_a_blades_tip():
    knife = bar(CUT, (20, 30), (14, 36)) + bar(GRASP, (20, 30), (36, 60))
    knife[24:26, 2:4], knife[50:53, 50:53] = CUT, BODY
    labels = assembled("default", knife).labels
    assert (labels[24, 2], labels[51, 51]) == (CUT, 0)


@pytest.mark.parametrize("preset", ["default", "version 1"])
@pytest.mark.parametrize("tip", [1, 2, 4])
def test_a_blades_tip_stays_where_another_tool_crosses_the_blade(preset, tip):
    crossing = bar(GRASP, (0, 60), (tip, tip + 8))
    knife = bar(CUT, (20, 26), (0, 40)) + bar(GRASP, (20, 26), (40, 60))
    knife[crossing > 0] = 0
    assert (assembled(preset, crossing, knife).labels[20:26, :tip] == CUT).all()


def test_a_parts_score_is_its_own_mean_probability():
    logits = torch.zeros(1, 2, 60, 60)
    logits[0, 1] = -9
    logits[0, 1, :, :20], logits[0, 1, :, 40:] = 9, 1
    window, one = torch.tensor([[0, 0, 60, 60]]), torch.ones(1)
    found = Detections(window, one, one.long(), window, Masks.of(logits, torch.tensor([[0, CUT]])))
    spec = ModelSpec(**dict(design("default")), vocabulary=NAMES)
    (knife,) = Assembly.of(found, (60, 60), spec, NAMES.priority).objects()
    assert [part.score for part in knife.parts] == pytest.approx([1, 0.73], abs=0.02)


def test_a_stable_mask_is_one_with_few_doubtful_pixels():
    logits = torch.zeros(2, 3, 8, 8)
    logits[:, 1, :4], logits[0, 1, 4:], logits[:, 2] = 5, -5, IMPOSSIBLE
    assert Masks.of(logits, torch.tensor([[0, 1, 0]] * 2)).stability().tolist() == [1, 0.5]


def test_a_knife_is_not_dropped_for_a_better_mask_that_misses_its_blade():
    knife = bar(CUT, (20, 30), (0, 30)) + bar(GRASP, (20, 30), (30, 60))
    result = assembled("default", bar(BODY, (20, 30), (0, 60)), knife)
    assert (result.labels == knife).all()
    assert len(result.objects) == 1


def test_a_second_mask_of_one_knife_goes_though_it_takes_the_handle_for_blade():
    knife = bar(CUT, (20, 30), (0, 20)) + bar(GRASP, (20, 30), (20, 60))
    result = assembled("default", knife, bar(CUT, (20, 30), (0, 60)))
    assert (result.labels == knife).all()
    assert len(result.objects) == 1
