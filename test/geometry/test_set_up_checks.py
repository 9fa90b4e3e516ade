"""Radial depth, unaligned depth and an x-forward camera frame, on ray-cast scenes."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from affordance_perception.geometry.set_up_check import SetUpCheck
from affordance_perception.sources.image_files import read_image
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.transform import BODY_FROM_OPTICAL, Transform
from benchmarks.grasp_clearance import real_frames
from benchmarks.tables import TABLE, Block, bowl, box, camera_pose, knife, mug, photograph
from benchmarks.true_masks import result_from_masks

OBJECTS = [mug(-0.14, 0.05), bowl(0.1, 0.08), knife(0, -0.1), box((-0.02, 0.12, 0), (0.05,) * 3)]


def fault(photo, depth=None, check=None, **fields):
    rgb = np.repeat((photo.result.instances > 0).astype(np.uint8)[..., None] * 200, 3, 2)
    frame = Frame("", rgb, depth or photo.depth, **fields)
    return (check or SetUpCheck())(photo.result, frame)


def mount(axes, *degrees):
    return Transform(rotation=tuple(Rotation.from_euler(axes, degrees, degrees=True).as_quat()))


@pytest.mark.parametrize("elevation", [30, 55, 89])
@pytest.mark.parametrize("noise_m", [0, 0.001])
def test_a_wrong_radial_depth_setting_is_named_either_way(elevation, noise_m):
    photo = photograph(OBJECTS, camera_pose(elevation), noise_m=noise_m)
    axial_m, view = photo.depth.depth_m, photo.depth.intrinsics
    radial_m = np.linalg.norm(photo.depth.points, axis=2)
    converted = DepthImage.aligned(radial_m, view, is_radial=True)
    np.testing.assert_allclose(converted.depth_m, axial_m, rtol=1e-5)
    assert fault(photo) == fault(photo, converted) == ""
    assert "set radial_depth" in fault(photo, DepthImage(radial_m, view))
    assert "unset it" in fault(photo, DepthImage.aligned(axial_m, view, is_radial=True))


@pytest.mark.parametrize("bend", [-0.3, 0.3, 2.5])
def test_a_surface_of_another_curvature_is_no_alarm(bend):
    photo = photograph(OBJECTS, camera_pose(70))
    depth_m = photo.depth.depth_m * np.linalg.norm(photo.depth.rays, axis=2) ** bend
    assert fault(photo, DepthImage(depth_m, photo.depth.intrinsics)) == ""


def test_no_real_frame_raises_an_alarm_even_if_nothing_is_detected(real_data):
    for _, path, depth in real_frames(real_data):
        rgb = read_image(path)
        nothing = result_from_masks([], rgb.shape[1], rgb.shape[0])
        assert SetUpCheck()(nothing, Frame("", rgb, depth)) == "", path


def warped(depth, scale, shift):
    matrix = np.array([[scale, 0, 160 * (1 - scale) + shift], [0, scale, 120 * (1 - scale)]], float)
    depth_m = cv2.warpAffine(depth.depth_m, matrix, (320, 240), flags=0, borderValue=np.nan)
    return DepthImage(depth_m, depth.intrinsics)


@pytest.mark.parametrize("objects", [OBJECTS, OBJECTS[:1]], ids=["several", "one"])
@pytest.mark.parametrize(("scale", "shift"), [(0.68, 5), (1.25, 0), (1, -20)])
def test_depth_from_another_lens_is_named(objects, scale, shift):
    photo = photograph(objects, noise_m=0.001)
    assert "do not line up" in fault(photo, warped(photo.depth, scale, shift))
    assert fault(photo, warped(photo.depth, 1, 2)) == ""


def test_flat_objects_and_glass_beside_undetected_ones_are_no_alarm():
    card, block = box((0, 0, 0), (0.08, 0.08, 0.001)), Block((0.09, 0, 0), (0.08, 0.08, 0.03))
    photo = photograph([card], camera_pose(85, distance=0.9), (TABLE, block))
    rgb = np.zeros((240, 320, 3), np.uint8)
    rgb[photo.pose.apply(photo.depth.points)[..., 2] > 0.0005] = 200
    assert SetUpCheck()(photo.result, Frame("", rgb, photo.depth)) == ""
    assert fault(photograph(OBJECTS, glass=["cup", "bowl"])) == ""


@pytest.mark.parametrize("elevation", [25, 50, 89])
@pytest.mark.parametrize("target", ["world", "base_link"])
def test_an_x_forward_camera_frame_is_named(elevation, target):
    photo = photograph(OBJECTS, camera_pose(elevation, 30))
    body = photo.pose @ BODY_FROM_OPTICAL.inverse()
    fields = {"target_frame": target, "frame_id": "camera"}
    assert fault(photo, camera_pose=photo.pose, **fields) == ""
    assert "x-forward" in fault(photo, camera_pose=body, **fields)
    assert fault(photo, camera_pose=body, is_known_optical=True, **fields) == ""


def test_a_bins_walls_neither_hide_nor_fake_an_x_forward_frame():
    walls = [Block((x, 0, 0), (0.01, 0.6, 0.25)) for x in (-0.22, 0.22)]
    walls += [Block((0, y, 0), (0.6, 0.01, 0.25)) for y in (-0.17, 0.17)]
    photo = photograph(OBJECTS, camera_pose(89, distance=0.7), [TABLE, *walls])
    body = photo.pose @ BODY_FROM_OPTICAL.inverse()
    assert fault(photo, camera_pose=photo.pose, target_frame="world") == ""
    assert "x-forward" in fault(photo, camera_pose=body, target_frame="world")


def test_an_x_forward_frame_stays_named_while_no_table_is_in_view():
    photo, check = photograph(OBJECTS), SetUpCheck()
    bare = replace(photograph(OBJECTS, furniture=()), pose=photo.pose)
    wrong = {"target_frame": "map", "camera_pose": photo.pose @ BODY_FROM_OPTICAL.inverse()}
    assert not fault(bare, check=check, **wrong)
    assert fault(photo, check=check, **wrong) and fault(bare, check=check, **wrong)
    assert not fault(photo, check=check, target_frame="map", camera_pose=photo.pose)


@pytest.mark.parametrize("elevation", [40, 89])
@pytest.mark.parametrize("tilt", [45, 90, 180])
def test_a_robot_on_a_slope_a_wall_or_a_ceiling_is_no_alarm(elevation, tilt):
    photo = photograph(OBJECTS, camera_pose(elevation))
    for yaw in range(0, 360, 45):
        pose = mount("zx", yaw, tilt) @ photo.pose
        assert not fault(photo, camera_pose=pose, target_frame="base", frame_id="rgb_optical_frame")
