"""A Result's grasps as a GraspArray, and back."""

from dataclasses import fields, replace
from typing import Any

from affordance_perception.grasping.gripper import PRESETS, Gripper
from affordance_perception.messages import Fields
from affordance_perception.messages.geometry import pose_fields, pose_from
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import Grasp

GRASPS_TYPE = "affordance_perception/msg/GraspArray"
_BOX_SIZES = [each.name for each in fields(Gripper) if each.name != "fingertip_setback"]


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
    return {"gripper": {name: getattr(gripper, name) for name in _BOX_SIZES}, "objects": objects}


def with_grasps_from(result: Result, message: Any) -> Result:
    """Takes what `result_from` gives for the same frame's objects."""
    return replace(result, objects=tuple(map(_object_from, result.objects, message.objects)))


def gripper_from(message: Any) -> Gripper:
    """Takes a GraspArray. It holds only the boxes' sizes, from which a preset is recognised."""
    boxes = Gripper(**{name: getattr(message.gripper, name) for name in _BOX_SIZES})
    return next((e for e in PRESETS.values() if replace(e, fingertip_setback=0) == boxes), boxes)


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
