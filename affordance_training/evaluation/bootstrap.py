"""How much a figure owes to the choice of images: a block bootstrap."""

from collections.abc import Callable, Sequence

import numpy as np

from affordance_perception.structures.arrays import Array

_RESAMPLES = 300
_SHORTEST_BLOCK_NS = 2 * 10**9


def interval(figure: Callable[[Array], float | None], blocks: Sequence[int]) -> list[float] | None:
    """The middle 95% over resampled images. `figure` takes how often each image is drawn.

    `blocks` has a number for each image. Those that share one are alike, and are drawn together.
    """
    distinct, block_of = np.unique(blocks, return_inverse=True)
    if (count := len(distinct)) < 2:
        return None
    rng = np.random.default_rng(0)
    draws = (
        np.bincount(rng.integers(count, size=count), minlength=count)[block_of]
        for _ in range(_RESAMPLES)
    )
    values = [value for value in map(figure, draws) if value is not None]
    return np.percentile(values, [2.5, 97.5]).tolist() if values else None


def time_blocks(stamps_ns: Sequence[int]) -> list[int]:
    """For rising stamps: runs of the root of their number, and longer until they span 2 s."""
    blocks, first = [], 0
    for index, stamp in enumerate(stamps_ns):
        if (index - first) ** 2 >= len(stamps_ns) and stamp - stamps_ns[
            first
        ] >= _SHORTEST_BLOCK_NS:
            first = index
        blocks.append(first)
    return blocks


def ratio(top: float, bottom: float) -> float | None:
    return float(top / bottom) if bottom else None


def mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return ratio(sum(known), len(known))
