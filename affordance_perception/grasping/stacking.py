"""Whether one object lies on another, so that lifting the lower would throw it off."""

import math

import cv2
import numpy as np

from affordance_perception.geometry.fitting import median, principal_axes
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.scene import OrientedBox

_STRIP_M, _ABOVE_M, _TOUCHING_M, _SPILL_M = 0.004, 0.003, 0.012, 0.004
_FLUSH_M = 0.005
_LEAST_POINTS, _ENOUGH_STRIPS = 4, 6


def rests_on(upper: OrientedBox, lower: OrientedBox) -> bool:
    """Of level boxes: the one's underside is the other's top, and either's centre is over both."""
    offset, reverse = _within(lower, upper.position), _within(upper, lower.position)
    rise_m = offset[2] - upper.size[2] / 2 + lower.size[2] / 2  # between their undersides
    is_over = (np.abs(offset) < np.divide(lower.size, 2))[:2].all()
    is_over |= (np.abs(reverse) < np.divide(upper.size, 2))[:2].all()
    return bool(is_over and rise_m > _TOUCHING_M and abs(rise_m - lower.size[2]) < _TOUCHING_M)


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

    Strips run along the lower's length, so a thing in the crook of a hammer's head is not on it.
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
    strips, own_strips = (np.rint(each[:, 1] / _STRIP_M) for each in (upper, lower))
    if not len(near := upper[np.isin(strips, own_strips), 0]):
        return False
    past = lower[:, 0] - median(near)
    before, after = past < -_SPILL_M, past > _SPILL_M
    two_sided, covered = np.intersect1d(own_strips[before], own_strips[after]), 0
    for strip in np.intersect1d(two_sided, strips):
        top = max(median(lower[side & (own_strips == strip), 2]) for side in (before, after))
        covered += int(np.count_nonzero(upper[strips == strip, 2] > top + _ABOVE_M) >= 2)
    return covered >= np.clip(0.75 * len(two_sided), 2, _ENOUGH_STRIPS)  # fewer only graze it


def _within(box: OrientedBox, points: Array | tuple[float, ...]) -> Array:
    *_, z, w = box.orientation  # level, so this is a rotation about z
    cos, sin = w * w - z * z, 2 * w * z
    return np.asarray(
        np.subtract(points, box.position) @ [(cos, -sin, 0), (sin, cos, 0), (0, 0, 1)]
    )
