"""Arrays as ``sensor_msgs``."""

import array

import numpy as np
from sensor_msgs.msg import CameraInfo, Image, PointCloud2, PointField
from std_msgs.msg import Header

from affordance_perception.arrays import Array
from affordance_perception.geometry.camera import Intrinsics

_ENCODINGS = {"uint8": "mono8", "uint16": "mono16", "float32": "32FC1"}
_FIELD_TYPES = {
    "uint8": PointField.UINT8,
    "uint16": PointField.UINT16,
    "float32": PointField.FLOAT32,
}


def byte_field(pixels: Array) -> "array.array[int]":
    """The one type that rclpy takes for ``uint8[]`` without checking it byte by byte."""
    return array.array("B", pixels.tobytes())


def image_message(pixels: Array, header: Header) -> Image:
    return Image(
        header=header,
        height=pixels.shape[0],
        width=pixels.shape[1],
        encoding="rgb8" if pixels.ndim == 3 else _ENCODINGS[pixels.dtype.name],
        step=pixels[0].nbytes,
        data=byte_field(pixels),
    )


def cloud_message(cloud: Array, header: Header) -> PointCloud2:
    assert cloud.dtype.fields
    fields = [
        PointField(name=name, offset=field[1], datatype=_FIELD_TYPES[field[0].name], count=1)
        for name, field in cloud.dtype.fields.items()
    ]
    return PointCloud2(
        header=header,
        height=cloud.shape[0],
        width=cloud.shape[1],
        fields=fields,
        point_step=cloud.itemsize,
        row_step=cloud[0].nbytes,
        data=byte_field(cloud.view(np.uint8)),
        is_dense=False,
    )


def camera_info_message(intrinsics: Intrinsics, header: Header) -> CameraInfo:
    return CameraInfo(
        header=header,
        width=intrinsics.width,
        height=intrinsics.height,
        distortion_model=intrinsics.model or "plumb_bob",
        d=list(intrinsics.distortion),
        k=intrinsics.matrix.ravel(),
        r=np.eye(3).ravel(),
        p=np.pad(intrinsics.matrix, ((0, 0), (0, 1))).ravel(),
    )
