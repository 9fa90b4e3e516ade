"""The few frames most worth a look, as small pictures beside their truth."""

import base64
import heapq
import io
import itertools
from collections.abc import Callable
from typing import Any

from PIL import Image

from affordance_perception.structures.arrays import Rgb

_FRAMES, SIDE = 6, 480


class Gallery:
    def __init__(self) -> None:
        self._kept: list[tuple[float, int, dict[str, Any]]] = []
        self._order = itertools.count(0, -1)

    def offer(self, interest: float, name: str, draw: Callable[[], list[tuple[str, Rgb]]]) -> None:
        """`draw` gives captions and pictures, and is called only for a frame that is kept."""
        if interest <= 0 or (len(self._kept) == _FRAMES and interest <= self._kept[0][0]):
            return
        panels = [{"caption": caption, "jpeg": _jpeg(rgb)} for caption, rgb in draw()]
        heapq.heappush(self._kept, (interest, next(self._order), {"name": name, "panels": panels}))
        if len(self._kept) > _FRAMES:
            heapq.heappop(self._kept)

    def frames(self) -> list[dict[str, Any]]:
        return [frame for _, _, frame in sorted(self._kept, reverse=True)]


def _jpeg(rgb: Rgb) -> str:
    image, buffer = Image.fromarray(rgb), io.BytesIO()
    image.thumbnail((SIDE, SIDE))
    image.save(buffer, "jpeg", quality=85)
    return base64.b64encode(buffer.getvalue()).decode()
