"""Estimates an object's hidden side from its visible side."""

import numpy as np

from affordance_perception.geometry.fitting import quantiles, thinned
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.transform import Transform

_TOP_M, _BEHIND_M, _MOST_HIDDEN_TOP_M = 0.005, 0.008, 0.01


def far_side(
    points: Array, level: Transform, depth: DepthImage, owners: Array, instance: int
) -> Array:
    """Rotates the visible points by 180 degrees about the vertical axis through the object's top.

    Most objects are roughly symmetric. Only the rotated points that the object hides are kept,
    since the others would have been seen. The points are in a frame with z up, and `level`
    transforms them to the optical frame. `owners` is the instance image, at any resolution.
    """
    twice_centre = 2 * _top_centre(thinned(points, 1500), -level.axes.T @ level.translation)
    turned = np.column_stack([twice_centre - points[:, :2], points[:, 2]])
    in_camera = level.apply(turned)
    pixels, in_view = depth.intrinsics.pixels_at(in_camera)
    (height, width), (rows, columns) = depth.depth_m.shape, divmod(pixels, depth.intrinsics.width)
    covered = owners[rows * len(owners) // height, columns * owners.shape[1] // width] == instance
    return turned[in_view & covered & (in_camera[:, 2] > depth.depth_m[rows, columns] + _BEHIND_M)]


def _top_centre(points: Array, eye: Array) -> Array:
    x, y = points[:, :2].mean(0) - eye[:2]
    angle = np.arctan2(y, x)
    turn = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
    flat, below_m = points[:, :2] @ turn.T, quantiles(points[:, 2], 0.98)[0] - points[:, 2]
    near, far = quantiles(flat[below_m <= _TOP_M], 0.02, 0.98)  # along and across the view
    centre = (near + far) / 2
    # A rounded top hides its own far half. It is twice as wide four times as far down, which
    # places its apex from the near side alone. A flat top's edge is steep, and moves nothing.
    apex = 2 * near[0] - quantiles(flat[below_m <= 4 * _TOP_M, 0], 0.02)[0]
    centre[0] += np.clip(apex - centre[0], 0, _MOST_HIDDEN_TOP_M)
    return np.asarray(centre @ turn)
