"""Statistics of many point sets at once. One NumPy call for all costs far less than one for each.

A batch is [sets, channels, points], padded at the end. `is_real`, [sets, points], marks the rest.
"""

from collections.abc import Sequence

import numpy as np

from affordance_perception.geometry.fitting import thinned
from affordance_perception.structures.arrays import Array


def padded(sets: Sequence[Array], most: int, least: int = 1) -> tuple[Array, Array]:
    """Takes sets of [N, 3], which it thins to `most` points. Gives a float32 batch and `is_real`.

    The padding repeats a set's first point, so that arithmetic on it stays finite.
    """
    sets = [thinned(each, most) for each in sets]
    counts = np.array([len(each) for each in sets])
    batch = np.empty((len(sets), 3, max(least, counts.max())), np.float32)
    for row, each in zip(batch, sets, strict=True):
        row[:, : len(each)], row[:, len(each) :] = each.T, each[:1].T
    return batch, np.arange(batch.shape[2]) < counts[:, None]


def batch_moments(batch: Array, is_real: Array) -> tuple[Array, Array]:
    """Each set's mean, [sets, channels], and covariance, [sets, channels, channels]."""
    weights = is_real.astype(batch.dtype)[:, None]
    counts = weights.sum(2, keepdims=True, dtype=float)
    means = batch @ weights.transpose(0, 2, 1) / counts
    offsets = batch - means.astype(batch.dtype)
    weighted = offsets * weights
    return means[..., 0], weighted @ offsets.transpose(0, 2, 1) / counts


def batch_quantiles(batch: Array, is_real: Array, *shares: float) -> Array:
    """[shares, sets, channels], without interpolation."""
    ordered = batch + np.where(is_real, 0, np.inf).astype(batch.dtype)[:, None]
    ordered.sort()
    ranks = np.rint(np.outer(shares, np.count_nonzero(is_real, axis=1) - 1)).astype(int)
    return np.asarray(ordered[np.arange(len(batch)), :, ranks])


def dots(a: Array, b: Array) -> Array:
    """Of rows, [sets, 3], as [sets, 1]."""
    return np.asarray((a * b).sum(1, keepdims=True))


def crosses(a: Array, b: Array) -> Array:
    """Of rows. `np.cross` takes several times as long."""
    following, previous = [1, 2, 0], [2, 0, 1]
    return np.asarray(a[:, following] * b[:, previous] - a[:, previous] * b[:, following])


def units(rows: Array) -> Array:
    """NaN for a row of zeros."""
    lengths = np.sqrt(dots(rows, rows))
    return np.asarray(rows / np.where(lengths > 0, lengths, np.nan))
