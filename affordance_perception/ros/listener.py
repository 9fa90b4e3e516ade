"""A running node's results and health, for the viewer."""

import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.exceptions import InvalidTopicNameException
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.validate_full_topic_name import validate_full_topic_name
from rosgraph_msgs.msg import Clock

from affordance_perception.errors import AffordanceError
from affordance_perception.messages.objects import OBJECTS_TYPE
from affordance_perception.ros.conversion import message_class
from affordance_perception.ros.player import publishing

_QUEUE, _DIAGNOSTICS_QUEUE = 5, 100  # every node of a robot reports on /diagnostics


class Listener:
    def __init__(self, node: Node, watched: str) -> None:
        self._node, self._watched = node, watched
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(node)

    def follow(self, types: Mapping[str, str], callback: Callable[[str, Any], None]) -> None:
        """Takes the watched node's own topics. `callback` gets a topic and its message."""
        for topic, kind in types.items():
            self._node.create_subscription(
                message_class(kind), f"{self._watched}/{topic}", partial(callback, topic), _QUEUE
            )

    def follow_health(self, callback: Callable[[int, str, dict[str, str]], None]) -> None:
        """`callback` gets the level, the message and the values."""

        def received(report: DiagnosticArray) -> None:
            for status in report.status:
                if status.name == self._watched.lstrip("/"):
                    values = {pair.key: pair.value for pair in status.values}
                    callback(ord(status.level), status.message, values)

        self._node.create_subscription(
            DiagnosticArray, "/diagnostics", received, _DIAGNOSTICS_QUEUE
        )

    def follow_clock(self, callback: Callable[[float], None]) -> None:
        """`callback` gets the simulated time in seconds, if anything publishes one."""

        def received(message: Any) -> None:
            callback(message.clock.sec + message.clock.nanosec / 1e9)

        newest = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
        self._node.create_subscription(Clock, "/clock", received, newest)

    def running_nodes(self) -> list[str]:
        return [
            topic.rpartition("/")[0]
            for topic, kinds in self._node.get_topic_names_and_types()
            if OBJECTS_TYPE in kinds
            and topic.endswith("/objects")
            and self._node.count_publishers(topic)
        ]

    def spin(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            self._executor.spin_once(left)


@contextmanager
def listening(watched: str) -> Iterator[Listener]:
    """Takes a node's full name. Ctrl-C and SIGTERM end the block quietly."""
    try:
        validate_full_topic_name(watched)
    except InvalidTopicNameException:
        raise AffordanceError(f"{watched!r} is no node's name, as /robot/affordance is") from None
    with publishing(f"affordance_view_{os.getpid()}") as node:
        yield Listener(node, watched)
