from dataclasses import replace

import cv2
import numpy as np
import pytest

from affordance_perception.geometry.registration import register
from affordance_perception.structures.camera import Intrinsics
from affordance_perception.structures.transform import Transform
from benchmarks.tables import CAMERA, TABLE, Block, box, camera_pose, knife, mug, photograph

OBJECTS = [mug(-0.1, 0.05), knife(0, -0.08), box((0.1, 0.06, 0), (0.08, 0.05, 0.1))]
ASIDE = Transform((0.05, 0, 0), (0, 0.01, 0.005, 1))


def unaligned(lens, **options):
    return photograph(OBJECTS, camera_pose() @ ASIDE, camera=lens, **options).depth


def positions(photo):
    objects = photo.scene().objects
    handle = objects[1].parts[-1].pose.position
    return np.array(
        [handle, objects[0].opening.centre, *(o.oriented_box.position for o in objects)]
    )


@pytest.mark.parametrize(
    "lens", [Intrinsics(424, 240, 240, 240, 210, 122), Intrinsics(640, 480, 520, 520, 322, 236)]
)
def test_a_lens_50_mm_aside_gives_positions_within_10_mm(lens):
    aligned = photograph(OBJECTS)
    registered = replace(aligned, depth=register(unaligned(lens), CAMERA, ASIDE))
    assert np.linalg.norm(positions(registered) - positions(aligned), axis=1).max() < 0.01


def test_coarse_depth_leaves_no_holes_in_a_fine_distorted_image():
    colour = Intrinsics(1280, 960, 1400, 1400, 640, 480, (0.1, -0.2, 0.001, 0, 0))
    lens = Intrinsics(320, 240, 230, 230, 160, 120)
    depth = register(photograph([], camera_pose() @ ASIDE, camera=lens).depth, colour, ASIDE)
    assert np.isfinite(depth.depth_m).all()
    assert np.abs(camera_pose().apply(depth.points)[..., 2]).max() < 0.004


def test_the_nearer_surface_wins_and_its_shadow_stays_a_hole():
    furniture, pose = (TABLE, Block((0, 0, 0.25), (0.08, 0.08, 0.002))), camera_pose(90)
    lens = Intrinsics(424, 300, 340, 340, 212, 150)
    seen = photograph([], pose @ ASIDE, furniture, camera=lens).depth
    found, true = (
        register(seen, CAMERA, ASIDE).depth_m,
        photograph([], pose, furniture).depth.depth_m,
    )
    inside = cv2.erode((true < 0.5).view(np.uint8), np.ones((3, 3), np.uint8)) > 0
    np.testing.assert_allclose(found[inside], true[inside], atol=0.005)
    assert np.isnan(found[120, 110:122]).all()


@pytest.mark.parametrize(
    ("model", "distortion"),
    [
        ("plumb_bob", ()),
        ("plumb_bob", (-0.2, 0.1, 0.001, 0.002, 0.01)),
        ("rational_polynomial", (0.4, -0.02, 0, 0, 0, 0.5, 0, 0, 0.01, 0, 0.01, 0, 0.02, 0.01)),
        ("equidistant", (0.05, 0.01, 0, 0)),
    ],
)
def test_projection_undoes_rays(model, distortion):
    camera = Intrinsics(640, 480, 520, 520, 320, 240, distortion, model)
    pixels = np.array([[5.0, 300, 630], [8, 200, 470]])
    np.testing.assert_allclose(camera.project(camera.rays(*pixels) * 0.7), pixels, atol=0.05)
    assert not camera.pixels_at(np.array([[0, 0, -1.0], [2.5, 0, 1]]))[1].any()
