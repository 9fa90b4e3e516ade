"""A Result's grasps as a GraspArray, and back."""

from dataclasses import asdict, fields, replace
from typing import Any

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.messages import Fields
from affordance_perception.messages.geometry import pose_fields, pose_from
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import Grasp

GRASPS_TYPE = "affordance_perception/msg/GraspArray"


def grasps_fields(result: Result, gripper: Gripper) -> Fields:
    objects = [
        {
            "instance": each.instance,
            "track_id": each.track_id,
            "class_name": each.class_name,
            "grasps": [_grasp_fields(grasp) for grasp in each.grasps or ()],
            "no_grasp": each.no_grasp,
        }
        for each in result.objects
    ]
    return {"gripper": asdict(gripper), "objects": objects}


def with_grasps_from(result: Result, message: Any) -> Result:
    """Takes what `result_from` gives for the same frame's objects."""
    return replace(result, objects=tuple(map(_object_from, result.objects, message.objects)))


def gripper_from(message: Any) -> Gripper:
    """Takes a GraspArray."""
    return Gripper(*(getattr(message.gripper, each.name) for each in fields(Gripper)))


def _grasp_fields(grasp: Grasp) -> Fields:
    return {
        "affordance": grasp.affordance,
        "score": grasp.score,
        "pose": pose_fields(grasp),
        "width": grasp.width,
    }


def _object_from(detected: DetectedObject, message: Any) -> DetectedObject:
    grasps = (Grasp(g.affordance, g.score, *pose_from(g.pose), g.width) for g in message.grasps)
    return replace(detected, grasps=tuple(grasps), no_grasp=message.no_grasp)
