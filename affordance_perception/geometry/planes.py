"""The large planes between the objects, found by RANSAC on a coarse grid of the depth image."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from affordance_perception.geometry.fitting import fit_plane, thinned, unit
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import Result

_GRID_POINTS, _TRIALS, _MOST_PLANES = 4000, 64, 4
_LEAST_SHARE, _LEAST_POINTS = 0.05, 60


@dataclass(frozen=True, eq=False)
class Survey:
    """Points in the optical frame, each list as [N, 3]."""

    planes: list[Array]
    objects: list[Array]
    """Of each object that has depth."""
    grid: Array
    """All the sampled points, as [height, width, 3]."""
    unclaimed: Array
    """bool: those of the grid that have depth and belong to no object."""


@lru_cache(maxsize=1)  # the checks of the set-up and the search for the support share it
def survey(result: Result, depth: DepthImage) -> Survey:
    height, width = depth.depth_m.shape
    step = max(1, round((height * width / _GRID_POINTS) ** 0.5))
    grid = np.s_[step // 2 :: step, step // 2 :: step]
    points = (depth.rays[grid] * depth.depth_m[grid][..., None]).astype(float)
    rows = np.arange(height)[grid[0]] * result.height // height
    columns = np.arange(width)[grid[1]] * result.width // width
    owners, measured = result.instances[np.ix_(rows, columns)], np.isfinite(points[..., 2])
    owned, unclaimed = measured & (owners > 0), measured & (owners == 0)
    owned_points, whose = points[owned], owners[owned]
    objects = [owned_points[whose == each.instance] for each in result.objects]
    objects = [thinned(each, 100) for each in objects if len(each) >= 3]
    return Survey(list(find_planes(points, unclaimed)), objects, points, unclaimed)


def tolerance_m(points: Array) -> Array:
    """How far from its plane a point may be measured. The noise grows with the range squared."""
    return np.asarray(np.minimum(0.004 + 0.005 * points[..., 2] ** 2, 0.03))


def find_planes(grid: Array, unclaimed: Array) -> Iterator[Array]:
    """Each large plane's points. It searches those of `grid`, [h, w, 3], that are `unclaimed`."""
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
        votes = np.abs(few @ normals.T - (a * normals).sum(1)) < tolerance_m(few)[:, None]
        best, limit_m = votes.sum(0).argmax(), tolerance_m(points)
        centre, normal = a[best], normals[best]
        for _ in range(3):
            misfit = np.abs(points @ normal - centre @ normal) / limit_m
            if len(inliers := points.compress(misfit < 1, 0)) < least / 2:
                return
            centre, normal = fit_plane(inliers)
        left[left] = misfit > 2
        # Flying pixels at a straight edge form a plane too, but one that is seen edge on.
        if len(inliers) >= least and -normal @ unit(centre) > 0.1:
            yield inliers
