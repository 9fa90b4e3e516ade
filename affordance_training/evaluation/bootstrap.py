"""How much a figure owes to the choice of pictures."""

from collections.abc import Callable

import numpy as np

from affordance_perception.structures.arrays import Array

_RESAMPLES = 300


def interval(figure: Callable[[Array], float | None], pictures: int) -> list[float] | None:
    """The middle 95% over resampled pictures. `figure` takes how often each picture is drawn."""
    if pictures < 2:
        return None
    rng = np.random.default_rng(0)
    draws = (
        np.bincount(rng.integers(pictures, size=pictures), minlength=pictures)
        for _ in range(_RESAMPLES)
    )
    values = [value for value in map(figure, draws) if value is not None]
    return np.percentile(values, [2.5, 97.5]).tolist() if values else None


def ratio(top: float, bottom: float) -> float | None:
    return float(top / bottom) if bottom else None


def mean(values: list[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return ratio(sum(known), len(known))
