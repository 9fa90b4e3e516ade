"""Results as a ROS 2 MCAP bag with the node's topics and their definitions."""

from pathlib import Path
from typing import Any

from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from affordance_perception.files import naming
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.messages.topics import (
    GRASP_TOPIC_TYPES,
    TOPIC_TYPES,
    TRACKED_TOPIC_TYPES,
    topic_fields,
)
from affordance_perception.messages.typestore import serialise, typestore
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

_METADATA_VERSION = 8  # the oldest that rosbags writes, so that the most distributions read it
_IMAGE_PERIOD_NS = 10**9


class ResultBag:
    def __init__(
        self, folder: Path, gripper: Gripper | None = None, is_tracked: bool = False
    ) -> None:
        """With the `gripper` that grasps are planned for, it also has their topics."""
        self._topics = TOPIC_TYPES | (GRASP_TOPIC_TYPES if gripper else {})
        self._topics |= TRACKED_TOPIC_TYPES if is_tracked else {}
        self._gripper = gripper or Gripper()
        self._writer = Writer(folder, version=_METADATA_VERSION, storage_plugin=StoragePlugin.MCAP)  # type: ignore[arg-type]
        self._writer.set_compression(CompressionMode.STORAGE, CompressionFormat.ZSTD)
        self._connections: dict[str, Any] = {}
        self._folder, self._time_ns = folder, 0

    def add(self, frame: Frame, result: Result) -> None:
        with naming(self._folder):
            self._write(frame, result)

    def close(self) -> None:
        if self._connections:
            with naming(self._folder):
                self._writer.close()

    def _write(self, frame: Frame, result: Result) -> None:
        if not self._connections:
            self._writer.open()
        times = frame.recorded_ns, frame.stamp_ns, self._time_ns + _IMAGE_PERIOD_NS
        self._time_ns = next(each for each in times if each is not None)
        for topic, kind in (TRACKED_TOPIC_TYPES if result.is_carried else self._topics).items():
            if fields := topic_fields(topic, frame, result, self._gripper):
                if topic not in self._connections:
                    self._connections[topic] = self._writer.add_connection(
                        f"/affordance/{topic}", kind, typestore=typestore()
                    )
                self._writer.write(self._connections[topic], self._time_ns, serialise(kind, fields))
