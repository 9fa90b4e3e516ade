"""The frames that are worth labelling: no two alike, and spread over the whole input."""

from collections.abc import Iterable

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.frame import Frame

_THUMBNAIL, _CHANGED_LEVELS, _CHANGED_SHARE = (64, 48), 16, 0.015


def keyframes(frames: Iterable[Frame], labelled: Iterable[Rgb], most: int) -> list[Frame]:
    """Near-duplicates of each other, or of a `labelled` image, are skipped."""
    known, kept = [_thumbnail(each) for each in labelled], list[tuple[Frame, Array]]()
    stride, passed = 1, 0
    for frame in frames:
        own = _thumbnail(frame.rgb)
        others = (*known, *(thumbnail for _, thumbnail in kept))
        if any(
            (np.abs(own - other).max(2) > _CHANGED_LEVELS).mean() < _CHANGED_SHARE
            for other in others
        ):
            continue
        passed += 1
        if passed >= stride:
            kept, passed = [*kept, (Frame(frame.name, frame.rgb), own)], 0
        if len(kept) > 2 * most:  # so that a long video takes no more memory than a short one
            kept, stride = kept[::2], 2 * stride
    places = np.linspace(0, len(kept) - 1, min(most, len(kept))).round().astype(int)
    return [kept[place][0] for place in places]


def _thumbnail(rgb: Rgb) -> Array:
    return cv2.resize(rgb, _THUMBNAIL, interpolation=cv2.INTER_AREA).astype(np.int16)
