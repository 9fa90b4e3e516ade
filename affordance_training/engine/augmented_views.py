"""A recipe's sources as augmented views. A view depends only on its key."""

import os
import zlib
from collections.abc import Sequence
from dataclasses import replace

from numpy.random import Generator, default_rng
from torch.utils.data import get_worker_info

from affordance_perception.errors import AffordanceError
from affordance_perception.model.spec import ModelSpec
from affordance_training.augmentation.colour import colour_jitter, degraded
from affordance_training.augmentation.copy_paste import MINGLED, CopyPaste
from affordance_training.augmentation.cut_outs import CutOuts
from affordance_training.augmentation.geometric import random_angle, random_view
from affordance_training.augmentation.screens import Screens
from affordance_training.data.records import ImageRecord
from affordance_training.data.sampler import ViewKey, ViewSampler, repeat_factors
from affordance_training.data.views import View
from affordance_training.engine.recipe import Recipe
from affordance_training.engine.sources import Source, ViewSource
from affordance_training.engine.vocabulary import lying_classes

_VIEWS_A_MINUTE, _STEPS_A_VIEW, _MOST_CACHED = 36, 3, 4000  # a view's features take 1.2 MB
_MOST_BYTES_KEPT = min(6e9, os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 4)


class AugmentedViews:
    """On a frozen backbone the views are a fixed set, so that their features can be kept.

    The sampler's sources are the recipe's `sources`, and then its `pasting` entries.
    """

    def __init__(
        self, recipe: Recipe, datasets: Sequence[Sequence[ImageRecord]], spec: ModelSpec
    ) -> None:
        self._recipe, self._spec, self._settings = recipe, spec, recipe.full_augmentation()
        self._sources = list(zip(recipe.sources, datasets, strict=True))
        self._backdrops = [(source, each) for source, each in self._sources if source.backdrops]
        everything = [image for images in datasets for image in images]
        finds_lying = recipe.lying is None and self._settings.lying_by_shape
        self._lying = lying_classes(everything) if finds_lying else recipe.lying or []
        are_few = len(everything) <= _MOST_CACHED / 4 or all(each.views for each in recipe.sources)
        self.is_fixed = spec.architecture.backbone.frozen and are_few
        self.sampler, self._copy_paste = self._sampler(len(everything)), self._copy_pastes()
        shown = [image for _, images in self._backdrops for image in images]
        self._screens = Screens(shown, spec.vocabulary.parts, self._settings)
        self._kept: dict[ViewKey, View] = {}
        self._bytes_kept = 0

    def __getitem__(self, key: ViewKey) -> View:
        if key in self._kept:
            return self._kept[key]
        view = self._view(key)
        # A loader's workers would each hold a copy, and have the time to make it again.
        if self.is_fixed and self._bytes_kept < _MOST_BYTES_KEPT and not get_worker_info():
            self._kept[key] = view
            self._bytes_kept += view.rgb.nbytes
        return view

    def _view(self, key: ViewKey) -> View:
        entry: ViewSource
        if (pasting := key.source - len(self._sources)) >= 0:
            rng = default_rng([pasting, key.number])
            source, images = self._backdrops[rng.integers(len(self._backdrops))]
            image, entry = (
                images[int(rng.integers(len(images)))],
                self._recipe.pasting[pasting],
            )
        else:
            source, images = self._sources[key.source]
            image, entry = images[key.image], source
            # Seeded by name, so that cached features outlast a change to the other images.
            rng = default_rng([zlib.crc32(image.path.name.encode(errors="replace")), key.number])

        settings, scale = self._settings, _input_scale(entry, rng)
        lying = self._lying if entry is source else ()
        angle = random_angle(image, self._spec.vocabulary.parts, lying, entry.roll, settings, rng)
        zoom = source.zoom or settings.zoom
        view = random_view(image, self._spec, angle, zoom, settings, rng, scale)
        view = replace(view, rgb=colour_jitter(view.rgb, settings, rng))
        if entry is not source or rng.random() < source.mingled:
            view = self._copy_paste[key.source](view, rng, angle, scale)
        view = self._screens(view, rng)
        return replace(view, rgb=degraded(view.rgb, settings, rng))

    def _sampler(self, image_count: int) -> ViewSampler:
        recipe, solver = self._recipe, self._recipe.full_solver()
        total = _VIEWS_A_MINUTE * recipe.minutes if recipe.minutes else solver.steps / _STEPS_A_VIEW
        usual = min(total, _MOST_CACHED) / image_count

        def counts(source: Source, images: Sequence[ImageRecord]) -> list[int]:
            factors = [1.0] * len(images)
            if solver.repeat_factor_sampling:
                factors = repeat_factors(images, self._spec.vocabulary.parts)
            return [max(1, round((source.views or usual) * factor)) for factor in factors]

        views = [counts(*each) for each in self._sources] + [[p.views] for p in recipe.pasting]
        weights = [source.weight or len(images) ** 0.5 for source, images in self._sources]
        weights += [each.weight for each in recipe.pasting]
        first_steps = [each.first_step for each in (*recipe.sources, *recipe.pasting)]
        return ViewSampler(views, weights, self.is_fixed, first_steps)

    def _copy_pastes(self) -> list[CopyPaste]:
        """One for each of the sampler's sources."""
        classes = self._spec.vocabulary.parts
        own = replace(MINGLED, tilt_deg=self._settings.tilt_deg)
        uses = [
            (CutOuts.in_one_piece(images if source.mingled else (), classes), own)
            for source, images in self._sources
        ]
        if self._recipe.pasting:
            given = [images for source, images in self._sources if source.cut_outs]
            cut_outs = CutOuts.that_stand_clear(given, classes)
            if not (cut_outs.pools and self._backdrops):
                raise AffordanceError(
                    "pasting needs a source of backdrops, and one of cut_outs in which large, "
                    "outlined objects stand clear of each other"
                )
            uses += [(cut_outs, pasting.style()) for pasting in self._recipe.pasting]
        return [CopyPaste(*use, self._spec, self._lying, self._settings) for use in uses]


def _input_scale(source: ViewSource, rng: Generator) -> float:
    left = rng.random()
    for scale, share in sorted(source.input_scales.items()):
        if (left := left - share) < 0:
            return scale
    return 1.0
