"""Depth or a point cloud from another sensor, as the colour camera would have measured it.

The result has the colour camera's view and about the sensor's own pixel pitch: a finer grid would
add no detail, only gaps between the points. What the sensor could not see stays a hole.
"""

import cv2
import numpy as np

from affordance_perception.geometry.fitting import median
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage, Intrinsics, NoDepth
from affordance_perception.structures.transform import Transform

_LEAST_WIDTH, _LEAK = 160, 1.03
_SAMPLED_ROWS = 60
_MOST_PITCH = 2.0  # in the result's pixels; wider gaps between points cannot be closed


def register(depth: DepthImage, colour: Intrinsics, colour_from_depth: Transform) -> DepthImage:
    view = _scaled(colour, max(depth.intrinsics.fx / colour.fx, _LEAST_WIDTH / colour.width))
    return _rendered(_moved(depth.points, colour_from_depth), view)


def register_cloud(points: Array, colour: Intrinsics, colour_from_cloud: Transform) -> DepthImage:
    """Takes an organised cloud, [height, width, 3]. Raises NoDepth if the camera cannot see it."""
    points, (height, width) = _moved(points, colour_from_cloud), points.shape[:2]
    step = 1 + height // _SAMPLED_ROWS
    columns, rows = colour.project(points[::step])
    in_view = (columns > -1) & (columns < colour.width) & (rows > -1) & (rows < colour.height)
    pitches = np.hypot(np.diff(columns), np.diff(rows))[in_view[:, 1:] & in_view[:, :-1]]
    if not len(pitches):
        raise NoDepth(
            "none of the point cloud is in the image's view; check that its points are in the "
            "frame that its header names"
        )
    if abs(width * colour.height / (height * colour.width) - 1) < 0.01:
        own_view = colour.at_size(width, height)
        columns, rows = own_view.project(points[::step])
        errors = np.hypot(columns - np.arange(width), rows - np.arange(height)[::step, None])
        if not (errors > 1).any():  # each point lies on its own pixel, so it is aligned already
            depth_m = points[..., 2]
            return DepthImage(np.where(depth_m > 0, depth_m, np.float32(np.nan)), own_view)
    scale = 1 / max(median(pitches), 1)
    view = _scaled(colour, max(scale, min(_LEAST_WIDTH / colour.width, _MOST_PITCH * scale)))
    return _rendered(points, view)


def _moved(points: Array, transform: Transform) -> Array:
    return cv2.transform(points, np.column_stack([transform.axes, transform.translation]))


def _scaled(colour: Intrinsics, scale: float) -> Intrinsics:
    scale = min(1, scale)
    return colour.at_size(round(colour.width * scale), round(colour.height * scale))


def _rendered(points: Array, view: Intrinsics) -> DepthImage:
    pixels, seen = view.pixels_at(points)
    nearness = np.zeros((view.height, view.width), np.float32)  # a z-buffer of inverse depths
    np.maximum.at(nearness.reshape(-1), pixels[seen], 1 / points[..., 2][seen])
    # A surface that the new view stretches has cracks, which are empty or show what is behind.
    closed = cv2.morphologyEx(nearness, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    nearness = np.where(closed > nearness * _LEAK, closed, nearness)
    return DepthImage(1 / np.where(nearness > 0, nearness, np.float32(np.nan)), view)
