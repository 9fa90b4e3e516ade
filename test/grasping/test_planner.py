from dataclasses import replace

import cv2
import numpy as np
import pytest

from affordance_perception.errors import AffordanceError
from affordance_perception.geometry.frames import transformed
from affordance_perception.geometry.scene import with_scene
from affordance_perception.grasping.gripper import PRESETS, Gripper
from affordance_perception.grasping.planner import with_grasps
from affordance_perception.grasping.reasons import Reason
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.transform import Transform, axes_of
from affordance_perception.visualization.overlay import draw_overlay
from benchmarks.tables import TABLE, Block, Cylinder, bowl, box, camera_pose, knife, mug, photograph

DEFAULT = Gripper()
HAMMER = (
    "hammer",
    [
        Block((-0.02, 0, 0), (0.2, 0.024, 0.022), "grasp"),
        Block((0.095, 0, 0), (0.03, 0.1, 0.03), "pound"),
    ],
)


def filling(grasp, low, high):
    """Points through a box in the grasp's frame."""
    grid = np.meshgrid(*np.linspace(np.add(low, 3e-4), np.subtract(high, 3e-4), 14).T)
    return Transform(grasp.position, grasp.orientation).apply(np.stack(grid, -1).reshape(-1, 3))


def swept(grasp, gripper=DEFAULT):
    boxes = gripper.boxes(grasp.width)
    return np.vstack(
        [filling(grasp, low - [0, 0, back], high) for low, high in boxes for back in (0, 0.1)]
    )


def jaws(grasp, gripper=DEFAULT):
    (x0, _, z0), (x1, _, z1) = gripper.boxes(grasp.width)[0]
    return filling(grasp, (x0, -grasp.width / 2, z0), (x1, grasp.width / 2, z1))


def assert_sound(result, objects, furniture=(TABLE,), gripper=DEFAULT):
    """Against the true solids, seen or not."""
    solids = [*furniture, *(solid for _, each in objects for solid in each)]
    for found in result.objects:
        assert bool(found.grasps) != bool(found.no_grasp)
        own = objects[found.instance - 1][1]
        for grasp in found.grasps:
            assert grasp.width <= gripper.opening
            assert not any(solid.contains(swept(grasp, gripper)).any() for solid in solids)
            held = [solid for solid in solids if solid.contains(jaws(grasp, gripper)).any()]
            assert held
            assert all(solid in own and solid.affordance != "cut" for solid in held)


@pytest.mark.parametrize("elevation", [30, 55, 89])
@pytest.mark.parametrize("preset", PRESETS)
def test_handles_come_first_then_bodies_then_rims(elevation, preset):
    can = "can", [Cylinder((0.02, 0.12, 0), 0.03, 0.1)]
    objects = [knife(0, -0.13), mug(-0.17, 0.08), can, bowl(0.18, 0.06)]
    wide = Intrinsics(480, 440, 340, 340, 239.5, 219.5)  # so that every grasp stays in the image
    photo = photograph(objects, camera_pose(elevation, distance=0.7), camera=wide)
    result = photo.grasps(PRESETS[preset])
    assert [
        each.grasps[0].affordance for each in result.objects
    ] == "grasp grasp w-grasp contain".split()
    assert_sound(result, objects, gripper=PRESETS[preset])
    for each in result.objects:
        scores = [grasp.score for grasp in each.grasps]
        assert scores == sorted(scores, reverse=True)
        assert 0 < scores[-1] <= scores[0] <= 1


@pytest.mark.parametrize("yaw_deg", range(0, 360, 50))
def test_the_fingers_close_across_a_handle_from_above(yaw_deg):
    objects = [knife(yaw_deg=yaw_deg)]
    result = photograph(objects, camera_pose(distance=0.75)).grasps()
    _, closing, approach = axes_of(result.objects[0].grasps[0].orientation).T
    assert approach[2] < -0.99
    assert abs(closing @ [np.cos(np.radians(yaw_deg)), np.sin(np.radians(yaw_deg)), 0]) < 0.2
    assert_sound(result, objects)


