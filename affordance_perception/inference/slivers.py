"""Specks and slivers of a mask, which are no parts to plan a grasp on."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array

_SPECK_SHARE, _SLIVER_SHARE, _LEAST_PART_SHARE = 0.03, 0.1, 0.004


@dataclass(frozen=True, eq=False)
class Patch:
    """Connected pixels of one affordance."""

    affordance_id: int
    window: tuple[slice, slice]
    pixels: Array
    """uint8, 0 or 1, the size of the window."""
    area: int


def patches_of(mask: Array, with_slivers: bool) -> Iterator[Patch]:
    """By affordance id, then by falling area."""
    counts = cv2.calcHist([mask], [0], None, [256], [0, 256]).ravel()
    for id_ in (np.flatnonzero(counts[1:]) + 1).tolist():
        chosen = (mask == id_).view(np.uint8)
        x0, y0, width, height = cv2.boundingRect(chosen)
        window = np.s_[y0 : y0 + height, x0 : x0 + width]
        numbers, areas = components(chosen[window])
        least = max(_LEAST_PART_SHARE * counts[1:].sum(), _SLIVER_SHARE * areas.max())
        for index in np.argsort(-areas, kind="stable"):
            if areas[index] < least and not with_slivers:
                break
            yield Patch(id_, window, (numbers == index + 1).view(np.uint8), int(areas[index]))


def without_slivers(mask: Array) -> Array:
    kept = np.zeros_like(mask)
    for patch in patches_of(mask, with_slivers=False):
        kept[patch.window] += patch.pixels * patch.affordance_id
    return kept


def slivers_merged(mask: Array, never_id: int | None) -> Array:
    """Each sliver joins the nearest part, so that the object keeps no hole where it was.

    A sliver of `never_id`, the blade, does not become something that may be gripped.
    """
    kept = without_slivers(mask)
    lost = (kept != mask) & (mask != never_id)
    if not (lost.any() and kept.any()):
        return kept
    nearest = cv2.distanceTransformWithLabels(
        (kept == 0).view(np.uint8), cv2.DIST_L1, 3, labelType=cv2.DIST_LABEL_PIXEL
    )[1]
    kept[lost] = kept[kept > 0][nearest[lost] - 1]  # OpenCV numbers the sources row by row
    return kept


def without_specks(mask: Array) -> Array:
    islands, areas = components(mask)
    is_speck = areas < _SPECK_SHARE * areas.sum()
    return mask * np.append(False, ~is_speck).take(islands) if is_speck.any() else mask


def components(pixels: Array) -> tuple[Array, Array]:
    """Connected patches, numbered from 1, and the area of each. OpenCV's own areas are slow."""
    count, numbers = cv2.connectedComponents(pixels, ltype=cv2.CV_32S)
    if count <= 2:
        return numbers, np.array([cv2.countNonZero(pixels)][: count - 1])
    return numbers, np.bincount(numbers[pixels > 0])[1:]
