"""Grasps keep their distance from people, and treat the robot's own pixels as unseen."""

from dataclasses import replace

import numpy as np
import pytest

from affordance_perception.geometry.frames import transformed
from affordance_perception.geometry.scene import with_scene
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.planner import with_grasps
from affordance_perception.grasping.reasons import Reason
from affordance_perception.structures.transform import Transform
from benchmarks.grasp_safety import surface_of
from benchmarks.tables import Block, camera_pose, photograph

BAR = "hammer", [Block((0, 0, 0), (0.2, 0.024, 0.022), "grasp")]
POSE = camera_pose(75, distance=0.8)


def planned(photo, **options):
    result = with_grasps(with_scene(photo.result, photo.depth), photo.depth, **options)
    return transformed(result, photo.pose, "table").objects[0]


def beside(hand, is_dark=False):
    """The bar, and a block whose pixels are marked as a person's."""
    photo = photograph([BAR, ("hand", [hand])], POSE, dark=[hand] * is_dark)
    found = photo.result
    return replace(
        photo, result=replace(found, objects=found.objects[:1], people=found.instances == 2)
    )


def distance_m(grasp, solid):
    """From the gripper and its approach."""
    local = Transform(grasp.position, grasp.orientation).inverse().apply(surface_of(solid))
    boxes = Gripper().boxes(grasp.width) - [[0, 0, 0.1], [0, 0, 0]]
    beyond = np.maximum(boxes[:, None, 0] - local, local - boxes[:, None, 1]).clip(0)
    return np.linalg.norm(beyond, axis=2).min()


@pytest.mark.parametrize("is_dark", [False, True])
def test_a_grasp_moves_away_from_a_hand(is_dark):
    hand = Block((0.02, -0.06, 0), (0.04, 0.04, 0.02))
    photo = beside(hand, is_dark)
    grasps = planned(photo).grasps
    assert grasps and min(distance_m(each, hand) for each in grasps) > 0.029
    if not is_dark:
        unaware = planned(replace(photo, result=replace(photo.result, people=None)))
        assert distance_m(unaware.grasps[0], hand) < 0.029


def test_an_object_with_a_hand_all_along_it_is_refused():
    found = planned(beside(Block((0, -0.06, 0), (0.3, 0.04, 0.02))))
    assert (found.grasps, found.no_grasp) == ((), Reason.AT_PERSON.value)


def test_a_kept_grasp_is_dropped_when_a_hand_comes_near():
    photo = beside(Block((0, -0.06, 0), (0.3, 0.04, 0.02)))
    scene = with_scene(photo.result, photo.depth)
    earlier = {1: with_grasps(replace(scene, people=None), photo.depth).objects[0]}
    assert earlier[1].grasps
    assert not with_grasps(scene, photo.depth, earlier=earlier).objects[0].grasps


@pytest.mark.parametrize("depth_m", [np.nan, 0.12])
def test_a_wrist_cameras_fingers_hide_space_but_are_no_obstacle(depth_m):
    photo, fingers = photograph([BAR], POSE), np.zeros((240, 320), bool)
    assert planned(photo).grasps[0].score > 0.1
    fingers[:108] = True  # where the palm must pass
    photo.depth.depth_m[fingers] = depth_m
    assert not planned(photo).grasps or np.isnan(depth_m)
    grasps = planned(photo, robot_mask=fingers).grasps
    assert grasps and all(each.score < 0.1 for each in grasps)


def test_no_fingertip_goes_behind_the_robots_pixels():
    photo = photograph([BAR], POSE)
    rows = np.flatnonzero(photo.result.instances.any(1))
    fingers = np.zeros((240, 320), bool)
    fingers[: rows[0]] = True
    photo.depth.depth_m[fingers] = 0.12
    assert not planned(photo, robot_mask=fingers).grasps
