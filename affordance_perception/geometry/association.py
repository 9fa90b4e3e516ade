"""Data association in the image: which detection continues which track."""

from typing import NamedTuple

import numpy as np

from affordance_perception.geometry.appearance import ALIKE, LEAST_SIMILARITY
from affordance_perception.structures.arrays import Array

_REACH, _SHORT_REACH = 1.0, 0.25  # how far from its prediction a match may be, in object sizes
_MOST_SHIFTS, _SHIFT_COST = 64, 0.6


class Boxes(NamedTuple):
    """Both are [boxes, 2], in pixels."""

    centres: Array
    sizes: Array


def best_pairs(fit: Array) -> tuple[float, dict[int, int]]:
    """Hungarian matching: the highest total fit, and the row for each column. 0 forbids a pair."""
    from scipy.optimize import linear_sum_assignment  # slow, and still images need none

    pairs = [pair for pair in zip(*linear_sum_assignment(-fit), strict=True) if fit[pair] > 0]
    return float(sum(fit[pair] for pair in pairs)), {int(column): int(row) for row, column in pairs}


def associate(
    predicted: Boxes, detected: Boxes, similarity: Array, weights: Array, may_move: bool
) -> dict[int, int]:
    """The index of the track for each detection that has one.

    `similarity` and `weights` are [tracks, detections]. The more alike a pair looks, the farther
    apart it may be. If `may_move`, a shift of all tracks together is also tried, since most
    motion in a robot's view is the camera's.
    """
    if not similarity.size:
        return {}
    offsets = detected.centres - predicted.centres[:, None]
    scale = np.maximum(predicted.sizes[:, None], detected.sizes).mean(2)
    growth = np.abs(np.log(detected.sizes / predicted.sizes[:, None])).mean(2)
    longest = _REACH if may_move else _SHORT_REACH
    reach = np.interp(similarity, (LEAST_SIMILARITY, ALIKE), (_SHORT_REACH, longest))
    weights = weights * np.interp(similarity, (LEAST_SIMILARITY, 1), (0.3, 1), left=0)

    def fits(shifts: Array) -> Array:
        x, y = (offsets[..., axis] - shifts[:, axis, None, None] for axis in (0, 1))
        return weights * np.maximum(1 - (np.sqrt(x * x + y * y) / scale + growth / 2) / reach, 0)

    total, matches = best_pairs(fits(np.zeros((1, 2)))[0])
    if not may_move:
        return matches
    # A shift has a cost, so that one object alone cannot claim a far jump of the camera.
    shifts = offsets[similarity >= ALIKE]
    costs = _SHIFT_COST * np.hypot(*shifts.T) / scale.mean()
    order = costs.argsort()[:_MOST_SHIFTS]
    order = order[costs[order] < min(similarity.shape) - total]
    shifted, costs = fits(shifts[order]), costs[order]
    bounds = shifted.max(2).sum(1) - costs  # as if no two tracks wanted one detection
    for index in (-bounds).argsort():
        if bounds[index] <= total + 1e-9:
            break
        gain, others = best_pairs(shifted[index])
        if gain - costs[index] > total:
            total, matches = gain - costs[index], others
    return matches
