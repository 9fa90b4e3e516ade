"""The node's publishers. All but ``~/objects`` are built only while someone subscribes."""

from importlib.util import find_spec
from typing import Any

from rclpy.node import Node

from affordance_perception.messages.interchange import transforms_fields
from affordance_perception.messages.topics import (
    OPTIONAL_TOPIC_TYPES,
    TOPIC_TYPES,
    header_of,
    topic_fields,
)
from affordance_perception.ros.conversion import message_class, to_message
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

_QUEUE, _TF_TYPE = 5, "tf2_msgs/msg/TFMessage"


class Outputs:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._tf: Any = None
        self._publishers = [
            (topic, kind, node.create_publisher(message_class(kind), f"~/{topic}", _QUEUE))
            for topic, kind in (TOPIC_TYPES | OPTIONAL_TOPIC_TYPES).items()
            if topic in TOPIC_TYPES or find_spec(kind.partition("/")[0])
        ]

    def open_tf(self) -> None:
        if self._tf is None:
            self._tf = self._node.create_publisher(message_class(_TF_TYPE), "/tf", 100)

    def publish(self, frame: Frame, result: Result, with_tf: bool) -> None:
        # TF goes first, so that a part can be looked up once its object arrives.
        if with_tf and self._tf is not None:
            frames = transforms_fields(
                result, header_of(frame), self._node.get_fully_qualified_name()
            )
            if frames["transforms"]:
                self._tf.publish(to_message(_TF_TYPE, frames))
        for topic, kind, publisher in self._publishers:
            wanted = topic == "objects" or publisher.get_subscription_count()
            if wanted and (fields := topic_fields(topic, frame, result)):
                publisher.publish(to_message(kind, fields))
