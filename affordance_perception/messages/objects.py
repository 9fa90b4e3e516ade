"""A Result as an AffordanceObjectArray, and back."""

from typing import Any

import numpy as np

from affordance_perception.messages import Fields
from affordance_perception.messages.geometry import pose_fields, pose_from, vector_from, xyz
from affordance_perception.messages.sensors import as_bytes
from affordance_perception.structures.result import DetectedObject, Part, Pose, Result

OBJECTS_TYPE = "affordance_perception/msg/AffordanceObjectArray"


def objects_fields(result: Result) -> Fields:
    return {
        "width": result.width,
        "height": result.height,
        "affordances": list(result.affordances),
        "objects": [_object_fields(each) for each in result.objects],
    }


def result_from(message: Any) -> Result:
    objects = tuple(map(_object_from, message.objects))
    return Result(message.width, message.height, tuple(message.affordances), objects)


def _object_fields(detected: DetectedObject) -> Fields:
    x0, y0, x1, y1 = detected.box
    return {
        "instance": detected.instance,
        "track_id": detected.track_id,
        "class_id": detected.class_id,
        "class_name": detected.class_name,
        "score": detected.score,
        "box": {"x_offset": x0, "y_offset": y0, "width": x1 - x0, "height": y1 - y0},
        "mask": as_bytes(detected.mask),
        "parts": [_part_fields(part) for part in detected.parts],
    }


def _object_from(message: Any) -> DetectedObject:
    box = message.box
    return DetectedObject(
        message.instance,
        message.class_id,
        message.class_name,
        message.score,
        (box.x_offset, box.y_offset, box.x_offset + box.width, box.y_offset + box.height),
        np.array(message.mask, np.uint8).reshape(box.height, box.width),
        tuple(map(_part_from, message.parts)),
        message.track_id,
    )


def _part_fields(part: Part) -> Fields:
    fields = {
        "affordance": part.affordance,
        "score": part.score,
        "area": part.area,
        "pixel_x": part.pixel[0],
        "pixel_y": part.pixel[1],
        "valid_depth": part.valid_depth,
    }
    if part.pose is None:
        return fields
    return fields | {
        "has_pose": True,
        "pose": pose_fields(part.pose),
        "extents": xyz(part.pose.extents),
    }


def _part_from(message: Any) -> Part:
    pose = Pose(*pose_from(message.pose), vector_from(message.extents))
    return Part(
        message.affordance,
        message.score,
        message.area,
        (message.pixel_x, message.pixel_y),
        pose if message.has_pose else None,
        message.valid_depth,
    )
