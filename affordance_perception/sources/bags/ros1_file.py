"""ROS 1 bags. rosbags needs the index at the end, so a bag that lacks it is read from the start."""

import io
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from rosbags.rosbag1 import Reader, ReaderError

from affordance_perception.sources.bags.chunks import decompress
from affordance_perception.sources.bags.storage import Topic, ros2_type_name

MAGIC = b"#ROSBAG V2.0\n"
_MESSAGE, _CHUNK, _CONNECTION = b"\x02", b"\x05", b"\x07"


class Ros1File:
    def __init__(self, path: Path) -> None:
        self._path, self.damage = path, ""
        self.topics: dict[str, Topic] = {}
        try:
            with Reader(path) as reader:
                found = [(c.topic, c.msgtype, c.msgcount) for c in reader.connections]
            self._indexed = True
        except (ReaderError, struct.error):
            self._indexed, self.damage = False, "is cut off or has no index"
            found = [(topic, kind, 1) for topic, kind, _, _ in self._scan()]
        for topic, kind, count in found:
            self.topics.setdefault(topic, Topic(ros2_type_name(kind), "ros1")).count += count

    def messages(self, topic: str) -> Iterator[tuple[int, bytes]]:
        if not self._indexed:
            yield from ((time_ns, data) for name, _, time_ns, data in self._scan() if name == topic)
            return
        try:
            with Reader(self._path) as reader:
                connections = [each for each in reader.connections if each.topic == topic]
                yield from ((time_ns, data) for _, time_ns, data in reader.messages(connections))
        except Exception as error:  # each decompressor has errors of its own
            self.damage = f"is damaged ({error})"

    def _scan(self) -> Iterator[tuple[str, str, int, bytes]]:
        connections = {}
        with self._path.open("rb") as file:
            file.seek(len(MAGIC))
            try:
                for header, data in _records(file):
                    if header["op"] == _CONNECTION:
                        connections[header["conn"]] = (
                            header["topic"].decode(),
                            _fields(data)["type"].decode(),
                        )
                    elif header["op"] == _MESSAGE:
                        seconds, nanoseconds = struct.unpack("<II", header["time"])
                        yield *connections[header["conn"]], seconds * 10**9 + nanoseconds, data
            except Exception as error:
                self.damage = f"is cut off or damaged ({error})"


def _records(file: BinaryIO) -> Iterator[tuple[dict[str, bytes], bytes]]:
    while header := _fields(file.read(_length(file))):
        length = _length(file)
        if header["op"] == _CHUNK:
            # A recorder writes a chunk's length only as it closes the chunk.
            inner = decompress(header["compression"].decode(), file.read(length or -1))
            yield from _records(io.BytesIO(inner))
        elif len(data := file.read(length)) == length:
            yield header, data


def _fields(header: bytes) -> dict[str, bytes]:
    file, fields = io.BytesIO(header), {}
    while field := file.read(_length(file)):
        name, _, value = field.partition(b"=")
        fields[name.decode()] = value
    return fields


def _length(file: BinaryIO) -> int:
    return int.from_bytes(file.read(4), "little")
