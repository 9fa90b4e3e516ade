"""From pairs of contacts to ranked 6-DoF grasps that the collision model allows.

Rotating a gripper about its closing direction keeps its contacts. So each pair of contacts gives
several approaches, and the best of them are tested in batches.
"""

from collections import Counter
from dataclasses import replace

import numpy as np

from affordance_perception.grasping.antipodal import Candidates, rows_of
from affordance_perception.grasping.collision import GraspPoses
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.reasons import NoGrasp, Reason
from affordance_perception.grasping.workspace import Target, Workspace
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.scene import Grasp
from affordance_perception.structures.transform import as_quaternions, as_vector

LEAST_QUALITY = 0.12
LEAST_ELEVATION = np.sin(np.radians(20))
"""A camera that is lower than this shows too little of what lies behind an object."""
SCORE_BANDS = 0.1, 1 / 3, 2 / 3, 1
"""Grasps that leave the image score below the first. Each rank lies between two of the others."""
_TILTS = np.radians([0, -15, 15, -30, 30, -50, 50, -70, 70])
_MOST_BITE_LOST = 0.6
_MOST_CONTACTS, _BATCH_ENDS, _MOST_EACH = 32, (16, 64), 5
_LEVER_M, _UPRIGHT_LEVER = 0.09, 0.4
_STEEP, _COMPLETION_ERROR = np.cos(np.radians(16)), 0.08


def best_grasps(
    contacts: Candidates,
    affordance: str,
    rank: int,
    is_completed: bool,
    target: Target,
    workspace: Workspace,
    gripper: Gripper,
) -> list[Grasp]:
    """Up to five distinct grasps. Raises NoGrasp with the commonest fault if there is none."""
    collisions, upright = workspace.collisions, in_optical_frame(contacts, is_completed, workspace)
    hidden = collisions.hidden_share(upright, gripper)
    qualities = contacts.qualities * (1 - hidden) ** 2
    if not (qualities > LEAST_QUALITY).any():
        raise NoGrasp(Reason.HIDDEN)
    contacts = replace(contacts, qualities=qualities)
    merits = qualities * (qualities > LEAST_QUALITY) * _balance(contacts.positions, target)
    merits *= np.where(upright.may_dip | (hidden == 0), 1, 0.1)  # only a tilt could save these
    contacts = rows_of(contacts, _distinct(merits, contacts, 0.004, 10, _MOST_CONTACTS))
    found = _tilted(contacts, target, gripper)
    poses = in_optical_frame(found, is_completed, workspace)
    seen = collisions.seen_shares(poses.positions, poses.axes, gripper)
    all_scores = _score(rank, found.qualities * _balance(found.positions, target), seen)
    # A fingertip that is plainly hidden, and may not be, needs no exact test.
    is_worth_testing = poses.may_dip | (collisions.hidden_share(poses, gripper) == 0)
    order = np.argsort(-all_scores, kind="stable")
    order = order[is_worth_testing[order]]
    counts = Counter[Reason]()
    for rows in filter(len, np.split(order, _BATCH_ENDS)):
        batch = rows_of(poses, rows)
        faults = collisions.faults(batch, gripper, target.grasped)
        scores = all_scores[rows] * ~np.any(list(faults.values()), axis=0)
        if scores.any():
            best = _distinct(scores, batch, 0.012, 25, _MOST_EACH)
            orientations = as_quaternions(list(batch.axes[best]))
            return [
                Grasp(
                    affordance,
                    float(scores[i]),
                    as_vector(batch.positions[i]),
                    orientation,
                    float(batch.widths[i]),
                )
                for i, orientation in zip(best, orientations, strict=True)
            ]
        counts.update({reason: int(which.sum()) for reason, which in faults.items()})
    raise NoGrasp(next(iter((+counts).most_common(1)), (Reason.HIDDEN,))[0])


