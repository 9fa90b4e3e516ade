import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from affordance_perception.geometry.cloud import labelled_cloud
from affordance_perception.geometry.poses import with_poses
from affordance_perception.structures.camera import DepthImage, Intrinsics
from benchmarks.handle_poses import handle_errors
from support.results import object_from, result_of

CAMERA = Intrinsics(640, 480, 600, 600, 319.5, 239.5)
CUT, GRASP = 2, 3


def knife(angle_deg=0.0):
    """A flat 120 x 24 mm handle, 0.6 m straight ahead, with its blade along the angle."""
    y, x = np.mgrid[:480, :640] - np.array([239.5, 319.5])[:, None, None]
    angle = np.radians(angle_deg)
    along, across = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    labels = np.select([abs(along) < 60, abs(along - 120) <= 60], [GRASP, CUT]) * (abs(across) < 12)
    return labels.astype(np.uint8), np.where(labels, 0.6, 0.7).astype(np.float32)


def parts(labels, depth_m):
    (found,) = with_poses(
        result_of(object_from(labels)), DepthImage.aligned(depth_m, CAMERA)
    ).objects
    return {part.affordance: part for part in found.parts}


@pytest.mark.parametrize("angle_deg", range(0, 360, 45))
def test_x_points_along_the_handle_to_the_blade_and_z_to_the_camera(angle_deg):
    handle = parts(*knife(angle_deg))["grasp"]
    x, _, z = Rotation.from_quat(handle.pose.orientation).as_matrix().T
    angle = np.radians(angle_deg)
    np.testing.assert_allclose([x, z], [(np.cos(angle), np.sin(angle), 0), (0, 0, -1)], atol=0.01)
    np.testing.assert_allclose(handle.pose.position, (0, 0, 0.6), atol=0.001)
    np.testing.assert_allclose(handle.pose.extents, (0.12, 0.024, 0), atol=0.005)
    assert handle.valid_depth == 1


def test_background_that_bleeds_into_the_mask_is_left_out():
    labels, depth_m = knife()
    handle = parts(cv2.dilate(labels, np.ones((9, 9))), cv2.blur(depth_m, (3, 3)))["grasp"]
    assert handle.pose.position[2] == pytest.approx(0.6, abs=0.001)
    assert handle.pose.extents[2] < 0.002


@pytest.mark.parametrize("inset", [1, 5])
def test_a_shiny_blade_gets_no_pose_from_the_table_at_its_edge(inset):
    labels, depth_m = knife()
    depth_m[labels == CUT] = 0.7
    depth_m[cv2.erode((labels == CUT).astype(np.uint8), np.ones((inset, inset))) > 0] = np.nan
    found = parts(labels, depth_m)
    assert (found["cut"].pose, found["cut"].valid_depth < 0.25) == (None, True)
    assert found["grasp"].pose


@pytest.mark.parametrize("size", [(320, 240), (1280, 960)])
def test_depth_at_another_resolution(size):
    labels, depth_m = knife(30)
    handle = parts(labels, cv2.resize(depth_m, size, interpolation=cv2.INTER_NEAREST_EXACT))[
        "grasp"
    ]
    np.testing.assert_allclose(handle.pose.position, (0, 0, 0.6), atol=0.002)


def test_a_bowls_position_is_on_its_surface_not_in_the_air():
    y, x = np.mgrid[-240:240, -320:320] / 1000
    inside = np.hypot(x, y) < 0.07
    depth_m = 0.6 + np.sqrt((0.075**2 - x**2 - y**2).clip(0)) * inside
    bowl = parts(inside.astype(np.uint8), depth_m.astype(np.float32))["contain"]
    np.testing.assert_allclose(bowl.pose.position, (0, 0, 0.675), atol=0.002)
    np.testing.assert_allclose(
        Rotation.from_quat(bowl.pose.orientation).as_matrix()[:, 0], (1, 0, 0), atol=0.05
    )


@pytest.mark.parametrize(
    ("model", "distortion"),
    [
        ("plumb_bob", (-0.3, 0.1, 0.001, 0.002, 0)),
        ("rational_polynomial", (0.4, -0.2, 0, 0, 0, 0.7, 0, 0)),
        ("equidistant", (0.05, 0.01, 0, 0)),
    ],
)
def test_rays_undo_distortion(model, distortion):
    camera = Intrinsics(640, 480, 420, 420, 320, 240, distortion, model)
    points = np.array([[[0.7, 0.5, 1.0], [-0.3, 0.1, 1.0]]])
    project = cv2.fisheye.projectPoints if model == "equidistant" else cv2.projectPoints
    pixels = project(points, np.zeros(3), np.zeros(3), camera.matrix, np.array(distortion, float))[
        0
    ]
    np.testing.assert_allclose(camera.rays(*pixels.reshape(-1, 2).T), points[0], atol=1e-4)


def test_the_cloud_has_place_colour_and_labels():
    labels, depth_m = knife()
    depth_m[0, 0] = np.nan
    rgb = np.full((480, 640, 3), (1, 2, 3), np.uint8)
    cloud = labelled_cloud(rgb, result_of(object_from(labels)), DepthImage.aligned(depth_m, CAMERA))
    point = cloud[240, 420]
    assert (point["x"], point["y"], point["z"]) == pytest.approx((0.1005, 0.0005, 0.6))
    assert (point["rgb"].view(np.uint32), point["affordance"], point["instance"]) == (
        0x010203,
        CUT,
        1,
    )
    assert np.isnan(cloud[0, 0]["x"])


def test_rendered_handles_with_sensor_noise_are_within_5_mm_and_5_degrees():
    errors = handle_errors(scenes=2, seed=1)
    assert len(errors) >= 6
    distance_m, angle_deg = np.median(np.nan_to_num(errors, nan=np.inf), axis=0)
    assert distance_m < 0.005
    assert angle_deg < 5
