"""Overlaps between objects: each pixel ends with one affordance and one owner."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from affordance_perception.structures.arrays import Array

_SAME_CLASS_SHARE, _ANY_CLASS_IOU = 0.6, 0.6


@dataclass(frozen=True, eq=False)
class Claim:
    """The pixels that one object would take if it were alone."""

    class_id: int
    score: float
    left: int
    top: int
    mask: Array
    """uint8 affordance ids, with its corner at `left` and `top`."""
    margin: Array | None = None
    """At each pixel, how far its affordance's logit lies above the background's."""


def resolve_overlaps(claims: Sequence[Claim], priority_ids: Sequence[int]) -> list[Claim]:
    """A pixel goes to the affordance that comes first, then the surer mask or higher score.

    The score alone would let a sure hammer's handle spill over the knife's beside it.
    """
    strength = np.zeros(256, np.uint8)
    strength[list(priority_ids)] = np.arange(len(priority_ids), 0, -1)
    masks = [claim.mask.copy() for claim in claims]
    order = sorted(range(len(claims)), key=lambda index: -claims[index].score)
    for place, better in enumerate(order):
        for worse in order[place + 1 :]:
            if shared := _shared_windows(claims[better], claims[worse]):
                first, second = masks[better][shared[0]], masks[worse][shared[1]]
                second_wins = strength[second] > strength[first]
                own, other = claims[better].margin, claims[worse].margin
                if own is not None and other is not None:
                    second_wins |= (second == first) & (other[shared[1]] > own[shared[0]])
                first[second_wins] = 0
                second[~second_wins] = 0
    return [replace(claim, mask=mask) for claim, mask in zip(claims, masks, strict=True)]


def distinct(claims: Sequence[Claim]) -> list[int]:
    """Indices of the claims, given best first, that do not repeat a better one's pixels.

    Box overlap cannot decide this: crossed tools share a box, and a blade's box is a small part
    of its knife's.
    """
    areas = [np.count_nonzero(claim.mask) for claim in claims]

    def repeats(index: int, kept: int) -> bool:
        shared = _shared_windows(claims[index], claims[kept])
        if not shared:
            return False
        common = np.logical_and(claims[index].mask[shared[0]], claims[kept].mask[shared[1]]).sum()
        if claims[index].class_id == claims[kept].class_id:
            return bool(common > _SAME_CLASS_SHARE * min(areas[index], areas[kept]))
        return bool(common > _ANY_CLASS_IOU * (areas[index] + areas[kept] - common))

    kept: list[int] = []
    for index in range(len(claims)):
        if not any(repeats(index, other) for other in kept):
            kept.append(index)
    return kept


def _shared_windows(first: Claim, second: Claim) -> list[tuple[slice, slice]]:
    """The overlap as an index into each mask; empty if there is none."""
    pair = first, second
    left, top = max(each.left for each in pair), max(each.top for each in pair)
    right = min(each.left + each.mask.shape[1] for each in pair)
    bottom = min(each.top + each.mask.shape[0] for each in pair)
    if right <= left or bottom <= top:
        return []
    return [np.s_[top - c.top : bottom - c.top, left - c.left : right - c.left] for c in pair]
