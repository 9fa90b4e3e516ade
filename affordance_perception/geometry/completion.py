"""What may be assumed of an object's unseen side."""

import numpy as np

from affordance_perception.geometry.fitting import quantiles
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.transform import Transform

_TOP_M, _BEHIND_M = 0.008, 0.008


def far_side(points: Array, level: Transform, depth: DepthImage, own: Array) -> Array:
    """The points turned half round the upright through their top, where the object hides them.

    Most things are about symmetric, and the rest of the turned points would have been seen.
    Points are in a frame with z up, which `level` takes to the optical frame. `own` is the object's
    mask over the whole picture, at any resolution.
    """
    top = points[points[:, 2] >= quantiles(points[:, 2], 0.98)[0] - _TOP_M, :2]
    twice_centre = quantiles(top, 0.02, 0.98).sum(0)
    turned = np.column_stack([twice_centre - points[:, :2], points[:, 2]])
    in_camera = level.apply(turned)
    pixels, in_view = depth.intrinsics.pixels_at(in_camera)
    (height, width), (rows, columns) = depth.depth_m.shape, divmod(pixels, depth.intrinsics.width)
    covered = own[rows * own.shape[0] // height, columns * own.shape[1] // width]
    return turned[in_view & covered & (in_camera[:, 2] > depth.depth_m[rows, columns] + _BEHIND_M)]
