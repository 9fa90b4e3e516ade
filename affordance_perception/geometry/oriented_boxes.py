"""An oriented bounding box for each object, extended down to the surface that it rests on."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.geometry.completion import far_side
from affordance_perception.geometry.fitting import axes_about, fit_plane, median, quantiles, thinned
from affordance_perception.geometry.surfaces import Surface, depth_window
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import OrientedBox
from affordance_perception.structures.transform import (
    Transform,
    as_quaternion,
    as_quaternions,
    as_vector,
)

_TOUCHING_M, _LEVEL_M, _TALLEST_M, _THINNEST_M = 0.015, 0.006, 0.35, 0.001
_AROUND_PIXELS, _LONG = 16, 4
_ROUND_SIDES, _ROUND_AREAS = 1.35, 1.15
_ANGLE_STEPS = [np.radians([*a, *a + 90]) for a in (np.arange(0, 90, 7.5), np.arange(-5, 6, 1.25))]
_CIRCLE = np.array([(np.cos(a), np.sin(a), 0) for a in np.linspace(0, 2 * np.pi, 300)])


@dataclass(frozen=True, eq=False)
class _Bounds:
    """Of the points, along `axes` of the `frame`."""

    frame: Transform
    axes: Array
    low: Array
    high: Array
    is_level: bool

    @property
    def centre(self) -> Array:
        return np.asarray(self.axes @ (self.low + self.high) / 2)

    def covers(self, point: Array) -> bool:
        along = point @ self.axes
        return bool(((along > self.low) & (along < self.high))[:2].all())


def oriented_boxes(
    result: Result, surfaces: Sequence[list[Surface]], depth: DepthImage
) -> list[OrientedBox | None]:
    """Takes each object's surfaces. The objects already have their openings."""
    support = result.support
    level = Transform(support.position, support.orientation) if support else None
    bounds = [
        _bounds(found, each, result, level, depth) if found else None
        for each, found in zip(result.objects, surfaces, strict=True)
    ]
    standing = [each for each in bounds if each and each.is_level]
    orientations = iter(as_quaternions([own.frame.axes @ own.axes for own in bounds if own]))
    boxes: list[OrientedBox | None] = []
    for detected, own in zip(result.objects, bounds, strict=True):
        if own is None:
            boxes.append(None)
            continue
        low = own.low.copy()
        if own.is_level:
            low[2] = _base_m(own, standing, detected, result, depth)
        size = np.maximum(own.high - low, _THINNEST_M)
        position = own.frame.apply(own.axes @ (low + size / 2))
        boxes.append(OrientedBox(as_vector(position), next(orientations), as_vector(size)))
    return boxes


def _bounds(
    surfaces: list[Surface],
    detected: DetectedObject,
    result: Result,
    level: Transform | None,
    depth: DepthImage,
) -> _Bounds:
    pieces = [thinned(np.vstack([each.points, each.detached]), 900) for each in surfaces]
    points = np.concatenate(pieces)
    if level and median((points - level.translation) @ level.axes[:, 2]) > -_TOUCHING_M:
        frame, points = level, (points - level.translation) @ level.axes
        # A handle usually has no mirror image on the hidden side.
        counts = [len(each) for each in pieces]
        bulk = np.repeat([each.part.affordance != "grasp" for each in surfaces], counts)
        if bulk.any() and points[:, 2].max() > 2 * _TOUCHING_M:
            unseen = far_side(points[bulk], level, depth, result.instances, detected.instance)
            points = np.vstack([points, unseen])
    else:  # its hidden extent is unknown, so the box fits the visible surface
        centre, normal = fit_plane(points)
        frame = Transform(as_vector(centre), as_quaternion(axes_about(normal)))
        points = (points - centre) @ frame.axes

    if opening := detected.opening:  # a rim has poor depth, but its circle is known
        rim = opening.centre + opening.radius * _CIRCLE @ axes_about(np.array(opening.normal)).T
        points = np.vstack([points, (rim - frame.translation) @ frame.axes])

    handles = [each for each in surfaces if each.part.affordance == "grasp"]
    if opening and handles and frame is level:
        # A circle with a handle has two boxes of the least area, and noise would choose.
        handle = max(handles, key=lambda each: each.part.area).points.mean(0)
        x, y, _ = (handle - opening.centre) @ frame.axes
        angle = float(np.arctan2(y, x))
    else:
        flat = thinned(points, 250)[:, :2].astype(np.float32)
        along = _handle_angle(handles, frame)  # a hammer too has two boxes of the least area
        steps = _ANGLE_STEPS if along is None else [np.array([along, along + np.pi / 2])]
        angle = _tightest_angle(flat, steps)
    axes = cv2.Rodrigues(np.array([0, 0, (angle + np.pi / 2) % np.pi - np.pi / 2]))[0]
    low, high = quantiles((axes.T @ points.T).T, 0.003, 0.997)
    return _Bounds(frame, axes, low, high, frame is level)


