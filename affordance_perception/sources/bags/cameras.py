"""Which of a bag's topics make up the camera."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, takewhile
from posixpath import basename, dirname
from typing import Any

from affordance_perception.messages.objects import OBJECTS_TYPE
from affordance_perception.sources.alignment import names_aligned_depth
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.storage import COMPRESSED_IMAGE, IMAGE, POINT_CLOUD
from affordance_perception.sources.cloud_messages import is_cloud, is_organised
from affordance_perception.sources.image_messages import BadFrame, encoding_of

_IMAGES = IMAGE, COMPRESSED_IMAGE
_TRANSPORTS = "zstd", "compressedDepth", "compressed", "ffmpeg", "foxglove"  # the most exact first
_INFO = "sensor_msgs/msg/CameraInfo"


@dataclass(frozen=True)
class CameraTopics:
    image: str | None = None
    depth: str | None = None
    camera_info: str | None = None
    depth_camera_info: str | None = None


def image_topics(bag: Bag) -> tuple[dict[str, Any], dict[str, Any]]:
    """Image topics, then depth topics, each with a message. Our own outputs are neither."""
    ours = _our_namespaces(bag)
    images, depths = dict[str, Any](), dict[str, Any]()
    for topic in bag.topics_of(*_IMAGES):
        is_ours = dirname(topic.removesuffix("/compressed")) in ours
        if not is_ours and (message := _first_message(bag, topic)[0]):
            words = encoding_of(message)
            is_depth = any(word in words for word in ("depth", "16uc1", "32fc1"))
            is_depth |= "mono16" in words and "depth" in topic.lower()
            (depths if is_depth else images)[topic] = message
    return images, depths


def choose_camera(bag: Bag, asked: CameraTopics) -> CameraTopics:
    """Fills in what was not asked for. Where that would be a guess, it refuses."""
    if bag.topics and all(each.encoding not in ("cdr", "ros1") for each in bag.topics.values()):
        encodings = ", ".join(sorted({each.encoding for each in bag.topics.values()}))
        raise bag.refusal(f"this is not a ROS bag: its messages are {encodings}")
    images, depths = image_topics(bag)
    image = find_topic(bag, asked.image, *_IMAGES) or _only_colour_topic(bag, images)
    depth = find_topic(bag, asked.depth, *_IMAGES, POINT_CLOUD)
    if not depth and image in images and (depths := depths or _cloud_topics(bag, image)):
        # Depth in another frame is taken too if it is the only one, to be registered to the colour.
        frame_id = images[image].header.frame_id.lstrip("/")
        aligned = [
            name for name, first in depths.items() if first.header.frame_id.lstrip("/") == frame_id
        ]
        fit = {
            name: (names_aligned_depth(name) or "align" in name, _kinship(name, image))
            for name in aligned or depths
        }
        best = [name for name in fit if fit[name] == max(fit.values())]
        best = _one_transport_each(best)
        if aligned and len(best) > 1:
            raise bag.refusal(f"choose a depth topic with --depth-topic: {', '.join(best)}")
        depth = best[0]
    is_depth_image = depth in bag.topics_of(*_IMAGES)
    info = find_topic(bag, asked.camera_info, _INFO) or _info_beside(bag, image)
    depth_info = find_topic(bag, asked.depth_camera_info, _INFO) or (
        _info_beside(bag, str(depth)) if is_depth_image else None
    )
    return CameraTopics(image, depth, info, depth_info)


def find_topic(bag: Bag, name: str | None, *type_names: str) -> str | None:
    """The bag's own spelling of a topic that a user typed, with or without the first slash."""
    if not name:
        return None
    for topic in bag.topics_of(*type_names):
        if topic.strip("/") == name.strip().strip("/"):
            return topic
    raise bag.refusal(f"it has no {' or '.join(type_names)} messages on {name}")


def _our_namespaces(bag: Bag) -> set[str]:
    return {dirname(topic) for topic in bag.topics_of(OBJECTS_TYPE)}


def _cloud_topics(bag: Bag, image: str) -> dict[str, Any]:
    """Point clouds that may stand in for a depth image, each with a message.

    If none is organised, the camera's own is given anyway, so that the user is told what is wrong.
    """
    clouds = {
        topic: message
        for topic in bag.topics_of(POINT_CLOUD)
        if dirname(topic) not in _our_namespaces(bag) and (message := _first_message(bag, topic)[0])
    }
    organised = {topic: message for topic, message in clouds.items() if is_organised(message)}
    return organised or {name: first for name, first in clouds.items() if _kinship(name, image)}


def _only_colour_topic(bag: Bag, images: dict[str, Any]) -> str:
    colour = [
        name
        for name, first in images.items()
        if not encoding_of(first).startswith(("mono", "8uc1"))
    ]
    candidates = _one_transport_each(colour or images)
    if not candidates:
        faults = {topic: _first_message(bag, topic)[1] for topic in bag.topics_of(*_IMAGES)}
        causes = "".join(f"; on {topic}, {fault}" for topic, fault in faults.items() if fault)
        raise bag.refusal(f"it has no colour or grey images{causes}")
    if len(candidates) > 1:
        raise bag.refusal(f"choose a colour topic with --topic: {', '.join(candidates)}")
    return candidates[0]


def _one_transport_each(topics: Iterable[str]) -> list[str]:
    """`ros2 bag record -a` stores each image once more for every image_transport plugin."""
    ranks = {
        name: _TRANSPORTS.index(basename(name)) if basename(name) in _TRANSPORTS else -1
        for name in topics
    }
    best: dict[str, str] = {}
    for name in sorted(ranks, key=ranks.__getitem__):
        is_copy = ranks[name] >= 0 or dirname(name) in ranks
        best.setdefault(dirname(name) if is_copy else name, name)
    return sorted(best.values())


def _info_beside(bag: Bag, image: str) -> str | None:
    """The CameraInfo nearest in the topic tree, unless it belongs to another camera."""
    others = [name for name in bag.topics_of(*_IMAGES) if name != image]
    own = [
        info
        for info in bag.topics_of(_INFO)
        if all(_kinship(info, image) >= _kinship(info, other) for other in others)
        and _kinship(info, image) >= info.strip("/").count("/") - 1
    ]
    return max(own, key=lambda info: (_kinship(info, image), -len(info)), default=None)


def _kinship(first: str, second: str) -> int:
    """How many leading names two topics share."""
    pairs = zip(first.strip("/").split("/"), second.strip("/").split("/"), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _first_message(bag: Bag, topic: str) -> tuple[Any, str]:
    """Or None and the reason. A plugin that cannot pack an encoding sends empty messages."""
    fault = ""
    for _, data in islice(bag.records(topic), 10):
        try:
            message = bag.deserialise(topic, data)
            if len(message.data):
                if not is_cloud(message):
                    encoding_of(message)  # it refuses a header that is cut off
                return message, ""
            fault = "the messages are empty"
        except BadFrame as error:
            fault = str(error)
    return None, fault
