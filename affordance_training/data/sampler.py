"""Which image a training step gets. It depends only on the seed and the step, so runs resume."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from affordance_perception.model.vocabulary import OBJECT
from affordance_training.data.records import ImageRecord

_MOST_REPEATS, _WITHOUT_OBJECTS = 4.0, 0.5


def repeat_factors(images: Sequence[ImageRecord], classes: Collection[str]) -> list[float]:
    """Repeat-factor sampling, as for LVIS: an image's rarest class decides how often it comes.

    `object` is left out of the counts, since it stands for many rare objects.
    """
    shown = [{i.class_name for i in p.instances if not i.ignore} & set(classes) for p in images]
    counts = Counter(name for names in shown for name in names if name != OBJECT)
    usual = counts.total() / max(1, len(counts))
    factors = {name: min((usual / count) ** 0.5, _MOST_REPEATS) for name, count in counts.items()}
    return [max((factors.get(n, 1.0) for n in names), default=_WITHOUT_OBJECTS) for names in shown]


class ViewKey(NamedTuple):
    source: int
    image: int
    number: int
    """Which of the image's augmented views."""


class ViewSampler:
    """Draws a source by its weight, then one of that source's views.

    `views` has, for each source, each image's number of views. Unless they are `fixed`, those
    numbers are only odds, and every draw is a new view.
    """

    def __init__(
        self,
        views: Sequence[Sequence[int]],
        weights: Sequence[float],
        fixed: bool,
        first_steps: Sequence[int] | int = 0,
    ) -> None:
        self.keys = [
            [ViewKey(source, image, n) for image, count in enumerate(each) for n in range(count)]
            for source, each in enumerate(views)
        ]
        self._weights, self._fixed, self._first_steps = (
            np.array(weights),
            fixed,
            np.array(first_steps),
        )

    def draw(self, rng: Generator, step: int = 0) -> ViewKey:
        weights = self._weights * (self._first_steps <= step)
        keys = self.keys[rng.choice(len(self.keys), p=weights / weights.sum())]
        key = keys[rng.integers(len(keys))]
        return key if self._fixed else key._replace(number=int(rng.integers(2**31)))


@dataclass(frozen=True)
class StepSampler:
    """A batch sampler: for each step, this process's pairs of the step and a place in it."""

    steps: range
    pictures_per_step: int
    rank: int = 0
    world_size: int = 1

    def __iter__(self) -> Iterator[list[tuple[int, int]]]:
        places = range(self.rank, self.pictures_per_step, self.world_size)
        return ([(step, place) for place in places] for step in self.steps)
