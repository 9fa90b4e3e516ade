"""Mask NMS: a second object on the same pixels is dropped.

Box overlap cannot decide this: crossed tools share a box, and a blade's box is a small part of
its knife's.
"""

from collections.abc import Collection, Sequence

import numpy as np

from affordance_perception.inference.overlaps import Claim, shared_windows

_CONTAINED_SHARE, _IOU = 0.6, 0.6


def mask_nms(claims: Sequence[Claim], holding_ids: Collection[int] | None = None) -> list[int]:
    """Indices of the claims, given best first, that do not repeat a better one's pixels.

    One that lies within another repeats it only if they have the same class. With `holding_ids`,
    the affordances that other things rest on, it does so in any class unless it lies on those.
    """
    areas = [np.count_nonzero(claim.mask) for claim in claims]
    is_solid = np.ones(256, bool)
    is_solid[[0, *(holding_ids or ())]] = False

    def repeats(index: int, kept: int) -> bool:
        shared = shared_windows(claims[index], claims[kept])
        if not shared:
            return False
        masks = {index: claims[index].mask[shared[0]], kept: claims[kept].mask[shared[1]]}
        smaller, larger = sorted(masks, key=areas.__getitem__)
        under = masks[larger][masks[smaller] > 0]
        common = np.count_nonzero(under)
        if common > _IOU * (areas[index] + areas[kept] - common):
            return True
        if holding_ids is None and claims[index].class_id != claims[kept].class_id:
            return False
        return bool(is_solid[under].sum() > _CONTAINED_SHARE * areas[smaller])

    kept: list[int] = []
    for index in range(len(claims)):
        if not any(repeats(index, other) for other in kept):
            kept.append(index)
    return kept
