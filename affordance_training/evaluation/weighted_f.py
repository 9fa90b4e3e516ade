"""The weighted F-measure (Margolin, Zelnik-Manor and Tal, CVPR 2014), with beta = 1."""

import numpy as np
from scipy.ndimage import distance_transform_edt, gaussian_filter

from affordance_perception.arrays import Array


def weighted_f(predicted: Array, truth: Array) -> float:
    """Takes a map in 0..1 and a mask that is not empty."""
    error = np.abs(predicted.astype(float) - truth)
    distance, nearest = distance_transform_edt(~truth, return_indices=True)
    # A miss is forgiven by the hits around it; a false pixel costs more the farther it strays.
    nearby = gaussian_filter(error[tuple(nearest)], sigma=5, radius=3, mode="constant")
    missed = np.minimum(error, nearby)[truth].sum()
    invented = (error * (2 - 0.5 ** (distance / 5)))[~truth].sum()
    found = truth.sum() - missed
    return float(2 * found / (2 * found + missed + invented))
