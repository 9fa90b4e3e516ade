"""All that the page shows of one frame."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from affordance_perception.geometry.cloud import labelled_cloud
from affordance_perception.grasping.gripper import PRESETS, Gripper
from affordance_perception.messages.topics import overlay_of
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.transform import Transform
from affordance_perception.viewer.search import Finder, Search, find_recorded_class
from affordance_perception.visualization.drawing import PERSON_COLOUR, colour_of

MATCH_COLOUR = 255, 255, 0
_MOST_POINTS = 640 * 480


@dataclass(frozen=True, eq=False)
class Cloud:
    """The measured points, in the Result's frame."""

    points: Array
    """float32 [count, 3]."""
    rgb: Array
    """uint8 [count, 3]."""
    affordances: Array
    """uint8 ids, [count]."""
    cells: Array
    """[count, 2]: each point's row and column in the grid."""
    grid_shape: tuple[int, ...]
    camera: Transform
    """The pose of the optical frame."""
    spacing_m: float
    """Between neighbouring points, typically."""

    @classmethod
    def of(cls, labelled: Array, camera: Transform) -> "Cloud | None":
        """Takes what `labelled_cloud` gives. None if no pixel has depth."""
        step = math.ceil(math.sqrt(labelled.size / _MOST_POINTS)) or 1
        grid = labelled[::step, ::step]
        points = np.stack([grid[axis] for axis in "xyz"], -1)
        measured = np.isfinite(points).all(-1)
        gaps = np.diff(points[..., 0])[measured[:, 1:] & measured[:, :-1]]
        if not gaps.size:
            return None
        return cls(
            camera.apply(points[measured]).astype(np.float32),
            grid["rgb"][measured].view(np.uint8).reshape(-1, 4)[:, 2::-1],
            grid["affordance"][measured],
            np.argwhere(measured).astype(np.int32),
            grid.shape,
            camera,
            float(np.median(np.abs(gaps))),
        )

    def thinned(self, stride: int) -> "Cloud":
        """Keeps every `stride`-th row and column."""
        kept = ~(self.cells % stride).any(1)
        arrays = {n: getattr(self, n)[kept] for n in ("points", "rgb", "affordances", "cells")}
        return replace(self, **arrays, spacing_m=self.spacing_m * stride)

    def point_on(self, detected: DetectedObject, result: Result) -> Array:
        """The measured point nearest to the middle of the object's largest part, or of its box."""
        x0, y0, x1, y1 = detected.box
        part = max(detected.parts, key=lambda each: each.area, default=None)
        x, y = part.pixel if part else ((x0 + x1) / 2, (y0 + y1) / 2)
        row, column = (
            y * self.grid_shape[0] // result.height,
            x * self.grid_shape[1] // result.width,
        )
        return self.points[(abs(self.cells[:, 0] - row) + abs(self.cells[:, 1] - column)).argmin()]

    def tinted(self, result: Result) -> Array:
        """The points' colours, with parts and people tinted as in the overlay."""
        palette = np.array([colour_of(name) for name in result.affordances], np.uint8)
        colours = self.rgb
        if result.people is not None:
            rows, columns = (self.cells * result.people.shape // self.grid_shape).T
            blend = self.rgb // 2 + np.array(PERSON_COLOUR, np.uint8) // 2
            colours = np.where(result.people[rows, columns, None], blend, colours)
        blend = self.rgb // 2 + palette[self.affordances] // 2
        return np.where(self.affordances[:, None] > 0, blend, colours)


@dataclass(frozen=True, eq=False)
class Snapshot:
    title: str
    overlay: Rgb | None
    result: Result
    cloud: Cloud | None = None
    frame_id: str = ""
    """The coordinate frame of the cloud and of the result's poses."""
    gripper: Gripper = PRESETS["default"]
    note: str = ""
    """Why there is no cloud."""
    no_grasps: str = "Not planned"
    """What to say of an object that has neither grasps nor a reason for none."""
    find: Finder = find_recorded_class
    search: Search | None = None
    """The answer to the text in the search box, if there is any text."""

    def searched(self, text: str) -> "Snapshot":
        return replace(self, search=Search.run(self.find, self.result, text))

    @property
    def matches(self) -> list[DetectedObject]:
        return self.search.matches(self.result) if self.search else []

    def marked_overlay(self) -> Rgb | None:
        """The overlay, with a thick box around each match of the search."""
        if self.overlay is None or not self.matches:
            return self.overlay
        canvas = self.overlay.copy()
        scale, thickness = canvas.shape[1] / self.result.width, max(2, max(canvas.shape) // 160)
        for each in self.matches:
            x0, y0, x1, y1 = (round(scale * value) for value in each.box)
            cv2.rectangle(canvas, (x0, y0), (x1, y1), MATCH_COLOUR, thickness)
        return canvas

    @cached_property
    def anchors(self) -> dict[int, Array]:
        """Where each object's label goes, by instance: on top of its box, or else on the cloud."""
        anchors = {}
        for each in self.result.objects:
            if each.oriented_box:
                anchors[each.instance] = each.oriented_box.corners[1::2].mean(0)
            elif self.cloud:
                anchors[each.instance] = self.cloud.point_on(each, self.result)
        return anchors


def selection_key(detected: DetectedObject) -> int:
    """A selection follows an object's track where it has one, since instances are renumbered."""
    return detected.track_id or detected.instance


def snapshot_of(title: str, frame: Frame, result: Result, gripper: Gripper) -> Snapshot:
    """Takes what the pipeline gives for the frame."""
    cloud = None
    if frame.depth and not result.no_depth:
        camera = (result.target_frame and frame.camera_pose) or Transform()
        cloud = Cloud.of(labelled_cloud(frame.rgb, result, frame.depth), camera)
    note = "" if cloud else result.no_depth or "there is no depth"
    frame_id = result.target_frame or frame.frame_id
    return Snapshot(title, overlay_of(frame, result), result, cloud, frame_id, gripper, note)
