"""Plain fields as rclpy's message classes."""

import array
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from affordance_perception.messages import Fields
from affordance_perception.messages.sensors import camera_info_fields, image_fields
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import Intrinsics


@cache
def message_class(type_name: str) -> Any:
    """Takes ``package/msg/Name`` or ``package/Name``."""
    package, *_, name = type_name.split("/")
    return getattr(import_module(f"{package}.msg"), name)


def to_message(type_name: str, fields: Fields) -> Any:
    return filled(message_class(type_name)(), fields)


def image_message(pixels: Array, header: Any) -> Any:
    return to_message("sensor_msgs/Image", {"header": header} | image_fields(pixels))


def camera_info_message(intrinsics: Intrinsics, header: Any) -> Any:
    return to_message("sensor_msgs/CameraInfo", {"header": header} | camera_info_fields(intrinsics))


def filled(message: Any, fields: Fields) -> Any:
    for name, value in fields.items():
        if isinstance(value, dict):
            filled(getattr(message, name), value)
            continue
        if isinstance(value, np.ndarray) and value.dtype == np.uint8:
            content, value = value, array.array("B")  # any other type is checked byte by byte
            value.frombytes(content.ravel().data)
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            item = message.get_fields_and_field_types()[name].removeprefix("sequence<")[:-1]
            value = [to_message(item, each) for each in value]
        setattr(message, name, value)
    return message
