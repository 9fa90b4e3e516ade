"""The image of one object alone, as the image-text model sees it."""

import cv2
import numpy as np

from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.result import DetectedObject, Result

_CONTEXT, _OUTLINE = 1.2, np.ones((5, 5), np.uint8)


def object_crop(rgb: Rgb, result: Result, detected: DetectedObject, side: int) -> Rgb:
    """A square around the object, in which other objects have the colour of the background."""
    x0, y0, x1, y1 = detected.box
    size = int(_CONTEXT * max(x1 - x0, y1 - y0)) + 1
    left, top = (x0 + x1) // 2 - size // 2, (y0 + y1) // 2 - size // 2
    window = np.s_[max(top, 0) : top + size, max(left, 0) : left + size]
    crop, instances = rgb[window].copy(), result.instances[window]
    is_own = instances == detected.instance
    is_other = (cv2.dilate(((instances > 0) & ~is_own).view(np.uint8), _OUTLINE) > 0) & ~is_own
    background = crop[~is_own & ~is_other]
    fill = np.median(background, axis=0) if len(background) else np.full(3, 128)
    crop[is_other] = fill
    square = np.full((size, size, 3), fill, np.uint8)
    square[max(-top, 0) :, max(-left, 0) :][: crop.shape[0], : crop.shape[1]] = crop
    method = cv2.INTER_AREA if size > side else cv2.INTER_CUBIC
    return cv2.resize(square, (side, side), interpolation=method)
