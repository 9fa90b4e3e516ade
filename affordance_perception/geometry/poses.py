"""A pose in metres for each part."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from affordance_perception.geometry.batches import (
    batch_moments,
    batch_quantiles,
    crosses,
    dots,
    padded,
    units,
)
from affordance_perception.geometry.fitting import thinned
from affordance_perception.geometry.surfaces import Measurement, Surface, measure
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Pose, Result
from affordance_perception.structures.transform import as_quaternions

_LEAST_ELONGATION, _LEAST_LEAN = 1.2, 0.1
_SAME_HANDLE_M, _CRUMB_SHARE = 0.04, 0.1
_MOST_POINTS, _LEAST_PATCH_POINTS, _NOISE_POINTS, _LEAST_PATCH_M = 3000, 30, 9, 0.012
_TWO_HANDLED = "scissors", "pliers"
# Signs follow this where nothing else decides. It is far from both level and upright axes.
_RIGHT_AND_DOWN = np.array([1.0, 0.8, 0.3])


def with_poses(result: Result, depth: DepthImage) -> Result:
    """The part poses alone. `with_scene` adds them too, and can tell glass by the support."""
    measurements = [measure(each, result, depth) for each in result.objects]
    return replace(result, objects=tuple(posed(result, measurements, depth)))


def posed(
    result: Result, measurements: Sequence[Measurement], depth: DepthImage
) -> list[DetectedObject]:
    """The objects with their parts' poses. Takes each object's measurement."""
    pairs = list(zip(result.objects, measurements, strict=True))
    keys, surfaces, rays, rests = [], [], [], []
    for index, (detected, measurement) in enumerate(pairs):
        area, ray = sum(part.area for part in detected.parts), _ray_to(detected, result, depth)
        for surface in _whole_parts(measurement.surfaces, detected.class_name):
            keys.append((index, surface.part))
            surfaces.append(surface)
            rays.append(ray)
            rests.append(1 - surface.part.area / area)
    fitted = _fitted(surfaces, np.array(rays), np.array(rests)) if surfaces else []
    poses, objects = dict(zip(keys, fitted, strict=True)), []
    for index, (detected, measurement) in enumerate(pairs):
        parts = (
            replace(part, pose=poses.get((index, part)), valid_depth=share)
            for part, share in zip(detected.parts, measurement.valid_depth, strict=True)
        )
        objects.append(replace(detected, parts=tuple(parts)))
    return objects


def _ray_to(detected: DetectedObject, result: Result, depth: DepthImage) -> Array:
    """To the centre of the whole mask, since a blade may have no depth. NaN if it has one part."""
    step, scale = 1 + min(detected.mask.shape) // 32, depth.intrinsics.width / result.width
    whole = cv2.moments(detected.mask[::step, ::step], True) if len(detected.parts) > 1 else None
    if not (whole and whole["m00"]):
        return np.full(3, np.nan)
    x, y = (step * whole[m] / whole["m00"] + detected.box[i] for i, m in enumerate(("m10", "m01")))
    return depth.intrinsics.ray((x + 0.5) * scale - 0.5, (y + 0.5) * scale - 0.5)


def _whole_parts(surfaces: list[Surface], class_name: str) -> list[Surface]:
    """Merges the pieces of one handle into the largest, and drops tiny pieces of other parts."""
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


def _fitted(surfaces: list[Surface], rays_to_whole: Array, rests: Array) -> list[Pose | None]:
    """Fits all parts in one batch. A pose is None if the part's points do not span a surface.

    For each part, it takes the ray to its object's centre, and the other parts' share of the area.
    """
    cores, is_real = padded([each.core for each in surfaces], _MOST_POINTS, _LEAST_PATCH_POINTS)
    centres, covariances = batch_moments(cores, is_real)
    variances, principal = np.linalg.eigh(covariances)
    _, widths_m, lengths_m = np.sqrt(np.abs(variances)).T[..., None]
    positions, normals = _central_planes(cores, is_real, centres, widths_m)

    # A long part's axis is known far better than its normal, so the normal gives way.
    is_long, long_axes = lengths_m > _LEAST_ELONGATION * widths_m, principal[..., 2]
    least_lean_m = _LEAST_LEAN * 12**0.5 * lengths_m * np.maximum(rests, 0.1)[:, None]
    long_axes = long_axes * _signs(long_axes, centres, rays_to_whole, least_lean_m)
    y = units(crosses(normals, np.where(is_long, long_axes, (1.0, 0, 0))))
    x = np.where(is_long, long_axes, crosses(y, normals))
    axes = np.stack([x, y, crosses(x, y)], 1)

    points, is_real = padded([each.points for each in surfaces], _MOST_POINTS)
    low, high = batch_quantiles(axes.astype(np.float32) @ points, is_real, 0.005, 0.995)
    is_valid = np.isfinite(y[:, 0] + positions[:, 2])
    orientations = iter(as_quaternions(list(axes[is_valid].transpose(0, 2, 1))))
    return [
        Pose(tuple(position), next(orientations), tuple(extents)) if valid else None
        for valid, position, extents in zip(
            is_valid, positions.tolist(), (high - low).tolist(), strict=True
        )
    ]


def _central_planes(
    cores: Array, is_real: Array, centres: Array, half_widths_m: Array
) -> tuple[Array, Array]:
    """A point on each surface, and the normal there that faces the camera. NaN if it has none.

    The centre itself may lie in the air, as a bowl's or a looped handle's does. So a plane is
    fitted to a patch about the point that is seen nearest to the centre. Depth noise lies along
    the rays, and on a plane 1 / z is linear in x / z and y / z, so the fit uses those.
    """
    rows, wanted = np.arange(len(cores)), centres[:, :2] / centres[:, 2:]
    inverse = 1 / cores[:, 2:]
    seen = np.concatenate([cores[:, :2] * inverse, inverse], 1)
    padding = np.where(is_real, 0, np.inf).astype(np.float32)

    def squares_from(origins: Array) -> Array:
        offsets = np.square(seen[:, :2] - origins[:, :2, None].astype(np.float32))
        return np.asarray(offsets[:, 0] + offsets[:, 1] + padding)

    squares = squares_from(seen[rows, :, squares_from(wanted).argmin(1)])
    nearest = squares.argpartition(_LEAST_PATCH_POINTS - 1)[:, :_LEAST_PATCH_POINTS]
    nearest = nearest[rows[:, None], squares[rows[:, None], nearest].argsort()]
    radii = np.maximum(_LEAST_PATCH_M, half_widths_m) / centres[:, 2:]
    in_patch = squares < (radii**2).astype(np.float32)
    in_patch[rows[:, None], nearest] = True
    means, covariances = batch_moments(seen, in_patch & is_real)

    (xx, xy, xw), (_, yy, yw), _ = covariances.transpose(1, 2, 0)
    determinants = xx * yy - xy * xy
    determinants[determinants <= (1e-12 + 1e-6 * (xx + yy)) * (xx + yy)] = np.nan
    a, b = (xw * yy - yw * xy) / determinants, (yw * xx - xw * xy) / determinants
    c = means[:, 2] - a * means[:, 0] - b * means[:, 1]

    x, y, w = seen[rows[:, None], :, nearest[:, :_NOISE_POINTS]].T.astype(float)
    noise_m = np.sort(1 / w - 1 / (a * x + b * y + c), axis=0)[_NOISE_POINTS // 2]
    # Where the ray to the centre only falls between two samples, the point lies on that ray.
    first, second = np.column_stack([x[0], y[0]]), np.column_stack([x[1], y[1]])
    is_between = np.abs(wanted - first).max(1) <= np.abs(second - first).max(1)
    x, y = np.where(is_between, wanted.T, first.T)
    z = 1 / (a * x + b * y + c) + noise_m
    return np.column_stack([x * z, y * z, z]), units(-np.column_stack([a, b, c]))


def _signs(axes: Array, centres: Array, rays_to_whole: Array, least_lean_m: Array) -> Array:
    """1 or -1, so that each axis points to the rest of its object, or else right and down."""
    seen = centres / centres[:, 2:]
    leans_m = dots(rays_to_whole - seen, axes - seen * axes[:, 2:]) * centres[:, 2:]
    towards = np.where(np.abs(leans_m) > least_lean_m, leans_m, dots(axes, _RIGHT_AND_DOWN))
    return np.where(towards < 0, -1, 1)
