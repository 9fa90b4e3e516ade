"""The node's publishers. All but ``~/objects`` are built only while someone subscribes."""

from collections.abc import Collection
from importlib.util import find_spec
from typing import Any

from rclpy.node import Node
from rclpy.publisher import PublisherEventCallbacks

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.messages.interchange import TF_TYPE, transforms_fields
from affordance_perception.messages.topics import (
    GRASP_TOPIC_TYPES,
    LIVE_TOPIC_TYPES,
    TOPIC_TYPES,
    TRACKED_TOPIC_TYPES,
    header_of,
    topic_fields,
)
from affordance_perception.ros.conversion import message_class, to_message
from affordance_perception.ros.transforms import TF_QOS
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

_QUEUE = 5
_TYPES = TOPIC_TYPES | GRASP_TOPIC_TYPES | TRACKED_TOPIC_TYPES | LIVE_TOPIC_TYPES


class Outputs:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._tf: Any = None
        self._publishers = {
            topic: node.create_publisher(
                message_class(kind),
                f"~/{topic}",
                _QUEUE,
                # Each default QoS event handler would slow every spin of the executor.
                event_callbacks=PublisherEventCallbacks(use_default_callbacks=False),
            )
            for topic, kind in _TYPES.items()
            if topic not in LIVE_TOPIC_TYPES or find_spec(kind.partition("/")[0])
        }

    def open_tf(self) -> None:
        if self._tf is None:
            self._tf = self._node.create_publisher(message_class(TF_TYPE), "/tf", TF_QOS["/tf"])

    def is_wanted(self, topic: str) -> bool:
        return bool(self._publishers[topic].get_subscription_count())

    def wanted(self) -> list[str]:
        """The topics that a detection goes to, besides ``~/objects``."""
        topics = (t for t in self._publishers if t not in ("objects", *TRACKED_TOPIC_TYPES))
        return list(filter(self.is_wanted, topics))

    def publish_tf(self, frame: Frame, result: Result) -> None:
        prefix = self._node.get_fully_qualified_name()
        frames = transforms_fields(result, header_of(frame, result), prefix)
        if frames["transforms"]:
            self._tf.publish(to_message(TF_TYPE, frames))

    def publish(
        self, topics: Collection[str], frame: Frame, result: Result, gripper: Gripper
    ) -> None:
        for topic in topics:
            if message := self.message(topic, frame, result, gripper):
                self.send(topic, message)

    def message(self, topic: str, frame: Frame, result: Result, gripper: Gripper) -> Any:
        """None where the topic has nothing to say about this frame."""
        fields = topic_fields(topic, frame, result, gripper)
        return to_message(_TYPES[topic], fields) if fields else None

    def send(self, topic: str, message: Any) -> None:
        self._publishers[topic].publish(message)
