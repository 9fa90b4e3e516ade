"""Dense optical flow between two views, by dense inverse search (Kroeger et al., ECCV 2016)."""

from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.propagation.views import View, sample
from affordance_perception.structures.arrays import Array

_SIZE = 160, 120
_GRID = np.dstack(np.meshgrid(*map(np.arange, _SIZE))).astype(np.float32)
_MISMATCH_LEVELS, _CUT_SHARE = 20, 0.4


@dataclass(frozen=True, eq=False)
class Flow:
    field: Array
    """[120, 160, 2], in its own pixels, whatever the view's shape."""
    zoom: tuple[float, float]
    """Its pixels for each of the fine view's, across and down."""

    def at(self, points: Array) -> Array:
        """How far each point of the earlier fine view moves."""
        across, down = self.zoom
        shifts = sample(self.field, points.real * across + 1j * down * points.imag)
        return shifts[..., 0] / across + 1j / down * shifts[..., 1]


def flow_between(earlier: View, later: View) -> Flow | None:
    """None at a scene cut, where no motion explains the later view."""
    if not later.lines_up_with(earlier):
        return None
    zoom = _SIZE[0] / later.fine.shape[1], _SIZE[1] / later.fine.shape[0]
    if later.looks_like(earlier):
        return Flow(np.zeros((1, 1, 2), np.float32), zoom)
    before, after = (
        cv2.resize(cv2.cvtColor(each.coarse, cv2.COLOR_RGB2GRAY), _SIZE)
        for each in (earlier, later)
    )
    search = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
    search.setFinestScale(0)
    search.setPatchStride(6)
    search.setGradientDescentIterations(8)
    field = search.calc(before, after, None)  # type: ignore[call-overload]
    explained = cv2.remap(after, _GRID + field, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)  # type: ignore[call-overload]
    mismatched = np.count_nonzero(cv2.absdiff(explained, before) > _MISMATCH_LEVELS)
    return Flow(field, zoom) if mismatched <= _CUT_SHARE * before.size else None
