"""Whether one object lies on another, so that lifting the lower would throw it off."""

import math

import cv2
import numpy as np

from affordance_perception.geometry.fitting import median, principal_axes
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.scene import OrientedBox
from affordance_perception.structures.transform import Transform

_STRIP_M, _ABOVE_M, _TOUCHING_M, _SPILL_M = 0.004, 0.003, 0.012, 0.004
_FLUSH_M, _NEXT_M = 0.005, 0.012
_LEAST_POINTS, _ENOUGH_STRIPS = 4, 6
_GRID = np.mgrid[-0.4:0.4:7j, -0.4:0.4:7j, 0:1].reshape(3, -1).T


def rests_on(upper: OrientedBox, lower: OrientedBox) -> bool:
    """Of level boxes: the one's underside is the other's top, and either's centre is over both."""
    offset, reverse = _within(lower, upper.position), _within(upper, lower.position)
    rise_m = offset[2] - upper.size[2] / 2 + lower.size[2] / 2  # between their undersides
    is_over = (np.abs(offset) < np.divide(lower.size, 2))[:2].all()
    is_over |= (np.abs(reverse) < np.divide(upper.size, 2))[:2].all()
    return bool(is_over and rise_m > _TOUCHING_M and abs(rise_m - lower.size[2]) < _TOUCHING_M)


def just_above(lower: OrientedBox, upper: OrientedBox) -> Array:
    """[N, 3]: a grid of points a little above the lower box, where the upper box is over it."""
    small, large = sorted((lower, upper), key=lambda box: box.size[0] * box.size[1])
    points = Transform(small.position, small.orientation).apply(_GRID * small.size)
    points = points[(np.abs(_within(large, points)) < np.divide(large.size, 2))[:, :2].all(1)]
    points[:, 2] = lower.position[2] + lower.size[2] / 2 + min(_TOUCHING_M, upper.size[2] / 2)
    return points


def are_one(first: OrientedBox, second: OrientedBox) -> bool:
    """Of level boxes: whether they are one object that was detected in two pieces, such as a can
    and its lid. They then share their top and most of their footprint."""
    tops = [box.position[2] + box.size[2] / 2 for box in (first, second)]
    short, long = sorted(max(box.size[:2]) for box in (first, second))
    is_tall = max(first.size[2], second.size[2]) > 2 * _TOUCHING_M
    widest = max(min(box.size[:2]) for box in (first, second))
    is_centred = math.dist(first.position[:2], second.position[:2]) < widest / 3
    return is_tall and is_centred and long < 1.5 * short and abs(tops[0] - tops[1]) < _FLUSH_M


def overlaps(upper: OrientedBox, lower: OrientedBox) -> bool:
    """Of level boxes: whether they overlap as seen from above."""
    reach_m = (math.hypot(*upper.size[:2]) + math.hypot(*lower.size[:2])) / 2
    if math.dist(upper.position[:2], lower.position[:2]) > reach_m:
        return False
    rectangles = (
        (box.position[:2], box.size[:2], math.degrees(2 * math.atan2(*box.orientation[2:])))
        for box in (upper, lower)
    )
    in_mm = ((np.multiply(xy, 1e3), np.multiply(size, 1e3), deg) for xy, size, deg in rectangles)
    return bool(cv2.rotatedRectangleIntersection(*in_mm)[0])  # type: ignore[call-overload]


def lies_across(upper: Array, upper_box: OrientedBox, lower: Array) -> bool:
    """Takes points with z up. The lower is seen on both sides of the upper, and beneath it.

    Strips run along the lower's length, so an object in the crook of a hammer's head is not on it.
    """
    if len(upper) < _LEAST_POINTS:
        return False
    # Depth flies between an edge and what is behind it, and those points are no part of the upper.
    is_own = np.abs(_within(upper_box, upper)) < np.divide(upper_box.size, 2) + _SPILL_M
    if min(len(lower), len(upper := upper[is_own.all(1)])) < _LEAST_POINTS:
        return False
    x, y, _ = principal_axes(lower * [1, 1, 0])[2][:, 2]
    upper, lower = (each @ [(x, -y, 0), (y, x, 0), (0, 0, 1)] for each in (upper, lower))
    upper = upper[(upper[:, 0] > lower[:, 0].min()) & (upper[:, 0] < lower[:, 0].max())]
    upper_strips, lower_strips = (np.rint(each[:, 1] / _STRIP_M) for each in (upper, lower))
    if not len(shared := np.intersect1d(upper_strips, lower_strips)):
        return False
    covered = sum(
        _bridges(upper[upper_strips == strip], lower[lower_strips == strip]) for strip in shared
    )
    # If the upper covers only some of the strips that pass it, it merely grazes the lower.
    past = lower[:, 0] - median(upper[np.isin(upper_strips, shared), 0])
    passing = np.intersect1d(lower_strips[past < -_SPILL_M], lower_strips[past > _SPILL_M])
    return bool(covered >= np.clip(0.6 * len(passing), 2, _ENOUGH_STRIPS))


def _bridges(upper: Array, lower: Array) -> bool:
    """Within one strip along x: whether the lower goes on beyond both ends of the upper, and is
    lower than it at each."""
    height_m = median(upper[:, 2])
    for beyond_m in (upper[:, 0].min() - lower[:, 0], lower[:, 0] - upper[:, 0].max()):
        if not (is_beyond := beyond_m > _SPILL_M).any():
            return False
        is_next = is_beyond & (beyond_m < beyond_m[is_beyond].min() + _NEXT_M)
        if height_m < median(lower[is_next, 2]) + _ABOVE_M:
            return False
    return True


def _within(box: OrientedBox, points: Array | tuple[float, ...]) -> Array:
    *_, z, w = box.orientation  # level, so this is a rotation about z
    cos, sin = w * w - z * z, 2 * w * z
    return np.asarray(
        np.subtract(points, box.position) @ [(cos, -sin, 0), (sin, cos, 0), (0, 0, 1)]
    )
