"""Cut-out objects on real scenes, which shows a shop picture's object small and among clutter.

Other things are pasted too, so that a pasted edge does not give the wanted ones away.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

import numpy as np
from numpy.random import Generator

from affordance_perception.structures.arrays import Array
from affordance_training.augmentation.colour import degraded
from affordance_training.augmentation.compositing import paste
from affordance_training.augmentation.geometric import box_corners, log_uniform, random_linear_map
from affordance_training.augmentation.screens import has_screen
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.data.views import Target, View
from affordance_training.engine.recipe import Pasting

_LEAST_SIDE, _OTHERS_SHARE, _MOST_COVERED = 70, 0.55, 0.2
_HEAP_SHARE, _LOOMING_SHARE, _IN_FRONT_SHARE = 0.4, 0.35, 0.3


class Paster:
    def __init__(
        self,
        sources: Sequence[Sequence[ImageRecord]],
        classes: Collection[str],
        lying: Collection[str],
    ) -> None:
        self._lying = lying
        pools: dict[tuple[int, str], list[tuple[ImageRecord, Instance]]] = defaultdict(list)
        for number, pictures in enumerate(sources):
            for picture in pictures:
                for each in picture.instances:
                    if _stands_clear(each, picture, classes):
                        pools[number, each.class_name].append((picture, each))
        # Each wanted class gets an equal share, and all other things one share between them.
        # Within a share, a large pool counts for little more.
        self._pools = list(pools.values())
        groups = np.array([name if name in classes else "" for _, name in pools])
        shares = np.array([len(pool) ** 0.4 for pool in self._pools])
        for name in set(groups):
            share = (1 - _OTHERS_SHARE) / len(classes) if name else _OTHERS_SHARE
            shares[groups == name] *= share / shares[groups == name].sum()
        self._shares = shares
        self._looming_odds = [6 if has_screen(pool[0][1]) else 1 for pool in self._pools]

    def __call__(self, backdrop: View, rng: Generator, style: Pasting) -> View:
        canvas, targets = backdrop.rgb.copy(), list(backdrop.targets)
        height, width = canvas.shape[:2]
        light = np.clip(np.percentile(canvas[::8, ::8], 95) / 200, 0.7, 1.1)

        if style.crowded and rng.random() < _HEAP_SHARE:
            for each in self._heap(np.array([width, height]), rng):
                paste(canvas, targets, *each, light, rng)
        shares = self._shares * [
            3 if p[0][1].class_name in style.favoured else 1 for p in self._pools
        ]
        for number in range(rng.integers(8, 16) if self._pools else 0):
            looms = style.crowded and number < 2 and rng.random() < _LOOMING_SHARE
            odds = shares * self._looming_odds if looms else shares
            pool = self._pools[rng.choice(len(self._pools), p=odds / odds.sum())]
            picture, instance = pool[rng.integers(len(pool))]
            matrix = self._placement(instance, width, height, targets, style, looms, rng)
            if matrix is not None:
                paste(canvas, targets, picture, instance, matrix, light, rng)
        return View(degraded(canvas, rng), tuple(targets), backdrop.complete_for)

    def _heap(self, size: Array, rng: Generator) -> Iterator[tuple[ImageRecord, Instance, Array]]:
        """Two or three tools of a kind, which the box head would otherwise take for one."""
        shares = self._shares * [pool[0][1].class_name in self._lying for pool in self._pools]
        shares *= [len(pool) ** 0.5 for pool in self._pools]
        if not shares.any():
            return
        pool = self._pools[rng.choice(len(shares), p=shares / shares.sum())]
        side, middle = size.min() * rng.uniform(0.4, 0.85), size * rng.uniform(0.35, 0.65, 2)
        for number in range(2 + (rng.random() < 0.25)):
            if number == 0 or rng.random() < 0.6:
                picture, instance = pool[rng.integers(len(pool))]
                corners = box_corners(instance.box)
                linear = random_linear_map(
                    rng, side / np.linalg.norm(np.ptp(corners, axis=0)), True
                )
            else:  # its twin, nearly parallel
                linear = random_linear_map(rng, 1, False) @ linear
            centre = middle + rng.uniform(-0.28, 0.28, 2) * side
            yield picture, instance, np.column_stack([linear, centre - linear @ corners.mean(0)])

    def _placement(
        self,
        instance: Instance,
        width: int,
        height: int,
        targets: list[Target],
        style: Pasting,
        looms: bool,
        rng: Generator,
    ) -> Array | None:
        """A thing that looms is large, and the frame cuts it off."""
        corners, lies = box_corners(instance.box), instance.class_name in self._lying
        crowded, tilt = style.crowded, np.radians(style.tilt_deg)
        upright = (0.35, 0.65) if looms else (0.075, 0.34 if crowded else 0.3)
        side = max(width, height) * log_uniform(rng, *((0.13, 0.5) if lies else upright))
        linear = random_linear_map(rng, min(1.3, side / np.ptp(corners, axis=0).max()), lies, tilt)
        if crowded and rng.random() < 0.25:  # seen at a slant
            linear[:, rng.integers(2)] *= rng.uniform(0.6, 0.9)
        half = np.ptp(corners @ linear.T, axis=0) * 0.45
        inset = half * 0.5 if crowded else half
        taken = np.array([each.box for each in targets], float).reshape(-1, 4)
        areas = (taken[:, 2:] - taken[:, :2]).prod(1)
        for _ in range(8):
            centre = inset + rng.random(2) * ([width, height] - 2 * inset)
            if looms:
                axis = rng.integers(2)
                centre[axis] = half[axis] * rng.uniform(-0.1, 0.7)
            elif crowded and targets and rng.random() < _IN_FRONT_SHARE:
                corner = taken[rng.integers(len(taken))].reshape(2, 2)
                centre = corner[0] + rng.uniform(-0.2, 1.2, 2) * np.ptp(corner, axis=0)
            common = np.minimum(taken[:, 2:], centre + half) - np.maximum(
                taken[:, :2], centre - half
            )
            if (common.clip(0).prod(1) <= _MOST_COVERED * (1 + crowded) * areas).all():
                return np.column_stack([linear, centre - linear @ corners.mean(0)])
        return None


def _stands_clear(instance: Instance, picture: ImageRecord, classes: Collection[str]) -> bool:
    """Whether it is large, and neither cut by the frame nor likely to be hidden.

    A thing of no wanted class need only be clear of the wanted ones, so that it brings none along.
    """
    x0, y0, x1, y1 = instance.box
    if instance.ignore or not instance.outline or max(x1 - x0, y1 - y0) < _LEAST_SIDE:
        return False
    is_wanted = instance.class_name in classes
    rivals = [i for i in picture.instances if is_wanted or i.ignore or i.class_name in classes]
    others = np.array([i.box for i in rivals if i is not instance]).reshape(-1, 4)
    common = (np.minimum(others[:, 2:], (x1, y1)) - np.maximum(others[:, :2], (x0, y0))).clip(0)
    if not is_wanted:
        return not common.prod(1).any()
    in_frame = min(x0, y0, picture.width - x1, picture.height - y1) >= 1
    return bool(in_frame and common.prod(1).sum() < 0.15 * (x1 - x0) * (y1 - y0))
