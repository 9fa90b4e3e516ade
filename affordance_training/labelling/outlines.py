"""Outlines for objects that have only a box."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
from scipy.ndimage import binary_fill_holes

from affordance_perception.structures.arrays import Array, Rgb
from affordance_training.data.masks import Mask
from affordance_training.data.records import Instance
from affordance_training.labelling.review import Review
from affordance_training.labelling.teachers import Teachers, crop_window

_LEAST_BOX_SHARE, _SPECK_SHARE, _NESTED_SHARE = 0.68, 0.03, 0.9


def outlined(rgb: Rgb, instance: Instance, review: Review, teachers: Teachers) -> Instance:
    """An outline that fills little of its box is wrong, so the object keeps only the box."""
    window = crop_window(instance.box, rgb.shape, 0.05)
    pixels = np.zeros(rgb.shape[:2], bool)
    pixels[window] = teachers.outline(rgb, instance.box)[window]
    pixels[window] = _cleaned(pixels[window], instance.class_name in review.solid)
    if instance.class_name in review.looped:
        pixels[window] &= ~_loops(rgb[window], pixels[window])
    outline = Mask.encode(pixels)
    size, given = (np.subtract(box[2:], box[:2]) for box in (outline.box, instance.box))
    if size.prod() < _LEAST_BOX_SHARE * given.prod():
        return replace(instance, parts=None)

    parts = []
    for part in reversed(instance.parts or ()):  # drawn polygons: cut to the outline, last on top
        drawn = part.mask.decode()
        parts.append(replace(part, mask=Mask.encode(drawn & pixels)))
        pixels &= ~drawn
    return replace(instance, box=outline.box, outline=outline, parts=tuple(parts) or None)


def disjoint(instances: Sequence[Instance]) -> list[Instance]:
    """A pixel in two outlines goes to the smaller one, since SAM's plate includes its food.

    A drawn part with no pixel left is dropped.
    """
    outlines = [each.outline for each in instances if each.outline]
    results = []
    for each in instances:
        if outline := each.outline:
            # One that is nearly as large is a second outline of the same object, or a wrong one.
            smaller = [other for other in outlines if other.area < _NESTED_SHARE * outline.area]
            rest = outline.without(smaller)
            cut = [replace(part, mask=part.mask.without(smaller)) for part in each.parts or ()]
            parts = tuple(part for part in cut if part.mask.area) or None
            is_left = rest.area > _SPECK_SHARE * outline.area
            each = (
                replace(each, outline=rest, parts=parts)
                if is_left
                else Instance(each.class_name, each.box)
            )
        results.append(each)
    return results


def _cleaned(pixels: Array, solid: bool) -> Array:
    if solid:
        closed = cv2.morphologyEx(
            pixels.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8)
        )
        pixels = binary_fill_holes(closed)
    speck = _SPECK_SHARE * pixels.sum()
    return ~_larger_than(~_larger_than(pixels, speck), speck / 3)


def _loops(rgb: Rgb, pixels: Array) -> Array:
    """Round, enclosed patches of the background's colour, which SAM tends to fill."""
    loops = np.zeros_like(pixels)
    if pixels.all():
        return loops
    alike = np.abs(rgb - np.median(rgb[~pixels], axis=0)).max(2) < 28
    filled = binary_fill_holes(pixels)
    count, islands = cv2.connectedComponents(alike.astype(np.uint8), connectivity=4)
    for island in np.flatnonzero(
        np.bincount(islands.ravel(), minlength=count)[1:] > 0.02 * pixels.sum()
    ):
        patch = islands == island + 1
        radius = cv2.minEnclosingCircle(np.argwhere(patch).astype(np.float32))[1]
        if filled[patch].mean() > 0.95 and patch.sum() > 0.28 * np.pi * radius**2:
            loops |= patch
    return loops


def _larger_than(pixels: Array, area: float) -> Array:
    _, islands, stats, _ = cv2.connectedComponentsWithStats(pixels.astype(np.uint8))
    return pixels & (stats[:, cv2.CC_STAT_AREA] >= area)[np.asarray(islands, int)]
