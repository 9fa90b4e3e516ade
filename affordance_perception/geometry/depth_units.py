"""Finds depth in the wrong unit, from the sizes that it gives to the objects.

Class names play no part, since a bucket may be called a cup. An object with a handle, a rim or
another functional part is made for a hand, so its size is limited. Any other may be of any size:
it can show that the depth is right, but not that it is wrong.
"""

import cv2
import numpy as np

from affordance_perception.geometry.fitting import median
from affordance_perception.structures.boxes import long_side
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Result

_OF_ANY_SIZE = {"background", "body", "display"}
# How many objects must be under or over which lengths. Wrong units are 4, 5, 10 or 1000 times off.
# One or two objects may be a bin, or glass with a wall behind it, so they must be further off.
_LIMITS = (3, 0.035, 0.55), (2, 0.035, 0.8), (1, 0.02, 1.0)
_WIDEST_HANDLE_M = 0.05
_SMALL_MEANS_NEARER_M = 0.15  # further away, a small object is only a partly hidden one
_ORDINARY_M, _AGREEING = (0.04, 0.3), 0.7
_NEAREST_M, _FURTHEST_M = 0.01, 100.0
_FIX = "set depth_scale (--depth-scale) to the metres in one depth unit"


def wrong_unit(result: Result, depth: DepthImage) -> tuple[str | None, bool]:
    """A message, or empty if the sizes are plausible, or None if the image does not show it.

    Also whether enough objects agree on the message for it to hold for later images.
    """
    ranged = [(each, r) for each in result.objects if (r := _range_m(each, result, depth))]
    if not ranged:
        return None, False
    focal = depth.intrinsics.fx * result.width / depth.intrinsics.width
    ranges_m = np.array([range_m for _, range_m in ranged])
    sizes_m = np.array([long_side(each.box) for each, _ in ranged]) * ranges_m / focal
    is_for_a_hand = np.array([_is_for_a_hand(each) for each, _ in ranged])
    is_ordinary = (sizes_m > _ORDINARY_M[0]) & (sizes_m < _ORDINARY_M[1])
    is_small = is_for_a_hand & (ranges_m < _SMALL_MEANS_NEARER_M)
    is_large = is_for_a_hand & (sizes_m > _LIMITS[0][2])
    for index in np.flatnonzero(is_large):
        handle_m = _handle_width(ranged[index][0], result) * ranges_m[index] / focal
        is_large[index] = not 0 < handle_m < _WIDEST_HANDLE_M  # as a racket's or a shovel's is
    for count, small_m, large_m in _LIMITS:
        is_established = count == _LIMITS[0][0]
        is_voter = is_ordinary if is_established else is_ordinary | is_for_a_hand
        for is_wrong in (is_large & (sizes_m > large_m), is_small & (sizes_m < small_m)):
            if is_wrong.sum() >= max(count, _AGREEING * (is_voter | is_wrong).sum()):
                what = "a hand-held object" if is_wrong.sum() == 1 else "hand-held objects about"
                size_m = median(sizes_m[is_wrong])
                return f"the depth makes {what} {size_m:.2g} m long; {_FIX}", is_established
    if not ((ranges_m > _NEAREST_M) & (ranges_m < _FURTHEST_M)).any():
        return f"the depth puts an object {ranges_m[0]:.3g} m away; {_FIX}", False
    return "" if (is_ordinary | is_for_a_hand).any() else None, False


def _is_for_a_hand(detected: DetectedObject) -> bool:
    return any(part.affordance not in _OF_ANY_SIZE for part in detected.parts)


def _handle_width(detected: DetectedObject, result: Result) -> float:
    """In pixels. 0 if it has no handle."""
    if "grasp" not in result.affordances:
        return 0.0
    handle = np.pad(detected.mask == result.affordances.index("grasp"), 1).view(np.uint8)
    return 2 * float(cv2.distanceTransform(handle, cv2.DIST_L2, 3).max())


def _range_m(detected: DetectedObject, result: Result, depth: DepthImage) -> float:
    """The median depth on its mask, or 0 where it has none."""
    step = 1 + int(sum(part.area for part in detected.parts) ** 0.5) // 25
    y, x = (index * step for index in detected.mask[::step, ::step].nonzero())
    rows, columns = depth.depth_m.shape
    found = depth.depth_m[
        (y + detected.box[1]) * rows // result.height,
        (x + detected.box[0]) * columns // result.width,
    ]
    found = found[np.isfinite(found)]
    return median(found) if len(found) else 0.0
