"""Other images on the screens in a view.

Most screens in photographs are dark. One that shows a landscape would be taken for a landscape.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

import cv2
from numpy.random import Generator

from affordance_perception.model.vocabulary import OBJECT
from affordance_perception.structures.boxes import window_of
from affordance_training.augmentation.colour import colour_jitter
from affordance_training.augmentation.settings import Augmentation
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.data.views import View

_SCREEN = ("display",)


def has_screen(instance: Instance) -> bool:
    return any(part.affordances == _SCREEN for part in instance.parts or ())


class Screens:
    def __init__(
        self, images: Sequence[ImageRecord], classes: Collection[str], settings: Augmentation
    ) -> None:
        # Unnamed objects may be shown, since what is on a screen cannot be picked up.
        self._settings, named = settings, set(classes) - {OBJECT}
        self._shown = [
            image
            for image in images
            if image.complete_for is None
            and not any(each.ignore or each.class_name in named for each in image.instances)
        ]

    def __call__(self, view: View, rng: Generator) -> View:
        screens = [target for target in view.targets if _SCREEN in target.label_sets]
        if not (screens and self._shown):
            return view
        canvas = view.rgb.copy()
        for target in screens:
            if rng.random() < self._settings.screens:
                window = canvas[window_of(target.box)]
                shown = self._shown[rng.integers(len(self._shown))].read()
                shown = cv2.resize(shown, window.shape[1::-1], interpolation=cv2.INTER_AREA)
                screen = target.regions == target.label_sets.index(_SCREEN)
                window[screen] = colour_jitter(shown, self._settings, rng)[screen]
        return replace(view, rgb=canvas)
