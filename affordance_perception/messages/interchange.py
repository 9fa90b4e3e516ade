"""A Result for nodes that do not know our messages: ``vision_msgs``, poses and TF frames."""

import re
from collections import Counter

from affordance_perception.geometry.tracking import SLOTS
from affordance_perception.messages import Fields
from affordance_perception.messages.geometry import pose_fields, xyz
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.transform import Transform

TF_TYPE = "tf2_msgs/msg/TFMessage"
_MOST_PATCHES = 4


def detections_fields(result: Result, header: Fields) -> Fields:
    detections = []
    for each in result.objects:
        x0, y0, x1, y1 = map(float, each.box)
        centre = {"position": {"x": (x0 + x1) / 2, "y": (y0 + y1) / 2}}
        detections.append(
            {
                "header": header,
                "id": str(each.track_id),
                "results": [_hypothesis(each)],
                "bbox": {"center": centre, "size_x": x1 - x0, "size_y": y1 - y0},
            }
        )
    return {"header": header, "detections": detections}


def detections_3d_fields(result: Result, header: Fields) -> Fields:
    """The objects that have a box."""
    detections = [
        {
            "header": header,
            "id": str(each.track_id),
            "results": [_hypothesis(each) | {"pose": {"pose": pose_fields(box)}}],
            "bbox": {"center": pose_fields(box), "size": xyz(box.size)},
        }
        for each in result.objects
        if (box := each.oriented_box)
    ]
    return {"header": header, "detections": detections}


def _hypothesis(detected: DetectedObject) -> Fields:
    return {"hypothesis": {"class_id": detected.class_name, "score": detected.score}}


def grasp_poses_fields(result: Result) -> Fields:
    """A PoseArray of each object's best grasp."""
    return {"poses": [pose_fields(each.grasps[0]) for each in result.objects if each.grasps]}


def transform_fields(header: Fields, child: str, transform: Transform) -> Fields:
    """A TransformStamped."""
    rigid = {"translation": xyz(transform.translation), "rotation": xyz(transform.rotation)}
    return {"header": header, "child_frame_id": child, "transform": rigid}


def transforms_fields(result: Result, header: Fields, prefix: str) -> Fields:
    """Frames named like ``affordance_knife_7_grasp``; a second such part ends in ``_2``.

    tf2 never forgets a frame, so the number is the track id wrapped to 1...SLOTS.
    """
    transforms = []
    for each in result.objects:
        counts, slot = Counter[str](), (each.track_id - 1) % SLOTS + 1
        for part in each.parts:
            counts[part.affordance] += 1
            if part.pose and (count := counts[part.affordance]) <= _MOST_PATCHES:
                name = f"{prefix}_{each.class_name}_{slot}_{part.affordance}"
                name += f"_{count}" if count > 1 else ""
                child = re.sub(r"\W", "_", name).lstrip("_")
                pose = Transform(part.pose.position, part.pose.orientation)
                transforms.append(transform_fields(header, child, pose))
    # With more tracks than slots, two parts may claim one name. It would mean neither.
    claims = Counter(str(each["child_frame_id"]) for each in transforms)
    return {"transforms": [each for each in transforms if claims[str(each["child_frame_id"])] == 1]}
