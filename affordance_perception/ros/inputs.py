"""The camera's topics, while the node is active."""

import time
from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from affordance_perception.ros.subscriptions import FollowingSubscription, type_name
from affordance_perception.sources.pairing import DepthPairer

_IMAGES = (Image, CompressedImage)
_PATIENCE_S, _REMIND_S = 5.0, 30.0


class Inputs:
    def __init__(self, node: Node, on_colour: Callable[[Any], None], pairer: DepthPairer) -> None:
        self._node, self._on_colour = node, on_colour
        self._complain_at = time.monotonic() + _PATIENCE_S

        def calibration(name: str, field: str) -> FollowingSubscription:
            def keep(info: CameraInfo) -> None:
                setattr(pairer, field, info)

            return FollowingSubscription(node, name, [CameraInfo], keep, takes_latched=True)

        self.depth = FollowingSubscription(node, "depth", _IMAGES, pairer.add, queue=5)
        self._others = [
            calibration("camera_info", "info"),
            calibration("depth_camera_info", "depth_info"),
            self.depth,
        ]
        self.colour = FollowingSubscription(node, "image", _IMAGES, self._received)

    def tend(self) -> None:
        """Call several times a second."""
        for subscription in (*self._others, self.colour):
            subscription.follow()
        if time.monotonic() > self._complain_at:
            self._complain_at = time.monotonic() + _REMIND_S
            self._node.get_logger().warning(self.silence())

    def silence(self) -> str:
        """What a user needs to know when no frames come."""
        publishers = [f"{each.node_name} ({each.topic_type})" for each in self.colour.publishers()]
        topics = [
            topic
            for topic, kinds in self._node.get_topic_names_and_types()
            if {*kinds} & {*map(type_name, _IMAGES)}
            and self._node.count_publishers(topic)
            and not topic.startswith(f"{self._node.get_fully_qualified_name()}/")
        ]
        return (
            f"No frames on {self.colour.topic}. Its publishers: {', '.join(publishers) or 'none'}. "
            f"Image topics that do exist: {', '.join(topics) or 'none'}. Pass image:=TOPIC"
        )

    def close(self) -> None:
        for subscription in (*self._others, self.colour):
            subscription.close()

    def _received(self, message: Any) -> None:
        self._complain_at = time.monotonic() + _PATIENCE_S
        self._on_colour(message)
