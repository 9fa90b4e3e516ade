"""One cut-out laid on a view, over the pixels and the labels that are there."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import window_of
from affordance_training.augmentation.colour import recoloured
from affordance_training.augmentation.geometric import warp_instance, warp_picture
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.data.views import Target

_LEAST_CONTRAST = 22


def paste(
    canvas: Array,
    targets: list[Target],
    picture: ImageRecord,
    instance: Instance,
    matrix: Array,
    light: float,
    rng: Generator,
) -> None:
    """Changes `canvas` and `targets` in place."""
    height, width = canvas.shape[:2]
    target = warp_instance(instance, matrix, width, height)
    if target is None or target.regions is None:
        return
    cover = np.zeros((height, width), np.uint8)
    cover[window_of(target.box)] = target.regions > 0
    patch = recoloured(warp_picture(picture.read(), matrix, width, height), rng)
    patch = cv2.convertScaleAbs(patch, alpha=light)
    if max(cv2.mean(cv2.absdiff(patch, canvas), cover)) < _LEAST_CONTRAST:
        return  # an object that cannot be seen would teach the network to invent one
    _blend(canvas, patch, cover, rng)
    targets[:] = [*(_covered(each, cover) for each in targets), target]


def _blend(canvas: Array, patch: Array, cover: Array, rng: Generator) -> None:
    drop = np.array([[1, 0, rng.uniform(-3, 3)], [0, 1, rng.uniform(0, 5)]])
    shadow = cv2.blur(cv2.warpAffine(cover.astype(np.float32), drop, cover.shape[::-1]), (7, 7))
    # The edge fades inwards, since the pixels just outside still show the old background.
    alpha = (cv2.GaussianBlur(cover.astype(np.float32), (3, 3), 0.8) * 1.5 - 0.5).clip(0, 1)
    x, y, width, height = cv2.boundingRect(cv2.max(cover, (shadow > 0.01).astype(np.uint8)))
    near = np.s_[y : y + height, x : x + width]
    shaded = canvas[near] * (1 - rng.uniform(0, 0.5) * shadow[near])[..., None]
    canvas[near] = shaded + (patch[near] - shaded) * alpha[near][..., None]


def _covered(target: Target, cover: Array) -> Target:
    if target.regions is None:
        return target
    regions = target.regions * (1 - cover[window_of(target.box)])
    hidden = np.count_nonzero(regions) <= np.count_nonzero(target.regions) / 2
    if hidden:
        return replace(target, regions=regions, ignore=True)
    x, y, width, height = cv2.boundingRect(regions)  # as in real labels, a box holds what is seen
    left, top = target.box[0] + x, target.box[1] + y
    box = left, top, left + width, top + height
    return replace(target, box=box, regions=regions[y : y + height, x : x + width])
