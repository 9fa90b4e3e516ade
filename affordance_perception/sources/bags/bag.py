"""A bag of any kind, whole or split, as topics of messages."""

import logging
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import zstandard

from affordance_perception.errors import AffordanceError
from affordance_perception.messages.typestore import typestore
from affordance_perception.sources.bags import mcap_file, ros1_file, sqlite_file, video_topics
from affordance_perception.sources.bags.chunks import ZSTD_MAGIC, decompress
from affordance_perception.sources.bags.realsense_file import open_ros1_file
from affordance_perception.sources.bags.storage import (
    COMPRESSED_IMAGE,
    IMAGE,
    Storage,
    Topic,
    Undecodable,
)
from affordance_perception.sources.folders import bag_files
from affordance_perception.sources.image_messages import BadFrame, video_codec
from affordance_perception.yaml_files import read_yaml

_KINDS: dict[bytes, Callable[[Path], Storage]] = {
    mcap_file.MAGIC: mcap_file.McapFile,
    sqlite_file.MAGIC: sqlite_file.SqliteFile,
    ros1_file.MAGIC: open_ros1_file,
}
_MOST_TOPICS_NAMED = 30
_log = logging.getLogger(__name__)


class Bag:
    """Use it in a `with` block, which removes unpacked copies of its files.

    A topic of video packets appears as a topic of Images, so that no reader need know of video.
    """

    def __init__(self, path: Path) -> None:
        self.path, self._scratch = path, tempfile.TemporaryDirectory(prefix="affordance-bag-")
        files, self._faults, self.skipped = bag_files(path), [], 0
        self._parts: dict[str, Storage] = {}
        for file in files:
            if storage := self._open(file):
                self._parts[file.name] = storage
            else:
                self._faults.append(f"{file.name} is not a ROS bag, or is cut off at its start")
        self._faults += [f"{name} is missing" for name in _missing_files(path, files)]
        if not self._parts:
            self._scratch.cleanup()
            raise AffordanceError(f"{path}: {'; '.join(self._faults) or 'no bag file here'}")
        self.topics: dict[str, Topic] = {}
        for part in self._parts.values():
            for name, topic in part.topics.items():
                self.topics.setdefault(name, replace(topic, count=0)).count += topic.count
        self._videos = {
            name: self.topics[name]
            for name in self.topics_of(*video_topics.PACKET_TYPES, COMPRESSED_IMAGE)
            if self._is_video(name)
        }
        self._lead_ins: set[str] = set()
        for name, packets in self._videos.items():
            self.topics[name] = Topic(IMAGE, "cdr", packets.count)

    def __enter__(self) -> "Bag":
        return self

    def __exit__(self, *_: Any) -> None:
        self._scratch.cleanup()

    @property
    def damage(self) -> str:
        """Why some messages are lost; empty for a whole bag. Ask after reading."""
        parts = (f"{name} {part.damage}" for name, part in self._parts.items() if part.damage)
        return "; ".join([*self._faults, *parts])

    @property
    def loss(self) -> str:
        """Why what was read is not all that was recorded. Ask after reading."""
        bad = f"{self.skipped} messages could not be decoded" if self.skipped else ""
        return "; ".join(filter(None, [self.damage, bad]))

    def refusal(self, cause: str) -> AffordanceError:
        """One line with the cause and what the bag does hold."""
        held = [f"{name} ({topic.count} {topic.type_name})" for name, topic in self.topics.items()]
        if len(held) > _MOST_TOPICS_NAMED:
            held.sort(key=lambda text: "Image" not in text)
            held[_MOST_TOPICS_NAMED:] = [f"{len(held) - _MOST_TOPICS_NAMED} more"]
        damage = self.damage and f" ({self.damage})"
        return AffordanceError(
            f"{self.path}: {cause}{damage}. It holds: {', '.join(held) or 'nothing'}"
        )

    def topics_of(self, *type_names: str) -> list[str]:
        """Those with at least one message that ROS serialised."""
        return [
            name
            for name, topic in self.topics.items()
            if topic.type_name in type_names and topic.count and topic.encoding in ("cdr", "ros1")
        ]

    def records(self, topic: str) -> Iterator[tuple[int, bytes]]:
        """Record times and serialised messages, in the order recorded."""
        if topic not in self._videos:
            yield from self._stored(topic)
            return
        video = video_topics.VideoDecoder(partial(_deserialise, self._videos[topic]))
        yield from video.images(self._stored(topic))
        if video.lead_in and topic not in self._lead_ins:
            self._lead_ins.add(topic)
            _log.warning(
                "%s: %s starts with %d packets that come before a keyframe, and hold no image",
                self.path,
                topic,
                video.lead_in,
            )

    def skip(self, what: str, error: BadFrame) -> None:
        """Names a message that cannot be used, and counts it towards `loss`."""
        self.skipped += 1
        _log.error("error: %s: skipped %s: %s", self.path, what, error)

    def as_cdr(self, topic: str, data: bytes) -> bytes:
        return _as_cdr(self.topics[topic], data)

    def deserialise(self, topic: str, data: bytes) -> Any:
        """A message with ROS 2's field names, also from a ROS 1 bag."""
        return _deserialise(self.topics[topic], data)

    def _stored(self, topic: str) -> Iterator[tuple[int, bytes]]:
        for part in self._parts.values():
            if topic in part.topics:
                yield from part.messages(topic)

    def _is_video(self, topic: str) -> bool:
        if self.topics[topic].type_name != COMPRESSED_IMAGE:
            return True
        for _, data in islice(self._stored(topic), 10):
            with suppress(BadFrame):
                return bool(video_codec(self.deserialise(topic, data)))
        return False

    def _open(self, file: Path) -> Storage | None:
        with file.open("rb") as stream:
            start = stream.read(16)
        copy = Path(self._scratch.name) / file.name.removesuffix(".zstd")
        journal = Path(f"{file}-wal")
        if start.startswith(ZSTD_MAGIC) and file != copy:
            with file.open("rb") as packed, copy.open("wb") as unpacked:
                try:
                    zstandard.ZstdDecompressor().copy_stream(packed, unpacked)
                except zstandard.ZstdError as error:
                    self._faults.append(f"{file.name} is damaged ({error})")
            return self._open(copy)
        if start == sqlite_file.MAGIC and journal.exists() and journal.stat().st_size:
            # A killed recorder leaves its last messages in the journal. Merge them in a copy.
            for each in (file, journal):
                shutil.copyfile(each, copy.with_name(each.name))
            with closing(sqlite3.connect(copy)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            file = copy
        return next((kind(file) for magic, kind in _KINDS.items() if start.startswith(magic)), None)


def _as_cdr(kind: Topic, data: bytes) -> bytes:
    if isinstance(data, Undecodable):
        raise BadFrame(data.decode())
    try:
        if kind.encoding == "ros1":
            return bytes(typestore().ros1_to_cdr(data, kind.type_name))
        return decompress("zstd", data) if data.startswith(ZSTD_MAGIC) else data
    except Exception as error:
        raise BadFrame(f"a message is damaged ({error})") from error


def _deserialise(kind: Topic, data: bytes) -> Any:
    cdr = _as_cdr(kind, data)
    try:
        return typestore().deserialize_cdr(cdr, kind.type_name)
    except Exception as error:  # rosbags' generated code raises whatever the bytes lead to
        raise BadFrame(f"a message is damaged ({error})") from error


def _missing_files(folder: Path, present: list[Path]) -> list[str]:
    """The files that the metadata promises and the folder lacks. A bag needs no sound metadata."""
    try:
        listed = read_yaml(folder / "metadata.yaml")["rosbag2_bagfile_information"][
            "relative_file_paths"
        ]
        names = [Path(name).name.removesuffix(".zstd") for name in listed]
    except (AffordanceError, KeyError, TypeError):
        return []
    if len(names) <= len(present):  # they may have been renamed
        return []
    return sorted(set(names) - {file.name.removesuffix(".zstd") for file in present})
