"""Exact depth as a stereo depth camera would measure it."""

import cv2
import numpy as np
from numpy.random import Generator

from affordance_perception.structures.arrays import Array

_NOISE_AT_1_M, _EDGE_M, _HOLE_SHARE = 0.003, 0.015, 0.08


def measured(depth_m: Array, rng: Generator) -> Array:
    """Blotchy noise that grows with the square of depth, smeared edges, and holes as NaN."""

    def blotches(pixels: float) -> Array:
        field = cv2.GaussianBlur(rng.standard_normal(depth_m.shape, np.float32), (0, 0), pixels)
        return field / field.std()

    at_edge = cv2.morphologyEx(depth_m, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > _EDGE_M
    noisy = np.where(at_edge, cv2.blur(depth_m, (3, 3)), depth_m)
    noisy = noisy + _NOISE_AT_1_M * depth_m**2 * blotches(1.5)
    patches = blotches(3)
    holes = (
        (patches < np.quantile(patches, _HOLE_SHARE))
        | (at_edge & (blotches(1) > 0.5))
        | (depth_m == 0)
    )
    return np.where(holes, np.nan, noisy.round(3)).astype(np.float32)
