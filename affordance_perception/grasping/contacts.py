"""Where two flat pads would meet an object, and how its faces lie there, for a batch of samples.

Each sample sees the object as the fingers do on their approach: as a profile along the closing
direction, in five slices across the pads. Everything behind a point of the profile counts as solid.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.reasons import NoGrasp, Reason
from affordance_perception.grasping.sampling import Samples
from affordance_perception.grasping.workspace import Target
from affordance_perception.structures.arrays import Array

LEAST_GAP_M = 0.0015
_CELL_M, _EMPTY = 0.002, np.float32(9)
_SLICES = np.arange(-2, 3, dtype=np.float32)
"""In thirds of a pad's width. The outer two only steady the direction of the faces."""
_BITES = np.array([0.87, 0.6, 0.38, 0.22, 0.12], np.float32)
"""How far the tips pass the object's nearest point, as shares of the finger's length."""
_LEAST_BITE_M, _SOUND_BITE_M, _BELOW_M = 0.0012, 0.008, 0.006
_STEEPEST = 0.75
"""The tangent of the angle between a face and its pad, about the friction of rubber."""
_SHARPEST_WEDGE = 1.0
"""The difference between the two faces' tangents. A corner is squeezed out of the grasp."""


@dataclass(frozen=True, eq=False)
class Contacts:
    """Rows index together, in the workspace's frame."""

    positions: Array
    axes: Array
    parts: Array
    spans: Array
    """Whether the fingers go around the whole object, and not around a wall or a branch of it."""
    thicknesses: Array
    bites: Array
    """How far the fingertips pass the nearest point between them."""
    skews: Array
    """[N, 2]: the tangent of each face's angle to its pad, about the approach."""
    tapers: Array
    """[N, 2]: how fast the object narrows towards the palm, and how fast it widens beyond the tips.
    A dome or a cone is squeezed out."""
    coverages: Array
    """The share of the five slices that the object fills."""


