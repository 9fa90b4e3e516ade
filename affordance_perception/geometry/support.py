"""The support plane: RANSAC finds the large planes, and the objects say which they rest on."""

from collections.abc import Iterator, Sequence

import numpy as np

from affordance_perception.geometry.fitting import (
    axes_about,
    fit_plane,
    median,
    quantiles,
    thinned,
    unit,
)
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import Result
from affordance_perception.structures.scene import SupportPlane
from affordance_perception.structures.transform import Vector, as_quaternion, as_vector

_GRID_POINTS, _TRIALS, _MOST_PLANES = 4000, 64, 4
_LEAST_SHARE, _LEAST_POINTS, _LEAST_SIDE_M = 0.05, 60, 0.12
_TOUCHING_M, _TALLEST_M, _BESIDE_M = 0.02, 0.35, 0.1
_LEVEL = np.cos(np.radians(15))


def find_support(result: Result, depth: DepthImage, up: Vector | None) -> SupportPlane | None:
    """`up` is against gravity, in the optical frame, where it is known."""
    height, width = depth.depth_m.shape
    step = max(1, round((height * width / _GRID_POINTS) ** 0.5))
    grid = np.s_[step // 2 :: step, step // 2 :: step]
    points = (depth.rays[grid] * depth.depth_m[grid][..., None]).astype(float)
    rows = np.arange(height)[grid[0]] * result.height // height
    columns = np.arange(width)[grid[1]] * result.width // width
    owners, measured = result.instances[np.ix_(rows, columns)], np.isfinite(points[..., 2])
    owned = measured & (owners > 0)
    owned_points, whose = points[owned], owners[owned]
    things = [owned_points[whose == each.instance] for each in result.objects]
    things = [thinned(each, 100) for each in things if len(each) >= 3]

    planes = list(_planes(points, measured & (owners == 0)))
    merits = [_merit(inliers, things, planes, up) for inliers in planes]
    return _described(planes[np.argmax(merits)]) if any(merits) else None


def _tolerance_m(points: Array) -> Array:
    return np.asarray(np.minimum(0.004 + 0.005 * points[..., 2] ** 2, 0.03))


def _planes(grid: Array, unclaimed: Array) -> Iterator[Array]:
    """Each large plane's points."""
    rng, left = np.random.default_rng(0), unclaimed.copy()
    least = max(_LEAST_POINTS, _LEAST_SHARE * left.sum())
    for _ in range(_MOST_PLANES):
        indices = np.flatnonzero(left)
        if len(indices) < least:
            return
        points = grid.reshape(-1, 3).take(indices, 0)
        cells = np.stack(divmod(rng.choice(indices, (_TRIALS, 1)), left.shape[1]), -1)
        # Three neighbours lie on one surface far more often than any three points do.
        trios = cells + rng.integers(-7, 8, (_TRIALS, 3, 2))
        a, b, c = grid[tuple(trios.clip(0, np.array(left.shape) - 1).T)]
        normals, few = np.cross(b - a, c - a), thinned(points, 500)
        lengths = np.linalg.norm(normals, axis=1, keepdims=True)
        normals /= np.where(lengths > 1e-9, lengths, np.nan)
        votes = np.abs(few @ normals.T - (a * normals).sum(1)) < _tolerance_m(few)[:, None]
        best, tolerance_m = votes.sum(0).argmax(), _tolerance_m(points)
        centre, normal = a[best], normals[best]
        for _ in range(3):
            misfit = np.abs(points @ normal - centre @ normal) / tolerance_m
            if len(inliers := points.compress(misfit < 1, 0)) < least / 2:
                return
            centre, normal = fit_plane(inliers)
        left[left] = misfit > 2
        # Flying pixels at a straight edge form a plane too, but one that is seen edge on.
        if len(inliers) >= least and -normal @ unit(centre) > 0.1:
            yield inliers


def _merit(
    inliers: Array, things: Sequence[Array], planes: Sequence[Array], up: Vector | None
) -> float:
    """0 for a plane that is no support."""
    few = thinned(inliers, 400)
    centre, normal = fit_plane(few)
    axes = axes_about(normal)
    flat = (few - centre) @ axes[:, :2]
    if np.ptp(flat, axis=0).min() < _LEAST_SIDE_M:
        return 0
    touching = over = 0
    for thing in things:
        local = (thing - centre) @ axes
        least, low, middle, most = quantiles(local, 0, 0.05, 0.5, 1)
        reach_m = (most - least)[:2].max() / 2 + _BESIDE_M
        squares = (flat[:, 0] - middle[0]) ** 2 + (flat[:, 1] - middle[1]) ** 2
        if middle[2] > -_TOUCHING_M and squares.min() < reach_m**2:
            touching += low[2] < _TOUCHING_M
            over += low[2] < _TALLEST_M
    if up and normal @ unit(np.array(up)) > _LEVEL:
        return float(len(inliers) ** 0.5 * (1e-6 + over + 6 * touching))
    if up:  # a slope, or a robot on a wall or a ceiling: only things that lie on it can prove it
        return 1e-3 * touching * (touching > len(things) / 2)

    # Cameras are mostly upright and tilted down, so a table's normal rises in the picture and a
    # wall's sinks. A plane that fills the view squarely may be either.
    rise, beneath = (
        -normal[1],
        [fit_plane(thinned(each, 100))[1] for each in planes if each is not inliers],
    )
    if any(-other[1] > max(rise, 0) + 0.3 and abs(other @ normal) < 0.5 for other in beneath):
        over = 0  # it stands on a likelier plane, as a wall or a box's face does
        touching *= touching > len(things) / 2
    if rise < -0.25:
        over = touching
    evidence = over + 6 * touching + 0.1 * (rise > 0.3)
    return float(len(inliers) ** 0.5 * evidence * (1.5 + rise))


def _described(inliers: Array) -> SupportPlane:
    centre, normal = fit_plane(inliers)
    misfit = np.abs((inliers - centre) @ normal)
    centre, normal = fit_plane(inliers[misfit <= 3 * median(misfit)])  # without the things' feet
    axes = axes_about(normal)
    local = (inliers - centre) @ axes
    low, high = quantiles(local[:, :2], 0.005, 0.995)
    position, (length, width) = centre + axes[:, :2] @ (low + high) / 2, (high - low).tolist()
    noise = 1.48 * median(np.abs(local[:, 2]))
    return SupportPlane(as_vector(position), as_quaternion(axes), (length, width), noise)
