"""Part axes and grasps as lines over the image."""

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.camera import Intrinsics
from affordance_perception.structures.result import Pose, Result
from affordance_perception.structures.scene import Grasp
from affordance_perception.structures.transform import Transform
from affordance_perception.visualization.drawing import Colour

AXIS_COLOURS = (255, 0, 0), (0, 255, 0), (0, 80, 255)  # x, y and z, as in RViz
_AXIS_M, _FINGER_M, _STEM_M = 0.025, 0.04, 0.03
_AXIS_ENDS = np.stack([np.zeros((3, 3)), np.eye(3) * _AXIS_M], 1)


def axis_lines(pose: Pose) -> Array:
    """[3, 2, 3]: the ends of its x, y and z axes."""
    return Transform(pose.position, pose.orientation).apply(_AXIS_ENDS)


def fork_lines(grasp: Grasp) -> Array:
    """[4, 2, 3]: the ends of two fingers, the crossbar between them and a stem."""
    y, z = grasp.width / 2, -_FINGER_M
    fork = [
        *([(0, side, 0), (0, side, z)] for side in (-y, y)),
        [(0, -y, z), (0, y, z)],
        [(0, 0, z), (0, 0, z - _STEM_M)],
    ]
    return Transform(grasp.position, grasp.orientation).apply(np.array(fork))


def draw_wireframes(canvas: Rgb, result: Result, intrinsics: Intrinsics) -> None:
    """Each part's axes and each object's best grasp, in place. Takes the optical frame's result."""
    if result.target_frame:
        raise ValueError("wireframes are drawn before the result leaves the optical frame")
    view = intrinsics.at_size(canvas.shape[1], canvas.shape[0])
    thickness = max(1, round(max(canvas.shape) / 400))

    def lines(ends: Array, colour: Colour, thickness: int) -> None:
        pixels = np.stack(view.project(ends), -1)
        drawable = (np.abs(pixels) < 2**15).all((1, 2))
        segments = list(np.rint(pixels[drawable]).astype(np.int32))
        cv2.polylines(canvas, segments, False, colour, thickness, cv2.LINE_AA)

    axes = [axis_lines(p.pose) for each in result.objects for p in each.parts if p.pose]
    for axis, colour in enumerate(AXIS_COLOURS if axes else ()):
        lines(np.array(axes)[:, axis], colour, thickness)
    if forks := [fork_lines(each.grasps[0]) for each in result.objects if each.grasps]:
        lines(np.concatenate(forks), (0, 0, 0), 2 * thickness + 1)
        lines(np.concatenate(forks), (255, 255, 255), thickness)
