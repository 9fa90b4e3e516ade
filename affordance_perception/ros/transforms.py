"""The subscriptions to ``/tf`` and ``/tf_static``. Use this on the executor's thread only."""

from importlib.util import find_spec
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile

from affordance_perception.messages.interchange import TF_TYPE
from affordance_perception.ros.conversion import message_class
from affordance_perception.sources.transforms import TransformListener

TF_QOS = {  # tf2's own
    "/tf": QoSProfile(depth=100),
    "/tf_static": QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL),
}


def has_tf() -> bool:
    return bool(find_spec("tf2_msgs"))


class TransformSubscriptions:
    def __init__(self, node: Node) -> None:
        self.listener, self._node, self._has_tf = TransformListener(), node, has_tf()
        self._subscriptions: dict[str, Any] = {}
        self._open("/tf_static")

    def follow_moving_frames(self) -> None:
        """Only once they are needed: an arm sends hundreds of messages a second."""
        self._open("/tf")

    def close(self) -> None:
        while self._subscriptions:
            self._node.destroy_subscription(self._subscriptions.popitem()[1])

    def _open(self, topic: str) -> None:
        if self._has_tf and topic not in self._subscriptions:
            self._subscriptions[topic] = self._node.create_subscription(
                message_class(TF_TYPE),
                topic,
                lambda message: self.listener.add(message, topic == "/tf_static"),
                TF_QOS[topic],
            )
