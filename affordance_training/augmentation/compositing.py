"""Cut-outs laid on a view, over the pixels and the labels that are there."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import window_of
from affordance_training.augmentation.colour import colour_jitter
from affordance_training.augmentation.geometric import is_too_faint, warp_image, warp_instance
from affordance_training.augmentation.settings import Augmentation
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.data.views import Target, View

_LEAST_CONTRAST, _SHADOW_REACH = 22, 9


class Canvas:
    def __init__(self, view: View, settings: Augmentation) -> None:
        self._view, self._settings, self._rgb = view, settings, view.rgb.copy()
        self.size = np.array(view.rgb.shape[1::-1])
        self._light = np.clip(np.percentile(view.rgb[::8, ::8], 95) / 200, 0.7, 1.1)
        self._targets = list(view.targets)
        self._top = np.full(view.rgb.shape[:2], -1, np.int32)
        """Which pasted target each pixel shows."""

    @property
    def boxes(self) -> Array:
        return np.array([each.box for each in self._targets], float).reshape(-1, 4)

    def paste(self, image: ImageRecord, instance: Instance, matrix: Array, rng: Generator) -> None:
        """`matrix`, [2, 3], maps the image to the canvas."""
        target = warp_instance(instance, matrix, *self.size.tolist())
        if target is None or target.regions is None:
            return
        box = np.array(target.box, int)
        low = (box[:2] - _SHADOW_REACH).clip(0)
        near = window_of((*low, *(box[2:] + _SHADOW_REACH)))
        under = self._rgb[near]
        cover: Array = np.zeros(under.shape[:2], np.uint8)
        cover[window_of(tuple(box - np.tile(low, 2)))] = target.regions > 0

        shifted = np.column_stack([matrix[:, :2], matrix[:, 2] - low])
        patch = warp_image(image.read(), shifted, cover.shape[1], cover.shape[0])
        patch = cv2.convertScaleAbs(colour_jitter(patch, self._settings, rng), alpha=self._light)
        if max(cv2.mean(cv2.absdiff(patch, under), cover)) < _LEAST_CONTRAST:
            return  # an object that cannot be seen would teach the network to invent one
        self._rgb[near] = _blended(under, patch, cover, rng)
        self._top[near][cover > 0] = len(self._targets)
        self._targets.append(target)

    def view(self) -> View:
        """As in real labels, each mask and box holds only what is seen."""
        seen = (
            _visible_part(target, self._top[window_of(target.box)] > number)
            for number, target in enumerate(self._targets)
        )
        return replace(self._view, rgb=self._rgb, targets=tuple(filter(None, seen)))


def _blended(under: Array, patch: Array, cover: Array, rng: Generator) -> Array:
    drop = np.array([[1, 0, rng.uniform(-3, 3)], [0, 1, rng.uniform(0, 5)]])
    shadow = cv2.blur(cv2.warpAffine(cover.astype(np.float32), drop, cover.shape[::-1]), (7, 7))
    # The edge fades inwards, since the pixels just outside still show the old background.
    alpha = (cv2.GaussianBlur(cover.astype(np.float32), (3, 3), 0.8) * 1.5 - 0.5).clip(0, 1)
    shaded = under * (1 - rng.uniform(0, 0.5) * shadow)[..., None]
    return np.asarray(shaded + (patch - shaded) * alpha[..., None])


def _visible_part(target: Target, hidden: Array) -> Target | None:
    """A box with no outline is taken to be full."""
    if not hidden.any():
        return target
    whole = np.ones(hidden.shape, np.uint8) if target.regions is None else target.regions
    seen = whole * ~hidden
    if not seen.any():
        return None
    x, y, width, height = cv2.boundingRect(seen)
    left, top = target.box[0] + x, target.box[1] + y
    box = left, top, min(left + width, target.box[2]), min(top + height, target.box[3])
    return replace(
        target,
        box=box,
        ignore=target.ignore or is_too_faint(box, np.count_nonzero(seen) / np.count_nonzero(whole)),
        regions=None if target.regions is None else seen[y : y + height, x : x + width].copy(),
    )
