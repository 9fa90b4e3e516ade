"""Overlays as a video file."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np
from PIL import Image, ImageOps

from affordance_perception.errors import AffordanceError
from affordance_perception.files import naming
from affordance_perception.messages.topics import overlay_of
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

_CONTAINERS = {".mp4": "mp4", ".mov": "mov", ".mkv": "matroska", ".avi": "avi"}
_FRAMES_FOR_THE_RATE, _RATES, _SIDES = 9, (1, 120), (16, 4096)


class OverlayVideo:
    """Every frame once, at the rate of the first few and the size of the first."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() not in _CONTAINERS:
            raise AffordanceError(f"{path}: a video's name must end in {', '.join(_CONTAINERS)}")
        self._path, self._size, self._opened = path, (0, 0), ExitStack()
        self._stream: Any = None
        self._waiting: list[Rgb] = []
        self._stamps_ns: list[int] = []

    def add(self, frame: Frame, result: Result) -> None:
        overlay = overlay_of(frame, result)
        if not any(self._size):
            width, height = (np.clip(overlay.shape[1::-1], *_SIDES) // 2 * 2).tolist()
            self._size = width, height  # codecs need even sides
        self._waiting.append(np.asarray(ImageOps.pad(Image.fromarray(overlay), self._size)))
        if self._stream is None:
            self._stamps_ns.append(frame.stamp_ns or 0)
        if self._stream or len(self._waiting) == _FRAMES_FOR_THE_RATE:
            with self._writing():
                self._flush()

    def close(self) -> None:
        with self._writing(), self._opened:
            if self._waiting:
                self._flush()
            if self._stream:
                self._stream.container.mux(self._stream.encode(None))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with naming(self._path):
            try:
                yield
            except av.FFmpegError as error:
                raise OSError(abs(error.errno or 0), error.strerror) from error

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._stream = self._stream or self._open()
        for overlay in waiting:
            frame = av.VideoFrame.from_ndarray(overlay, format="rgb24")
            self._stream.container.mux(self._stream.encode(frame))

    def _open(self) -> Any:
        steps_ns = [step for step in np.diff(self._stamps_ns) if step > 0] or [10**9]
        rate = Fraction(round(100 * float(np.clip(1e9 / np.median(steps_ns), *_RATES))), 100)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.touch(exist_ok=False)  # something may have taken the name since the start
        kind = _CONTAINERS[self._path.suffix.lower()]
        container = self._opened.enter_context(av.open(f"file:{self._path.absolute()}", "w", kind))
        stream = container.add_stream("mpeg4", rate, {"qmin": "3", "qmax": "3"})  # steady quality
        stream.width, stream.height = self._size
        return stream
