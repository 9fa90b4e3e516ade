"""Overlays as a video file."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from affordance_perception.errors import AffordanceError
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result
from affordance_perception.visualization.overlay import draw_overlay

_CODECS = {".mp4": "mp4v", ".mov": "mp4v", ".mkv": "mp4v", ".avi": "MJPG"}
_FRAMES_FOR_THE_RATE, _RATES, _SIDES = 9, (1, 120), (16, 4096)


class OverlayVideo:
    """Every frame once, at the rate of the first few and the size of the first."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() not in _CODECS:
            raise AffordanceError(f"{path}: a film's name must end in {', '.join(_CODECS)}")
        self._path, self._size = path, (0, 0)
        self._writer: cv2.VideoWriter | None = None
        self._waiting: list[Rgb] = []
        self._stamps_ns: list[int] = []

    def add(self, frame: Frame, result: Result) -> None:
        overlay = draw_overlay(frame.rgb, result)
        if not any(self._size):
            width, height = (np.clip(overlay.shape[1::-1], *_SIDES) // 2 * 2).tolist()
            self._size = width, height  # codecs need even sides
        self._waiting.append(np.asarray(ImageOps.pad(Image.fromarray(overlay), self._size)))
        if self._writer is None:
            self._stamps_ns.append(frame.stamp_ns or 0)
        if self._writer or len(self._waiting) == _FRAMES_FOR_THE_RATE:
            self._flush()

    def close(self) -> None:
        if self._waiting:
            self._flush()
        if self._writer:
            self._writer.release()

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        if self._writer is None:
            steps_ns = [step for step in np.diff(self._stamps_ns) if step > 0] or [10**9]
            rate = round(float(np.clip(1e9 / np.median(steps_ns), *_RATES)), 2)
            codec = cv2.VideoWriter.fourcc(*_CODECS[self._path.suffix.lower()])
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = cv2.VideoWriter(str(self._path.absolute()), codec, rate, self._size)
        if not self._writer.isOpened():
            raise AffordanceError(f"{self._path}: cannot write a film there")
        for overlay in waiting:
            self._writer.write(cv2.cvtColor(overlay, cv2.COLOR_RGB2BGR))
