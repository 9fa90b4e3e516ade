"""The node's topics, and what each says about a frame."""

from affordance_perception.geometry.cloud import labelled_cloud
from affordance_perception.messages import Fields
from affordance_perception.messages.interchange import detections_fields
from affordance_perception.messages.markers import markers_fields
from affordance_perception.messages.objects import OBJECTS_TYPE, objects_fields
from affordance_perception.messages.sensors import cloud_fields, header_fields, image_fields
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result
from affordance_perception.visualization.overlay import draw_overlay

TOPIC_TYPES = {
    "objects": OBJECTS_TYPE,
    "labels": "sensor_msgs/msg/Image",
    "instances": "sensor_msgs/msg/Image",
    "markers": "visualization_msgs/msg/MarkerArray",
    "overlay": "sensor_msgs/msg/Image",
    "cloud": "sensor_msgs/msg/PointCloud2",
}
OPTIONAL_TOPIC_TYPES = {"detections": "vision_msgs/msg/Detection2DArray"}


def header_of(frame: Frame) -> Fields:
    return header_fields(frame.stamp_ns or 0, frame.frame_id)


def topic_fields(topic: str, frame: Frame, result: Result) -> Fields | None:
    """None where the topic has nothing to say, as the cloud without depth."""
    header = header_of(frame)
    match topic:
        case "markers":
            return markers_fields(result, header)
        case "detections":
            return detections_fields(result, header)
        case "objects":
            fields = objects_fields(result)
        case "labels":
            fields = image_fields(result.labels)
        case "instances":
            fields = image_fields(result.instances)
        case "overlay":
            fields = image_fields(draw_overlay(frame.rgb, result))
        case "cloud" if frame.depth and not result.no_depth:
            fields = cloud_fields(labelled_cloud(frame.rgb, result, frame.depth))
        case _:
            return None
    return {"header": header} | fields
