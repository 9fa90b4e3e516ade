"""The weighted F-measure (Margolin, Zelnik-Manor and Tal, CVPR 2014), with beta = 1."""

import cv2
import numpy as np
from scipy.ndimage import distance_transform_edt, gaussian_filter

from affordance_perception.structures.arrays import Array

_RADIUS = 3


def weighted_f(predicted: Array, truth: Array) -> float:
    """Takes a map in 0..1 and a mask that is not empty."""
    # A miss is forgiven by the hits around it. Only the truth's surroundings matter for that.
    near = _surroundings(truth, _RADIUS)
    inside = truth[near]
    error = np.abs(predicted[near].astype(float) - inside)
    nearest = distance_transform_edt(~inside, return_distances=False, return_indices=True)
    nearby = gaussian_filter(error[tuple(nearest)], sigma=5, radius=_RADIUS, mode="constant")
    missed = np.minimum(error, nearby)[inside].sum()

    # A false pixel costs more the farther it strays.
    both = _surroundings(truth | (predicted > 0), 0)
    outside = ~truth[both]
    false = outside & (predicted[both] > 0)
    distance = cv2.distanceTransform(outside.view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    invented = (predicted[both][false] * (2 - 0.5 ** (distance[false].astype(float) / 5))).sum()

    found = inside.sum() - missed
    return float(2 * found / (2 * found + missed + invented))


def _surroundings(pixels: Array, margin: int) -> tuple[slice, slice]:
    x, y, width, height = cv2.boundingRect(np.ascontiguousarray(pixels).view(np.uint8))
    return slice(max(0, y - margin), y + height + margin), slice(
        max(0, x - margin), x + width + margin
    )
