"""A recording by the RealSense Viewer or SDK, presented as a ROS driver would have published it.

The file is a ROS 1 bag with these differences:

- The header's frame id holds a format version. Here each stream gets a frame of its own.
- From version "1", each image is followed by a float: the metres in one unit of depth. Older files
  have only the sensor's `Depth Units` option. Depth that is not in millimetres becomes 32FC1.
- `STREAM/tf/N` takes points from the reference stream of group N into that stream. Here those
  transforms are on `/tf_static`.
"""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from affordance_perception.messages.interchange import TF_TYPE, transform_fields
from affordance_perception.messages.sensors import header_fields
from affordance_perception.messages.typestore import serialise
from affordance_perception.sources.bags.ros1_file import Ros1File
from affordance_perception.sources.bags.storage import IMAGE, Topic
from affordance_perception.sources.image_messages import depth_in_metres
from affordance_perception.structures.transform import NoTransform, Transform

_STREAM = re.compile(r"/((device_\d+)/sensor_\d+)/(\w+_\d+)/(image/data|info/camera_info|tf/\d+)")
_BEFORE_FRAME_ID = 12  # bytes: the sequence number and the stamp
_SIZE, _LAYOUT = struct.Struct("<II"), struct.Struct("<BI")  # height, width; is_bigendian, step


def open_ros1_file(path: Path) -> "Ros1File | RealSenseFile":
    file = Ros1File(path)
    is_realsense = "/file_version" in file.topics and any(map(_STREAM.fullmatch, file.topics))
    return RealSenseFile(file) if is_realsense else file


class RealSenseFile:
    def __init__(self, file: Ros1File) -> None:
        self._file, self.topics = file, dict(file.topics)
        self._streams = {name: found for name in file.topics if (found := _STREAM.fullmatch(name))}
        self._extrinsics = [found for found in self._streams.values() if found[4].startswith("tf")]
        if self._extrinsics:
            self.topics["/tf_static"] = Topic(TF_TYPE, "cdr", 1)

    @property
    def damage(self) -> str:
        return self._file.damage

    def messages(self, topic: str) -> Iterator[tuple[int, bytes]]:
        if topic == "/tf_static" and self._extrinsics:
            yield 0, self._static_transforms()
            return
        stream = self._streams.get(topic)
        if stream is None or stream in self._extrinsics:
            yield from self._file.messages(topic)
            return
        is_image = self.topics[topic].type_name == IMAGE
        units_m = self._depth_units_m(stream[1]) if stream[3].startswith("Depth") else 0.0
        for recorded_ns, data in self._file.messages(topic):
            with suppress(struct.error, ValueError):  # whoever decodes it reports the damage
                body = data[_sized(data, _BEFORE_FRAME_ID)[1] :]
                header = data[:_BEFORE_FRAME_ID] + _with_size(_frame_id(stream).encode())
                data = header + (_standard_image(body, units_m) if is_image else body)
            yield recorded_ns, data

    def _static_transforms(self) -> bytes:
        links = []
        for stream in self._extrinsics:
            reference = header_fields(0, f"{stream[2]}_reference_{stream[4].removeprefix('tf/')}")
            for _, data in self._file.messages(stream[0]):
                with suppress(struct.error, NoTransform):  # the missing link is reported
                    x, y, z, i, j, k, w = struct.unpack("<7d", data)
                    pose = Transform((x, y, z), (i, j, k, w)).inverse()
                    links.append(transform_fields(reference, _frame_id(stream), pose))
        return serialise(TF_TYPE, {"transforms": links})

    def _depth_units_m(self, sensor: str) -> float:
        for option in ("Depth Units", "Depth_Units"):
            if (topic := f"/{sensor}/option/{option}/value") in self.topics:
                for _, data in self._file.messages(topic):
                    with suppress(struct.error):
                        return float(struct.unpack("<f", data)[0])
        return 0.001


def _frame_id(stream: re.Match[str]) -> str:
    return f"{stream[2]}_{stream[3].lower()}_optical_frame"


def _standard_image(body: bytes, units_m: float) -> bytes:
    """Takes and gives an Image's fields after the header. `units_m` is 0 unless it is depth."""
    encoding, layout_at = _sized(body, _SIZE.size)
    pixels, end = _sized(body, layout_at + _LAYOUT.size)
    if len(body) == end + 4:
        units_m = units_m and (struct.unpack_from("<f", body, end)[0] or units_m)
        body = body[:end]
    if not units_m or abs(units_m - 0.001) < 1e-7 or encoding != b"mono16" or len(body) != end:
        return body
    is_bigendian, step = _LAYOUT.unpack_from(body, layout_at)
    depth_m = depth_in_metres(np.frombuffer(pixels, ">u2" if is_bigendian else "<u2"), units_m)
    layout, pixels = _LAYOUT.pack(0, 2 * step), depth_m.astype("<f4").tobytes()
    return body[: _SIZE.size] + _with_size(b"32FC1") + layout + _with_size(pixels)


def _sized(data: bytes, at: int) -> tuple[bytes, int]:
    """A ROS 1 string or byte array, and where it ends."""
    end = at + 4 + struct.unpack_from("<I", data, at)[0]
    return data[at + 4 : end], end


def _with_size(data: bytes) -> bytes:
    return struct.pack("<I", len(data)) + data
