"""Keeps a still object's grasps from frame to frame, so that an arm can servo to them."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from affordance_perception.geometry.fitting import quantiles
from affordance_perception.geometry.frames import transformed
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.parts import HeldPart
from affordance_perception.grasping.selection import (
    FULLY_CHECKED,
    between_fingers,
    in_optical_frame,
)
from affordance_perception.grasping.workspace import Target, Workspace
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import Grasp
from affordance_perception.structures.transform import Transform

_MOVED_M, _OFF_CENTRE_M, _SKEW_M, _LEAST_POINTS = 0.008, 0.008, 0.006, 2
_FLOOR_NOISE_M = 0.0005
"""The estimate of the floor varies by about this much between frames."""


class GraspMemory:
    """Each track's object as it was when its grasps were planned."""

    def __init__(self) -> None:
        self._planned: dict[
            tuple[int, frozenset[str]], tuple[DetectedObject, Transform | None]
        ] = {}

    def recall(
        self, result: Result, camera_pose: Transform | None, affordances: Collection[str]
    ) -> dict[int, DetectedObject]:
        """By their instance in this result, and in its optical frame."""
        earlier = {}
        for each in result.objects:
            if entry := self._planned.get((each.track_id, frozenset(affordances))):
                planned, pose = entry
                if pose and camera_pose and pose != camera_pose:
                    alone = replace(result, objects=(replace(planned, parts=()),), support=None)
                    (planned,) = transformed(alone, camera_pose.inverse() @ pose, "").objects
                earlier[each.instance] = planned
        return earlier

    def store(
        self,
        result: Result,
        earlier: dict[int, DetectedObject],
        camera_pose: Transform | None,
        affordances: Collection[str],
    ) -> None:
        """Takes what `recall` gave. Kept grasps keep their old entry, so slow motion adds up."""
        tracks = {each.track_id for each in result.objects}
        self._planned = {key: entry for key, entry in self._planned.items() if key[0] in tracks}
        for each in result.objects:
            before = earlier.get(each.instance)
            if (
                each.track_id
                and each.grasps
                and each.grasps[0] not in ((before and before.grasps) or ())
            ):
                self._planned[each.track_id, frozenset(affordances)] = each, camera_pose


def still_valid(
    earlier: DetectedObject,
    now: DetectedObject,
    parts: Sequence[HeldPart],
    target: Target,
    workspace: Workspace,
    gripper: Gripper,
) -> tuple[Grasp, ...]:
    """The earlier grasps on the best one's part that pass every check in the new frame.

    Empty if the best one does not, or if the object has moved.
    """
    if not (earlier.grasps and earlier.oriented_box and now.oriented_box):
        return ()
    if math.dist(earlier.oriented_box.position, now.oriented_box.position) > _MOVED_M:
        return ()
    name = earlier.grasps[0].affordance
    if not (named := [each for each in parts if name in (each.grip.spanned, each.grip.pinched)]):
        return ()
    is_shell, is_member = named[0].grip.is_shell, np.any([each.is_member for each in named], 0)
    grasps = [each for each in earlier.grasps if each.affordance == name]
    frame, widths = workspace.frame, np.array([each.width for each in grasps])
    positions = (np.array([each.position for each in grasps]) - frame.translation) @ frame.axes
    axes = frame.axes.T @ Rotation.from_quat([each.orientation for each in grasps]).as_matrix()
    shape = target.shape if is_shell else target.points[is_member]
    thicknesses = np.array(
        [
            _held_m((shape - position) @ rotation, width, gripper)
            for position, rotation, width in zip(positions, axes, widths, strict=True)
        ]
    )
    arguments = positions, axes, widths, thicknesses, is_shell
    poses, collisions = in_optical_frame(*arguments, target, workspace), workspace.collisions
    grasped = replace(target.grasped, floor_m=target.grasped.floor_m - _FLOOR_NOISE_M)
    faults = collisions.faults(poses, gripper, grasped)
    is_valid = (thicknesses > 0) & ~np.any(list(faults.values()), axis=0)
    is_valid &= between_fingers(target.others, positions, axes, widths, gripper).sum(1) <= 1
    is_checked = collisions.screened(poses, gripper, grasped).seen.min(1) == 1
    is_checked &= collisions.avoid_robot(poses, gripper)
    is_valid &= is_checked == [each.score >= FULLY_CHECKED for each in grasps]
    return tuple(each for each, ok in zip(grasps, is_valid & is_valid[0], strict=True) if ok)


def _held_m(shape: Array, width: float, gripper: Gripper) -> float:
    """Takes points in the grasp's frame. The thickness between the pads, or 0 unless the part is
    centred there, and square to them."""
    bounds = gripper.finger_width / 2, width / 2 + gripper.finger_thickness
    shape = shape[(np.abs(shape[:, :2]) < bounds).all(1) & (shape[:, 2] < gripper.fingertip)]
    halves = shape[shape[:, 0] < 0, 1], shape[shape[:, 0] >= 0, 1]
    if min(map(len, halves)) < _LEAST_POINTS:
        return 0
    faces = np.array([quantiles(each, 0.01, 0.99) for each in halves])
    low, high = faces[:, 0].min(), faces[:, 1].max()
    is_held = abs(low + high) / 2 < _OFF_CENTRE_M and abs(np.diff(faces.mean(1))[0]) < _SKEW_M
    return float(high - low) * bool(is_held and max(-low, high) < width / 2)
