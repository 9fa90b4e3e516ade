"""The worst frames of an evaluation, as thumbnails next to their ground truth."""

import base64
import heapq
import io
import itertools
from typing import Any

from PIL import Image

from affordance_perception.structures.arrays import Rgb
from affordance_perception.visualization.overlay import draw_overlay
from affordance_training.evaluation.evaluator import ScoredFrame
from affordance_training.reporting.contact_sheets import draw_labels

_FRAMES, _SIDE = 6, 480


class Galleries:
    """An observer of an evaluation."""

    def __init__(self) -> None:
        self.worst, self.most_different = Gallery(), Gallery()

    def __call__(self, frame: ScoredFrame) -> None:
        if known := [score for score in frame.scores if score is not None]:
            self.worst.offer(1 - known[0], frame)
        if frame.agreement is not None:
            self.most_different.offer(1 - frame.agreement, frame)


class Gallery:
    def __init__(self) -> None:
        self._kept: list[tuple[float, int, dict[str, Any]]] = []
        self._order = itertools.count(0, -1)

    def offer(self, interest: float, frame: ScoredFrame) -> None:
        """Only a frame that is kept is drawn."""
        if interest <= 0 or (len(self._kept) == _FRAMES and interest <= self._kept[0][0]):
            return
        panels = [{"caption": caption, "jpeg": _jpeg(rgb)} for caption, rgb in _panels(frame)]
        name = frame.sample.frame.name
        heapq.heappush(self._kept, (interest, next(self._order), {"name": name, "panels": panels}))
        if len(self._kept) > _FRAMES:
            heapq.heappop(self._kept)

    def frames(self) -> list[dict[str, Any]]:
        return [frame for _, _, frame in sorted(self._kept, reverse=True)]


def _panels(frame: ScoredFrame) -> list[tuple[str, Rgb]]:
    rgb, labels = frame.sample.frame.rgb, frame.sample.labels
    panels = [("truth", draw_labels(labels, rgb, None, _SIDE))] if labels else []
    for name, result, score in zip(frame.names, frame.results, frame.scores, strict=True):
        caption = name + ("" if score is None else f": {score:.2f}")
        panels.append(
            (caption, draw_overlay(rgb, result)) if result else (f"{name}: no result", rgb)
        )
    return panels


def _jpeg(rgb: Rgb) -> str:
    image, buffer = Image.fromarray(rgb), io.BytesIO()
    image.thumbnail((_SIDE, _SIDE))
    image.save(buffer, "jpeg", quality=85)
    return base64.b64encode(buffer.getvalue()).decode()
