"""A pose in metres for each part."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from affordance_perception.geometry.surfaces import surface_pixels
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Part, Pose, Result

_MOST_POINTS = 6000
_LEAST_ELONGATION, _LEAST_LEAN = 1.2, 0.1
# Signs follow this where nothing else decides. It is far from both level and upright axes.
_RIGHT_AND_DOWN = np.array([1.0, 0.8, 0.3])


def with_poses(result: Result, depth: DepthImage) -> Result:
    return replace(result, objects=tuple(_object(each, result, depth) for each in result.objects))


def _object(detected: DetectedObject, result: Result, depth: DepthImage) -> DetectedObject:
    x0, y0, x1, y1 = detected.box
    rows, mask_rows = _covered(y0, y1, result.height, depth.depth_m.shape[0])
    columns, mask_columns = _covered(x0, x1, result.width, depth.depth_m.shape[1])
    depth_m, under = depth.depth_m[np.ix_(rows, columns)], np.ix_(mask_rows, mask_columns)

    def points(pixels: Array) -> Array:
        y, x = (index[:: 1 + len(index) // _MOST_POINTS] for index in np.nonzero(pixels))
        return depth.intrinsics.rays(columns[x], rows[y]) * depth_m[y, x, None]

    def located(part: Part) -> Part:
        pixels = detected.pixels_of(part)[under]
        if not pixels.any():
            return part
        part = replace(part, valid_depth=float(np.isfinite(depth_m[pixels]).mean()))
        found = surface_pixels(pixels, depth_m)
        if found is None:
            return part
        # From the mask alone, since the rest may be a blade that has no depth.
        y, x = np.nonzero((detected.mask[under] > 0) & ~pixels)
        rest = depth.intrinsics.rays(columns[x].mean(), rows[y].mean()) if len(x) else None
        return replace(part, pose=fit_pose(points(found[0]), points(found[1]), rest))

    return replace(detected, parts=tuple(map(located, detected.parts)))


def _covered(start: int, end: int, size: int, depth_size: int) -> tuple[Array, Array]:
    """Along one axis: the depth pixels whose centres lie in the box, and the mask's under them."""
    under = ((np.arange(depth_size) + 0.5) * size / depth_size).astype(int)
    inside = np.flatnonzero((under >= start) & (under < end))
    return inside, under[inside] - start


def fit_pose(core: Array, surface: Array, ray_to_rest: Array | None) -> Pose | None:
    """Takes points, [N, 3]. None if they do not span a surface."""
    centre = core.mean(0)
    spreads, axes = np.linalg.eigh(np.cov(core.T))
    is_long = spreads[2] > _LEAST_ELONGATION**2 * spreads[1]
    patch = _central_patch(core, centre, max(spreads[1], 0) ** 0.5)
    plane = _plane(patch)
    if plane is None:
        return None
    position, normal = plane

    if is_long:  # the axis is known far better than the normal, so the normal gives way
        x = axes[:, 2]
        y = _unit(np.cross(normal, x))
    else:
        y = _unit(np.cross(normal, [1.0, 0, 0]))
        x = np.cross(y, normal)
    if not np.isfinite(y).all():
        return None
    if is_long and _points_away(x, centre, spreads[2] ** 0.5, ray_to_rest):
        x, y = -x, -y
    frame = np.column_stack([x, y, np.cross(x, y)])
    extents = np.ptp(np.percentile(surface @ frame, [0.5, 99.5], axis=0), axis=0)
    orientation = Rotation.from_matrix(frame).as_quat(canonical=True)
    return Pose(tuple(position.tolist()), tuple(orientation.tolist()), tuple(extents.tolist()))


def _central_patch(core: Array, centre: Array, half_width_m: float) -> Array:
    """Points about the one that is seen nearest the centre, nearest first.

    The centre itself may lie in the air, as a bowl's or a looped handle's does.
    """
    seen = core[:, :2] / core[:, 2:]
    middle = seen[np.linalg.norm(seen - centre[:2] / centre[2], axis=1).argmin()]
    distances_m = np.linalg.norm(seen - middle, axis=1) * centre[2]
    count = max(30, int((distances_m < max(0.012, half_width_m)).sum()))
    return core[np.argsort(distances_m, kind="stable")[:count]]


def _plane(patch: Array) -> tuple[Array, Array] | None:
    """The patch's first point, less its noise, and the normal that faces the camera."""
    rays = patch / patch[:, 2:]
    # Noise lies along the rays, and on a plane inverse depth is linear in them.
    away, _, rank, _ = np.linalg.lstsq(rays, 1 / patch[:, 2], rcond=1e-6)
    if rank < 3:
        return None
    fitted_m = 1 / (rays[:9] @ away)
    return rays[0] * (fitted_m[0] + np.median(patch[:9, 2] - fitted_m)), -_unit(away)


def _points_away(axis: Array, centre: Array, spread_m: float, ray_to_rest: Array | None) -> bool:
    if ray_to_rest is not None:
        seen = centre / centre[2]
        lean_m = (ray_to_rest - seen) @ (axis - seen * axis[2]) * centre[2]
        if abs(lean_m) > _LEAST_LEAN * 12**0.5 * spread_m:
            return bool(lean_m < 0)
    return bool(axis @ _RIGHT_AND_DOWN < 0)


def _unit(vector: Array) -> Array:
    with np.errstate(invalid="ignore"):
        return vector / np.linalg.norm(vector)
