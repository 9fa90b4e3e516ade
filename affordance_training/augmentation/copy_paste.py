"""Copy-paste augmentation: cut-out objects on real scenes, among clutter and across each other."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from affordance_perception.model.preprocessing import input_size
from affordance_perception.model.spec import ModelSpec
from affordance_perception.model.vocabulary import OBJECT
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import long_side
from affordance_training.augmentation.compositing import Canvas
from affordance_training.augmentation.cut_outs import CutOut, CutOuts, is_unnamed_tool
from affordance_training.augmentation.geometric import (
    box_corners,
    intersections,
    log_uniform,
    random_linear_map,
    random_rotation,
    rotation,
)
from affordance_training.augmentation.screens import has_screen
from affordance_training.augmentation.settings import Augmentation
from affordance_training.data.records import Instance
from affordance_training.data.views import View

_LYING_OBJECT_SHARE, _LARGEST_SHARE, _TRIES = 0.35, 0.7, 8


@dataclass(frozen=True)
class PasteStyle:
    """A share is that of the pasted objects, unless it says otherwise."""

    count: tuple[int, int] = (8, 15)
    keeps_size: bool = False
    """Objects stay about as large as in their own images, which the same camera took."""
    across: float = 0.0
    """The share that is aimed at an object which is there."""
    spread: float = 0.7
    """How far from that object's centre, as a share of its size."""
    most_covered: float = 0.2
    """Of any box that is there."""
    overhang: float = 0.0
    """How far past the frame an object may reach, as a share of half its size."""
    looming: float = 0.0
    """The share of the first two objects that are large, and cut off by the frame."""
    slanted: float = 0.0
    heaps: float = 0.0
    """The share of views with a heap of tools of one class."""
    crossed: float = 0.0
    """The share of views with a heap of crossed tools of any classes."""
    huddled: float = 0.0
    """The share of views with a few large, favoured objects that hide each other."""
    underlays: Collection[str] = ()
    """Classes whose solid objects, much enlarged, lie under all the rest, as a tray does."""
    tilt_deg: float = 5.7
    favoured: Collection[str] = ()


SCATTERED = PasteStyle()
CROWDED = PasteStyle(
    across=0.3, most_covered=0.4, overhang=0.5, looming=0.35, slanted=0.25, heaps=0.4
)
MINGLED = PasteStyle(
    count=(1, 3), keeps_size=True, across=0.8, spread=0.3, most_covered=np.inf, overhang=0.7
)


