"""A pose in metres for each part."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from affordance_perception.geometry.fitting import (
    cross,
    median,
    moments,
    principal_axes,
    quantiles,
    thinned,
    unit,
)
from affordance_perception.geometry.surfaces import Measurement, Surface, measure
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Part, Pose, Result
from affordance_perception.structures.transform import Vector, as_quaternions, as_vector

_LEAST_ELONGATION, _LEAST_LEAN = 1.2, 0.1
_SAME_HANDLE_M, _CRUMB_SHARE = 0.04, 0.1
_TWO_HANDLED = "scissors", "pliers"
# Signs follow this where nothing else decides. It is far from both level and upright axes.
_RIGHT_AND_DOWN = np.array([1.0, 0.8, 0.3])


class _Fit(NamedTuple):
    position: Vector
    axes: Array
    extents: Vector


def with_poses(result: Result, depth: DepthImage) -> Result:
    """The part poses alone. `with_scene` adds them too, and can tell glass by the support."""
    measurements = [measure(each, result, depth) for each in result.objects]
    return replace(result, objects=tuple(posed(result, measurements, depth)))


def posed(
    result: Result, measurements: Sequence[Measurement], depth: DepthImage
) -> list[DetectedObject]:
    """The objects with their parts' poses. Takes each object's measurement."""
    pairs = list(zip(result.objects, measurements, strict=True))
    fits = [_fitted_parts(each, measurement, result, depth) for each, measurement in pairs]
    orientations = iter(as_quaternions([fit.axes for own in fits for fit in own.values()]))
    objects = []
    for (detected, measurement), own in zip(pairs, fits, strict=True):
        poses = {part: Pose(x.position, next(orientations), x.extents) for part, x in own.items()}
        parts = (
            replace(part, pose=poses.get(part), valid_depth=share)
            for part, share in zip(detected.parts, measurement.valid_depth, strict=True)
        )
        objects.append(replace(detected, parts=tuple(parts)))
    return objects


def _fitted_parts(
    detected: DetectedObject, measurement: Measurement, result: Result, depth: DepthImage
) -> dict[Part, _Fit]:
    fits = {}
    area, ray_to_whole = sum(part.area for part in detected.parts), None
    if len(detected.parts) > 1 and measurement.surfaces:
        # From the mask alone, since the rest may be a blade that has no depth.
        whole, scale = cv2.moments(detected.mask, True), depth.intrinsics.width / result.width
        x, y = (whole[m] / whole["m00"] + detected.box[i] for i, m in enumerate(("m10", "m01")))
        ray_to_whole = depth.intrinsics.ray((x + 0.5) * scale - 0.5, (y + 0.5) * scale - 0.5)
    for surface in _whole_parts(measurement.surfaces, detected.class_name):
        rest = 1 - surface.part.area / area
        if fit := _fit(surface.core, surface.points, ray_to_whole, rest):
            fits[surface.part] = fit
    return fits


def _whole_parts(surfaces: list[Surface], class_name: str) -> list[Surface]:
    """Pieces of one handle become one, under the largest. Crumbs of other parts are left out."""
    kept: list[Surface] = []
    for each in sorted(surfaces, key=lambda each: -each.part.area):
        kin = [other for other in kept if other.part.affordance == each.part.affordance]
        if kin and each.part.affordance == "grasp" and class_name not in _TWO_HANDLED:
            gaps = [_gap_m(thinned(each.core, 80), thinned(o.core, 80)) for o in kin]
            if min(gaps) < _SAME_HANDLE_M:
                first = kin[np.argmin(gaps)]
                points, core = np.vstack([first.points, each.points]), [first.core, each.core]
                kept[kept.index(first)] = replace(first, points=points, core=np.vstack(core))
                continue
        if not kin or each.part.area >= _CRUMB_SHARE * kin[0].part.area:
            kept.append(each)
    return kept


def _gap_m(first: Array, second: Array) -> float:
    squares = (first**2).sum(1)[:, None] + (second**2).sum(1) - 2 * first @ second.T
    return float(max(squares.min(), 0) ** 0.5)


def _fit(core: Array, surface: Array, ray_to_whole: Array | None, rest: float) -> _Fit | None:
    """Takes points, [N, 3], the ray to the whole object's centre, and the other parts' share of it.

    None if the points do not span a surface.
    """
    centre, spreads, axes = principal_axes(core)
    is_long = spreads[2] > _LEAST_ELONGATION * spreads[1]
    plane = _plane(_central_patch(core, centre, spreads[1]), centre / centre[2])
    if plane is None:
        return None
    position, normal = plane

    if is_long:  # the axis is known far better than the normal, so the normal gives way
        x = axes[:, 2]
        y = unit(cross(normal, x))
    else:
        y = unit(cross(normal, np.array([1.0, 0, 0])))
        x = cross(y, normal)
    if math.isnan(y[0]):
        return None
    if is_long and _points_away(x, centre, spreads[2] * max(rest, 0.1), ray_to_whole):
        x, y = -x, -y
    axes = np.array([x, y, cross(x, y)])
    low, high = quantiles(axes.astype(surface.dtype).dot(surface.T).T, 0.005, 0.995)
    return _Fit(as_vector(position), axes.T, as_vector(high - low))


def _central_patch(core: Array, centre: Array, half_width_m: float) -> Array:
    """About the point that is seen nearest the centre, nearest first: x / z, y / z and 1 / z.

    The centre itself may lie in the air, as a bowl's or a looped handle's does.
    """
    seen, (x, y, z) = core.T / core[:, 2], centre.tolist()
    np.reciprocal(core[:, 2], out=seen[2])
    middle = ((seen[0] - x / z) ** 2 + (seen[1] - y / z) ** 2).argmin()
    squares = (seen[0] - seen[0, middle]) ** 2 + (seen[1] - seen[1, middle]) ** 2
    near = (squares < (max(0.012, half_width_m) / z) ** 2).nonzero()[0]
    order = near[squares[near].argsort()] if len(near) >= 30 else squares.argsort()[:30]
    return seen.take(order, 1).T


def _plane(patch: Array, wanted: Array) -> tuple[Array, Array] | None:
    """The patch's first point, less its noise, and the normal that faces the camera.

    Where the `wanted` ray only falls between two samples, the point lies on that ray.
    """
    # Noise lies along the rays, and on a plane inverse depth is linear in them.
    mean, covariance = moments(patch)
    (x, y, w), ((xx, xy, xw), (_, yy, yw)) = mean.tolist(), covariance[:2].tolist()
    determinant = xx * yy - xy * xy
    if determinant <= 1e-12 * (xx + yy):
        return None
    a, b = (xw * yy - yw * xy) / determinant, (yw * xx - xw * xy) / determinant
    c, nearest = w - a * x - b * y, patch[:9].tolist()
    noise_m = median([1 / w - 1 / (a * x + b * y + c) for x, y, w in nearest])
    ((x, y, _), (next_x, next_y, _)), (to_x, to_y, _) = nearest[:2], wanted.tolist()
    if max(abs(to_x - x), abs(to_y - y)) <= max(abs(next_x - x), abs(next_y - y)):
        x, y = to_x, to_y
    z = 1 / (a * x + b * y + c) + noise_m
    return np.array([x * z, y * z, z]), unit(np.array([-a, -b, -c]))


def _points_away(axis: Array, centre: Array, spread_m: float, ray_to_whole: Array | None) -> bool:
    if ray_to_whole is not None:
        seen = centre / centre[2]
        lean_m = (ray_to_whole - seen) @ (axis - seen * axis[2]) * centre[2]
        if abs(lean_m) > _LEAST_LEAN * 12**0.5 * spread_m:
            return bool(lean_m < 0)
    return bool(axis @ _RIGHT_AND_DOWN < 0)
