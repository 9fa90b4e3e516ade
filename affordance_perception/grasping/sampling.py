"""Orientations for the gripper at points all over an object, in rounds of rising effort.

A sample is a point on the object with a full rotation: a closing direction, and an approach that is
perpendicular to it. The module `contacts` then finds where the pads would meet the object.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from typing import Any, TypeVar

import cv2
import numpy as np

from affordance_perception.geometry.fitting import axes_about, thinned, unit
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.workspace import Target, Workspace
from affordance_perception.structures.arrays import Array

_DOWN = np.array([0.0, 0, -1])
_PITCHES_M = np.geomspace(0.007, 0.1, 10, dtype=np.float32)
_NORMAL_M, _OUTLINE_M = 0.014, 0.028
_ALIKE = np.cos(np.radians(7))
_Table = TypeVar("_Table", bound=Any)


@dataclass(frozen=True, eq=False)
class Samples:
    """Rows index together, in the workspace's frame."""

    anchors: Array
    """Measured points of the object, which must end up between the pads."""
    axes: Array
    """[N, 3, 3]. The columns are a grasp's x axis, its closing direction and its approach."""
    parts: Array
    """Which of the given parts each anchor is on."""


def rows_of(table: _Table, which: Array) -> _Table:
    """Takes a dataclass of arrays whose rows index together."""
    return type(table)(*(getattr(table, each.name)[which] for each in fields(table)))


def joined(tables: Sequence[_Table]) -> _Table:
    names = (each.name for each in fields(tables[0]))
    return type(tables[0])(*(np.concatenate([getattr(t, name) for t in tables]) for name in names))


def rounds(
    parts: Sequence[Array], target: Target, workspace: Workspace, gripper: Gripper
) -> Iterator[Samples]:
    """Takes the points of each part that may be held. Most objects need only the first round."""
    sight = target.sight

    def sampled(
        approach: Array, anchors: int, tilts_deg: Sequence[float], spin: int = 0
    ) -> Samples:
        return _sampled(parts, target.points, approach, sight, anchors, np.radians(tilts_deg), spin)

    if not workspace.is_level:
        yield sampled(sight, 16, [0])
        yield sampled(sight, 16, [-25, 25], spin=4)
        return

    # From the side, a gripper is only seen to be free if it comes from the camera's side.
    height_m, front = target.points[:, 2].max(), unit(sight * [1, 1, 0] + 1e-9)
    has_sides = height_m > 0.025 and sight[2] > -0.97
    is_tall = height_m - target.centre_of_mass[2] > gripper.finger_length or sight[2] > -0.5
    first = [sampled(_DOWN, 12, [0])]
    if has_sides and is_tall:
        first.append(sampled(front, 10, [10, 40]))
    yield joined(first)

    second = [sampled(_DOWN, 8, [-45, -20, 20, 45])]
    if has_sides:
        second.append(sampled(front, 8, [0, 25, 60]))
    yield joined(second)

    third = [sampled(_DOWN, 30, [0], spin=6), sampled(sight, 16, [0], spin=6)]
    if has_sides:
        across = np.array([-front[1], front[0], 0])
        for direction in (front + across, front - across):
            third.append(sampled(unit(direction), 12, [5, 35]))
    yield joined(third)


def _sampled(
    parts: Sequence[Array],
    points: Array,
    approach: Array,
    sight: Array,
    count: int,
    tilts: Array,
    spin: int,
) -> Samples:
    """Samples about one approach, with `count` anchors on each part.

    Each closing direction is tried with the gripper rotated about it by each of the `tilts`. A
    positive tilt turns a level approach downwards. `spin` adds evenly spaced closing directions.
    """
    view = axes_about(approach)
    chosen = [_anchors(part, view, count) for part in parts]
    anchors, numbers = np.vstack(chosen), np.repeat(np.arange(len(parts)), [len(e) for e in chosen])
    closing = _closing_directions(anchors, thinned(points, 450), view, sight, spin)
    is_repeat = np.triu(np.abs(closing @ closing.transpose(0, 2, 1)) > _ALIKE, 1).any(1)
    which, direction = np.nonzero(~is_repeat & (np.abs(closing @ approach) < 0.8))
    y = closing[which, direction]
    z = approach - y * (y @ approach)[:, None]
    z /= np.linalg.norm(z, axis=1, keepdims=True)
    x = y[:, [1, 2, 0]] * z[:, [2, 0, 1]] - y[:, [2, 0, 1]] * z[:, [1, 2, 0]]
    sign = np.where(x[:, 2:] > 0, -1, 1)
    x, y = x * sign, y * sign
    cos, sin = np.cos(tilts)[:, None, None], np.sin(tilts)[:, None, None]
    axes = np.stack(np.broadcast_arrays(cos * x - sin * z, y, sin * x + cos * z), -1)
    which = np.tile(which, len(tilts))
    return Samples(anchors[which], axes.reshape(-1, 3, 3), numbers[which])


def _anchors(part: Array, view: Array, most: int) -> Array:
    """In each square of a grid over the part, a point that the approach meets early."""
    points = thinned(part, 300)
    local = view.T @ (points - points.mean(0)).T
    flat = local[:2] / _PITCHES_M[:, None, None]
    squares = np.rint(flat)
    keys = squares[:, 0] + 4096 * squares[:, 1]
    counts = np.count_nonzero(np.diff(np.sort(keys)), axis=1) + 1
    finest = int(np.argmax(counts <= max(most, counts.min())))
    off_centre_m = np.abs(flat[finest] - squares[finest]).sum(0) * _PITCHES_M[finest]
    order = np.argsort(local[2] + 0.3 * off_centre_m)
    return np.asarray(points[order[np.unique(keys[finest, order], return_index=True)[1]]], float)


def _closing_directions(
    anchors: Array, points: Array, view: Array, sight: Array, spin: int
) -> Array:
    """[anchors, directions, 3]: across the object near each anchor, along the sides of its outline,
    across the line of sight, and along the surface normal."""
    centre = anchors.mean(0)
    at, local = (anchors - centre) @ view, (points - centre) @ view
    squares = (at**2).sum(1)[:, None] + (local**2).sum(1) - 2 * at @ local.T
    wide, close = _covariances(local, squares < np.square([[[_OUTLINE_M]], [[_NORMAL_M]]]))
    across = np.arctan2(2 * wide[:, 0, 1], wide[:, 0, 0] - wide[:, 1, 1]) / 2 + np.pi / 2

    side = np.radians(cv2.minAreaRect(local[:, :2].astype(np.float32))[2])
    x, y, _ = sight @ view
    shared = [side, side + np.pi / 2, np.arctan2(x, -y) if np.hypot(x, y) > 0.1 else side]
    shared += [side + np.pi * (step + 0.5) / spin for step in range(spin)]
    angles = np.column_stack([across, np.tile(shared, (len(anchors), 1))])
    flat = np.stack([np.cos(angles), np.sin(angles), np.zeros_like(angles)], -1)
    normals = np.linalg.eigh(close)[1][:, None, :, 0]
    return np.asarray(np.concatenate([flat, normals], 1) @ view.T)


def _covariances(points: Array, members: Array) -> Array:
    """[..., 3, 3], of the points in each row of the bool array `members`."""
    rows = np.vstack([points.T, np.ones(len(points))])
    sums = members.astype(float) @ (rows[:, None] * rows).reshape(16, -1).T
    moments = (sums / np.maximum(sums[..., -1:], 1)).reshape(*members.shape[:-1], 4, 4)
    return np.asarray(moments[..., :3, :3] - moments[..., :3, 3:] * moments[..., 3:, :3])
