"""Mask NMS: a second object on the same pixels is dropped.

Box overlap cannot decide this: crossed tools share a box, and a blade's box is a small part of
its knife's.
"""

from collections.abc import Collection, Sequence

import numpy as np

from affordance_perception.inference.overlaps import MUCH_LARGER, Claim, shared_windows

_CONTAINED_SHARE, _IOU = 0.6, 0.6
_TAKEN_SHARE, _SAME_THING_IOU, _SWALLOWED_SHARE = 0.7, 0.65, 0.8


def mask_nms(claims: Sequence[Claim]) -> list[int]:
    """Indices of the claims, given best first, that do not repeat a better one's pixels.

    One that lies within another repeats it only if they have the same class.
    """
    areas = [np.count_nonzero(claim.mask) for claim in claims]

    def repeats(index: int, kept: int) -> bool:
        shared = shared_windows(claims[index], claims[kept])
        if not shared:
            return False
        own, other = claims[index].mask[shared[0]], claims[kept].mask[shared[1]]
        common = np.count_nonzero(other[own > 0])
        if common > _IOU * (areas[index] + areas[kept] - common):
            return True
        is_within = common > _CONTAINED_SHARE * min(areas[index], areas[kept])
        return bool(is_within) and claims[index].class_id == claims[kept].class_id

    kept: list[int] = []
    for index in range(len(claims)):
        if not any(repeats(index, other) for other in kept):
            kept.append(index)
    return kept


def class_agnostic_mask_nms(
    claims: Sequence[Claim],
    holding_ids: Collection[int],
    unnamed_id: int | None,
    kin: Collection[tuple[int, int]] = (),
) -> list[int]:
    """As in panoptic merging: a claim goes once better ones, together, have most of its pixels.

    A pixel is not taken by a larger thing that holds it, with one of `holding_ids`. Nor does a much
    larger thing of another class, such as a tray, take those of a thing that has a name.
    `kin` pairs a taught class with a name that the detector gives to the same things.
    """
    areas, kept = [np.count_nonzero(claim.mask) for claim in claims], list[int]()
    is_solid = np.ones(256, bool)
    is_solid[list(holding_ids)] = False
    for index, claim in enumerate(claims):
        taken, area = np.zeros(claim.mask.shape, bool), areas[index]
        for better in kept:
            if not (shared := shared_windows(claim, claims[better])):
                continue
            other = claims[better].mask[shared[1]]
            both = (other > 0) & (claim.mask[shared[0]] > 0)
            common = np.count_nonzero(both)
            if common > _SAME_THING_IOU * (area + areas[better] - common):
                break
            is_kin = claim.class_id == claims[better].class_id != unnamed_id
            is_kin |= (claims[better].class_id, claim.class_id) in kin
            if is_kin and common > _SWALLOWED_SHARE * areas[better]:  # a cup, then with its saucer
                break
            has_own_name = claim.class_id not in (unnamed_id, claims[better].class_id)
            if common and not (has_own_name and areas[better] > MUCH_LARGER * area):
                taken[shared[0]] |= both if areas[better] < area else both & is_solid[other]
        else:
            if np.count_nonzero(taken) <= _TAKEN_SHARE * area:
                kept.append(index)
    return kept
