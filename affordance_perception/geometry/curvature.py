"""Finds radial depth that is taken for depth along the optical axis, or the reverse.

Either mistake bends every flat surface, by an amount that follows from the intrinsics. So a large
surface that becomes flat under exactly that correction shows the mistake.
"""

import numpy as np

from affordance_perception.geometry.fitting import thinned
from affordance_perception.geometry.planes import find_planes, survey
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import Result

_MOSTLY, _SLIGHT_BEND = 0.6, 0.2
_LEAST_SHARE, _LEAST_GROWTH, _NEARLY_ALL = 0.1, 1.25, 0.8
_MOST_BEND_ERROR, _LEAST_IMPROVEMENT, _HARMLESS_M = 0.25, 2.0, 0.001


def curvature(result: Result, depth: DepthImage) -> str:
    """A message if `radial_depth` is set wrongly for this depth; otherwise empty."""
    found, power = survey(result, depth), 1 if depth.was_radial else -1
    largest = max(found.planes, key=len, default=np.empty((0, 3)))
    is_main = len(largest) > _MOSTLY * found.unclaimed.sum()
    if is_main and _bend(thinned(largest, 1000), power)[0] < _SLIGHT_BEND:
        return ""
    plane = next(find_planes(_rescaled(found.grid, power), found.unclaimed), None)
    # A slice through clutter fits either kind of depth. A real surface is large, and the correction
    # makes it larger, unless it is nearly all that there is.
    if plane is None or len(plane) < _LEAST_SHARE * found.unclaimed.size:
        return ""
    if len(plane) < min(_LEAST_GROWTH * len(largest), _NEARLY_ALL * found.unclaimed.sum()):
        return ""
    bend, error_m, corrected_error_m = _bend(_rescaled(plane, -power), power)
    if abs(bend - 1) > _MOST_BEND_ERROR:
        return ""
    if error_m < max(_LEAST_IMPROVEMENT * corrected_error_m, _HARMLESS_M):
        return ""
    if depth.was_radial:
        return (
            "the table is curved with radial_depth (--radial-depth) and flat without it; unset it"
        )
    return (
        "the table is curved, as it is when depth is the distance along each pixel's ray and not "
        "along the optical axis; set radial_depth (--radial-depth)"
    )


def _rescaled(points: Array, power: int) -> Array:
    """Times each ray's length to that power: -1 converts radial depth, and 1 undoes that."""
    return np.asarray(
        points * (np.linalg.norm(points, axis=-1) / points[..., 2])[..., None] ** power
    )


def _bend(points: Array, power: int) -> tuple[float, float, float]:
    """How much of the correction best flattens the points, and their error before and after it.

    The errors are RMS, in metres, about a plane. A plane's inverse depth is linear in the ray.
    """
    rays, depths_m = points / points[:, 2:], points[:, 2]
    inverse = 1 / np.column_stack([depths_m, _rescaled(points, power)[:, 2]])
    errors = inverse - rays @ np.linalg.lstsq(rays, inverse, rcond=None)[0]
    before, after = errors.T * depths_m**2
    change = before - after
    return float(before @ change / (change @ change + 1e-12)), before.std(), after.std()
