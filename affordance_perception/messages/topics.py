"""The node's topics, and the message that each one gets for a frame."""

import cv2
import numpy as np

from affordance_perception.geometry.cloud import labelled_cloud
from affordance_perception.geometry.frames import transformed
from affordance_perception.grasping.gripper import PRESETS, Gripper
from affordance_perception.messages import Fields
from affordance_perception.messages.grasps import GRASPS_TYPE, grasps_fields
from affordance_perception.messages.interchange import (
    detections_3d_fields,
    detections_fields,
    grasp_poses_fields,
)
from affordance_perception.messages.markers import gripper_markers_fields, markers_fields
from affordance_perception.messages.objects import OBJECTS_TYPE, objects_fields
from affordance_perception.messages.scene import SCENE_TYPE, scene_fields
from affordance_perception.messages.sensors import cloud_fields, header_fields, image_fields
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result
from affordance_perception.visualization.overlay import draw_overlay

TOPIC_TYPES = {
    "objects": OBJECTS_TYPE,
    "scene": SCENE_TYPE,
    "labels": "sensor_msgs/msg/Image",
    "instances": "sensor_msgs/msg/Image",
    "people": "sensor_msgs/msg/Image",
    "markers": "visualization_msgs/msg/MarkerArray",
    "overlay": "sensor_msgs/msg/Image",
    "cloud": "sensor_msgs/msg/PointCloud2",
}
GRASP_TOPIC_TYPES = {
    "grasps": GRASPS_TYPE,
    "grasp_poses": "geometry_msgs/msg/PoseArray",
    "grasp_markers": "visualization_msgs/msg/MarkerArray",
}
"""Grasps are planned while one of these has a subscriber."""
TRACKED_TOPIC_TYPES = {"tracked": OBJECTS_TYPE}
"""The one topic for frames that the network has not seen."""
LIVE_TOPIC_TYPES = {
    "detections": "vision_msgs/msg/Detection2DArray",
    "detections_3d": "vision_msgs/msg/Detection3DArray",
    "overlay/compressed": "sensor_msgs/msg/CompressedImage",
}
"""Result bags leave these out."""


def header_of(frame: Frame, result: Result | None = None) -> Fields:
    """The image's own header; with a result, the header of that result's poses."""
    return header_fields(frame.stamp_ns or 0, (result and result.target_frame) or frame.frame_id)


def overlay_of(frame: Frame, result: Result) -> Rgb:
    """With the parts' axes where they have poses, and the best grasps where those were planned."""
    if not frame.depth or result.no_depth:
        return draw_overlay(frame.rgb, result)
    if result.target_frame and frame.camera_pose:
        result = transformed(result, frame.camera_pose.inverse(), "")
    return draw_overlay(frame.rgb, result, frame.depth.intrinsics)


def topic_fields(
    topic: str, frame: Frame, result: Result, gripper: Gripper = PRESETS["default"]
) -> Fields | None:
    """None where the topic has nothing to say, as the cloud without depth."""
    header = header_of(frame, result)
    match topic:
        case "objects" | "tracked":
            fields = objects_fields(result)
        case "scene":
            fields = scene_fields(frame, result)
        case "grasps":
            fields = grasps_fields(result, gripper)
        case "grasp_poses":
            fields = grasp_poses_fields(result)
        case "detections_3d":
            fields = detections_3d_fields(result, header)
        case "markers":
            return markers_fields(result, header)
        case "grasp_markers":
            return gripper_markers_fields(result, gripper, header)
        case _:
            in_pixels = _pixel_fields(topic, frame, result)
            return in_pixels and {"header": header_of(frame)} | in_pixels
    return {"header": header} | fields


def _pixel_fields(topic: str, frame: Frame, result: Result) -> Fields | None:
    """Messages that are laid out like the image, and so stay in its optical frame."""
    match topic:
        case "detections":
            return detections_fields(result, header_of(frame))
        case "labels":
            return image_fields(result.labels)
        case "instances":
            return image_fields(result.instances)
        case "people" if result.people is not None:
            return image_fields(result.people * np.uint8(255))
        case "overlay":
            return image_fields(overlay_of(frame, result))
        case "overlay/compressed":
            jpeg = cv2.imencode(".jpg", overlay_of(frame, result)[..., ::-1])[1]
            return {"format": "rgb8; jpeg compressed bgr8", "data": jpeg.ravel()}
        case "cloud" if frame.depth and not result.no_depth:
            return cloud_fields(labelled_cloud(frame.rgb, result, frame.depth))
    return None
