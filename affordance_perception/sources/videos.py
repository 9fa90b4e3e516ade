"""Video files and webcams as frames."""

import math
import time
from collections.abc import Iterator
from pathlib import Path

import av
import cv2
import numpy as np

from affordance_perception.errors import AffordanceError, PartialInput
from affordance_perception.structures.frame import Frame

VIDEO_ENDINGS = frozenset(".mp4 .m4v .mov .avi .mkv .webm .mpg .mpeg .wmv".split())
_CONTAINERS = "mov,avi,matroska,mpeg,mpegts,mpegvideo,m4v,asf,flv,h264,hevc,mjpeg"
_USUAL_RATE = 30.0


def read_video(path: Path, name: str) -> Iterator[Frame]:
    """Upright, as a player shows them, and stamped with their time after the first."""
    try:  # a playlist under a video's name must not make FFmpeg open anything else
        container = av.open(
            f"file:{path.absolute()}",
            options={"protocol_whitelist": "file", "format_whitelist": _CONTAINERS},
            metadata_errors="ignore",
        )
    except av.FFmpegError as error:
        raise AffordanceError(f"{path}: cannot read this video: {error.strerror}") from error
    with container:
        stream = container.streams.best("video")
        if not isinstance(stream, av.VideoStream):
            raise AffordanceError(f"{path}: this file holds no video")
        period_s = 1 / float(stream.average_rate or stream.guessed_rate or _USUAL_RATE)
        number, packets, damaged, first_s, time_s = 0, 0, 0, None, -period_s
        try:
            for packet in container.demux(stream):
                packets += packet.size > 0
                try:
                    frames = stream.decode(packet)
                except av.FFmpegError:
                    frames, damaged = [], damaged + 1
                for frame in frames:
                    first_s = frame.time if first_s is None else first_s
                    own_s = -math.inf if frame.time is None else frame.time - (first_s or 0)
                    time_s = own_s if own_s > time_s else time_s + period_s
                    turned = np.rot90(frame.to_ndarray(format="rgb24"), round(frame.rotation / 90))
                    rgb = np.ascontiguousarray(turned)
                    yield Frame(f"{name}_{number:06d}", rgb, stamp_ns=round(time_s * 1e9))
                    number += 1
        except av.FFmpegError:
            damaged += 1
        length_s = (container.duration or 0) / av.time_base
        promised = stream.frames or round(length_s / period_s)
    if not number:
        raise AffordanceError(f"{path}: cannot read any frame of this video")
    # A header's figures are estimates, and a rate may vary: both count and time must fall short.
    if packets < 0.9 * promised - 2 and time_s < 0.9 * (promised - 3) * period_s:
        raise PartialInput(f"{path}: partial: the video ends after {number} of {promised} frames")
    if damaged:
        raise PartialInput(f"{path}: partial: {damaged} packets of the video are damaged")


def read_webcam(index: int) -> Iterator[Frame]:
    capture = cv2.VideoCapture(index)
    capture.set(cv2.CAP_PROP_BUFFERSIZE, 1)
    try:
        while True:
            read, bgr = capture.read()
            if not read:
                raise AffordanceError(f"webcam {index} gives no image: is it plugged in and free?")
            yield Frame("webcam", cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB), stamp_ns=time.time_ns())
    finally:
        capture.release()
