from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from affordance_perception.grasping.occupancy import OPEN, SOLID, SURFACE, UNKNOWN, Boxes, Occupancy
from affordance_perception.structures.camera import DepthImage, Intrinsics

LENS = Intrinsics(150, 100, 140, 140, 74.5, 49.5)


def rays_meet(centre, axes, half_size, rays, start_m):
    """By the slab method, for every pixel."""
    origin, directions = -centre @ axes, rays @ axes
    a, b = (-half_size - origin) / directions, (half_size - origin) / directions
    enters, leaves = np.minimum(a, b).max(-1), np.maximum(a, b).min(-1)
    return bool((leaves > np.maximum(enters, start_m)).any())


@pytest.mark.parametrize("lens", [LENS, replace(LENS, distortion=(-0.2, 0.05, 0, 0, 0))])
def test_it_agrees_with_casting_every_ray(lens):
    rng = np.random.default_rng(0)
    depth_m = np.full((100, 150), 0.8, np.float32)
    depth_m[rng.integers(100, size=6), rng.integers(150, size=6)] = [0.3, 0.5, 1 / UNKNOWN] * 2
    centres = rng.uniform((-0.3, -0.2, -0.1), (0.3, 0.2, 0.8), (200, 1, 3))
    axes, halves = Rotation.random(200, 0).as_matrix(), rng.uniform(0.005, 0.12, (200, 1, 3))
    hits = Occupancy(1 / depth_m, lens).hits(Boxes(centres, axes, halves))[:, 0]
    rays = DepthImage(depth_m, lens).rays
    assert 40 < hits.sum() < 160
    for hit, (centre,), rotation, (half,) in zip(hits, centres, axes, halves, strict=True):
        # A hit may be early by the half pixel around a ray.
        assert hit == rays_meet(centre, rotation, half + 0.005 * hit, rays, depth_m)


@pytest.mark.parametrize(
    ("access", "expected"), [(SOLID, [0, 1, 1]), (SURFACE, [0, 1, 0]), (OPEN, [0, 0, 0])]
)
def test_boxes_before_on_and_behind_the_grasped_object(access, expected):
    inverse_depth, own = np.ones((100, 150), np.float32), np.zeros((100, 150), bool)
    inverse_depth[40:60, 65:85], own[40:60, 65:85] = 2, True
    centres = np.array([[(0, 0, z)] for z in (0.4, 0.5, 0.6)])
    boxes = Boxes(centres, np.tile(np.eye(3), (3, 1, 1)), np.full((3, 1, 3), 0.01))
    hits = Occupancy(inverse_depth, LENS).hits(boxes, own, np.full((3, 1), access))
    assert hits[:, 0].tolist() == expected
