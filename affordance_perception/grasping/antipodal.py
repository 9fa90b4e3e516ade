"""Antipodal grasps on one part, from one approach direction."""

import math
from dataclasses import dataclass, fields
from typing import TypeVar

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from affordance_perception.geometry.fitting import axes_about, thinned
from affordance_perception.grasping.collision import GraspPoses
from affordance_perception.grasping.contacts import SLICES, squareness, steepness
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.height_maps import (
    CELL_M,
    LEVEL_M,
    HeightMaps,
    ends,
    highest_within,
)
from affordance_perception.grasping.reasons import NoGrasp, Reason
from affordance_perception.grasping.workspace import Target
from affordance_perception.structures.arrays import Array

_ANCHORS, _ANGLES, _MOST_JUDGED = 24, 12, 240
_LONG = 3
_BITES = np.array([0.9, 0.62, 0.42, 0.26])
"""How far the tips pass the part's top, as shares of the finger's length."""
_OVER_GROUND_M = np.array([0, 0.0012, 0.0025, 0.004])
"""Where the ground stops a bite. It is rough with noise, so several heights are tried."""
_SOUND_BITE_M, _LEAST_BITE_M, _THIN_BITE = 0.01, 0.002, 0.62
_LEAST_GAP_M, _AMPLE_GAP_CELLS, _SPILL_M = 0.001, 6, 0.016


@dataclass(frozen=True, eq=False)
class Candidates:
    """Rows index together, in the workspace's frame."""

    positions: Array
    axes: Array
    widths: Array
    thicknesses: Array
    bites: Array
    """How far the fingertips pass the part's top."""
    qualities: Array
    spans: Array
    """Whether the fingers go round the whole part, rather than pinch a wall or a branch of it."""


@dataclass(frozen=True, eq=False)
class _Jaws:
    """Places for the fingers. Rows index together."""

    line: Array
    tip: Array
    """The fingertips' level."""
    left: Array
    right: Array
    """The first and last cell between the fingers."""
    spans: Array

    @property
    def thickness_m(self) -> Array:
        return np.asarray((self.right - self.left + 1) * CELL_M)


_Rows = TypeVar("_Rows", Candidates, GraspPoses, _Jaws)


def rows_of(table: _Rows, which: Array) -> _Rows:
    return type(table)(*(getattr(table, each.name)[which] for each in fields(table)))


def antipodal_grasps(
    part: Array, unseen: Array, target: Target, approach: Array, gripper: Gripper
) -> Candidates:
    """`part` and `unseen` are its measured and its assumed points. Raises NoGrasp."""
    search = _Search(part, unseen, target, approach, gripper)
    return search.judged(search.narrowest(search.jaws(*search.bites())))


