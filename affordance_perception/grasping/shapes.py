"""An object's points, cleaned of what its mask and the depth's noise add to it."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from affordance_perception.geometry.fitting import principal_axes, quantiles, thinned, unit
from affordance_perception.structures.arrays import Array

_FLATTEST_M = 0.002
"""Anything lower cannot be told from a print on the support."""
_THIN_M, _AVERAGED_M, _LEAST_CLEARANCE_M = 0.007, 0.015, 0.001
_LEAST_THIN_M2 = 0.0004
_VOXEL_M, _MOST_POINTS = 0.003, 900
_JOINED_M, _WIDEST_GAP_M, _LEAST_PIECE = 0.008, 0.02, 0.3
_LONGEST_NECK_M, _IN_LINE = 0.05, np.cos(np.radians(30))


@dataclass(frozen=True)
class Ground:
    """The support as it is measured around one object, since no table is quite flat."""

    height_m: float
    noise_m: float
    """The standard deviation of one pixel's height."""
    ripple_m: float
    """That of a mean over 15 mm, which shows how flat the sensor makes the support look."""

    @property
    def floor_m(self) -> float:
        """How low a fingertip may go."""
        return max(self.height_m, 0) + max(_LEAST_CLEARANCE_M, 1.5 * self.ripple_m)

    @classmethod
    def around(cls, heights: Array, is_bare: Array, noise_m: float, pixel_m: float) -> "Ground":
        """Takes an image of heights, and the pixels that belong to no object."""
        is_bare = is_bare & (np.abs(heights) < 0.003 + 3 * noise_m)
        if np.count_nonzero(is_bare) < 30:
            return cls(noise_m, noise_m, noise_m)
        images = heights, _local_means(heights, is_bare, pixel_m)
        both = np.column_stack([thinned(each[is_bare], 1000) for each in images])
        low, middle = quantiles(both, 0.16, 0.5)  # from below, where no object adds to it
        return cls(float(middle[0]), *(middle - low).tolist())


def with_thin_parts(
    points: Array, mask: Array, eye: Array, ground: Ground, pixel_m: float
) -> tuple[Array, Array]:
    """Takes an image of points with z up. Gives it back, and the pixels that are above the ground.

    A wrench or a spoon may be thinner than the noise of one pixel, but not than the noise of the
    mean over its mask. Such pixels move along their rays to that mean height. Their outline then
    comes from the mask alone.
    """
    heights = points[..., 2] - np.float32(ground.height_m)
    means, least_m = _local_means(heights, mask, pixel_m), max(_FLATTEST_M, 3 * ground.ripple_m)
    if np.count_nonzero(mask) * pixel_m**2 < _LEAST_THIN_M2:  # a sticker's depth is as far off
        least_m = max(least_m, _THIN_M)
    is_thin = mask & (means < _THIN_M) & (heights < _THIN_M + 3 * ground.noise_m)
    is_raised = mask & (np.where(is_thin, means, heights) > least_m)
    if (moved := is_thin & is_raised).any():
        rays, points = points[moved] - eye, points.copy()
        points[moved] += rays * ((means - heights)[moved] / rays[:, 2].clip(None, -1e-3))[:, None]
    return points, is_raised


def _local_means(image: Array, mask: Array, pixel_m: float) -> Array:
    """Of the mask's pixels only."""
    side = 2 * round(_AVERAGED_M / pixel_m / 2) + 1
    sums = cv2.blur(np.where(mask, image, np.float32(0)), (side, side))
    return np.asarray(sums / np.maximum(cv2.blur(mask.astype(np.float32), (side, side)), 1e-6))


def evenly_spaced(points: Array) -> tuple[Array, float]:
    """The indices of one point in each cell of a grid, and the side of a cell."""
    side_m, chosen = _VOXEL_M, np.arange(len(points))
    while True:
        cells = np.floor(points[chosen] / side_m) @ [1.0, 2048, 2048**2]
        chosen = chosen[np.unique(cells, return_index=True)[1]]
        if len(chosen) <= _MOST_POINTS or side_m > 1.5 * _VOXEL_M:
            return chosen, side_m
        side_m *= min(2, max(1.2, (len(chosen) / _MOST_POINTS) ** 0.5))


def main_pieces(points: Array, is_body: Array) -> Array:
    """bool: the points that are joined in 3D to the bulk of the object.

    A mask that leaks onto something behind its object adds a small piece at another depth.
    A large piece of the body may lie apart, as a cup's two walls do, but a tool's part must adjoin.
    """
    cells = tuple(((points - points.min(0)) / _JOINED_M).astype(int).T)
    grid = np.zeros([each.max() + 1 for each in cells], bool)
    grid[cells] = True
    pieces = ndimage.label(grid, np.ones((3, 3, 3)))[0][cells]
    sizes = np.bincount(pieces)
    is_kept, largest = sizes >= _LEAST_PIECE * sizes.max(), sizes.argmax()
    for piece in np.flatnonzero(is_kept & (2 * np.bincount(pieces, is_body) < sizes)):
        if piece != largest:
            is_kept[piece] = _are_joined(points[pieces == piece], points[pieces == largest])
    return np.asarray(is_kept[pieces])


def _are_joined(piece: Array, bulk: Array) -> bool:
    """Whether the two are close, or in line as a spoon's handle and bowl are. The thin neck
    between those is often missing from the mask or from the depth."""
    gaps_m, nearest = KDTree(bulk).query(piece)
    end = gaps_m.argmin()
    if not _WIDEST_GAP_M <= gaps_m[end] < _LONGEST_NECK_M:
        return bool(gaps_m[end] < _WIDEST_GAP_M)
    centres = unit(bulk.mean(0) - piece.mean(0))
    gap = unit(bulk[nearest[end]] - piece[end])
    long_axis = principal_axes(max(piece, bulk, key=_elongation))[2][:, 2]
    return bool(min(gap @ centres, abs(long_axis @ centres)) > _IN_LINE)


def _elongation(points: Array) -> float:
    _, middle, longest = principal_axes(points)[1]
    return float(longest / (middle + 1e-6))