class CopyPaste:
    def __init__(
        self,
        cut_outs: CutOuts,
        style: PasteStyle,
        spec: ModelSpec,
        lying: Collection[str],
        settings: Augmentation,
    ) -> None:
        self._pools, self._style, self._spec = cut_outs.pools, style, spec
        self._lying, self._settings = lying, settings
        firsts = [pool[0][1] for pool in self._pools]
        self._odds = cut_outs.odds * [3 if i.class_name in style.favoured else 1 for i in firsts]
        self._looming_odds = self._odds * [6 if has_screen(each) else 1 for each in firsts]
        self._huddle_odds = self._odds * [each.class_name in style.favoured for each in firsts]
        self._underlays = [
            cut_out
            for pool in self._pools
            for cut_out in pool
            if cut_out[1].class_name in style.underlays and _is_solid(cut_out[1])
        ]
        self._tool_odds = self._odds * [
            len(pool) ** 0.5
            * (is_unnamed_tool(each) if each.class_name == OBJECT else each.class_name in lying)
            for each, pool in zip(firsts, self._pools, strict=True)
        ]

    def __call__(
        self, view: View, rng: Generator, roll: float = 0.0, input_scale: float = 1.0
    ) -> View:
        """`roll` and `input_scale` are the view's own, so that upright objects stand in it."""
        if not self._pools:
            return view
        style, canvas = self._style, Canvas(view, self._settings)
        if self._underlays:
            self._paste_underlay(canvas, rng)
        if style.huddled and self._huddle_odds.any() and rng.random() < style.huddled:
            self._paste_huddle(canvas, roll, rng)
        crosses, has_heap = rng.random(2) < (style.crossed, style.heaps)
        if (crosses or has_heap) and self._tool_odds.any():
            self._paste_heap(canvas, crosses, rng)
        for number in range(rng.integers(*style.count, endpoint=True)):
            looms = number < 2 and rng.random() < style.looming
            cut_out = _one_of(self._pool(self._looming_odds if looms else self._odds, rng), rng)
            linear = self._linear_map(cut_out, canvas, looms, input_scale, rng)
            linear = rotation(roll) @ linear
            half = np.ptp(box_corners(cut_out[1].box) @ linear.T, axis=0) * 0.45
            if (centre := self._centre(half, canvas, looms, rng)) is not None:
                canvas.paste(*cut_out, _centred(cut_out[1], linear, centre), rng)
        return canvas.view()

    def _pool(self, odds: Array, rng: Generator) -> list[CutOut]:
        return self._pools[rng.choice(len(odds), p=odds / odds.sum())]

    def _paste_underlay(self, canvas: Canvas, rng: Generator) -> None:
        image, instance = _one_of(self._underlays, rng)
        turn = rotation(rng.normal(0, 0.06) + rng.integers(4) * np.pi / 2)
        sides = np.ptp(box_corners(instance.box) @ turn.T, axis=0)
        linear = (
            turn
            * (canvas.size * rng.uniform(0.65, 1.0) * rng.uniform(0.9, 1.1, 2) / sides)[:, None]
        )
        centre = canvas.size * rng.uniform(0.43, 0.57, 2)
        canvas.paste(image, instance, _centred(instance, linear, centre), rng)

    def _paste_huddle(self, canvas: Canvas, roll: float, rng: Generator) -> None:
        side = canvas.size.min() * rng.uniform(0.3, 0.6)
        middle = canvas.size * rng.uniform(0.3, 0.7, 2)
        for number in range(rng.integers(2, 6)):
            image, instance = _one_of(self._pool(self._huddle_odds, rng), rng)
            scale = side / long_side(instance.box) * log_uniform(rng, 0.45 if number else 0.8, 1.1)
            angle = roll + rng.normal(0, 0.15) + np.pi / 2 * (rng.random() < 0.3)
            linear = random_linear_map(rng, scale, angle, self._settings.stretch)
            centre = middle + rng.uniform(-0.45, 0.45, 2) * side
            canvas.paste(image, instance, _centred(instance, linear, centre), rng)

    def _paste_heap(self, canvas: Canvas, crosses: bool, rng: Generator) -> None:
        """Tools that share most of a box, which the box head would otherwise take for one."""
        count, spread = (rng.integers(2, 5), 0.18) if crosses else (2 + (rng.random() < 0.25), 0.28)
        side = canvas.size.min() * rng.uniform(0.4, 0.85)
        middle = canvas.size * rng.uniform(0.35, 0.65, 2)
        for number in range(count):
            if number == 0 or (crosses and rng.random() < 0.6):
                pool = self._pool(self._tool_odds, rng)
            if number == 0 or rng.random() < (0.85 if crosses else 0.6):
                image, instance = _one_of(pool, rng)
                diagonal = np.linalg.norm(np.ptp(box_corners(instance.box), axis=0))
                scale = side / diagonal * log_uniform(rng, 0.8, 1.15)
                angle = rng.uniform(-np.pi, np.pi)
                linear = random_linear_map(rng, scale, angle, self._settings.stretch)
            else:  # its twin, nearly parallel
                linear = rotation(rng.normal(0, 0.15)) @ linear
            centre = middle + rng.uniform(-spread, spread, 2) * side
            canvas.paste(image, instance, _centred(instance, linear, centre), rng)

    def _linear_map(
        self, cut_out: CutOut, canvas: Canvas, looms: bool, input_scale: float, rng: Generator
    ) -> Array:
        (image, instance), style, settings = cut_out, self._style, self._settings
        lies = instance.class_name in self._lying
        if instance.class_name == OBJECT:
            lies = rng.random() < _LYING_OBJECT_SHARE or is_unnamed_tool(instance)
        filling = canvas.size.max() / long_side(instance.box)
        if style.keeps_size:
            own = input_size(image.width, image.height, self._spec)[0] / image.width
            scale = min(own * input_scale, _LARGEST_SHARE * filling) * log_uniform(rng, 0.75, 1.15)
        else:
            shares = (0.13, 0.5) if lies else (0.35, 0.65) if looms else (0.075, 0.32)
            scale = min(1.3 * input_scale, filling * log_uniform(rng, *shares))
        angle = random_rotation(rng, lies, style.tilt_deg, settings.wrist_tilt)
        linear = random_linear_map(rng, scale, angle, settings.stretch)
        if rng.random() < style.slanted:
            linear[:, rng.integers(2)] *= rng.uniform(0.6, 0.9)
        return linear

    def _centre(self, half: Array, canvas: Canvas, looms: bool, rng: Generator) -> Array | None:
        """None where no place is found that leaves the other objects in sight."""
        style, taken = self._style, canvas.boxes
        sides, inset = taken[:, 2:] - taken[:, :2], half * (1 - style.overhang)
        for _ in range(_TRIES):
            centre = inset + rng.random(2) * (canvas.size - 2 * inset)
            if looms:
                axis = rng.integers(2)
                centre[axis] = half[axis] * rng.uniform(-0.1, 0.7)
            elif len(taken) and rng.random() < style.across:
                other = rng.integers(len(taken))
                centre = taken[other, :2] + sides[other] * (
                    0.5 + rng.uniform(-style.spread, style.spread, 2)
                )
            covered = intersections([*(centre - half), *(centre + half)], taken) / sides.prod(1)
            if (covered <= style.most_covered).all():
                return np.asarray(centre)
        return None


def _is_solid(instance: Instance) -> bool:
    width, height = np.ptp(box_corners(instance.box), axis=0)
    is_squat = min(width, height) > 0.55 * max(width, height)
    return bool(is_squat and instance.outline and instance.outline.area > 0.74 * width * height)


def _one_of(pool: list[CutOut], rng: Generator) -> CutOut:
    return pool[rng.integers(len(pool))]


def _centred(instance: Instance, linear: Array, centre: Array) -> Array:
    return np.column_stack([linear, centre - linear @ box_corners(instance.box).mean(0)])
