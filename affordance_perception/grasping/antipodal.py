"""Antipodal grasps on one part, from one approach direction."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from affordance_perception.geometry.fitting import axes_about, thinned
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.height_maps import CELL_M, HeightMaps, highest_within
from affordance_perception.grasping.workspace import Target
from affordance_perception.structures.arrays import Array

_ANCHORS, _ANGLES, _MOST_JUDGED = 24, 12, 400
_BITES = np.array([0.9, 0.62, 0.42, 0.26])
"""How far the tips pass the part's top, as shares of the finger's length."""
_OVER_GROUND_M = np.array([0, 0.0012, 0.0025, 0.004])
"""Where the ground stops a bite. It is rough with noise, so several heights are tried."""
_SOUND_BITE_M, _THIN_BITE = 0.01, 0.62
_MARGIN_M, _PALM_MARGIN_M, _SPILL_M = 0.002, 0.004, 0.016
_LEAST_GAP_M, _AMPLE_GAP_CELLS = 0.001, 5
_MOST_SKEW, _MOST_TAPER = 0.5, 0.45  # tangents, inside the friction cone of rubber


@dataclass(frozen=True, eq=False)
class Candidates:
    """Rows index together, in the workspace's frame."""

    positions: Array
    axes: Array
    widths: Array
    qualities: Array
    spans: Array
    """Whether the fingers go round the whole part, rather than pinch a wall or a branch of it."""
    fault: str = ""
    """Why there are none."""


def _none(fault: str) -> Candidates:
    return Candidates(np.zeros((0, 3)), np.zeros((0, 3, 3)), *np.zeros((3, 0)), fault)


TOO_WIDE = "it is wider than the gripper opens, or has no room for a finger beside it"
TOO_FLAT = "it lies too flat on its support for a finger to get beside it"
NO_FACES = "it has no two opposite faces that the fingers would hold"
NO_ROOM = "the palm has no room"


