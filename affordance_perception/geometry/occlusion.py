"""What is left of a detection when some of its pixels belong to something else."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from affordance_perception.inference.parts import innermost_pixel
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject, Part


def remainder(
    detected: DetectedObject, covered: Array, is_clear: Array, affordances: Sequence[str]
) -> DetectedObject | None:
    """The object without the `covered` pixels, with new parts and a box that fits them.

    A piece of a part stays only if it has a pixel that `is_clear`. Both masks are bool, and have
    the size of the object's box.
    """
    mask, parts, (left, top) = np.zeros_like(detected.mask), list[Part](), detected.box[:2]
    for part in detected.parts:
        pieces = cv2.connectedComponents((detected.pixels_of(part) & ~covered).view(np.uint8))[1]
        for number in np.unique(pieces[is_clear & (pieces > 0)]):
            pixels = pieces == number
            mask[pixels] = affordances.index(part.affordance)
            x, y = innermost_pixel(pixels.view(np.uint8))
            parts.append(replace(part, area=int(pixels.sum()), pixel=(left + x, top + y)))
    if not parts:
        return None
    parts.sort(key=lambda part: (affordances.index(part.affordance), -part.area))
    x, y, width, height = cv2.boundingRect(mask)
    return replace(
        detected,
        box=(left + x, top + y, left + x + width, top + y + height),
        mask=mask[y : y + height, x : x + width].copy(),
        parts=tuple(parts),
    )
