"""Label maps at another size."""

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array

_TOLERANCE = 0.005


def robust_resize(labels: Array, width: int, height: int) -> Array:
    """AffordanceNet's multi-threshold resizing: a pixel that blends labels becomes background.

    As in the paper, an even blend of two labels can pass for the one that ranks between them.
    """
    present = np.union1d(labels, [0]).astype(labels.dtype)
    ranks = np.searchsorted(present, labels).astype(np.float32)
    blended = cv2.resize(ranks, (width, height), interpolation=cv2.INTER_LINEAR)
    nearest = np.rint(blended).astype(np.intp)
    return present[np.where(np.abs(blended - nearest) <= _TOLERANCE, nearest, 0)]