def in_optical_frame(grasps: Candidates, is_completed: bool, workspace: Workspace) -> GraspPoses:
    """Also decides whether a fingertip can be trusted to clear the object's hidden side.

    It must come from above, and the camera must look down. A part that was not completed is taken
    to be a round bar, whose far side bulges into its own shadow.
    """
    sight = workspace.eye - grasps.positions
    sine = sight[:, 2] / np.linalg.norm(sight, axis=1)
    may_dip = (grasps.axes[:, 2, 2] < -_STEEP) & (sine > LEAST_ELEVATION) & workspace.is_level
    may_dip &= np.abs(grasps.axes[:, 2, 1]) < 0.05
    sine = sight[:, 2] / (np.hypot(sight[:, 2], (sight * grasps.axes[:, :, 1]).sum(1)) + 1e-9)
    bulge_m = grasps.thicknesses * (1 - sine) / (1 + sine.clip(0))
    doubt_m = 0.002 + bulge_m * (_COMPLETION_ERROR if is_completed else 1)
    may_dip &= (grasps.widths - grasps.thicknesses) / 2 > doubt_m
    positions, axes = workspace.frame.apply(grasps.positions), workspace.frame.axes @ grasps.axes
    return GraspPoses(positions, axes, grasps.widths, grasps.thicknesses, may_dip)


def _tilted(contacts: Candidates, target: Target, gripper: Gripper) -> Candidates:
    """Each contact with every tilt. The tip's leading corner goes no deeper than the upright tip.

    A tilted pad covers less of a shallow bite, so thin objects allow only small tilts.
    """
    count = len(contacts.widths)
    rows, tilts = np.tile(np.arange(count), len(_TILTS)), np.repeat(_TILTS, count)
    found, cos, sin = rows_of(contacts, rows), np.cos(tilts)[:, None], np.sin(tilts)[:, None]
    x, y, z = np.moveaxis(found.axes, 2, 0)
    axes = np.stack([cos * x - sin * z, y, sin * x + cos * z], 2)
    corner_m = gripper.finger_width / 2 * np.abs(sin)
    positions = found.positions - z * (corner_m + gripper.fingertip * (cos - 1))
    lost = corner_m[:, 0] / found.bites.clip(0.001)
    qualities = (
        found.qualities * (lost < _MOST_BITE_LOST) * (1 - 0.6 * lost) * (1 - 0.25 * np.abs(tilts))
    )
    tilted = replace(found, positions=positions, axes=axes, qualities=qualities)
    is_upward = (axes[:, 2, 2] > 0.01) & np.isfinite(target.floor_m)
    return rows_of(tilted, (qualities > LEAST_QUALITY) & ~is_upward)


def _balance(positions: Array, target: Target) -> Array:
    """From 0 to 1. Weight twists an object out of a grasp that is far from its centre of mass.

    A vertical offset matters less, as it gives a torque only while the arm accelerates.
    """
    offsets = (positions - target.centre_of_mass) * (1, 1, _UPRIGHT_LEVER)
    return np.asarray(np.exp(-np.linalg.norm(offsets, axis=1) / _LEVER_M))


def _score(rank: int, quality: Array, seen: Array) -> Array:
    """Takes qualities from 0 to 1, and the collision model's `seen_shares`.

    Of the grasps that are not fully checked, those that leave the image only on their approach
    come first.
    """
    low, high = SCORE_BANDS[rank : rank + 2]
    score = low + (high - low) * quality
    unchecked = (seen[:, 0] == 1) + (score + quality) / 2 * (1 + seen.sum(1)) / 3
    return np.where(seen.min(1) < 1, SCORE_BANDS[0] * unchecked / 2, score)


def _distinct(
    scores: Array, grasps: Candidates | GraspPoses, apart_m: float, apart_deg: float, most: int
) -> Array:
    """Non-maximum suppression, by position and closing direction. Gives indices, best first."""
    positions, closing = grasps.positions, grasps.axes[:, :, 1]
    squares = (positions**2).sum(1)
    alike = squares[:, None] + squares - 2 * positions @ positions.T < apart_m**2
    alike &= np.abs(closing @ closing.T) > np.cos(np.radians(apart_deg))
    kept, is_left = list[int](), scores > 0
    for index in np.argsort(-scores, kind="stable").tolist():
        if is_left[index] and len(kept) < most:
            kept.append(index)
            is_left &= ~alike[index]
    return np.array(kept, int)
