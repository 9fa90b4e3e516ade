"""Affordance priority: where objects overlap, each pixel ends with one affordance and one owner."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from affordance_perception.inference.slivers import components
from affordance_perception.structures.arrays import Array

_STRAY_SHARE, MUCH_LARGER = 0.3, 2.5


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
            if shared := shared_windows(claims[better], claims[worse]):
                first, second = masks[better][shared[0]], masks[worse][shared[1]]
                second_wins = strength[second] > strength[first]
                own, other = claims[better].margin, claims[worse].margin
                if own is not None and other is not None:
                    second_wins |= (second == first) & (other[shared[1]] > own[shared[0]])
                first[second_wins] = 0
                second[~second_wins] = 0
    return [replace(claim, mask=mask) for claim, mask in zip(claims, masks, strict=True)]


def without_strays(claims: Sequence[Claim]) -> list[Claim]:
    """A small island of a mask goes where it lies on the main part of another.

    A hammer's mask can reach the handle of the knife beside it, and be the surer of the two.
    """
    islands = [components(claim.mask) for claim in claims]
    cleaned = list(claims)
    for index, (numbers, areas) in enumerate(islands):
        if len(areas) < 2:
            continue
        covered = np.zeros(numbers.shape, bool)
        for other, (others, sizes) in enumerate(islands):
            shared = shared_windows(claims[index], claims[other])
            if shared and other != index and 0 < sizes.sum() < MUCH_LARGER * areas.sum():
                covered[shared[0]] |= others[shared[1]] == sizes.argmax() + 1
        is_covered = np.bincount(numbers[covered], minlength=len(areas) + 1)[1:] > areas / 2
        is_stray = np.append(False, is_covered & (areas < _STRAY_SHARE * areas.max()))
        cleaned[index] = replace(claims[index], mask=claims[index].mask * ~is_stray.take(numbers))
    return cleaned


def shared_windows(first: Claim, second: Claim) -> list[tuple[slice, slice]]:
    """The overlap as an index into each mask; empty if there is none."""
    pair = first, second
    left, top = max(each.left for each in pair), max(each.top for each in pair)
    right = min(each.left + each.mask.shape[1] for each in pair)
    bottom = min(each.top + each.mask.shape[0] for each in pair)
    if right <= left or bottom <= top:
        return []
    return [np.s_[top - c.top : bottom - c.top, left - c.left : right - c.left] for c in pair]
