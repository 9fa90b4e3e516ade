"""A Result's support, boxes and openings as a Scene, and back."""

from dataclasses import replace
from typing import Any

from affordance_perception.messages import Fields
from affordance_perception.messages.geometry import pose_fields, pose_from, vector_from, xyz
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import Opening, OrientedBox, SupportPlane
from affordance_perception.structures.transform import Transform

SCENE_TYPE = "affordance_perception/msg/Scene"


def scene_fields(frame: Frame, result: Result) -> Fields:
    camera = (result.target_frame and frame.camera_pose) or Transform()
    fields = {
        "no_poses": result.no_depth or ("" if frame.depth else "there is no depth"),
        "camera_frame": frame.frame_id,
        "camera_pose": {"position": xyz(camera.translation), "orientation": xyz(camera.rotation)},
        "objects": [_object_fields(each) for each in result.objects],
    }
    if (plane := result.support) is None:
        return fields
    size = {"size_x": plane.size[0], "size_y": plane.size[1], "noise": float(plane.noise)}
    return fields | {"has_support": True, "support": {"pose": pose_fields(plane)} | size}


def with_scene_from(result: Result, message: Any) -> Result:
    """Takes what `result_from` gives for the same frame's objects."""
    by_instance, plane = {each.instance: each for each in message.objects}, message.support
    support = SupportPlane(*pose_from(plane.pose), (plane.size_x, plane.size_y), plane.noise)
    frame_id = message.header.frame_id
    return replace(
        result,
        objects=tuple(_object_from(each, by_instance[each.instance]) for each in result.objects),
        no_depth=message.no_poses,
        support=support if message.has_support else None,
        target_frame="" if frame_id == message.camera_frame else frame_id,
    )


def camera_pose_from(message: Any) -> Transform:
    """What takes the image's optical frame, and so the cloud, into a Scene's frame."""
    return Transform(*pose_from(message.camera_pose))


def _object_fields(detected: DetectedObject) -> Fields:
    fields: Fields = {
        "instance": detected.instance,
        "track_id": detected.track_id,
        "class_name": detected.class_name,
        "score": detected.score,
        "no_box": detected.no_box,
    }
    if box := detected.oriented_box:
        fields |= {"has_box": True, "pose": pose_fields(box), "size": xyz(box.size)}
    if opening := detected.opening:
        fields |= {
            "has_opening": True,
            "opening_centre": xyz(opening.centre),
            "opening_normal": xyz(opening.normal),
            "opening_radius": float(opening.radius),
        }
    return fields


def _object_from(detected: DetectedObject, message: Any) -> DetectedObject:
    box = OrientedBox(*pose_from(message.pose), vector_from(message.size))
    centre, normal = vector_from(message.opening_centre), vector_from(message.opening_normal)
    return replace(
        detected,
        oriented_box=box if message.has_box else None,
        no_box=message.no_box,
        opening=Opening(centre, normal, message.opening_radius) if message.has_opening else None,
    )
