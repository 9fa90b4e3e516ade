"""Surfaces with no depth, thin obstacles, the image's border, and filters."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from affordance_perception.geometry.scene import with_scene
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.planner import with_grasps
from affordance_perception.parameters import Parameters
from affordance_perception.pipeline import Pipeline
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.transform import Transform
from benchmarks import grasp_safety
from benchmarks.tables import TABLE, Block, Cylinder, box, camera_pose, knife, photograph

BAR = "hammer", [Block((0, 0, 0), (0.12, 0.024, 0.022), "grasp")]
CAN = "can", [Cylinder((0, 0, 0), 0.03, 0.1)]


def faults(photo, objects, obstacles=(), result=None):
    scene = grasp_safety.Scene(objects, [TABLE, *obstacles], photo)
    result = result or with_grasps(with_scene(photo.result, photo.depth), photo.depth)
    return list(scene.faults(result, Gripper()))


def grasps(photo):
    return photo.grasps().objects[0].grasps


def test_no_grasp_in_random_scenes_touches_the_true_geometry():
    trials = [grasp_safety.trial(seed) for seed in range(30)]
    assert [fault for _, found in trials for fault in found] == []
    assert sum(counts["served"] for counts, _ in trials) >= 15


def test_the_safety_check_sees_a_rod_and_a_blade():
    rod = Block((0, 0, 0.1), (0.4, 0.003, 0.003))
    objects = [BAR, ("knife", [Block((0, 0.014, 0), (0.2, 0.002, 0.02), "cut")])]
    blind = photograph([BAR])
    planned = with_grasps(with_scene(blind.result, blind.depth), blind.depth)
    found = " ".join(faults(photograph(objects), objects, [rod], planned))
    assert "blade between" in found and f"touches {rod}" in found


def test_a_table_with_no_depth_allows_no_grasp():
    assert not grasps(photograph([BAR], dark=[TABLE]))


@pytest.mark.parametrize("is_dark", [False, True])
@pytest.mark.parametrize("width", [0.002, 0.008])
@pytest.mark.parametrize(("yaw_deg", "height"), [(0, 0.06), (35, 0.12), (90, 0.19)])
def test_a_rod_above_an_object_is_avoided(is_dark, width, yaw_deg, height):
    rod = Block((0, 0.02, height), (0.4, width, width), yaw_deg=yaw_deg)
    photo = photograph([BAR], camera_pose(60), [TABLE, rod], dark=[rod] * is_dark)
    assert faults(photo, [BAR], [rod]) == []


@pytest.mark.parametrize("table_size", [1.6, 0.3])
def test_a_dark_panel_is_avoided_although_its_mask_spills_onto_a_neighbour(table_size):
    panel, table = (
        Block((0, 0.06, 0), (0.25, 0.01, 0.2)),
        Block((0, 0, -0.02), (2, table_size, 0.02)),
    )
    objects = [BAR, ("tvm", [panel, Block((0.14, 0.1, 0), (0.03, 0.03, 0.03))])]
    photo = photograph(objects, camera_pose(40), [table], dark=[panel])
    assert faults(photo, objects) == []


@pytest.mark.parametrize("azimuth", [0, 90, 180, 270])
@pytest.mark.parametrize("elevation", [65, 89])
def test_a_dark_wall_that_fills_one_side_of_the_image_is_avoided(elevation, azimuth):
    wall = Block((0, -0.24, 0), (3, 0.3, 0.1))
    photo = photograph([BAR], camera_pose(elevation, azimuth), [TABLE, wall], dark=[wall])
    for grasp in grasps(photo):
        corners = np.stack(np.meshgrid(*Gripper().boxes(grasp.width)[2].T), -1).reshape(-1, 3)
        assert not wall.contains(Transform(grasp.position, grasp.orientation).apply(corners)).any()


def test_a_blank_background_lowers_a_grasps_rank_but_allows_it():
    carton = box((0, 0, 0), (0.15, 0.04, 0.15))
    photo = photograph(
        [carton], camera_pose(45, distance=1.2), [Block((0, 0, -0.02), (3, 0.5, 0.02))]
    )
    assert 0 < grasps(photo)[0].score < 0.1
    assert (
        grasps(photograph([carton], photo.pose, [Block((0, 0, -0.02), (3, 3, 0.02))]))[0].score
        > 0.1
    )


def test_speckle_and_stereo_shadows_are_filled():
    photo = photograph([CAN], camera_pose(70))
    depth_m, mask = photo.depth.depth_m, photo.result.instances > 0
    depth_m[np.roll(mask, -6, 1) & ~mask & (depth_m > np.roll(depth_m, -6, 1) + 0.05)] = np.nan
    specks = (np.random.default_rng(0).random(mask.shape) < 0.004).view(np.uint8)
    depth_m[cv2.dilate(specks, np.ones((3, 3))) > 0] = np.nan
    assert grasps(photo)
    assert faults(photo, [CAN]) == []


def test_the_lattice_that_registration_leaves_is_filled():
    photo = photograph([BAR], camera_pose(70))
    photo.depth.depth_m[::5], photo.depth.depth_m[:, ::5] = np.nan, np.nan
    assert grasps(photo)


def test_a_wire_survives_the_reduction_of_a_large_image():
    photo = photograph([BAR], camera_pose(89))
    depth_m = cv2.resize(photo.depth.depth_m, (1280, 960))
    assert grasps(replace(photo, depth=DepthImage.aligned(depth_m, photo.depth.intrinsics)))
    depth_m[481] = 0.45
    assert not grasps(replace(photo, depth=DepthImage.aligned(depth_m, photo.depth.intrinsics)))


@pytest.mark.parametrize("x", [0.1, 0.13, 0.16])
def test_grasps_that_leave_the_image_come_last(x):
    photo = photograph([box((x, 0, 0), (0.04, 0.04, 0.04))], camera_pose(89, distance=0.65))
    planned = with_grasps(with_scene(photo.result, photo.depth), photo.depth)
    in_view = []
    for grasp in planned.objects[0].grasps:
        palm = Gripper().boxes(grasp.width)[2] - [[0, 0, 0.1], [0, 0, 0]]
        corners = np.stack(np.meshgrid(*palm.T), -1)
        points = Transform(grasp.position, grasp.orientation).apply(corners)
        in_view.append(photo.depth.intrinsics.pixels_at(points)[1].all())
        assert in_view[-1] == (grasp.score >= 0.1)
    assert in_view and in_view == sorted(in_view, reverse=True)


@pytest.mark.parametrize(
    "settings", [{"region": "0,116,320,240"}, {"score_threshold": 0.8}, {"classes": "hammer"}]
)
def test_a_filter_hides_a_knife_from_the_results_but_not_from_the_planner(settings):
    objects = [BAR, knife(-0.09, 0.03)]
    photo = photograph(objects, camera_pose(80))
    detector = grasp_safety.TrueDetector(photo.result, [0.9, 0.5])
    pipeline = Pipeline(detector, Parameters(**settings))
    frame = Frame("", detector.image, photo.depth)
    result = pipeline(frame, grasps=True)
    assert [each.class_name for each in result.objects] == ["hammer"]
    assert result.objects[0].grasps
    assert faults(photo, objects, result=result) == []
    obstacles = pipeline.obstacles(pipeline.locate(pipeline.detect(frame.rgb), frame), frame)
    assert [each.class_name for each in obstacles.objects if each.oriented_box] == [
        "hammer",
        "knife",
    ]


def test_filtering_a_result_before_planning_hides_no_blade():
    objects = [BAR, knife(-0.09, 0.03)]
    photo = photograph(objects, camera_pose(80))
    for kept in (photo.result.only(["hammer"]), photo.result.only(affordances=["grasp"])):
        result = with_grasps(with_scene(kept, photo.depth), photo.depth)
        assert result.objects[0].grasps
        assert faults(photo, objects, result=result) == []
