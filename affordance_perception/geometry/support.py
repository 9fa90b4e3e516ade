"""The support plane: of the large planes in view, the one that the objects rest on."""

from collections.abc import Sequence

import numpy as np

from affordance_perception.geometry.fitting import (
    axes_about,
    fit_plane,
    median,
    quantiles,
    thinned,
    unit,
)
from affordance_perception.geometry.frames import TrueUp
from affordance_perception.geometry.planes import survey
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import Result
from affordance_perception.structures.scene import SupportPlane
from affordance_perception.structures.transform import Vector, as_quaternion, as_vector

_LEAST_SIDE_M = 0.12
_TOUCHING_M, _TALLEST_M, _BESIDE_M = 0.02, 0.35, 0.1
_LEVEL, _STEEPEST = np.cos(np.radians([15, 50]))
_MOST_BEHIND = 0.2  # of the objects


def find_support(result: Result, depth: DepthImage, up: Vector | None) -> SupportPlane | None:
    """`up` is the likely direction against gravity, in the optical frame. `TrueUp` is certain."""
    found = survey(result, depth)
    merits = [_merit(inliers, found.objects, found.planes, up) for inliers in found.planes]
    return _described(found.planes[np.argmax(merits)]) if any(merits) else None


def _merit(
    inliers: Array, objects: Sequence[Array], planes: Sequence[Array], up: Vector | None
) -> float:
    """0 for a plane that is no support."""
    few = thinned(inliers, 400)
    centre, normal = fit_plane(few)
    axes = axes_about(normal)
    flat = (few - centre) @ axes[:, :2]
    if np.ptp(flat, axis=0).min() < _LEAST_SIDE_M:
        return 0
    touching = over = behind = 0
    for points in objects:
        local = (points - centre) @ axes
        least, low, middle, most = quantiles(local, 0, 0.05, 0.5, 1)
        reach_m = (most - least)[:2].max() / 2 + _BESIDE_M
        squares = (flat[:, 0] - middle[0]) ** 2 + (flat[:, 1] - middle[1]) ** 2
        behind += middle[2] < -_TOUCHING_M
        if middle[2] > -_TOUCHING_M and squares.min() < reach_m**2:
            touching += low[2] < _TOUCHING_M
            over += low[2] < _TALLEST_M
    if up and normal @ unit(np.array(up)) > _LEVEL:
        return float(len(inliers) ** 0.5 * (1e-6 + over + 6 * touching))
    if isinstance(up, TrueUp) and abs(normal @ up) < _STEEPEST:
        return 0
    if up:
        # A slope, or a table under a robot on a wall or a ceiling. Most objects must lie on it.
        # Objects also touch a shelf's side or its open front, but then others are behind it.
        is_proven = touching > len(objects) / 2 and behind <= _MOST_BEHIND * len(objects)
        return 1e-3 * touching * is_proven

    # Cameras are mostly upright and tilted down, so a table's normal rises in the image and a
    # wall's sinks. A plane that fills the view squarely may be either.
    rise, beneath = (
        -normal[1],
        [fit_plane(thinned(each, 100))[1] for each in planes if each is not inliers],
    )
    if any(-other[1] > max(rise, 0) + 0.3 and abs(other @ normal) < 0.5 for other in beneath):
        over = 0  # it stands on a likelier plane, as a wall or a box's face does
        touching *= touching > len(objects) / 2
    if rise < -0.25:
        over = touching
    evidence = over + 6 * touching + 0.1 * (rise > 0.3)
    return float(len(inliers) ** 0.5 * evidence * (1.5 + rise))


def _described(inliers: Array) -> SupportPlane:
    centre, normal = fit_plane(inliers)
    misfit = np.abs((inliers - centre) @ normal)
    centre, normal = fit_plane(inliers[misfit <= 3 * median(misfit)])  # without the objects' feet
    axes = axes_about(normal)
    local = (inliers - centre) @ axes
    low, high = quantiles(local[:, :2], 0.005, 0.995)
    position, (length, width) = centre + axes[:, :2] @ (low + high) / 2, (high - low).tolist()
    noise = 1.48 * median(np.abs(local[:, 2]))
    return SupportPlane(as_vector(position), as_quaternion(axes), (length, width), noise)