def contacts_of(samples: Samples, target: Target, gripper: Gripper) -> Contacts:
    """Tries each sample at several depths. Raises NoGrasp if none gives two opposite faces."""
    profiles = _profiles(samples, target.shape, gripper)
    under_pad = profiles[:, 1:4].min(1)
    sample, tips, least_m = _tips(samples, under_pad, target, gripper)
    row, left, right, spans = _jaws(under_pad, sample, tips, gripper)
    sample, tips = sample[row], tips[row]
    thicknesses = (right - left + 1) * _CELL_M
    # Room is needed for the closed gripper's reach, but the pads may touch further back.
    reach = tips - gripper.setback_at(thicknesses).astype(np.float32)

    cells = np.arange(under_pad.shape[1], dtype=np.int16)
    is_beside = (cells < left[:, None] - 3) | (cells > right[:, None] + 3)
    slices = profiles[sample] + (is_beside * _EMPTY)[:, None]
    outline = under_pad[sample] + is_beside * _EMPTY
    bites = reach - outline.min(1)
    above_m = (bites / 2).clip(0.001, 0.01)
    higher, lower = (_extent_m(outline < z[:, None]) for z in (reach - above_m, reach + _BELOW_M))
    tapers = np.column_stack(
        [
            (thicknesses - higher - _CELL_M).clip(0) / 2 / np.maximum(above_m, 0.005),
            (lower - thicknesses).clip(0) / 2 / _BELOW_M,
        ]
    )
    skews, present = _faces(slices < reach[:, None, None], gripper)
    is_deep = bites >= least_m[sample] - 1e-6
    is_held = is_deep & (present[:, 1:4].sum(1) >= 2) & (np.abs(skews).max(1) < _STEEPEST)
    is_held &= np.abs(skews[:, 0] - skews[:, 1]) < _SHARPEST_WEDGE
    is_held &= (tapers[:, 0] < _STEEPEST) | (bites < _SOUND_BITE_M)
    if not is_held.any():
        raise NoGrasp(Reason.NO_FACES if is_deep.any() else Reason.TOO_FLAT)

    axes, middles = samples.axes[sample], ((left + right) / 2 - len(cells) // 2) * _CELL_M
    positions = samples.anchors[sample] + axes[:, :, 1] * middles[:, None]
    positions += axes[:, :, 2] * (tips - gripper.fingertip)[:, None]
    columns = positions, axes, samples.parts[sample], spans, thicknesses, bites, skews, tapers
    return Contacts(*(each[is_held] for each in (*columns, present.mean(1))))


def _profiles(samples: Samples, points: Array, gripper: Gripper) -> Array:
    """[N, slices, cells]: how far beyond the anchor the approach first meets the object."""
    count, half = len(samples.parts), round((gripper.opening + gripper.finger_thickness) / _CELL_M)
    cells, centre = 2 * half + 1, points[0]
    rows = samples.axes.transpose(2, 0, 1)
    matrices = np.dstack([rows, (rows * (centre - samples.anchors)).sum(2)])
    matrices[0] /= gripper.finger_width / 3
    matrices[1] /= _CELL_M
    homogeneous = np.vstack([(points - centre).T, np.ones(len(points))], dtype=np.float32)
    x, y, z = matrices.astype(np.float32) @ homogeneous
    is_in_reach = (np.abs(x) < 2.499) & (z < gripper.finger_length + _BELOW_M)
    inside = np.flatnonzero(is_in_reach & (np.abs(y) < half + 0.499))
    across = (x.take(inside) + np.float32(2.5)).astype(np.int32)
    along = (y.take(inside) + np.float32(half + 0.5)).astype(np.int32)
    profiles = np.full((count, len(_SLICES), cells), _EMPTY)
    index = (inside.astype(np.int32) // len(points) * len(_SLICES) + across) * cells + along
    np.minimum.at(profiles.reshape(-1), index, z.take(inside))
    return profiles


def _tips(
    samples: Samples, under_pad: Array, target: Target, gripper: Gripper
) -> tuple[Array, Array, Array]:
    """Indices of samples, each with how far beyond the anchor the fingertips stop. Also the least
    bite that is any use, for every sample."""
    middle = under_pad.shape[1] // 2
    top = under_pad[:, middle - 8 : middle + 9].min(1, keepdims=True)
    tips = top + _BITES * gripper.finger_length
    least_m = np.full(top.shape, _SOUND_BITE_M)
    if ground := target.ground:
        # The tips stay clear of the support's noise, unless the object is too low for that.
        x_z, y_z, z_z = samples.axes[:, 2].T[..., None]
        heights_m, floor_m = samples.anchors[:, 2:], target.grasped.floor_m
        lowest_m = floor_m + np.clip(0.2 * heights_m - 0.001, 0, 0.001 + 2 * ground.noise_m)
        corner_m = np.abs(x_z) * gripper.finger_width / 2 + np.abs(y_z) * gripper.opening / 3
        tips = np.minimum(tips, (heights_m - lowest_m - corner_m) / np.maximum(-z_z, 0.01))
        palm_m = (np.abs(x_z) * gripper.palm_thickness + np.abs(y_z) * gripper.palm_width) / 2
        palm_travel_m = (heights_m - floor_m - palm_m) / np.maximum(-z_z, 0.01)
        tips = np.minimum(tips, palm_travel_m + gripper.finger_length)
        # A shallow bite takes a bump or an edge, unless it is much of a thin object's height.
        least_m = np.clip(0.4 * (heights_m - target.bottom_m), _LEAST_BITE_M, _SOUND_BITE_M)
    is_new = np.diff(tips, axis=1, prepend=_EMPTY) < -0.001
    sample, bite = np.nonzero(is_new & (tips > 0) & (tips - top >= least_m))
    if not len(sample):
        raise NoGrasp(Reason.TOO_FLAT)
    return sample, tips[sample, bite].astype(np.float32), least_m[:, 0]


def _jaws(
    under_pad: Array, sample: Array, tips: Array, gripper: Gripper
) -> tuple[Array, Array, Array, Array]:
    """Rows of the arguments that fit the gripper, the first and last cell between the fingers, and
    whether those span the whole profile.

    A finger goes beyond the profile's end, or into the first gap beside the anchor that has room.
    """
    middle, finger = under_pad.shape[1] // 2, round(gripper.finger_thickness / _CELL_M / 2) + 1
    under_finger = cv2.erode(under_pad, np.ones((1, 2 * finger + 1), np.uint8))
    is_free = under_finger[sample] >= tips[:, None]
    before, after = is_free[:, middle::-1].argmax(1), is_free[:, middle:].argmax(1)
    pinch = np.stack([middle - before + finger + 1, middle + after - finger - 1])
    span = np.stack(_ends(under_pad[sample] < tips[:, None]))
    pinched = np.flatnonzero((before > 0) & (after > 0) & (pinch != span).any(0))
    row = np.append(np.arange(len(sample)), pinched)
    left, right = np.hstack([span, pinch[:, pinched]]).astype(np.int16)
    fits = (right - left + 1) * _CELL_M + 2 * LEAST_GAP_M <= gripper.opening
    if not fits.any():
        raise NoGrasp(Reason.NO_FINGER_ROOM)
    return row[fits], left[fits], right[fits], np.flatnonzero(fits) < len(sample)


def _faces(filled: Array, gripper: Gripper) -> tuple[Array, Array]:
    """Takes bool [N, slices, cells]. Gives the skews, and which slices are filled."""
    edges = np.stack(_ends(filled)).astype(np.float32) * np.float32(_CELL_M)
    present = np.asarray(filled.any(2))
    shares = present / np.maximum(present.sum(1, keepdims=True, dtype=np.float32), 1)
    centred = _SLICES - (shares @ _SLICES)[:, None]
    slopes = (shares * centred * edges).sum(2) / np.maximum((shares * centred**2).sum(1), 0.1)
    return slopes.T / (gripper.finger_width / 3), present


def _ends(filled: Array) -> tuple[Array, Array]:
    """The first and last filled cell along the last axis."""
    flat = filled.reshape(-1, filled.shape[-1]).view(np.uint8)
    mirrored = cv2.flip(flat, 1).view(bool).reshape(filled.shape)
    return filled.argmax(-1), filled.shape[-1] - 1 - mirrored.argmax(-1)


def _extent_m(filled: Array) -> Array:
    first, last = _ends(filled)
    return np.asarray((last - first + 1) * _CELL_M * filled.any(1))
