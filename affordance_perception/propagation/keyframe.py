"""One detection, and the state that propagates it through the following frames."""

from dataclasses import replace

import cv2
import numpy as np

from affordance_perception.geometry.frames import without_geometry
from affordance_perception.propagation.flow import Flow
from affordance_perception.propagation.masks import MovableMask
from affordance_perception.propagation.motion import Motion
from affordance_perception.propagation.poses import MovablePoses
from affordance_perception.propagation.templates import Templates
from affordance_perception.propagation.views import View
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import Pose, Result

NOT_DETECTED = "the network did not run on this frame"
_MOST_HIDDEN_OF_A_PART = 0.5


class Keyframe:
    def __init__(self, located: Result, view: View, depth: DepthImage | None) -> None:
        """Takes a result that has objects, with its poses in the optical frame."""
        self._view, self._flat = view, without_geometry(located, NOT_DETECTED)
        templates = Templates(located.objects, view)
        self._motion = Motion(templates)
        self._masks = list(map(MovableMask, self._flat.objects, templates.part_maps))
        self._poses = None
        if depth and any(part.pose for each in located.objects for part in each.parts):
            self._poses = MovablePoses(located, depth, self._pixels(), templates.parts)

    def step(self, flow: Flow, view: View) -> None:
        """Takes the flow from the last view to this one."""
        self._motion.step(flow, view)

    def result(self, depth: DepthImage | None, robot: Array | None) -> Result:
        """In the last view, whose depth this is. It has part poses, and no other geometry."""
        motion, flat, view = self._motion, self._flat, self._view
        turns = motion.turns.astype(complex)
        shifts = (motion.centres - turns * motion.templates.centres) * view.step
        shifts += (1 - turns) * view.origin
        poses: dict[tuple[int, int], Pose] = {}
        if depth and self._poses:
            poses = self._poses.moved(turns, shifts, self._pixels(), ~motion.mismatched, depth)
        has_depth = _has_depth(depth, flat) if depth else None

        taken, objects = np.zeros((flat.height, flat.width), np.uint8), {}
        if robot is not None:
            taken[robot] = 255
        seen_parts = self._seen_parts()
        # Where two come to overlap, the one that is less hidden lies in front.
        for index in np.argsort(motion.hidden, kind="stable").tolist():
            similarity = complex(turns[index]), complex(shifts[index])
            seen = {number: poses.get((index, number)) for number in seen_parts[index]}
            if motion.is_followed[index] and (
                moved := self._masks[index].moved(*similarity, seen, has_depth, taken)
            ):
                objects[index] = moved
        ordered = tuple(objects[index] for index in sorted(objects))
        return replace(flat, objects=ordered, no_depth="", is_carried=True, people=None)

    def _pixels(self) -> Array:
        return self._motion.points * self._view.step + self._view.origin

    def _seen_parts(self) -> list[list[int]]:
        """Each object's, by number."""
        parts = self._motion.templates.parts
        members = parts[..., None] == np.arange(parts.max() + 1)
        mismatched = (members & self._motion.mismatched[..., None]).sum(1)
        is_seen = mismatched < _MOST_HIDDEN_OF_A_PART * members.sum(1)
        return [[number for number, seen in enumerate(row) if seen] for row in is_seen.tolist()]


def _has_depth(depth: DepthImage, result: Result) -> Array:
    """uint8, 0 or 1, for each of the image's pixels."""
    valid = np.isfinite(depth.depth_m).view(np.uint8)
    if valid.shape == (result.height, result.width):
        return valid
    return cv2.resize(valid, (result.width, result.height), interpolation=cv2.INTER_NEAREST)
