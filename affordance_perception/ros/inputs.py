"""The camera's topics, while the node is active."""

import math
import posixpath
import re
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, PointCloud2

from affordance_perception.ros.subscriptions import FollowingSubscription, type_name
from affordance_perception.ros.transforms import TransformSubscriptions
from affordance_perception.sources.pairing import DEPTH_INFO, INFO, DepthPairer

_IMAGES = (Image, CompressedImage)
_PATIENCE_S, _REMIND_S, _PAUSE_S = 5.0, 30.0, 0.1
_TRANSPORTS = ("compressed", "compressedDepth", "ffmpeg", "theora", "zstd")


class Inputs:
    def __init__(self, node: Node, on_colour: Callable[[Any], None]) -> None:
        self._node, self._on_colour = node, on_colour
        self._complain_at = time.monotonic() + _PATIENCE_S
        self._received_at = -math.inf
        image, depth = (node.resolve_topic_name(name) for name in ("image", "depth"))
        self.tf = TransformSubscriptions(node)
        # The network and ``~/tracked`` are at different frames. The two hold the same messages.
        self._pairers = [DepthPairer(image, depth, transforms=self.tf.listener) for _ in range(2)]
        self.pairer, self.tracked_pairer = self._pairers
        # Where both images lie in one folder, the CameraInfo beside them is the colour camera's.
        beside = {INFO: [_info_beside(image)], DEPTH_INFO: [_info_beside(depth)]}
        if beside[INFO] == beside[DEPTH_INFO]:
            beside[DEPTH_INFO] = []
        self._colour_camera: tuple[Any, ...] = ()
        self._infos = {
            role: FollowingSubscription(
                node,
                [role] if _is_remapped(node, role) else [*beside[role], role],
                [CameraInfo],
                partial(self._calibrate, role),
                takes_latched=True,
            )
            for role in (INFO, DEPTH_INFO)
        }
        self.depth = FollowingSubscription(
            node, ["depth"], (*_IMAGES, PointCloud2), self._add_depth, queue=5
        )
        self.colour = FollowingSubscription(node, ["image"], _IMAGES, self._received, queue=3)

    def tend(self) -> None:
        """Call several times a second."""
        self._follow_infos()
        self.depth.follow()
        self.colour.follow()
        self.tf.recheck_static_links()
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
        for subscription in (*self._infos.values(), self.depth, self.colour):
            subscription.close()
        self.tf.close()

    def _calibrate(self, role: str, info: CameraInfo) -> None:
        if role == INFO:
            last, self._colour_camera = self._colour_camera, (info.header.frame_id, *info.k)
            if last not in ((), self._colour_camera) and not self._infos[DEPTH_INFO].publishers():
                self._set_info(DEPTH_INFO, None)  # it was the last camera's
        self._set_info(role, info)

    def _follow_infos(self) -> None:
        for role, subscription in self._infos.items():
            topic = subscription.topic
            subscription.follow()
            if subscription.topic != topic:
                self._set_info(role, None)
        announced = [role for role, each in self._infos.items() if each.has_publisher()]
        for pairer in self._pairers:
            pairer.announced = announced

    def _set_info(self, role: str, info: CameraInfo | None) -> None:
        for pairer in self._pairers:
            pairer.calibrate(role, info)

    def _add_depth(self, message: Any) -> None:
        arrived_ns = time.monotonic_ns()
        for pairer in self._pairers:
            pairer.add(message, arrived_ns)

    def _received(self, message: Any) -> None:
        last_at, self._received_at = self._received_at, time.monotonic()
        self._complain_at = self._received_at + _PATIENCE_S
        if self._received_at - last_at > _PAUSE_S:  # a new camera may come before the next `tend`
            self._follow_infos()
        self._on_colour(message)


def _info_beside(topic: str) -> str:
    """Where image_transport puts an image topic's CameraInfo."""
    folder, name = posixpath.split(topic)
    return posixpath.join(posixpath.dirname(folder) if name in _TRANSPORTS else folder, INFO)


def _is_remapped(node: Node, name: str) -> bool:
    """A remap of a name to itself, as in ``camera_info:=/camera_info``, shows only in argv."""
    own = node.resolve_topic_name(name, only_expand=True)
    to_itself = rf"(\w+:)?{name}:?=({name}|{own})"
    return node.resolve_topic_name(name) != own or any(re.fullmatch(to_itself, w) for w in sys.argv)
