"""The subscriptions to ``/tf`` and ``/tf_static``. Use this on the executor's thread only."""

import time
from importlib.util import find_spec
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile

from affordance_perception.messages.interchange import TF_TYPE
from affordance_perception.ros.conversion import message_class
from affordance_perception.sources.transforms import TransformListener, link_of

TF_QOS = {  # tf2's own
    "/tf": QoSProfile(depth=100),
    "/tf_static": QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL),
}
_RECHECK_S = 3.0


def has_tf() -> bool:
    return bool(find_spec("tf2_msgs"))


class TransformSubscriptions:
    def __init__(self, node: Node) -> None:
        self.listener, self._node, self._has_tf = TransformListener(), node, has_tf()
        self._subscriptions: dict[str, Any] = {}
        self._unconfirmed: set[tuple[str, str]] = set()
        self._recheck_at = 0.0
        self._open("/tf_static")

    def recheck_static_links(self) -> None:
        """Lets the node recover when one of two conflicting publishers is stopped. Call it often.

        No message withdraws a static transform. But a new subscription receives those of every
        publisher that still runs, so a contested link that does not arrive again is gone.
        """
        if time.monotonic() < self._recheck_at:
            return
        self._recheck_at = time.monotonic() + _RECHECK_S
        self.listener.buffer.withdraw(self._unconfirmed)
        self._unconfirmed = self.listener.buffer.contested()
        if self._unconfirmed:
            self._node.destroy_subscription(self._subscriptions.pop("/tf_static"))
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
                lambda message: self._received(message, topic == "/tf_static"),
                TF_QOS[topic],
            )

    def _received(self, message: Any, is_static: bool) -> None:
        self.listener.add(message, is_static)
        if is_static:
            self._unconfirmed -= set(map(link_of, message.transforms))
