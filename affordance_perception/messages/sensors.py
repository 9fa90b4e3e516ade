"""Arrays as the fields of ``sensor_msgs``."""

import numpy as np

from affordance_perception.messages import Fields
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import Intrinsics

_ENCODINGS = {"uint8": "mono8", "uint16": "mono16", "float32": "32FC1"}
_POINT_FIELD_TYPES = {"uint8": 2, "uint16": 4, "float32": 7}


def header_fields(stamp_ns: int, frame_id: str) -> Fields:
    sec, nanosec = divmod(stamp_ns, 10**9)
    return {"stamp": {"sec": sec, "nanosec": nanosec}, "frame_id": frame_id}


def as_bytes(pixels: Array) -> Array:
    return np.ascontiguousarray(pixels).reshape(-1).view(np.uint8)


def image_fields(pixels: Array) -> Fields:
    return {
        "height": pixels.shape[0],
        "width": pixels.shape[1],
        "encoding": "rgb8" if pixels.ndim == 3 else _ENCODINGS[pixels.dtype.name],
        "step": pixels[0].nbytes,
        "data": as_bytes(pixels),
    }


def cloud_fields(cloud: Array) -> Fields:
    assert cloud.dtype.fields
    return {
        "height": cloud.shape[0],
        "width": cloud.shape[1],
        "fields": [
            {"name": name, "offset": at[1], "datatype": _POINT_FIELD_TYPES[at[0].name], "count": 1}
            for name, at in cloud.dtype.fields.items()
        ],
        "point_step": cloud.itemsize,
        "row_step": cloud[0].nbytes,
        "data": as_bytes(cloud),
    }


def camera_info_fields(intrinsics: Intrinsics) -> Fields:
    return {
        "width": intrinsics.width,
        "height": intrinsics.height,
        "distortion_model": intrinsics.model or "plumb_bob",
        "d": [float(value) for value in intrinsics.distortion],
        "k": intrinsics.matrix.ravel(),
        "r": np.eye(3).ravel(),
        "p": np.pad(intrinsics.matrix, ((0, 0), (0, 1))).ravel(),
    }
