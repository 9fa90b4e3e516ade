"""A bag's camera published again, with its transforms and ``/clock``."""

import heapq
import posixpath
import time
from collections.abc import Iterator
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from rclpy.serialization import deserialize_message
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo

from affordance_perception.errors import AffordanceError
from affordance_perception.messages.interchange import TF_TYPE
from affordance_perception.ros.conversion import message_class
from affordance_perception.ros.player import publishing, wait_for_subscriber, wait_until_delivered
from affordance_perception.ros.transforms import TF_QOS, has_tf
from affordance_perception.sources.alignment import names_a_rectified_image
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.cameras import CameraTopics
from affordance_perception.sources.bags.transforms import tf_topics
from affordance_perception.sources.image_messages import BadFrame

_LONGEST_PAUSE_S, _TICK_S = 2.0, 0.02


def play_bag(bag: Bag, topics: CameraTopics, image_topic: str, speed: float, loop: bool) -> None:
    """Each topic goes out under its recorded name, and under the name that the node listens on."""
    with publishing() as node:
        folder = posixpath.dirname(image_topic)
        names = {topic: {topic} for topic in vars(topics).values() if topic}
        for role, topic in vars(topics).items():
            if topic:
                names[topic].add(image_topic if role == "image" else posixpath.join(folder, role))
        publishers = {topic: _publishers(node, bag, topic, names[topic]) for topic in names}
        tf = tf_topics(bag) if has_tf() else {}
        for name, topic in tf.items():
            publishers[topic] = [node.create_publisher(message_class(TF_TYPE), name, TF_QOS[name])]
        clock = node.create_publisher(Clock, "/clock", 10)
        wait_for_subscriber(node, publishers[topics.image])
        disguised = _disguised_infos(topics, image_topic)
        while True:
            for recorded_ns, topic, data in _paced(_merged(bag, topics, tf), speed):
                clock.publish(Clock(clock=Time(nanoseconds=recorded_ns).to_msg()))
                try:
                    message: Any = topic and bag.as_cdr(topic, data)
                    if topic in disguised:
                        bag.deserialise(topic, data)  # names a damaged one
                        message = _rectified(deserialize_message(message, CameraInfo))
                except BadFrame as error:
                    bag.skip(f"a message on {topic}", error)
                    continue
                for publisher in publishers.get(topic, ()):
                    publisher.publish(message)
            if not loop:
                break
            time.sleep(0.1 / speed)
        wait_until_delivered(node)
    if bag.loss:
        raise AffordanceError(f"{bag.path}: played in part: {bag.loss}")


def _publishers(node: Node, bag: Bag, topic: str, names: set[str]) -> list[Any]:
    kind = bag.topics[topic].type_name
    latched = (
        DurabilityPolicy.TRANSIENT_LOCAL if kind.endswith("Info") else DurabilityPolicy.VOLATILE
    )
    qos = QoSProfile(depth=5, durability=latched)
    resolved = sorted({node.resolve_topic_name(name) for name in names})
    return [node.create_publisher(message_class(kind), name, qos) for name in resolved]


def _disguised_infos(topics: CameraTopics, image_topic: str) -> set[str | None]:
    """Only a recorded topic's name said that P applies. Under another name, K must say it."""
    infos = set()
    if names_a_rectified_image(str(topics.image)) > names_a_rectified_image(image_topic):
        infos.add(topics.camera_info or topics.depth_camera_info)
    if names_a_rectified_image(str(topics.depth)) and topics.camera_info:
        infos |= {topics.depth_camera_info} - {topics.camera_info}
    return infos


def _rectified(message: CameraInfo) -> CameraInfo:
    """With P's intrinsics as K, and no distortion."""
    if message.p[0] > 0:
        message.k = message.p.reshape(3, 4)[:, :3].ravel()
    message.d = []
    return message


def _merged(bag: Bag, topics: CameraTopics, tf: dict[str, str]) -> Iterator[tuple[int, str, bytes]]:
    def stream(topic: str) -> Iterator[tuple[int, str, bytes]]:
        return ((recorded_ns, topic, data) for recorded_ns, data in bag.records(topic))

    colour_last = dict.fromkeys(filter(None, reversed(vars(topics).values())))
    streams = map(stream, [*tf.values(), *colour_last])
    return heapq.merge(*streams, key=lambda record: record[0])


def _paced(
    records: Iterator[tuple[int, str, bytes]], speed: float
) -> Iterator[tuple[int, str, bytes]]:
    """Records when they are due, with ticks of no topic between them. Long pauses are cut short."""
    last_ns, due = None, time.monotonic()
    for record in records:
        if last_ns is not None:
            pause_s = min(max(0, record[0] - last_ns) / 1e9, _LONGEST_PAUSE_S)
            due = max(due + pause_s / speed, time.monotonic())
            while (left_s := due - time.monotonic()) > 0:
                yield max(last_ns, record[0] - round(left_s * speed * 1e9)), "", b""
                time.sleep(min(left_s, _TICK_S))
        last_ns = record[0]
        yield record
