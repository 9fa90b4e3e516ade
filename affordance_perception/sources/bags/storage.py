"""What every kind of bag file offers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

IMAGE, COMPRESSED_IMAGE = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"
POINT_CLOUD = "sensor_msgs/msg/PointCloud2"


class Undecodable(bytes):
    """Stands in a message's place, and holds the reason that there is none."""


@dataclass
class Topic:
    type_name: str
    """In ROS 2's spelling: ``sensor_msgs/msg/Image``."""
    encoding: str
    """cdr, ros1, or something that is not ROS."""
    count: int = 0


class Storage(Protocol):
    topics: dict[str, Topic]

    @property
    def damage(self) -> str:
        """Empty for a whole file. It may be set only once reading meets the damage."""
        ...

    def messages(self, topic: str) -> Iterator[tuple[int, bytes]]:
        """Record times and serialised messages. Several of these may run at once."""
        ...


def ros2_type_name(name: str) -> str:
    name = name.replace("tf/tfMessage", "tf2_msgs/TFMessage")  # ROS 1's older twin
    return name.replace("/", "/msg/") if name.count("/") == 1 else name
