"""An organised ``sensor_msgs`` PointCloud2 as points, for use in place of a depth image."""

from typing import Any

import numpy as np

from affordance_perception.sources.image_messages import BadFrame, check_size
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import NoDepth

_FLOAT_TYPES = {7: "f4", 8: "f8"}  # PointField's FLOAT32 and FLOAT64
_WIDEST_CAMERA = 4  # in image heights; a spinning lidar's cloud is 8 or more


def is_cloud(message: Any) -> bool:
    return hasattr(message, "point_step")


def is_organised(message: Any) -> bool:
    """Whether its points are laid out as a camera's pixels."""
    return bool(message.height > 1 and 1 < message.width <= _WIDEST_CAMERA * message.height)


def decode_cloud(message: Any, scale: float = 0.0) -> Array:
    """float32 [height, width, 3] in metres, with NaN for holes. `scale` is metres per unit."""
    width, height, step = int(message.width), int(message.height), int(message.point_step)
    check_size(width, height)
    if not is_organised(message):
        raise NoDepth(
            f"the {width}x{height} point cloud is not organised as a camera's image is; use the "
            "depth image, or the driver's ordered cloud (RealSense: pointcloud.ordered_pc)"
        )
    row_step, data = int(message.row_step) or width * step, np.frombuffer(message.data, np.uint8)
    if row_step < width * step or len(data) < row_step * height:
        raise BadFrame(
            f"{width}x{height} points of {step} bytes do not fit in {len(data)} bytes of data "
            f"with a row_step of {row_step}"
        )
    fields, points = {f.name: f for f in message.fields}, np.empty((height, width, 3), np.float32)
    with np.errstate(invalid="ignore", over="ignore"):
        for axis, name in enumerate("xyz"):
            if name not in fields or fields[name].datatype not in _FLOAT_TYPES:
                raise BadFrame(f"the point cloud has no floating-point field {name!r}")
            offset, order = int(fields[name].offset), ">" if message.is_bigendian else "<"
            dtype = np.dtype(order + _FLOAT_TYPES[fields[name].datatype])
            if offset + dtype.itemsize > step:
                raise BadFrame(f"the point cloud's field {name!r} lies beyond its point_step")
            points[..., axis] = np.ndarray((height, width), dtype, data, offset, (row_step, step))
        points *= scale or 1
        size = np.abs(points) @ np.ones(3, np.float32)
    points[~np.isfinite(size) | (size == 0)] = np.nan  # some drivers mark a hole with the origin
    return points