@pytest.mark.parametrize("seed", range(8))
def test_grasps_in_clutter_are_clear_of_the_true_solids(seed):
    rng = np.random.default_rng(seed)
    places = [(x, y) for x in (-0.11, 0, 0.11) for y in (0, 0.11)] + rng.uniform(
        -0.01, 0.01, (6, 2)
    )
    objects = [
        box((*xy, 0), rng.uniform((0.02, 0.02, 0.015), (0.065, 0.06, 0.12)), rng.uniform(0, 180))
        for xy in places
    ] + [knife(0, -0.1, rng.uniform(-15, 15))]
    undetected = (TABLE, *objects.pop(1)[1])
    pose = camera_pose(rng.uniform(35, 85), rng.uniform(0, 360), rng.uniform(-20, 20))
    result = photograph(objects, pose, undetected, noise_m=0.001).grasps()
    assert sum(bool(each.grasps) for each in result.objects) >= 3
    assert_sound(result, objects, undetected)


@pytest.mark.parametrize("elevation", [40, 85])
@pytest.mark.parametrize(
    "upper",
    [
        box((-0.06, 0, 0.022), (0.04, 0.04, 0.05)),
        (
            "ruler",  # it bridges the handle, and its own ends reach the table
            [
                Block((-0.06, 0, 0.022), (0.02, 0.2, 0.012)),
                Block((-0.06, -0.09, 0), (0.02, 0.02, 0.022)),
            ],
        ),
    ],
)
def test_what_lies_under_another_object_waits_for_it(elevation, upper):
    lower, top = photograph([HAMMER, upper], camera_pose(elevation)).grasps().objects
    assert (lower.grasps, lower.no_grasp) == ((), Reason.COVERED.value)
    assert top.grasps


@pytest.mark.parametrize("azimuth", [0, 100, 190, 280])
def test_neighbours_and_contents_cover_nothing(azimuth):
    in_the_crook = "can", [Cylinder((0.055, 0.036, 0), 0.022, 0.1)]
    objects = [HAMMER, in_the_crook, bowl(0, -0.14), box((0, -0.14, 0.005), (0.04, 0.03, 0.03))]
    result = photograph(objects, camera_pose(55, azimuth, distance=0.7)).grasps()
    assert Reason.COVERED.value not in [each.no_grasp for each in result.objects]


@pytest.mark.parametrize("elevation", [45, 60, 80])
def test_a_lid_that_is_detected_by_itself_does_not_cover_its_can(elevation):
    can, lid = Cylinder((0, 0, 0), 0.03, 0.1), Cylinder((0, 0, 0.1), 0.028, 0.001, "body")
    result = photograph([("can", [can]), ("object", [lid])], camera_pose(elevation)).grasps()
    assert Reason.COVERED.value not in [each.no_grasp for each in result.objects]


@pytest.mark.parametrize("elevation", [5, 15])
@pytest.mark.parametrize("size", [(0.04, 0.04, 0.04), (0.045, 0.1, 0.12)])
def test_objects_on_a_shelf_are_taken_from_the_front(elevation, size):
    boards = [Block((0, 0, z), (0.8, 0.4, 0.02)) for z in (-0.02, 0.25)]
    shelf, objects = [*boards, Block((0, 0.2, 0), (0.8, 0.02, 0.25))], [box((0, -0.1, 0), size, 10)]
    result = photograph(objects, camera_pose(elevation, distance=0.7), shelf).grasps()
    assert axes_of(result.objects[0].grasps[0].orientation)[1, 2] > 0.7
    assert_sound(result, objects, shelf)


@pytest.mark.parametrize("elevation", [30, 55])
def test_a_bottle_is_held_by_its_body_and_not_by_its_cap(elevation):
    objects = [("bottle", [Cylinder((0, 0, 0), 0.032, 0.16), Cylinder((0, 0, 0.16), 0.013, 0.05)])]
    result = photograph(objects, camera_pose(elevation, distance=0.8)).grasps()
    assert 0.05 < result.objects[0].grasps[0].position[2] < 0.14
    assert_sound(result, objects)


def test_a_piece_that_leaks_into_a_mask_from_behind_is_never_held():
    blade_taken_for_a_handle = Block((0.02, 0.12, 0), (0.07, 0.016, 0.012), "grasp")
    objects = [("can", [Cylinder((0, 0, 0), 0.03, 0.08), blade_taken_for_a_handle])]
    grasps = photograph(objects, camera_pose(60, distance=0.8)).grasps().objects[0].grasps
    assert grasps and all(each.position[1] < 0.03 for each in grasps)


def test_a_cap_that_is_labelled_as_a_handle_comes_after_the_body():
    bottle = [Cylinder((0, 0, 0), 0.032, 0.16), Cylinder((0, 0, 0.16), 0.013, 0.05, "grasp")]
    photo = photograph([("bottle", bottle)], camera_pose(40, distance=0.9))
    assert photo.grasps().objects[0].grasps[0].affordance == "w-grasp"
    assert photo.grasps(affordances=["grasp"]).objects[0].grasps[0].position[2] > 0.16


