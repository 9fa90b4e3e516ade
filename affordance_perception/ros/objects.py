"""A Result as our own messages, as ``vision_msgs`` and as TF frames."""

import re
from collections import Counter
from typing import Any

from geometry_msgs import msg as geometry
from sensor_msgs.msg import RegionOfInterest
from std_msgs.msg import Header

from affordance_perception.inference import DetectedObject, Part, Pose, Result
from affordance_perception.msg import AffordanceObject, AffordanceObjectArray, AffordancePart
from affordance_perception.ros.images import byte_field


def objects_message(result: Result, header: Header) -> AffordanceObjectArray:
    return AffordanceObjectArray(
        header=header,
        width=result.width,
        height=result.height,
        affordances=list(result.affordances),
        objects=[_object(each) for each in result.objects],
    )


def xyz(kind: Any, values: tuple[float, ...]) -> Any:
    """A Point, Vector3 or Quaternion."""
    return kind(**dict(zip("xyzw", values, strict=False)))


def pose_message(pose: Pose) -> geometry.Pose:
    return geometry.Pose(
        position=xyz(geometry.Point, pose.position),
        orientation=xyz(geometry.Quaternion, pose.orientation),
    )


def detections_message(result: Result, header: Header) -> Any:
    from vision_msgs.msg import Detection2D, Detection2DArray, ObjectHypothesisWithPose

    message = Detection2DArray(header=header)
    for each in result.objects:
        x0, y0, x1, y1 = map(float, each.box)
        guess = ObjectHypothesisWithPose()
        guess.hypothesis.class_id, guess.hypothesis.score = each.class_name, each.score
        detection = Detection2D(header=header, id=str(each.track_id), results=[guess])
        box = detection.bbox
        box.center.position.x, box.center.position.y = (x0 + x1) / 2, (y0 + y1) / 2
        box.size_x, box.size_y = x1 - x0, y1 - y0
        message.detections.append(detection)
    return message


def transforms_message(result: Result, header: Header, prefix: str) -> Any:
    """Frames named like ``affordance_knife_7_grasp``; a second such part ends in ``_2``."""
    from tf2_msgs.msg import TFMessage

    message = TFMessage()
    for each in result.objects:
        counts = Counter[str]()
        for part in each.parts:
            counts[part.affordance] += 1
            if part.pose:
                name = f"{prefix}_{each.class_name}_{each.track_id}_{part.affordance}"
                name += f"_{counts[part.affordance]}" if counts[part.affordance] > 1 else ""
                frame = geometry.TransformStamped(header=header)
                frame.child_frame_id = re.sub(r"\W", "_", name).lstrip("_")
                frame.transform.translation = xyz(geometry.Vector3, part.pose.position)
                frame.transform.rotation = xyz(geometry.Quaternion, part.pose.orientation)
                message.transforms.append(frame)
    return message


def _object(detected: DetectedObject) -> AffordanceObject:
    x0, y0, x1, y1 = detected.box
    return AffordanceObject(
        instance=detected.instance,
        track_id=detected.track_id,
        class_id=detected.class_id,
        class_name=detected.class_name,
        score=detected.score,
        box=RegionOfInterest(x_offset=x0, y_offset=y0, width=x1 - x0, height=y1 - y0),
        mask=byte_field(detected.mask),
        parts=[_part(part) for part in detected.parts],
    )


def _part(part: Part) -> AffordancePart:
    message = AffordancePart(
        affordance=part.affordance,
        score=part.score,
        area=part.area,
        pixel_x=part.pixel[0],
        pixel_y=part.pixel[1],
        valid_depth=part.valid_depth,
    )
    if part.pose:
        message.has_pose, message.pose = True, pose_message(part.pose)
        message.extents = xyz(geometry.Vector3, part.pose.extents)
    return message
