"""Which view a training step gets. It depends only on the seed and the step, so runs resume."""

import zlib
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.random import Generator, default_rng

from affordance_perception.errors import AffordanceError
from affordance_perception.model.spec import ModelSpec
from affordance_training.augmentation.copy_paste import Paster
from affordance_training.augmentation.geometric import random_view
from affordance_training.augmentation.mingling import Mingler
from affordance_training.augmentation.screens import Screens
from affordance_training.data.records import ImageRecord
from affordance_training.data.views import View
from affordance_training.engine.recipe import Recipe, Source
from affordance_training.engine.vocabulary import lying_classes

_VIEWS_IN_MEMORY = 8192  # about 3 GB at the default preset's input size
_MOST_REPEATS = 4
_VIEWS_A_MINUTE, _STEPS_A_VIEW, _MOST_CACHED = 36, 3, 4000  # a view's features take 1.2 MB


class Mix:
    """On a frozen backbone the views are a fixed set, so that their features can be kept."""

    def __init__(
        self, recipe: Recipe, datasets: Sequence[Sequence[ImageRecord]], spec: ModelSpec
    ) -> None:
        self._recipe, self._datasets, self._spec = recipe, datasets, spec
        everything = [picture for pictures in datasets for picture in pictures]
        self._lying = lying_classes(everything) if recipe.lying is None else recipe.lying
        steps, minutes = recipe.full_solver().steps, recipe.minutes
        views = _VIEWS_A_MINUTE * minutes if minutes else steps / _STEPS_A_VIEW
        self._usual_views = min(views, _MOST_CACHED) / len(everything)
        are_few = len(everything) <= _MOST_CACHED / 4 or all(each.views for each in recipe.sources)
        self.is_fixed = spec.architecture.backbone.frozen and are_few
        sources = list(zip(recipe.sources, datasets, strict=True))
        self.slots = [self._slots(source, pictures) for source, pictures in sources]
        """For each source, then each pasting: pairs of a picture's index and a view's number."""
        weights = [source.weight or len(pictures) ** 0.5 for source, pictures in sources]
        self._minglers = [Mingler(p if s.mingled else (), spec, self._lying) for s, p in sources]
        self._backdrops = [(s, pictures) for s, pictures in sources if s.backdrops]
        self._light_screens = Screens(
            [picture for _, pictures in self._backdrops for picture in pictures],
            spec.vocabulary.parts,
        )
        if recipe.pasting:
            cut_outs = [pictures for source, pictures in sources if source.cut_outs]
            if not (cut_outs and self._backdrops):
                raise AffordanceError("pasting needs a source of cut_outs and one of backdrops")
            self._paste = Paster(cut_outs, spec.vocabulary.parts, self._lying)
        for pasting in recipe.pasting:
            self.slots.append([(0, number) for number in range(pasting.views)])
            weights.append(pasting.weight)
        self._shares = np.array(weights) / sum(weights)
        self.view = lru_cache(_VIEWS_IN_MEMORY if self.is_fixed else 0)(self._view)

    def draw(self, rng: Generator) -> View:
        source = int(rng.choice(len(self.slots), p=self._shares))
        index, number = self.slots[source][rng.integers(len(self.slots[source]))]
        return self.view(source, index, number if self.is_fixed else int(rng.integers(2**31)))

    def _view(self, source_index: int, index: int, number: int) -> View:
        if (kind := source_index - len(self._datasets)) >= 0:
            rng = default_rng(number + (kind << 32))
            source, pictures = self._backdrops[rng.integers(len(self._backdrops))]
            backdrop = random_view(
                pictures[int(rng.integers(len(pictures)))], self._spec, source.zoom, (), rng
            )
            return self._light_screens(self._paste(backdrop, rng, self._recipe.pasting[kind]), rng)
        picture = self._datasets[source_index][index]
        # Seeded by name, so that cached features outlast a change to the other pictures.
        rng = default_rng([zlib.crc32(picture.path.name.encode(errors="replace")), number])
        source = self._recipe.sources[source_index]
        view = random_view(picture, self._spec, source.zoom, self._lying, rng)
        if rng.random() < source.mingled:
            view = self._minglers[source_index](view, rng)
        return self._light_screens(view, rng)

    def _slots(self, source: Source, pictures: Sequence[ImageRecord]) -> list[tuple[int, int]]:
        """A picture of a rare class gets more views."""
        classes = self._spec.vocabulary.parts.keys()
        shown = [{i.class_name for i in p.instances if not i.ignore} & classes for p in pictures]
        counts = Counter(name for names in shown for name in names)
        usual = counts.total() / max(1, len(counts))
        slots: list[tuple[int, int]] = []
        for index, names in enumerate(shown):
            repeats = max(((usual / counts[name]) ** 0.5 for name in names), default=0.5)
            count = max(1, round((source.views or self._usual_views) * min(repeats, _MOST_REPEATS)))
            slots += [(index, number) for number in range(count)]
        return slots