def test_an_upright_drill_is_held_by_its_handle_from_the_side():
    drill = [
        Block((0, 0, 0), (0.09, 0.06, 0.03)),
        Block((0, 0, 0.03), (0.04, 0.03, 0.11), "grasp"),
        Block((0.03, 0, 0.14), (0.17, 0.05, 0.05), "engine"),
    ]
    result = photograph([("drill", drill)], camera_pose(25, distance=0.9)).grasps()
    assert result.objects[0].grasps[0].affordance == "grasp"
    assert_sound(result, [("drill", drill)])


def test_a_tool_that_is_thinner_than_the_depth_noise_is_held_by_its_outline():
    objects = [("wrench", [Block((0, 0, 0), (0.16, 0.018, 0.004), "grasp", 30)])]
    result = photograph(objects, camera_pose(70, distance=0.7), noise_m=0.002).grasps()
    best = result.objects[0].grasps[0]
    assert best.position[2] - DEFAULT.fingertip < 0.0025
    assert abs(axes_of(best.orientation)[:2, 1] @ [np.cos(np.pi / 6), 0.5]) < 0.2
    assert_sound(result, objects)


def test_a_thin_section_of_a_long_object_with_no_known_parts_is_not_held():
    photo = photograph([box((0, 0, 0), (0.22, 0.02, 0.004))], camera_pose(75, distance=0.8))
    assert photo.grasps().objects[0].no_grasp == Reason.MAYBE_BLADE.value


def test_a_doubtful_detection_is_picked_after_a_confident_one():
    photo = photograph(
        [knife(0, -0.06), box((0, 0.08, 0), (0.04,) * 3)], camera_pose(80, 0, 0, 0.9)
    )
    assert photo.grasps().pick_order == (1, 2)
    first, second = photo.result.objects
    doubtful = replace(photo.result, objects=(replace(first, score=0.45), second))
    assert replace(photo, result=doubtful).grasps().pick_order == (2, 1)


def test_a_hammer_is_held_nearer_its_head_than_its_end():
    result = photograph([HAMMER], camera_pose(80, distance=0.8)).grasps()
    assert result.objects[0].grasps[0].position[0] > 0.02


def test_the_gripper_tilts_away_from_a_wall():
    wall = Block((0.045, 0, 0), (0.01, 0.4, 0.15))
    objects = [box((0.027, 0, 0), (0.022, 0.03, 0.05))]
    result = photograph(objects, camera_pose(70, 270), [TABLE, wall]).grasps()
    assert axes_of(result.objects[0].grasps[0].orientation)[0, 2] > 0.2
    assert_sound(result, objects, [TABLE, wall])


def test_a_handover_holds_a_hammer_by_its_head():
    photo = photograph([HAMMER, mug(0, 0.15)])
    hammer, cup = photo.grasps(affordances=["pound"], classes=["hammer"]).objects
    assert {grasp.affordance for grasp in hammer.grasps} == {"pound"}
    assert hammer.grasps[0].position[0] == pytest.approx(0.095, abs=0.015)
    assert cup.grasps is None
    assert photo.grasps(affordances=["pound"]).objects[1].no_grasp == Reason.NOT_THAT_PART.value


def test_nothing_closes_on_a_blade():
    cleaver = "knife", [Block((0, 0, 0), (0.15, 0.02, 0.05), "cut")]
    photo = photograph([cleaver])
    assert photo.grasps(affordances=["cut", "grasp"]).objects[0].grasps == ()
    assert photo.grasps().objects[0].no_grasp == Reason.NO_PART.value
    with pytest.raises(AffordanceError, match="cut"):
        photo.grasps(affordances=["cut"])


def test_a_blade_with_no_depth_beside_an_object_is_kept_clear():
    objects = [box((0.06, 0.03, 0), (0.03, 0.025, 0.016)), knife()]
    photo = photograph(objects, camera_pose(80))
    photo.depth.depth_m[photo.result.labels == photo.result.affordances.index("cut")] = np.nan
    blade = replace(objects[1][1][1], size=(0.11, 0.025, 0.015))
    result = photo.grasps()
    assert result.objects[1].grasps
    for grasp in (grasp for each in result.objects for grasp in each.grasps):
        assert not blade.contains(np.vstack([swept(grasp), jaws(grasp)])).any()


