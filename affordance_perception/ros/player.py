"""Frames published as a camera publishes them."""

import logging
import posixpath
import signal
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import rclpy
from rclpy.duration import Duration
from rclpy.exceptions import InvalidTopicNameException
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header

from affordance_perception.errors import AffordanceError
from affordance_perception.ros.conversion import camera_info_message, image_message
from affordance_perception.ros.middleware import configure_middleware
from affordance_perception.structures.frame import Frame

_IMAGE_PERIOD_S, _SETTLE_S, _MOST_SETTLE_S = 1.0, 0.5, 3.0
_log = logging.getLogger(__name__)


@contextmanager
def publishing(name: str = "affordance_play") -> Iterator[Node]:
    """A node for as long as the block lasts. Ctrl-C and SIGTERM end the block quietly."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    configure_middleware()
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    node = rclpy.create_node(name)
    try:
        with suppress(KeyboardInterrupt):
            yield node
    except (InvalidTopicNameException, rclpy_implementation.RCLError) as error:
        raise AffordanceError(f"cannot publish: {' '.join(str(error).split())}") from error
    finally:
        node.destroy_node()
        rclpy.try_shutdown()


def wait_for_subscriber(node: Node, publishers: Sequence[Any]) -> None:
    """Until one of `publishers` is heard, and the subscriber has found our other topics too."""
    _log.info("Waiting for a subscriber on %s", " or ".join(each.topic_name for each in publishers))
    while not any(each.get_subscription_count() for each in publishers):
        time.sleep(0.05)
    give_up_at = time.monotonic() + _MOST_SETTLE_S  # a subscriber of another QoS never matches
    while True:
        matches = [each.get_subscription_count() for each in node.publishers]
        time.sleep(_SETTLE_S)  # it finds us a moment after we find it, and may subscribe anew
        wanted = [node.count_subscribers(each.topic_name) for each in node.publishers]
        if matches == wanted or time.monotonic() > give_up_at:
            break
    _log.info("Playing")


def wait_until_delivered(node: Node) -> None:
    """What is still on its way when the node ends is lost, such as the last frame's depth."""
    for publisher in node.publishers:
        publisher.wait_for_all_acked(Duration(seconds=5))


def play_frames(
    frames: Iterable[Frame], topic: str, frame_id: str, rate: float | None, live: bool
) -> None:
    with publishing() as node:
        _Player(node, topic, frame_id).play(frames, rate, live)


class _Player:
    def __init__(self, node: Node, topic: str, frame_id: str) -> None:
        self._node, self._topic, self._frame_id = node, topic, frame_id
        self._colour = node.create_publisher(Image, topic, 5)
        self._depth: Any = None
        self._info: Any = None

    def play(self, frames: Iterable[Frame], rate: float | None, live: bool) -> None:
        last: Frame | None = None
        due = 0.0
        for frame in frames:
            if last is None:
                self._start(frame)
                due = time.monotonic()
                if live:  # this frame has aged while we waited
                    last = frame
                    continue
            else:
                due = max(
                    due + (1 / rate if rate else _own_period_s(last, frame, live)), time.monotonic()
                )
            wait_s = max(0.0, due - time.monotonic())
            if not live:
                time.sleep(wait_s)
            self._publish(frame)
            if live:
                time.sleep(wait_s)
            last = frame
        wait_until_delivered(self._node)

    def _start(self, frame: Frame) -> None:
        if frame.depth:
            folder = posixpath.dirname(self._topic)
            self._depth = self._node.create_publisher(Image, posixpath.join(folder, "depth"), 5)
            self._info = self._node.create_publisher(
                CameraInfo, posixpath.join(folder, "camera_info"), 5
            )
        wait_for_subscriber(self._node, [self._colour])

    def _publish(self, frame: Frame) -> None:
        stamp = self._node.get_clock().now().to_msg()
        header = Header(stamp=stamp, frame_id=self._frame_id)
        if frame.depth and self._depth and self._info:
            intrinsics = frame.depth.intrinsics.at_size(*frame.rgb.shape[1::-1])
            self._info.publish(camera_info_message(intrinsics, header))
            self._depth.publish(image_message(frame.depth.depth_m, header))
        self._colour.publish(image_message(frame.rgb, header))


def _own_period_s(last: Frame, frame: Frame, live: bool) -> float:
    if last.stamp_ns is None or frame.stamp_ns is None:
        return _IMAGE_PERIOD_S
    return 0.0 if live else max(0, frame.stamp_ns - last.stamp_ns) / 1e9