class _Search:
    """Works on lines: one row of a height map, along the closing direction, through an anchor."""

    def __init__(
        self, part: Array, unseen: Array, target: Target, approach: Array, gripper: Gripper
    ) -> None:
        self._gripper, self._is_down = gripper, approach[2] < -0.999
        frame = self._frame = axes_about(-approach).astype(np.float32)
        part, obstacles = part @ frame, target.obstacles @ frame
        anchors = _anchors(part)
        # What is further up, such as the next shelf, is left to the collision model.
        is_low = obstacles[:, 2] < anchors[:, 2].max() + gripper.finger_length
        obstacles, is_other = obstacles.compress(is_low, 0), target.is_other[is_low]
        self._anchor_count = len(anchors)

        # Half sizes, in cells. A finger's has a gap beside it.
        self._finger = math.ceil(gripper.finger_thickness / CELL_M / 2) + 1
        self._pad = math.ceil((gripper.finger_width / 2 + _LEAST_GAP_M) / CELL_M)
        opening = math.floor(gripper.opening / CELL_M)
        self._side = opening + 2 * self._finger + _AMPLE_GAP_CELLS
        self._cells = np.arange(2 * self._side + 1, dtype=np.int16)
        reach = 2 * self._pad, self._side

        angles = _closing_angles(part)
        maps = self._maps = HeightMaps(anchors, angles, reach)
        own = np.vstack([part, unseen.astype(np.float32) @ frame])
        solid, self._own, self._others = maps.of(obstacles, own, obstacles.compress(is_other, 0))
        self._turn = np.repeat(np.arange(len(angles)), len(anchors))
        self._x, self._y = maps.anchor_cells.reshape(-1, 2).T
        self._top = np.tile(maps.level(anchors[:, 2]), len(angles))

        self._outline = self._lines(highest_within(self._own, self._pad, 0))
        under_pad = self._lines(highest_within(solid, self._pad, 0))
        under = self._under_finger = highest_within(under_pad, 0, self._finger - 1)
        self._ground = (
            np.maximum(under[:, : self._side].min(1), under[:, self._side :].min(1)) + 1.0
        )
        self._bottom = 0.0
        if self._is_down:
            self._ground = np.maximum(self._ground, maps.level(target.floor_m))
            self._bottom = max(0.0, float(maps.level(target.bottom_m)))

    def bites(self) -> tuple[Array, Array]:
        """Lines, each with a level for the fingertips."""
        top = self._top[:, None]
        tips = np.maximum(
            top - _BITES * self._gripper.finger_length / LEVEL_M,
            self._ground[:, None] + _OVER_GROUND_M / LEVEL_M,
        )
        # A shallow bite takes a bump or an edge, unless it is most of a thin object's height.
        sound_m = _SOUND_BITE_M if self._is_down else 2 * _SOUND_BITE_M
        least = np.clip(
            _THIN_BITE * (top - self._bottom), _LEAST_BITE_M / LEVEL_M, sound_m / LEVEL_M
        )
        line, bite = np.nonzero(top - tips >= least)
        if not len(line):
            is_flat = (self._top.max() - self._bottom) * LEVEL_M < 2 * _SOUND_BITE_M
            raise NoGrasp(Reason.TOO_FLAT if is_flat else Reason.NO_FINGER_ROOM)
        return line, np.ceil(tips[line, bite]).astype(np.uint16)

    def jaws(self, line: Array, tip: Array) -> _Jaws:
        """Each finger takes the first free place outwards: from the part's ends, or the anchor."""
        free = self._under_finger[line] <= tip[:, None]
        first, last = ends(self._outline[line] > tip[:, None])
        span = self._first_free(free, first[:, None], last[:, None])
        pinch = self._first_free(free, self._side, self._side)
        pinched = np.flatnonzero((pinch != span).any(0))
        left, right = np.hstack([span, pinch[:, pinched]])
        spans = np.arange(len(left)) < len(line)
        line, tip = np.append(line, line[pinched]), np.append(tip, tip[pinched])
        jaws = _Jaws(line, tip, left + self._finger, right - self._finger, spans)
        fits = (left > _AMPLE_GAP_CELLS) & (right < 2 * self._side - _AMPLE_GAP_CELLS)
        fits &= jaws.right >= jaws.left
        fits &= jaws.thickness_m + 2 * _LEAST_GAP_M <= self._gripper.opening + 1e-9
        if not fits.any():
            raise NoGrasp(Reason.NO_FINGER_ROOM)
        return rows_of(jaws, fits)

    def narrowest(self, jaws: _Jaws) -> _Jaws:
        """The narrowest at each anchor lie across the part, and only they are worth judging."""
        group = jaws.line % self._anchor_count * 2 + jaws.spans
        narrowest = np.full(2 * self._anchor_count, np.inf)
        np.minimum.at(narrowest, group, jaws.thickness_m)
        return rows_of(jaws, np.argsort(jaws.thickness_m / narrowest[group])[:_MOST_JUDGED])

    def judged(self, jaws: _Jaws) -> Candidates:
        line, widths = jaws.line, self._widths(jaws)
        # Room is needed for the closed gripper's reach, but the pads may touch further back.
        tip = jaws.tip + np.rint(self._gripper.setback_at(jaws.thickness_m) / LEVEL_M).astype(int)
        outside = np.maximum(jaws.left[:, None] - self._cells, self._cells - jaws.right[:, None])
        beside = outside <= 3
        offsets = np.rint(SLICES * (self._pad - 1.4)).astype(int)
        slices = self._lines(self._own, line[None], offsets[:, None]) * beside
        ground = self._ground[line] + _OVER_GROUND_M[-1] / LEVEL_M + 1
        quality, held_m = steepness(self._outline[line] * beside, tip, ground)
        quality *= squareness(slices, offsets, tip)
        if not quality.any():
            raise NoGrasp(Reason.NO_FACES)

        alone = jaws.thickness_m - held_m < _SPILL_M  # else more than the part is between them
        if self._others.any():
            others = self._lines(highest_within(self._others, self._pad - 1, 0), line)
            alone &= (others * (outside <= 0)).max(1) <= jaws.tip
        quality *= alone * (0.4 + 0.6 * np.minimum((widths - jaws.thickness_m) / 0.012, 1))
        if not quality.any():
            raise NoGrasp(Reason.NO_FINGER_ROOM)
        # A thin object is squeezed out unless the tips pass well below its middle. Noise raises
        # its highest point, so the middling slice gives its height.
        top = np.sort(slices[1:-1].max(2), axis=0)[(len(SLICES) - 2) // 2].astype(float)
        bite = np.maximum(top - tip, 0)
        share = bite / np.maximum(top - self._bottom, 1)
        quality *= (share > _THIN_BITE) | (bite * LEVEL_M >= 0.8 * _SOUND_BITE_M)
        quality *= (share + bite * LEVEL_M / 0.03).clip(0, 1) ** 2
        if not quality.any():
            raise NoGrasp(Reason.TOO_FLAT)

        turn, pads = self._turn[line], jaws.tip + self._gripper.fingertip / LEVEL_M
        axes = np.zeros((len(line), 3, 3))
        axes[:, :2, :2], axes[:, 2, 2] = self._maps.turns[turn] * [1, -1], -1
        positions = self._maps.position(turn, self._x[line], self._middle(jaws), pads)
        return Candidates(
            positions @ self._frame.T,
            self._frame @ axes,
            widths,
            jaws.thickness_m,
            bite * LEVEL_M,
            quality,
            jaws.spans,
        )

    def _widths(self, jaws: _Jaws) -> Array:
        """The fingers open as far as there is room, which forgives errors of calibration."""
        steps = self._finger + np.arange(1, _AMPLE_GAP_CELLS + 1)
        cells = np.stack([jaws.left[:, None] - steps, jaws.right[:, None] + steps])
        is_free = self._under_finger[jaws.line[:, None], cells].max(0) <= jaws.tip[:, None]
        gap_m = np.logical_and.accumulate(is_free, axis=1).sum(1) * CELL_M + _LEAST_GAP_M
        return np.asarray(np.minimum(jaws.thickness_m + 2 * gap_m, self._gripper.opening))

    def _middle(self, jaws: _Jaws) -> Array:
        return np.asarray(self._y[jaws.line] + (jaws.left + jaws.right) / 2 - self._side)

    def _lines(
        self, maps: Array, which: Array | slice = slice(None), shift: Array | int = 0
    ) -> Array:
        starts = (self._turn[which] * maps.shape[1] + self._x[which] + shift) * maps.shape[2]
        windows = sliding_window_view(maps.ravel(), len(self._cells))
        return windows[starts + self._y[which] - self._side]

    def _first_free(self, free: Array, left: Array | int, right: Array | int) -> Array:
        """[2, N]: at or beyond these cells. The line's own end where there is none."""
        before, after = free & (self._cells <= left), free & (self._cells >= right)
        before[:, 0] = after[:, -1] = True
        return np.stack([2 * self._side - before[:, ::-1].argmax(1), after.argmax(1)])


def _closing_angles(part: Array) -> Array:
    """In radians, from the part's narrowest direction. A long part is only held across."""
    _, (width, height), angle_deg = cv2.minAreaRect(thinned(part, 500)[:, :2].astype(np.float32))
    is_long = max(width, height) > _LONG * min(width, height)
    steps = np.arange(-2, 3) if is_long else np.arange(_ANGLES)
    return np.asarray(np.radians(angle_deg + 90 * (width < height) + steps * 180 / _ANGLES))


def _anchors(part: Array) -> Array:
    """Places to try: the highest point in each square of a grid over the part."""
    points = thinned(part, 1000)
    points = points[np.argsort(-points[:, 2])]
    flat, pitch_m = points[:, :2] - points[:, :2].mean(0), 0.006
    while True:
        squares = np.rint(flat / pitch_m) @ [1, 4096]
        highest = np.unique(squares, return_index=True)[1]
        if len(highest) <= _ANCHORS:
            return np.asarray(points[highest], float)
        pitch_m *= max(1.1, (len(highest) / _ANCHORS) ** 0.5)
