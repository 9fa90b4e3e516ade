"""Part poses, carried to a later frame and set on the surface that its depth measures.

Each object's points, then and now, give its turn in space (Umeyama, 1991). A part keeps a pose
only where most of its own points follow that motion.
"""

import numpy as np

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import Pose, Result

_ROUNDS = 2
_LEAST_POINTS, _LEAST_SHARE, _MOST_GROWTH = 3, 0.5, 2.0
_THIN_M = 0.002  # points that are no wider than this say nothing of a roll about their line
_AROUND = np.array([complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)])


class MovablePoses:
    def __init__(self, result: Result, depth: DepthImage, pixels: Array, parts: Array) -> None:
        """Takes a result that has a pose, complex pixels, [objects, points], and each's part."""
        posed = {
            (index, number): part.pose
            for index, each in enumerate(result.objects)
            for number, part in enumerate(each.parts, 1)
            if part.pose
        }
        from scipy.spatial.transform import Rotation  # half a second, spared for images

        self._keys, self._width = list(posed), result.width
        self._objects, numbers = np.array(self._keys).T
        self._positions = np.array([pose.position for pose in posed.values()])
        self._orientations = Rotation.from_quat([pose.orientation for pose in posed.values()])
        self._extents = np.array([pose.extents for pose in posed.values()])
        columns, rows = depth.intrinsics.project(self._positions)
        self._pixels = _zoomed(columns + 1j * rows, result.width / depth.intrinsics.width)

        self._points, has_depth = self._lifted(pixels, depth)
        self._members = (parts[self._objects] == numbers[:, None]) & has_depth[self._objects]
        self._is_usable = np.zeros_like(has_depth)
        np.logical_or.at(self._is_usable, self._objects, self._members)

    def moved(
        self, turns: Array, shifts: Array, pixels: Array, is_seen: Array, depth: DepthImage
    ) -> dict[tuple[int, int], Pose]:
        """By object index and part number. Each object's pixel `p` is now at `turn * p + shift`."""
        from scipy.spatial.transform import Rotation

        points, has_depth = self._lifted(pixels, depth)
        usable, own = self._is_usable & has_depth & is_seen, self._objects
        far_m, first_m = (_median(each[..., 2], usable) for each in (points, self._points))
        slack_m = 0.008 + 0.008 * far_m**2  # stereo noise grows so
        spins = Rotation.from_rotvec(np.angle(turns)[:, None] * [0, 0, 1]).as_matrix()
        errors_m = points[..., 2] - self._points[..., 2] - (far_m - first_m)[:, None]
        for _ in range(_ROUNDS):
            weights = usable / (1 + (errors_m / slack_m[:, None]) ** 2) ** 2
            axes, growths, offsets = _similarities(self._points, points, weights, spins)
            linear = axes * growths[:, None, None]
            misfits = self._points @ linear.transpose(0, 2, 1) + offsets[:, None] - points
            errors_m = np.sqrt(np.einsum("ijk,ijk->ij", misfits, misfits))
        agreeing = ((usable & (errors_m < slack_m[:, None]))[own] & self._members).sum(1)

        zoom = depth.intrinsics.width / self._width
        seen_at = _zoomed(turns[own] * self._pixels + shifts[own], zoom)
        around_m = _under(seen_at[:, None] + _AROUND, depth)[0]
        measured_m = _median(around_m, np.isfinite(around_m))
        expected_m = (linear[own, 2] * self._positions).sum(1) + offsets[own, 2]
        is_sound = (
            (agreeing >= np.maximum(_LEAST_POINTS, _LEAST_SHARE * self._members.sum(1)))
            & (measured_m > 0)
            & (np.abs(measured_m - expected_m) < slack_m[own])
            & (growths[own] < _MOST_GROWTH)
            & (growths[own] > 1 / _MOST_GROWTH)
        )
        positions = depth.intrinsics.rays(seen_at.real, seen_at.imag) * measured_m[:, None]
        orientations = (Rotation.from_matrix(axes[own]) * self._orientations).as_quat()
        fields = positions, orientations, self._extents * growths[own, None]
        rows = zip(self._keys, is_sound, *(each.tolist() for each in fields), strict=True)
        return {key: Pose(*map(tuple, values)) for key, sound, *values in rows if sound}

    def _lifted(self, pixels: Array, depth: DepthImage) -> tuple[Array, Array]:
        """The points in space, with 0 where there is no depth, and where there is."""
        depth_m, at = _under(_zoomed(pixels, depth.intrinsics.width / self._width), depth)
        has_depth = np.isfinite(depth_m)
        return depth.rays[at] * np.where(has_depth, depth_m, 0.0)[..., None], has_depth


def _zoomed(pixels: Array, zoom: float) -> Array:
    return (pixels + (0.5 + 0.5j)) * zoom - (0.5 + 0.5j)


def _under(pixels: Array, depth: DepthImage) -> tuple[Array, tuple[Array, Array]]:
    """The depth at its own complex pixels, NaN outside it, and their index."""
    rows, columns = np.rint(pixels.imag).astype(int), np.rint(pixels.real).astype(int)
    at = rows.clip(0, depth.depth_m.shape[0] - 1), columns.clip(0, depth.depth_m.shape[1] - 1)
    return np.where((at[0] == rows) & (at[1] == columns), depth.depth_m[at], np.nan), at


def _median(values: Array, counts: Array) -> Array:
    """Of each row's values that count, or 0 where none does."""
    ordered, numbers = np.sort(np.where(counts, values, np.inf), 1), counts.sum(1)
    return np.where(numbers > 0, ordered[np.arange(len(values)), numbers // 2], 0)


def _similarities(
    before: Array, after: Array, weights: Array, likely: Array
) -> tuple[Array, Array, Array]:
    """Each object's rotation, scale and translation. `likely` rotations settle what is open."""
    weights = (weights / (weights.sum(1, keepdims=True) + 1e-12))[:, None]
    start, end = weights @ before, weights @ after
    arms = (before - start).astype(float)
    covariances = ((after - end).transpose(0, 2, 1) * weights) @ arms
    left, _, right = np.linalg.svd(covariances + _THIN_M**2 * likely)
    left[..., 2] *= np.linalg.det(left @ right)[:, None]
    axes = left @ right
    spreads = (weights @ arms**2).sum((1, 2))
    growths = (axes * covariances).sum((1, 2)) / (spreads + 1e-12)
    return axes, growths, (end - growths[:, None, None] * start @ axes.transpose(0, 2, 1))[:, 0]
