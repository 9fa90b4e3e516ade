"""A pose in metres for each part."""

from dataclasses import replace

import cv2
import numpy as np

from affordance_perception.geometry.fitting import cross, principal_axes, quantiles, thinned, unit
from affordance_perception.geometry.surfaces import Measurement, Surface, measure
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Part, Pose, Result
from affordance_perception.structures.transform import as_quaternion, as_vector

_LEAST_ELONGATION, _LEAST_LEAN = 1.2, 0.1
_SAME_HANDLE_M, _CRUMB_SHARE = 0.04, 0.1
_TWO_HANDLED = "scissors", "pliers"
# Signs follow this where nothing else decides. It is far from both level and upright axes.
_RIGHT_AND_DOWN = np.array([1.0, 0.8, 0.3])


def with_poses(result: Result, depth: DepthImage) -> Result:
    """The part poses alone. `with_scene` adds them too, and can tell glass by the support."""
    objects = (posed(each, measure(each, result, depth), result, depth) for each in result.objects)
    return replace(result, objects=tuple(objects))


def posed(
    detected: DetectedObject, measurement: Measurement, result: Result, depth: DepthImage
) -> DetectedObject:
    whole = cv2.moments(detected.mask, binaryImage=True)
    poses: dict[Part, Pose | None] = {}
    for surface in _whole_parts(measurement.surfaces, detected.class_name):
        # From the mask alone, since the rest may be a blade that has no depth.
        rest = None
        if whole["m00"] > surface.part.area:
            pixel = np.array([whole["m10"], whole["m01"]]) / whole["m00"] + detected.box[:2]
            rest = depth.intrinsics.rays(
                *(pixel + 0.5) * depth.intrinsics.width / result.width - 0.5
            )
        share = 1 - surface.part.area / whole["m00"]
        poses[surface.part] = fit_pose(surface.core, surface.points, rest, share)
    parts = (
        replace(part, pose=poses.get(part), valid_depth=share)
        for part, share in zip(detected.parts, measurement.valid_depth, strict=True)
    )
    return replace(detected, parts=tuple(parts))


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


def fit_pose(core: Array, surface: Array, ray_to_whole: Array | None, rest: float) -> Pose | None:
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
    if not np.isfinite(y).all():
        return None
    if is_long and _points_away(x, centre, spreads[2] * max(rest, 0.1), ray_to_whole):
        x, y = -x, -y
    frame = np.column_stack([x, y, cross(x, y)])
    low, high = quantiles(surface @ frame, 0.005, 0.995)
    return Pose(as_vector(position), as_quaternion(frame), as_vector(high - low))


def _central_patch(core: Array, centre: Array, half_width_m: float) -> Array:
    """Points about the one that is seen nearest the centre, nearest first.

    The centre itself may lie in the air, as a bowl's or a looped handle's does.
    """
    x, y = core[:, 0] / core[:, 2], core[:, 1] / core[:, 2]
    middle = np.hypot(x - centre[0] / centre[2], y - centre[1] / centre[2]).argmin()
    distances_m = np.hypot(x - x[middle], y - y[middle]) * centre[2]
    count = max(30, np.count_nonzero(distances_m < max(0.012, half_width_m)))
    return core[np.argsort(distances_m)[:count]].astype(float)


def _plane(patch: Array, wanted: Array) -> tuple[Array, Array] | None:
    """The patch's first point, less its noise, and the normal that faces the camera.

    Where the `wanted` ray only falls between two samples, the point lies on that ray.
    """
    rays = patch / patch[:, 2:]
    # Noise lies along the rays, and on a plane inverse depth is linear in them.
    away, _, rank, _ = np.linalg.lstsq(rays, 1 / patch[:, 2], rcond=1e-6)
    if rank < 3:
        return None
    fitted_m = 1 / (rays[:9] @ away)
    ray = wanted if np.abs(wanted - rays[0]).max() <= np.abs(rays[1] - rays[0]).max() else rays[0]
    return ray * (1 / (ray @ away) + quantiles(patch[:9, 2] - fitted_m, 0.5)), -unit(away)


def _points_away(axis: Array, centre: Array, spread_m: float, ray_to_whole: Array | None) -> bool:
    if ray_to_whole is not None:
        seen = centre / centre[2]
        lean_m = (ray_to_whole - seen) @ (axis - seen * axis[2]) * centre[2]
        if abs(lean_m) > _LEAST_LEAN * 12**0.5 * spread_m:
            return bool(lean_m < 0)
    return bool(axis @ _RIGHT_AND_DOWN < 0)
