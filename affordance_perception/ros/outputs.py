"""The node's topics. All but ``~/objects`` are built only while someone subscribes."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

from rclpy.node import Node
from sensor_msgs.msg import Image, PointCloud2
from std_msgs.msg import Header
from visualization_msgs.msg import MarkerArray

from affordance_perception.arrays import Rgb
from affordance_perception.geometry.camera import DepthImage
from affordance_perception.geometry.cloud import labelled_cloud
from affordance_perception.inference import Result
from affordance_perception.inference.overlay import draw_overlay
from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.images import cloud_message, image_message
from affordance_perception.ros.markers import markers_message
from affordance_perception.ros.objects import (
    detections_message,
    objects_message,
    transforms_message,
)

_QUEUE = 5


class Outputs:
    def __init__(self, node: Node) -> None:
        self._node, self._tf = node, None
        kinds = {
            "objects": AffordanceObjectArray,
            "labels": Image,
            "instances": Image,
            "overlay": Image,
            "cloud": PointCloud2,
            "markers": MarkerArray,
        }
        if find_spec("vision_msgs"):
            from vision_msgs.msg import Detection2DArray

            kinds["detections"] = Detection2DArray
        self._publishers = {
            name: node.create_publisher(kind, f"~/{name}", _QUEUE) for name, kind in kinds.items()
        }

    def open_tf(self) -> None:
        if self._tf is None:
            from tf2_msgs.msg import TFMessage

            self._tf = self._node.create_publisher(TFMessage, "/tf", 100)

    def publish(
        self, header: Header, rgb: Rgb, depth: DepthImage | None, result: Result, with_tf: bool
    ) -> None:
        # Frames go first, so that they can be looked up once their objects arrive.
        if with_tf and self._tf is not None:
            frames = transforms_message(result, header, self._node.get_fully_qualified_name())
            if frames.transforms:
                self._tf.publish(frames)
        self._publishers["objects"].publish(objects_message(result, header))

        builders: dict[str, Callable[[], Any]] = {
            "labels": lambda: image_message(result.labels, header),
            "instances": lambda: image_message(result.instances, header),
            "detections": lambda: detections_message(result, header),
            "markers": lambda: markers_message(result, header),
            "overlay": lambda: image_message(draw_overlay(rgb, result), header),
        }
        if depth:
            builders["cloud"] = lambda: cloud_message(labelled_cloud(rgb, result, depth), header)
        for name, build in builders.items():
            publisher = self._publishers.get(name)
            if publisher is not None and publisher.get_subscription_count():
                publisher.publish(build())
