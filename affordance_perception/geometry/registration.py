"""Depth from one lens, as the colour camera would have measured it."""

import cv2
import numpy as np

from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.transform import Transform

_LEAST_WIDTH, _LEAK = 160, 1.03


def register(depth: DepthImage, colour: Intrinsics, colour_from_depth: Transform) -> DepthImage:
    """What the depth lens could not see stays a hole.

    The result has the colour camera's view and about the depth's own pixel pitch: a finer grid
    would add no detail, only gaps between the points.
    """
    scale = min(1, max(depth.intrinsics.fx / colour.fx, _LEAST_WIDTH / colour.width))
    width, height = round(colour.width * scale), round(colour.height * scale)
    view = colour.at_size(width, height)
    matrix = np.column_stack([colour_from_depth.axes, colour_from_depth.translation])
    points = cv2.transform(depth.points, matrix)
    pixels, seen = view.pixels_at(points)

    nearness = np.zeros((height, width), np.float32)  # a z-buffer of inverse depths
    np.maximum.at(nearness.reshape(-1), pixels[seen], 1 / points[..., 2][seen])
    # A surface that the new view stretches has cracks, which are empty or show what is behind.
    closed = cv2.morphologyEx(nearness, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    nearness = np.where(closed > nearness * _LEAK, closed, nearness)
    return DepthImage(1 / np.where(nearness > 0, nearness, np.float32(np.nan)), view)
