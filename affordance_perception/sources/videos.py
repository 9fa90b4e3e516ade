"""Video files and webcams as frames."""

import itertools
import os
import time
from collections.abc import Iterator
from pathlib import Path

import cv2

from affordance_perception.errors import AffordanceError, PartialInput
from affordance_perception.structures.frame import Frame

VIDEO_ENDINGS = frozenset(".mp4 .m4v .mov .avi .mkv .webm .mpg .mpeg .wmv".split())
_USUAL_RATE = 30.0


def read_video(path: Path, name: str) -> Iterator[Frame]:
    capture = cv2.VideoCapture(os.fsencode(path.absolute()))  # type: ignore[call-overload]
    try:
        rate = capture.get(cv2.CAP_PROP_FPS)
        rate, promised = rate if rate > 0 else _USUAL_RATE, capture.get(cv2.CAP_PROP_FRAME_COUNT)
        for number in itertools.count():
            read, bgr = capture.read()
            if not read:
                break
            rgb = cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB)
            yield Frame(f"{name}_{number:06d}", rgb, stamp_ns=round(number / rate * 1e9))
    finally:
        capture.release()
    if not number:
        raise AffordanceError(f"{path}: cannot read any frame of this video")
    if number < 0.9 * promised - 2:  # the count in a header is only an estimate
        raise PartialInput(
            f"{path}: partial: the video ends after {number} of {promised:.0f} frames"
        )


def read_webcam(index: int) -> Iterator[Frame]:
    capture = cv2.VideoCapture(index)
    capture.set(cv2.CAP_PROP_BUFFERSIZE, 1)
    try:
        while True:
            read, bgr = capture.read()
            if not read:
                raise AffordanceError(
                    f"webcam {index} gives no picture: is it plugged in and free?"
                )
            yield Frame("webcam", cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB), stamp_ns=time.time_ns())
    finally:
        capture.release()
