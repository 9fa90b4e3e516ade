"""Keeps a track's part axes and box axes from jumping between frames.

A symmetric shape fits several orientations equally well, and in a single frame noise chooses
among them. Here the one nearest to the track's last orientation is chosen instead. Nothing is
smoothed: positions and z axes stay as measured, so a moving object's pose does not lag.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import DetectedObject, Part, Pose
from affordance_perception.structures.scene import OrientedBox
from affordance_perception.structures.transform import Transform, Vector

_SQUARE = 1.3  # the largest ratio of sides at which x and y may swap
_SPECK_SHARE = 0.2
_BOX = ""  # stands for the oriented box among the affordance names


class _Axis(NamedTuple):
    """An x axis, in the optical frame of the image that showed it."""

    position: Vector
    direction: Array
    camera_pose: Transform | None

    def seen_from(self, camera_pose: Transform | None) -> Array:
        if not (camera_pose and self.camera_pose):
            return self.direction
        return np.asarray(self.camera_pose.axes @ self.direction @ camera_pose.axes)


@dataclass
class LastAxes:
    """One track's axes, by affordance. They outlast frames in which a part has no pose."""

    by_name: dict[str, list[_Axis]] = field(default_factory=dict)
    has_opening: bool = False
    """Whether it had a round rim when its box was last fitted."""


_Shape = tuple[int, Part | None, Pose | OrientedBox]
"""An object's index, and one of its parts with its pose, or None with its box."""


def with_steady_parts(
    objects: Sequence[DetectedObject], last_axes: Sequence[LastAxes], frame: Frame
) -> list[DetectedObject]:
    """Takes objects in the optical frame and each one's `LastAxes`, which it updates."""
    parts = ((index, part) for index, each in enumerate(objects) for part in each.parts)
    return _steady(
        [(i, part, part.pose) for i, part in parts if part.pose], objects, last_axes, frame
    )


def with_steady_boxes(
    objects: Sequence[DetectedObject], last_axes: Sequence[LastAxes], frame: Frame
) -> list[DetectedObject]:
    """The same for the oriented boxes."""
    shapes = list[_Shape]()
    for index, (each, own) in enumerate(zip(objects, last_axes, strict=True)):
        if each.oriented_box:
            own.has_opening = bool(each.opening)
            shapes.append((index, None, each.oriented_box))
    return _steady(shapes, objects, last_axes, frame)


def _steady(
    shapes: list[_Shape],
    objects: Sequence[DetectedObject],
    last_axes: Sequence[LastAxes],
    frame: Frame,
) -> list[DetectedObject]:
    if not shapes:
        return list(objects)

    rotations = Rotation.from_quat([shape.orientation for *_, shape in shapes])
    angles, newest = np.zeros(len(shapes)), [dict[str, list[_Axis]]() for _ in objects]
    for row, ((index, part, shape), axes) in enumerate(
        zip(shapes, rotations.as_matrix(), strict=True)
    ):
        name, angle = part.affordance if part else _BOX, 0.0
        if earlier := last_axes[index].by_name.get(name):
            last = min(earlier, key=lambda axis: math.dist(axis.position, shape.position))
            x, y, _ = (last.seen_from(frame.camera_pose) @ axes).tolist()
            is_circle = last_axes[index].has_opening and name in (_BOX, "contain")
            angle = _allowed_angle(math.atan2(y, x), shape, is_circle)
            if part and _is_long(shape) and angle:
                angle *= not _points_at_the_rest(objects[index], part, axes, frame)
        angles[row], direction = angle, axes @ (math.cos(angle), math.sin(angle), 0)
        axis = _Axis(shape.position, direction, frame.camera_pose)
        newest[index].setdefault(name, []).append(axis)
    for own, axes_now in zip(last_axes, newest, strict=True):
        own.by_name |= axes_now

    steady = list(objects)
    if angles.any():
        rotated = rotations * Rotation.from_rotvec(angles[:, None] * (0, 0, 1))
        quaternions = rotated.as_quat(canonical=True).tolist()
        for row in angles.nonzero()[0]:
            index, part, shape = shapes[row]
            shape = replace(shape, orientation=tuple(quaternions[row]))
            steady[index] = _with_shape(steady[index], part, shape, angles[row])
    return steady


def _sides(shape: Pose | OrientedBox) -> Vector:
    return shape.extents if isinstance(shape, Pose) else shape.size


def _is_long(shape: Pose | OrientedBox) -> bool:
    x_m, y_m, _ = _sides(shape)
    return max(x_m, y_m) >= _SQUARE * min(x_m, y_m)


def _allowed_angle(wanted: float, shape: Pose | OrientedBox, is_circle: bool) -> float:
    """The rotation about z that is nearest to `wanted` and still describes the same shape."""
    if _is_long(shape):
        return math.pi * (abs(wanted) > math.pi / 2)
    return wanted if is_circle else round(wanted / (math.pi / 2)) * math.pi / 2


def _points_at_the_rest(detected: DetectedObject, part: Part, axes: Array, frame: Frame) -> bool:
    """Whether the other parts lie beyond the end of the x axis, as a blade does for a handle.

    That direction has a meaning, so it overrules the last frame's.
    """
    left, top = detected.box[:2]
    own_id = detected.mask[part.pixel[1] - top, part.pixel[0] - left]
    rest = cv2.moments(detected.mask * (detected.mask != own_id), True)
    if not (rest["m00"] and part.pose and frame.depth):
        return False
    lens, position = frame.depth.intrinsics, np.array(part.pose.position)
    scale = lens.width / frame.rgb.shape[1]
    column, row = left + rest["m10"] / rest["m00"], top + rest["m01"] / rest["m00"]
    # Both as seen in the image, at the part's range, since a blade may have no depth.
    to_rest = lens.ray(column * scale, row * scale) * position[2] - position
    along = axes[:, 0] - position * axes[2, 0] / position[2]
    # A speck on the part's own edge, such as a bowl's rim, comes and goes at either end.
    least_lengths = 0.4 if rest["m00"] > _SPECK_SHARE * part.area else 0.6
    return bool(to_rest @ along > least_lengths * part.pose.extents[0] * (along @ along))


def _with_shape(
    detected: DetectedObject, part: Part | None, shape: Pose | OrientedBox, angle: float
) -> DetectedObject:
    """Puts in a shape that was rotated by `angle`, with its sides along the new axes."""
    (x_m, y_m, z_m), cos, sin = _sides(shape), math.cos(angle), math.sin(angle)
    # An ellipse's widths. They are exact for any shape where the angle is a multiple of 90 degrees.
    sides = math.hypot(x_m * cos, y_m * sin), math.hypot(x_m * sin, y_m * cos), z_m
    if isinstance(shape, OrientedBox):
        return replace(detected, oriented_box=replace(shape, size=sides))
    pose = replace(shape, extents=sides)
    parts = (replace(each, pose=pose) if each is part else each for each in detected.parts)
    return replace(detected, parts=tuple(parts))
