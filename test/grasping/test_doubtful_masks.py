"""The planner's answers to the mistakes that a model makes in its masks and labels."""

from dataclasses import replace

import pytest

from affordance_perception.grasping.reasons import Reason
from benchmarks.tables import Block, Cylinder, bowl, box, camera_pose, knife, photograph

ABOVE = camera_pose(70, distance=0.85)


def knife_with_blade_labelled(affordance):
    handle, blade = knife()[1]
    return "knife", [handle, replace(blade, affordance=affordance)]


def with_score(photo, score):
    first, *rest = photo.result.objects
    objects = replace(first, score=score), *rest
    return replace(photo, result=replace(photo.result, objects=objects))


@pytest.mark.parametrize("affordance", ["grasp", "body", "pinch"])
def test_a_knife_whose_blade_is_not_marked_has_no_grasp(affordance):
    objects = [knife_with_blade_labelled(affordance), knife(0, 0.12)]
    unmarked, marked = photograph(objects, ABOVE).grasps().objects
    assert unmarked.no_grasp == Reason.UNMARKED_BLADE.value
    assert marked.grasps


def test_a_knife_that_shows_only_its_handle_has_a_grasp():
    in_a_sheath = "knife", knife()[1][:1]
    assert photograph([in_a_sheath, knife(0, 0.12)], ABOVE).grasps().objects[0].grasps


def test_an_unnamed_tool_that_is_all_handle_is_held_only_where_it_is_thick():
    handle, blade = knife_with_blade_labelled("grasp")[1]
    tool = "object", [handle, replace(blade, size=(0.11, 0.025, 0.005))]
    grasps = photograph([tool], ABOVE).grasps().objects[0].grasps
    assert grasps and all(each.position[0] < 0.005 for each in grasps)


def test_what_lies_between_two_pieces_of_a_blade_is_blade():
    def section(x, length, affordance):
        return Block((x, 0, 0), (length, 0.022, 0.015), affordance)

    pieces = [(-0.11, 0.08, "grasp"), (-0.05, 0.04, "cut"), (0.01, 0.08, "grasp")]
    obj = "knife", [section(*each) for each in (*pieces, (0.07, 0.04, "cut"))]
    grasps = photograph([obj], ABOVE).grasps().objects[0].grasps
    assert grasps and all(each.position[0] < -0.08 for each in grasps)


def test_a_doubtful_tool_with_no_working_end_waits_until_its_neighbour_has_gone():
    pen, neighbour = (
        ("pen", knife_with_blade_labelled("grasp")[1]),
        box((0, 0.027, 0), (0.03, 0.03, 0.02)),
    )
    crowded = photograph([pen, neighbour], ABOVE)
    assert crowded.grasps().objects[0].grasps
    assert with_score(crowded, 0.5).grasps().objects[0].no_grasp == Reason.UNSURE_OF_BLADE.value
    for objects in ([pen], [knife(), neighbour]):
        assert with_score(photograph(objects, ABOVE), 0.5).grasps().objects[0].grasps


def test_a_handle_is_held_although_the_neck_that_joins_it_is_not_seen():
    handle = Block((-0.065, 0, 0), (0.1, 0.018, 0.012), "grasp")
    spatula = "spatula", [handle, Block((0.06, 0, 0), (0.08, 0.06, 0.005), "support")]
    assert photograph([spatula], ABOVE).grasps().objects[0].grasps[0].affordance == "grasp"


def test_a_laptop_is_held_only_on_request():
    base, lid = Block((0, 0, 0), (0.3, 0.21, 0.016)), Block((0, 0.11, 0), (0.3, 0.008, 0.21))
    screen = Block((0, 0.108, 0.03), (0.27, 0.008, 0.165), "display")
    photo = photograph([("tvm", [base, lid, screen])], camera_pose(50, distance=0.8))
    assert photo.grasps().objects[0].no_grasp == Reason.SCREEN.value
    assert photo.grasps(affordances=["body"]).objects[0].no_grasp != Reason.SCREEN.value


def test_a_bin_that_is_detected_as_an_object_is_not_lifted_by_its_wall():
    photo = photograph([("object", [Cylinder((0, 0, 0), 0.2, 0.1, "body", wall=0.01)])], ABOVE)
    assert photo.grasps().objects[0].no_grasp == Reason.TOO_LARGE.value


@pytest.mark.parametrize(("elevation", "azimuth"), [(35, 20), (55, 100), (80, 200)])
@pytest.mark.parametrize(
    ("lower", "height", "yaw_deg"),
    [(bowl(), 0.06, 0), (("fork", [Block((0, 0, 0), (0.2, 0.016, 0.006), "grasp")]), 0.006, 60)],
)
def test_the_topmost_spoon_covers_what_it_lies_on_and_not_the_reverse(
    elevation, azimuth, lower, height, yaw_deg
):
    spoon = "spoon", [Block((0, 0, height), (0.22, 0.016, 0.008), "grasp", yaw_deg)]
    under, top = photograph([lower, spoon], camera_pose(elevation, azimuth)).grasps().objects
    assert under.no_grasp == Reason.COVERED.value
    assert top.no_grasp != Reason.COVERED.value


@pytest.mark.parametrize("elevation", [15, 45, 80])
@pytest.mark.parametrize("radius", [0.045, 0.051])
def test_a_can_that_is_too_wide_is_not_held_by_its_edge(elevation, radius):
    can = "can", [Cylinder((0, 0, 0), radius, 0.13)]
    pose = camera_pose(elevation, distance=0.75)
    assert not photograph([can], pose, noise_m=0.0015).grasps().objects[0].grasps


def test_no_grasp_holds_a_corner():
    photo = photograph([box((0, 0, 0), (0.12, 0.09, 0.04), 30)], ABOVE, noise_m=0.0015)
    assert not photo.grasps().objects[0].grasps
