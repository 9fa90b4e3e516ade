"""All that the page shows of one frame."""

import math
from dataclasses import dataclass

import numpy as np

from affordance_perception.geometry.cloud import labelled_cloud
from affordance_perception.grasping.gripper import PRESETS, Gripper
from affordance_perception.messages.topics import overlay_of
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result
from affordance_perception.structures.transform import Transform
from affordance_perception.visualization.drawing import colour_of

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
    camera: Transform
    """The pose of the optical frame."""
    spacing_m: float
    """Between neighbouring points, typically."""

    @classmethod
    def of(cls, labelled: Array, camera: Transform) -> "Cloud | None":
        """Takes what `labelled_cloud` gives. None if it is all holes."""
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
            camera,
            float(np.median(np.abs(gaps))),
        )

    def tinted(self, affordances: tuple[str, ...]) -> Array:
        """Its colours, with the parts in the overlay's."""
        colours = np.array([colour_of(name) for name in affordances], np.uint8)
        blend = self.rgb // 2 + colours[self.affordances] // 2
        return np.where(self.affordances[:, None] > 0, blend, self.rgb)


@dataclass(frozen=True, eq=False)
class Snapshot:
    title: str
    overlay: Rgb | None
    result: Result
    cloud: Cloud | None = None
    frame_id: str = ""
    """Of the cloud and of the result's metres."""
    gripper: Gripper = PRESETS["default"]
    note: str = ""
    """Why there is no cloud."""


def snapshot_of(title: str, frame: Frame, result: Result, gripper: Gripper) -> Snapshot:
    """Takes what the pipeline gives for the frame."""
    cloud = None
    if frame.depth and not result.no_depth:
        camera = (result.target_frame and frame.camera_pose) or Transform()
        cloud = Cloud.of(labelled_cloud(frame.rgb, result, frame.depth), camera)
    note = "" if cloud else result.no_depth or "there is no depth"
    frame_id = result.target_frame or frame.frame_id
    return Snapshot(title, overlay_of(frame, result), result, cloud, frame_id, gripper, note)