def antipodal_grasps(
    part: Array, unseen: Array, target: Target, approach: Array, gripper: Gripper
) -> Candidates:
    """`part` and `unseen` are its measured and its assumed points."""
    frame = axes_about(-approach).astype(np.float32)
    part, obstacles = part @ frame, target.obstacles @ frame
    anchors = _anchors(part)
    reach = math.floor(gripper.opening / CELL_M)  # an edge is at most this far from an anchor
    finger = math.ceil(gripper.finger_thickness / CELL_M / 2) + 1  # half of one, with a gap
    side = reach + 2 * finger + _AMPLE_GAP_CELLS
    palm_x, palm_y = (
        math.ceil((size / 2 + _PALM_MARGIN_M) / CELL_M)
        for size in (gripper.palm_thickness, gripper.palm_width)
    )
    pad = math.ceil((gripper.finger_width / 2 + _MARGIN_M / 2) / CELL_M)
    first_deg = cv2.minAreaRect(thinned(part, 500)[:, :2].astype(np.float32))[2]
    angles = np.radians(first_deg + np.arange(_ANGLES) * 180 / _ANGLES)
    extent = max(palm_x, pad) * CELL_M, max(side, palm_y + reach // 2 + 1) * CELL_M
    maps = HeightMaps(anchors, angles, extent)
    solid, own = maps.of(obstacles), maps.of(np.vstack([part, unseen @ frame]))

    # One row of each map for each angle and anchor, along the closing direction.
    turn = np.repeat(np.arange(_ANGLES), len(anchors))
    x, y = maps.anchor_cells.reshape(-1, 2).T

    def rows(heights: Array, which: Array | slice = slice(None), shift: Array | int = 0) -> Array:
        windows = sliding_window_view(heights, 2 * side + 1, axis=2)
        return np.asarray(windows[turn[which], x[which] + shift, y[which] - side])

    under_pad, own_row = rows(highest_within(solid, pad, 0)), rows(highest_within(own, pad, 0))
    under_finger = highest_within(under_pad, 0, finger - 1)
    top = np.tile(maps.level(anchors[:, 2]), _ANGLES)
    ground = np.maximum(under_finger[:, :side].min(1), under_finger[:, side:].min(1)) + 1.0
    is_down = approach[2] < -0.999
    if is_down:
        ground = np.maximum(ground, maps.level(target.floor_m))
    tips = np.maximum(
        top[:, None] - _BITES * maps.levels_in(gripper.finger_length),
        ground[:, None] + _OVER_GROUND_M * maps.levels_in(1),
    )
    # A shallow bite takes a bump or an edge, unless it is most of a thin object's height.
    bites, bottom = top[:, None] - tips, maps.level(target.bottom_m if is_down else -np.inf)
    is_deep = bites >= maps.levels_in(_SOUND_BITE_M if is_down else 2 * _SOUND_BITE_M)
    is_deep |= (bites > _THIN_BITE * (top[:, None] - bottom)) & (bites > maps.levels_in(0.002))
    row, bite = np.nonzero(is_deep)
    if not len(row):
        return _none(TOO_FLAT)
    tip = np.ceil(tips[row, bite]).astype(np.uint16)

    # Each finger takes the first free place outwards: from the anchor, or from the part's ends.
    free, cells = under_finger[row] <= tip[:, None], np.arange(2 * side + 1, dtype=np.int16)
    first, last = _ends(own_row[row] > tip[:, None])
    pinch = _first_free(free, cells, side, side)
    span = _first_free(free, cells, first[:, None], last[:, None])
    is_pinch = (pinch != span).any(0)
    left, right = np.hstack([span, pinch[:, is_pinch]]) + [[finger], [-finger]]
    spans = np.arange(len(left)) < len(row)
    row, tip = np.append(row, row[is_pinch]), np.append(tip, tip[is_pinch])
    thickness_m = (right - left + 1) * CELL_M
    fits = (thickness_m > 0) & (thickness_m + 2 * _LEAST_GAP_M <= gripper.opening + 1e-9)
    fits &= (left > finger + _AMPLE_GAP_CELLS) & (right < 2 * side - finger - _AMPLE_GAP_CELLS)
    if not fits.any():
        return _none(TOO_WIDE)

    middle = y[row] + (left + right) / 2 - side
    palm = highest_within(solid, palm_x, palm_y)
    column = np.rint(middle).astype(int).clip(0, palm.shape[2] - 1)
    palm_level = tip + float(maps.levels_in(gripper.finger_length - _PALM_MARGIN_M))
    kept = np.flatnonzero(fits & (palm[turn[row], x[row], column] <= palm_level))
    if not len(kept):
        return _none(NO_ROOM)
    if len(kept) > _MOST_JUDGED:  # the narrowest at each anchor are those across the part
        anchor = row[kept] % len(anchors) * 2 + spans[kept]
        narrowest = np.full(2 * len(anchors), np.inf)
        np.minimum.at(narrowest, anchor, thickness_m[kept])
        kept = kept[np.argsort(thickness_m[kept] / narrowest[anchor])[:_MOST_JUDGED]]
    row, tip, left, right, spans, middle, thickness_m = (
        each[kept] for each in (row, tip, left, right, spans, middle, thickness_m)
    )

    between = (cells >= left[:, None]) & (cells <= right[:, None])
    across = np.rint(np.linspace(-1, 1, 5) * (pad - 1.4)).astype(int)
    slices = rows(own, row[None], across[:, None]) * between
    beside = (cells >= left[:, None] - 3) & (cells <= right[:, None] + 3)
    ground = np.minimum(ground[row] + maps.levels_in(_OVER_GROUND_M[-1]), tip)
    quality, held_m = _contact_quality(slices, across, own_row[row] * beside, tip, ground, maps)
    quality *= thickness_m - held_m < _SPILL_M  # else something else is between the fingers
    if target.is_other.any():
        others = rows(highest_within(maps.of(obstacles[target.is_other]), pad - 1, 0), row)
        quality *= (others * between).max(1) <= tip

    # The fingers open as far as there is room, which forgives errors of depth and calibration.
    steps, index = np.arange(1, _AMPLE_GAP_CELLS + 1), row[:, None]
    room = np.maximum(
        under_finger[index, left[:, None] - finger - steps],
        under_finger[index, right[:, None] + finger + steps],
    )
    spare = np.logical_and.accumulate(room <= tip[:, None], axis=1).sum(1)
    gap_m = np.maximum(spare * 0.75 * CELL_M, _LEAST_GAP_M)
    widths = np.minimum(thickness_m + 2 * gap_m, gripper.opening)
    quality *= 0.4 + 0.6 * np.minimum((widths - thickness_m) / 0.012, 1)

    # A thin object is squeezed out unless the tips pass well below its middle.
    quality *= (
        (top[row] - tip) / (top[row] - max(bottom, 0)) + (top[row] - tip) / maps.levels_in(0.015)
    ).clip(0, 1) ** 2

    good = np.flatnonzero(quality > 0)
    if not len(good):
        return _none(NO_FACES)
    row = row[good]
    pads = tip[good] + float(maps.levels_in(gripper.fingertip))
    axes = np.zeros((len(good), 3, 3))
    axes[:, :2, :2], axes[:, 2, 2] = maps.turns[turn[row]] * [1, -1], -1
    positions = maps.position(turn[row], x[row], middle[good], pads) @ frame.T
    return Candidates(positions, frame @ axes, widths[good], quality[good], spans[good])


def _anchors(part: Array) -> Array:
    """Places to try: the highest point in each square of a grid over the part."""
    points = thinned(part, 1500)
    points = points[np.argsort(-points[:, 2])]
    flat, pitch_m = points[:, :2] - points[:, :2].mean(0), 0.006
    while True:
        squares = np.rint(flat / pitch_m) @ [1, 4096]
        highest = np.unique(squares, return_index=True)[1]
        if len(highest) <= _ANCHORS:
            return np.asarray(points[highest], float)
        pitch_m *= max(1.1, (len(highest) / _ANCHORS) ** 0.5)


def _ends(filled: Array) -> tuple[Array, Array]:
    """The first and last filled cell along the last axis."""
    return filled.argmax(-1), filled.shape[-1] - 1 - filled[..., ::-1].argmax(-1)


def _first_free(free: Array, cells: Array, left: Array | int, right: Array | int) -> Array:
    """[2, N]: at or beyond these cells. Far outside the row where there is none."""
    before, after = free & (cells <= left), free & (cells >= right)
    ends = len(cells) - 1 - before[:, ::-1].argmax(1), after.argmax(1)
    found = np.stack(
        [each[np.arange(len(free)), at] for each, at in zip((before, after), ends, strict=True)]
    )
    return np.where(found, ends, [[-len(cells)], [2 * len(cells)]])


def _contact_quality(
    slices: Array, across: Array, outline: Array, tip: Array, ground: Array, maps: HeightMaps
) -> tuple[Array, Array]:
    """From 0 to 1, and the thickness that is held.

    `slices` are [5, N, cells] of the part between the fingers, at offsets `across` the pads.
    `outline` is the highest of all that is under the pads.
    """
    filled = slices > tip[:, None]
    weights, edges = filled.any(2), np.stack(_ends(filled)) * np.array([-1, 1])[:, None, None]
    count = weights.sum(0)
    shares = weights / np.maximum(count, 1)
    offsets = across[:, None] - across @ shares
    # Faces that are not square to the closing direction, or a corner, turn the object or shed it.
    slopes = (shares * offsets * edges).sum(1) / np.maximum((shares * offsets**2).sum(0), 1)
    skew = np.abs(slopes).max(0)
    bulge_m = (np.where(weights, edges, -1e3).max(1) - (shares * edges).sum(1)).max(0) * CELL_M

    # A dome or a cone, which narrows towards the palm, is squeezed out.
    bite_m = (outline.max(1) - tip.astype(float)) / maps.levels_in(1)
    rise_m = np.minimum(bite_m / 2, 0.01).clip(0.001)
    under = np.maximum(tip - maps.levels_in(0.004), ground)
    lower, held, higher = (
        np.diff(_ends(outline > level[:, None]), axis=0)[0] * CELL_M
        for level in (under, tip, tip + rise_m * maps.levels_in(1))
    )
    run_m = np.maximum(rise_m + (tip - under) / maps.levels_in(1), 0.006)
    taper = (lower - higher - CELL_M).clip(0) / 2 / run_m

    quality = np.exp(-((skew / 0.35) ** 2) - (bulge_m / 0.007) ** 2 - (taper / 0.4) ** 2)
    quality *= (count / 5) ** 2 * (0.3 + 0.7 * np.minimum(bite_m / 0.025, 1))
    is_sound = (count >= 3) & (skew < _MOST_SKEW) & (taper < _MOST_TAPER)
    return quality * is_sound, held + CELL_M
