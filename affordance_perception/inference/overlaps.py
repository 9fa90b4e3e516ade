"""Affordance priority: where objects overlap, each pixel ends with one affordance and one owner."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from affordance_perception.inference.slivers import LabelMap
from affordance_perception.structures.arrays import Array

_STRAY_SHARE, MUCH_LARGER = 0.3, 2.5


@dataclass(frozen=True, eq=False)
class Claim:
    """The pixels that one object would take if it were alone."""

    class_id: int
    score: float
    left: int
    top: int
    labels: LabelMap
    """With its corner at `left` and `top`."""
    margin: Array | None = None
    """At each pixel, how far its affordance's logit lies above the background's."""

    @property
    def mask(self) -> Array:
        return self.labels.mask


def resolve_overlaps(claims: Sequence[Claim], priority_ids: Sequence[int]) -> list[Claim]:
    """A pixel goes to the affordance that comes first, then the surer mask or higher score.

    The score alone would let a sure hammer's handle spill over the knife's beside it.
    """
    strength = np.zeros(256, np.uint8)
    strength[list(priority_ids)] = np.arange(len(priority_ids), 0, -1)
    masks = [claim.mask for claim in claims]
    order = sorted(range(len(claims)), key=lambda index: -claims[index].score)
    for place, better in enumerate(order):
        for worse in order[place + 1 :]:
            if not (shared := shared_windows(claims[better], claims[worse])):
                continue
            first, second = masks[better][shared[0]], masks[worse][shared[1]]
            rows, columns = np.logical_and(first, second).nonzero()
            if not len(rows):
                continue
            first, second = first[rows, columns], second[rows, columns]
            second_wins = strength[second] > strength[first]
            own, other = claims[better].margin, claims[worse].margin
            if own is not None and other is not None:
                is_surer = other[shared[1]][rows, columns] > own[shared[0]][rows, columns]
                second_wins |= (second == first) & is_surer
            for index, window, lost in zip(
                (better, worse), shared, (second_wins, ~second_wins), strict=True
            ):
                if lost.any():
                    masks[index] = masks[index].copy()
                    masks[index][window][rows[lost], columns[lost]] = 0
    return [
        claim if mask is claim.mask else replace(claim, labels=LabelMap(mask))
        for claim, mask in zip(claims, masks, strict=True)
    ]


def without_strays(claims: Sequence[Claim]) -> list[Claim]:
    """A small island of a mask goes where it lies on the main part of another.

    A hammer's mask can reach the handle of the knife beside it, and be the surer of the two.
    """
    cleaned = list(claims)
    for index, claim in enumerate(claims):
        numbers, areas = claim.labels.islands
        if len(areas) < 2:
            continue
        covered = np.zeros(numbers.shape, bool)
        for other in claims:
            others, sizes = other.labels.islands
            shared = shared_windows(claim, other)
            if shared and other is not claim and 0 < sum(sizes) < MUCH_LARGER * sum(areas):
                covered[shared[0]] |= others[shared[1]] == np.argmax(sizes) + 1
        is_covered = 2 * np.bincount(numbers[covered], minlength=len(areas) + 1)[1:] > areas
        is_stray = np.append(False, is_covered & np.less(areas, _STRAY_SHARE * max(areas)))
        if is_stray.any():
            cleaned[index] = replace(claim, labels=claim.labels.without(is_stray.take(numbers)))
    return cleaned


def shared_windows(first: Claim, second: Claim) -> list[tuple[slice, slice]]:
    """The overlap as an index into each mask; empty if there is none."""
    (rows, columns), (other_rows, other_columns) = first.mask.shape, second.mask.shape
    left, top = max(first.left, second.left), max(first.top, second.top)
    right = min(first.left + columns, second.left + other_columns)
    bottom = min(first.top + rows, second.top + other_rows)
    if right <= left or bottom <= top:
        return []
    return [
        np.s_[top - c.top : bottom - c.top, left - c.left : right - c.left] for c in (first, second)
    ]
