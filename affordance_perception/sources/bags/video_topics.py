"""Topics of video packets, such as H.264's, as topics of Images."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from typing import Any

import av
from rosbags.typesys import get_types_from_msg

from affordance_perception.messages.sensors import header_fields, image_fields
from affordance_perception.messages.typestore import serialise, typestore
from affordance_perception.sources.bags.storage import IMAGE, Undecodable
from affordance_perception.sources.image_messages import (
    MAX_PIXELS,
    BadFrame,
    encoding_of,
    video_codec,
)

PACKET_TYPES = {
    "ffmpeg_image_transport_msgs/msg/FFMPEGPacket": "std_msgs/Header header\nint32 width\n"
    "int32 height\nstring encoding\nuint64 pts\nuint8 flags\nbool is_bigendian\nuint8[] data",
    "foxglove_msgs/msg/CompressedVideo": "builtin_interfaces/Time timestamp\nstring frame_id\n"
    "uint8[] data\nstring format",
}
_B_FRAME = 3  # FFmpeg's AV_PICTURE_TYPE_B
_SLICES, _SPS = {"h264": range(1, 6), "hevc": range(32)}, 7  # NAL unit types; the SPS is H.264's
_PTS_SAMPLE, _MISSING = 30, "a packet of the video is missing"
_Record = tuple[int, bytes]


@dataclass
class _Packet:
    recorded_ns: int
    stamp_ns: int
    frame_id: str
    pts: int = 0
    is_damaged: bool = False


class VideoDecoder:
    """One pass over one topic. A frame that depends on a lost one is never given as an image."""

    def __init__(self, deserialise: Callable[[bytes], Any]) -> None:
        for name, definition in PACKET_TYPES.items():
            typestore().register(get_types_from_msg(definition, name))
        self.lead_in = 0
        """Packets before the first keyframe. Most recordings start so, and have lost nothing."""
        self._deserialise, self._waiting = deserialise, dict[int, _Packet]()
        self._decoder: Any = None
        self._first_ns: int | None = None
        self._key_ns = self._last_pts = 0
        self._pts_counts_frames = False
        self._is_sound, self._parameters, self._fault = False, b"", "the video has no keyframe"

    def images(self, records: Iterable[_Record]) -> Iterator[_Record]:
        """Serialised Images in the order shown, and an `Undecodable` for each lost frame."""
        records = iter(records)
        first = list(islice(records, _PTS_SAMPLE))
        self._pts_counts_frames = self._counts_frames(data for _, data in first)
        for number, (recorded_ns, data) in enumerate(chain(first, records)):
            try:
                yield from self._feed(number, recorded_ns, self._deserialise(data))
            except BadFrame as error:
                self._waiting.setdefault(number, _Packet(recorded_ns, 0, "")).is_damaged = True
                self._fault = str(error)
                yield from self._drain()  # what the decoder still holds came before the damage
                self._is_sound = False
        yield from self._drain()
        yield from self._lost(list(self._waiting), at_end=True)

    def _counts_frames(self, packets: Iterable[bytes]) -> bool:
        """ffmpeg_image_transport's `pts` counts frames. Other senders put a time or 0 there."""
        values = []
        for data in packets:
            with suppress(BadFrame):
                values.append(int(getattr(self._deserialise(data), "pts", 0)))
        steps = [after - before for before, after in pairwise(sorted(values))]
        return bool(steps) and 2 * steps.count(1) >= len(steps)

    def _follows_a_gap(self, frame: Any) -> bool:
        """Call it for each decoded frame, in the order shown.

        Decoders do not notice every loss: VP9's never does, and H.264's frame numbers repeat.
        """
        if not self._pts_counts_frames or frame.pts not in self._waiting:
            return False
        last, self._last_pts = self._last_pts, self._waiting[frame.pts].pts
        return not frame.key_frame and self._last_pts != last + 1

    def _feed(self, number: int, recorded_ns: int, message: Any) -> Iterator[_Record]:
        if not (codec := video_codec(message)):
            raise BadFrame(f"the codec {encoding_of(message)!r} is not H.264, H.265, VP9 or AV1")
        data = self._parameters + bytes(message.data)
        units = _nal_types(codec, data)
        self._parameters = data if units and units.isdisjoint(_SLICES[codec]) else b""
        if self._parameters or not data:  # some encoders send SPS and PPS as a message of their own
            return
        header = getattr(message, "header", message)
        stamp = header.stamp if header is not message else message.timestamp
        stamp_ns = int(stamp.sec) * 10**9 + int(stamp.nanosec)
        pts = int(getattr(message, "pts", 0))
        self._waiting[number] = _Packet(recorded_ns, stamp_ns, header.frame_id, pts)
        try:
            if self._decoder is None:
                self._decoder = av.CodecContext.create(codec, "r")
                self._decoder.options = {"err_detect": "explode", "max_pixels": str(MAX_PIXELS)}
                self._decoder.thread_count = 1  # with threads, FFmpeg conceals damage unreported
            packet = av.Packet(data)
            packet.pts = number
            with _ffmpeg_log() as log:
                frames = self._decoder.decode(packet)
        except (av.FFmpegError, ValueError) as error:
            cause = "is damaged" if self._first_ns is not None else "has no keyframe that decodes"
            raise BadFrame(f"the video {cause}") from error
        # Where a recorder dropped a message, the H.264 decoder makes up a frame and only logs it.
        has_gap = any("Frame num gap" in line for _, _, line in log) and _SPS not in units
        self._waiting[number].is_damaged = has_gap
        yield from self._shown(frames)
        if has_gap:
            raise BadFrame(_MISSING if self._first_ns is not None else self._fault)

    def _drain(self) -> Iterator[_Record]:
        if self._decoder is not None and self._decoder.is_open:
            try:
                frames = self._decoder.decode(None)
            except av.FFmpegError:
                frames = []
            self._decoder.flush_buffers()
            yield from self._shown(frames)

    def _shown(self, frames: Iterable[Any]) -> Iterator[_Record]:
        for frame in frames:
            if self._follows_a_gap(frame) and self._is_sound:
                self._is_sound, self._fault = False, _MISSING
            self._is_sound = (self._is_sound or frame.key_frame) and not frame.is_corrupt
            if (
                not self._is_sound
                or frame.pts not in self._waiting
                or self._waiting[frame.pts].is_damaged
            ):
                continue
            earlier = [number for number in self._waiting if number < frame.pts]
            own = self._waiting.pop(frame.pts)
            if frame.key_frame:
                yield from self._lost(earlier)
                self._key_ns = own.stamp_ns
            elif frame.pict_type == _B_FRAME:
                # It is shown before frames that were sent before it. Record times are in the
                # order sent, and so are some writers' stamps; then the earliest is this frame's.
                for other in map(self._waiting.__getitem__, earlier):
                    if other.stamp_ns < self._key_ns:  # an open group's, which rests on lost frames
                        continue
                    own.recorded_ns, other.recorded_ns = sorted(
                        (own.recorded_ns, other.recorded_ns)
                    )
                    own.stamp_ns, other.stamp_ns = sorted((own.stamp_ns, other.stamp_ns))
            if self._first_ns is None:
                self._first_ns, self._fault = own.stamp_ns, "the video is damaged"
            fields = image_fields(frame.to_ndarray(format="rgb24"))
            fields["header"] = header_fields(own.stamp_ns, own.frame_id)
            yield own.recorded_ns, serialise(IMAGE, fields)

    def _lost(self, numbers: list[int], at_end: bool = False) -> Iterator[_Record]:
        for packet in map(self._waiting.pop, numbers):
            first_ns = self._first_ns
            if (not at_end) if first_ns is None else 0 < packet.stamp_ns < first_ns:
                self.lead_in += 1
            else:
                yield packet.recorded_ns, Undecodable(self._fault.encode())


def _nal_types(codec: str, data: bytes) -> set[int]:
    heads = re.findall(rb"\0\0\x01(.)", data, re.DOTALL) if codec in _SLICES else []
    return {head[0] & 31 if codec == "h264" else head[0] >> 1 for head in heads}


@contextmanager
def _ffmpeg_log() -> Iterator[Any]:
    level = av.logging.get_level()
    av.logging.set_level(av.logging.DEBUG)
    try:
        with av.logging.Capture() as log:
            yield log
    finally:
        av.logging.set_level(level)
