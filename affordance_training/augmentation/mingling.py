"""A small dataset's objects laid across each other, as they will lie in frames that it lacks."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from affordance_perception.model.preprocessing import input_size
from affordance_perception.model.spec import ModelSpec
from affordance_perception.structures.boxes import long_side
from affordance_training.augmentation.compositing import paste
from affordance_training.augmentation.geometric import box_corners, log_uniform, random_linear_map
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.data.views import View

_MOST_OF_A_CLASS, _LARGEST_SHARE, _ACROSS_SHARE = 200, 0.7, 0.8


class Mingler:
    def __init__(
        self, pictures: Sequence[ImageRecord], spec: ModelSpec, lying: Collection[str]
    ) -> None:
        self._spec, self._lying = spec, lying
        pools: dict[str, list[tuple[ImageRecord, Instance]]] = defaultdict(list)
        for picture in pictures:
            for each in (
                each for each in picture.instances if each.class_name in spec.vocabulary.parts
            ):
                if len(pools[each.class_name]) < _MOST_OF_A_CLASS and _is_whole(each, picture):
                    pools[each.class_name].append((picture, each))
        self._pools = [pool for pool in pools.values() if pool]

    def __call__(self, view: View, rng: Generator) -> View:
        canvas, targets = view.rgb.copy(), list(view.targets)
        size = np.array(canvas.shape[1::-1])
        for _ in range(rng.integers(1, 4) if self._pools else 0):
            pool = self._pools[rng.integers(len(self._pools))]  # a rare class counts as much
            picture, instance = pool[rng.integers(len(pool))]
            scale = input_size(picture.width, picture.height, self._spec)[0] / picture.width
            scale = min(scale, _LARGEST_SHARE * size.max() / long_side(instance.box))
            turns = instance.class_name in self._lying
            linear = random_linear_map(rng, scale * log_uniform(rng, 0.75, 1.15), turns)
            centre = size * rng.uniform(0.15, 0.85, 2)
            if targets and rng.random() < _ACROSS_SHARE:
                low, high = np.reshape(targets[rng.integers(len(targets))].box, (2, 2))
                centre = (low + high) / 2 + rng.uniform(-0.3, 0.3, 2) * (high - low).max()
            shift = centre - linear @ box_corners(instance.box).mean(0)
            paste(canvas, targets, picture, instance, np.column_stack([linear, shift]), 1, rng)
        return View(canvas, tuple(targets), view.complete_for)


def _is_whole(instance: Instance, picture: ImageRecord) -> bool:
    """Neither cut by the frame, nor in two by something on top of it."""
    x0, y0, x1, y1 = instance.box
    if (
        instance.ignore
        or not instance.outline
        or min(x0, y0, picture.width - x1, picture.height - y1) < 1
    ):
        return False
    joined = cv2.dilate(instance.outline.decode().view(np.uint8), np.ones((5, 5), np.uint8))
    return cv2.connectedComponents(joined)[0] == 2