def _handle_angle(handles: Sequence[Surface], frame: Transform) -> float | None:
    """Of an object's only handle, if that is long."""
    if len(handles) != 1:
        return None
    variances, axes = np.linalg.eigh(
        np.cov((thinned(handles[0].points, 250) @ frame.axes)[:, :2].T)
    )
    return float(np.arctan2(*axes[::-1, 1])) if variances[1] > _LONG**2 * variances[0] else None


def _tightest_angle(flat: Array, rounds: Sequence[Array]) -> float:
    """Of the longer side at the least area, between quantiles so that stray points do not count."""
    angle = 0.0
    for steps in rounds:
        both = angle + steps
        along = np.array([np.cos(both), np.sin(both)], np.float32).T @ flat.T
        near, far = quantiles(along.T, 0.01, 0.99)
        sides = (far - near).reshape(2, -1)
        areas = sides[0] * sides[1]
        best = areas.argmin()
        if steps is _ANGLE_STEPS[0] and _is_round(sides, areas):
            return float(np.pi / 2 * (sides[1, 0] > sides[0, 0]))
        angle = both[best]
    return float(angle + np.pi / 2 * (sides[1, best] > sides[0, best]))


def _is_round(sides: Array, areas: Array) -> bool:
    """Whether every angle fits about as well, so that noise would choose among them."""
    is_even = sides.max() < _ROUND_SIDES * sides.min()
    return bool(is_even and areas.max() < _ROUND_AREAS * areas.min())


def _base_m(
    own: _Bounds,
    standing: Sequence[_Bounds],
    detected: DetectedObject,
    result: Result,
    depth: DepthImage,
) -> float:
    """The height above the support of what the object rests on."""
    lowest, centre = float(own.low[2]), own.centre
    if lowest < _TOUCHING_M:
        return 0.0
    under = [
        min(float(other.high[2]), lowest)
        for other in standing
        if other is not own and other.covers(centre)
        if other.high[2] < lowest + _TOUCHING_M or other.low[2] < lowest - _TOUCHING_M
        if other.high[2] < own.high[2] or other.covers(own.axes @ own.low)
    ]
    base = max([0.0, *under, _ledge_m(own, detected, result, depth)])
    # In a hand or on a hook, the space under it is seen to be empty.
    column = own.frame.apply(np.linspace([*centre[:2], base], [*centre[:2], lowest], 8)[1:-1])
    pixels, in_view = depth.intrinsics.pixels_at(column)
    is_empty = in_view & (depth.depth_m.take(pixels) > column[:, 2] + _TOUCHING_M)
    return lowest if is_empty.mean() > 0.4 or lowest - base > _TALLEST_M else base


def _ledge_m(own: _Bounds, detected: DetectedObject, result: Result, depth: DepthImage) -> float:
    """The height of a level surface that surrounds it, such as a box that was not detected."""
    window, mask = depth_window(detected, result, depth, _AROUND_PIXELS)
    around = depth.rays[window][~mask] * depth.depth_m[window][~mask, None]
    around = (around - own.frame.translation) @ own.frame.axes
    around = around[(around[:, 2] > _TOUCHING_M) & (around[:, 2] < own.low[2] + _LEVEL_M)]
    if len(around) < 0.25 * np.count_nonzero(~mask) + 3:
        return 0.0
    height = median(around[:, 2])
    ledge = around[np.abs(around[:, 2] - height) < _LEVEL_M, :2].astype(np.float32)
    inside = cv2.pointPolygonTest(cv2.convexHull(ledge), own.centre[:2].tolist(), False) > 0
    return height if inside and len(ledge) > len(around) / 2 else 0.0