@pytest.mark.parametrize("elevation", [8, 20, 45])
def test_no_finger_goes_into_the_unseen_depth_of_a_wide_box(elevation):
    photo = photograph([box((0, 0, 0), (0.16, 0.14, 0.13))], camera_pose(elevation))
    assert photo.grasps().objects[0].grasps == ()


def test_a_low_camera_still_gets_a_can():
    objects = [("can", [Cylinder((0, 0, 0), 0.03, 0.2)])]
    result = photograph(objects, camera_pose(10, distance=0.7)).grasps()
    assert result.objects[0].grasps
    assert_sound(result, objects)


def test_glass_is_an_obstacle_though_it_has_no_depth_of_its_own():
    objects = [box((0, 0, 0), (0.04, 0.03, 0.02)), ("cup", [Cylinder((0.065, 0, 0), 0.035, 0.12)])]
    result = photograph(objects, glass=["cup"]).grasps()
    assert "glass" in result.objects[1].no_grasp
    assert_sound(result, objects)


def test_without_a_support_the_approach_is_the_line_of_sight():
    floor = Block((0, 0, -0.8), (4, 4, 0.02))
    photo = photograph([HAMMER], camera_pose(80), furniture=[floor])
    scene = replace(with_scene(photo.result, photo.depth), support=None)
    result = transformed(with_grasps(scene, photo.depth), photo.pose, "table")
    assert axes_of(result.objects[0].grasps[0].orientation)[:, 2] @ photo.pose.axes[:, 2] > 0.99
    assert_sound(result, [HAMMER], ())


@pytest.mark.parametrize(
    ("size", "walls", "reason"),
    [
        ((0.15, 0.12, 0.05), (), Reason.TOO_WIDE),
        ((0.06, 0.05, 0.001), (), Reason.TOO_FLAT),
        ((0.03, 0.03, 0.02), (Cylinder((0, 0, 0), 0.07, 0.1, wall=0.004),), Reason.NO_PALM_ROOM),
    ],
)
def test_an_object_with_no_grasp_says_why(size, walls, reason):
    photo = photograph([box((0, 0, 0), size)], camera_pose(85), (TABLE, *walls))
    assert photo.grasps().objects[0].no_grasp == reason.value


@pytest.mark.parametrize(
    ("size", "distance", "reason"),
    [((0.9, 0.05, 0.05), 1.2, Reason.TOO_LARGE), ((0.3, 0.07, 0.2), 3, Reason.TOO_FAR)],
)
def test_limits_of_size_and_range(size, distance, reason):
    photo = photograph([box((0, 0, 0), size)], camera_pose(distance=distance))
    assert photo.grasps().objects[0].no_grasp == reason.value


@pytest.mark.parametrize("height", [0.008, 0.012, 0.03])
def test_a_robotiq_bites_although_its_tips_stay_back_on_a_wide_object(height):
    robotiq, block = PRESETS["robotiq_2f_85"], box((0, 0, 0), (0.15, 0.072, height))
    result = photograph([block], camera_pose(85)).grasps(robotiq)
    assert bool(result.objects[0].grasps) == (height > 0.02)
    for grasp in result.objects[0].grasps:
        assert grasp.position[2] - robotiq.fingertip + 0.0087 < height - 0.004
    assert_sound(result, [block], gripper=robotiq)


def test_a_wider_gripper_takes_a_wider_box():
    photo = photograph([box((0, 0, 0), (0.15, 0.1, 0.05))], camera_pose(80))
    assert 0.1 < photo.grasps(Gripper(opening=0.14)).objects[0].grasps[0].width <= 0.14


@pytest.mark.parametrize("size", [(160, 120), (800, 600)])
def test_depth_at_another_resolution(size):
    photo = photograph([HAMMER])
    depth_m = cv2.resize(photo.depth.depth_m, size, interpolation=cv2.INTER_NEAREST_EXACT)
    result = replace(photo, depth=DepthImage.aligned(depth_m, photo.depth.intrinsics)).grasps()
    assert result.objects[0].grasps[0].affordance == "grasp"
    assert_sound(result, [HAMMER])


def test_the_overlay_draws_the_best_grasp_where_it_is():
    photo = photograph([HAMMER])
    scene, view = with_scene(photo.result, photo.depth), photo.depth.intrinsics
    planned, rgb = with_grasps(scene, photo.depth), np.full((240, 320, 3), 128, np.uint8)
    drawn = np.argwhere((draw_overlay(rgb, planned, view) != draw_overlay(rgb, scene, view)).any(2))
    column, row = view.project(np.array(planned.objects[0].grasps[0].position))
    assert np.abs(drawn.mean(0) - [row, column]).max() < 20
