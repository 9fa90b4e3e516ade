"""A cloud as a gripper meets it on a straight approach, once for each closing direction.

All that lies under a point counts as solid. So a box of the gripper, and the whole path that it
came by, is clear where its footprint holds nothing higher than its leading face.
"""

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array

CELL_M, LEVEL_M = 0.002, 0.00025
_DEEPEST_M = 2.0


class HeightMaps:
    """Points are in a frame whose z axis is against the approach. Maps are [angle, x, y].

    A map holds uint16 levels, and 0 where there is nothing.
    """

    def __init__(self, anchors: Array, angles: Array, reach: tuple[int, int]) -> None:
        """The maps extend `reach` cells along x and y beyond every anchor."""
        self._centre = (anchors.min(0) + anchors.max(0)) / 2
        cos, sin = np.cos(angles), np.sin(angles)
        self.turns = np.stack([cos, -sin, sin, cos], -1).reshape(-1, 2, 2)
        """Each map's x and y axes, as columns."""
        along = (anchors - self._centre)[:, :2] @ self.turns / CELL_M
        self._half = np.ceil(np.abs(along).max((0, 1)) + reach).astype(int) + 1
        self.anchor_cells = np.rint(along).astype(int) + self._half
        """[angle, anchor, 2]."""

    def level(self, height_m: Array | float) -> Array:
        return np.asarray((height_m - self._centre[2] + _DEEPEST_M) / LEVEL_M)

    def position(self, angle: Array, x: Array, y: Array, level: Array) -> Array:
        offsets = (np.stack([x, y], -1) - self._half) * CELL_M
        flat = np.einsum("nij,nj->ni", self.turns[angle], offsets)
        return np.asarray(np.column_stack([flat, level * LEVEL_M - _DEEPEST_M]) + self._centre)

    def of(self, *clouds: Array) -> list[Array]:
        """The maps of up to four clouds, which are rotated together as one image's channels."""
        radius = int(np.hypot(*self._half)) + 1
        side = 2 * radius + 1
        plan = np.zeros((side, side, len(clouds)), np.uint16)
        for channel, points in enumerate(clouds):
            x, y = (np.rint((points[:, i] - self._centre[i]) / CELL_M) + radius for i in (0, 1))
            inside = (np.minimum(x, y) >= 0) & (np.maximum(x, y) < side)
            levels = np.ceil(self.level(points[:, 2][inside])).clip(1, 2**15).astype(np.uint16)
            cells = (x * side + y)[inside].astype(np.intp) * len(clouds) + channel
            np.maximum.at(plan.reshape(-1), cells, levels)
        # Gaps between the points are closed, so that no rotated map loses a thin wall.
        closed = cv2.morphologyEx(plan, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))

        shape = len(self.turns), *(2 * self._half + 1)
        maps = np.empty((*shape, len(clouds)), np.uint16)
        shifts = radius - self.turns @ self._half
        to_plan = np.concatenate([self.turns[:, ::-1, ::-1], shifts[:, ::-1, None]], axis=2)
        flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        for matrix, rotated in zip(to_plan, maps, strict=True):
            cv2.warpAffine(closed, matrix, shape[:0:-1], rotated, flags)
        return [each.reshape(shape) for each in cv2.split(maps.reshape(-1, *maps.shape[2:]))]


def highest_within(maps: Array, x_cells: int, y_cells: int) -> Array:
    """At each cell, the highest within so many cells to either side."""
    kernel = np.ones((2 * x_cells + 1, 2 * y_cells + 1), np.uint8)
    return np.asarray(cv2.dilate(maps.reshape(-1, maps.shape[-1]), kernel)).reshape(maps.shape)


def ends(filled: Array) -> tuple[Array, Array]:
    """The first and last filled cell along the last axis."""
    return filled.argmax(-1), filled.shape[-1] - 1 - filled[..., ::-1].argmax(-1)
