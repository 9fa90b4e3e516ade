"""Specks and slivers of a mask, which are no parts to plan a grasp on."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array

_SPECK_SHARE, _SLIVER_SHARE, _LEAST_PART_SHARE = 0.03, 0.1, 0.004


@dataclass(frozen=True, eq=False)
class Patch:
    """Connected pixels of one affordance."""

    affordance_id: int
    window: tuple[slice, slice]
    numbers: Array
    """The affordance's `components` in the window, of which this is one."""
    number: int
    area: int
    is_sliver: bool

    @cached_property
    def pixels(self) -> Array:
        """uint8, 0 or 1, the size of the window. A noisy mask has too many slivers to draw each."""
        return (self.numbers == self.number).view(np.uint8)


@dataclass(frozen=True, eq=False)
class LabelMap:
    """Its connected components are found once. A step that changes nothing returns the same map."""

    mask: Array
    """uint8 affordance ids."""

    @cached_property
    def patches(self) -> list[Patch]:
        """By affordance id, then by falling area."""
        patches, rest, area = list[Patch](), self.mask, cv2.countNonZero(self.mask)
        while id_ := int(rest.max()):
            chosen = (self.mask == id_).view(np.uint8)
            x0, y0, width, height = cv2.boundingRect(chosen)
            window = np.s_[y0 : y0 + height, x0 : x0 + width]
            numbers, areas = components(chosen[window])
            least = max(_LEAST_PART_SHARE * area, _SLIVER_SHARE * max(areas))
            patches[:0] = (
                Patch(id_, window, numbers, number, size, size < least)
                for number, size in sorted(enumerate(areas, 1), key=lambda each: -each[1])
            )
            rest = cv2.threshold(rest, id_ - 1, 0, cv2.THRESH_TOZERO_INV)[1]
        return patches

    @cached_property
    def islands(self) -> tuple[Array, list[int]]:
        """The `components` of all affordances together."""
        if len(self.patches) == 1:
            return (self.mask > 0).view(np.uint8), [self.patches[0].area]
        return components(self.mask)

    def without(self, lost: Array) -> "LabelMap":
        return LabelMap(self.mask * ~lost) if lost.any() else self

    def without_specks(self) -> "LabelMap":
        least = _SPECK_SHARE * sum(each.area for each in self.patches)
        if all(each.area >= least for each in self.patches):
            return self
        numbers, areas = self.islands
        is_speck = [False] + [area < least for area in areas]
        return self.without(np.take(is_speck, numbers)) if any(is_speck) else self

    def without_slivers(self) -> "LabelMap":
        parts = [each for each in self.patches if not each.is_sliver]
        if len(parts) == len(self.patches):
            return self
        kept = np.zeros_like(self.mask)
        for patch in parts:
            kept[patch.window] += patch.pixels * patch.affordance_id
        return LabelMap(kept)

    def with_slivers_merged(self, never_id: int | None) -> "LabelMap":
        """Each sliver joins the nearest part, so that the object keeps no hole where it was.

        A sliver of `never_id`, the blade, does not become something that may be gripped.
        """
        if (kept := self.without_slivers().mask) is self.mask:
            return self
        lost = (kept != self.mask) & (self.mask != never_id)
        if lost.any() and kept.any():
            nearest = cv2.distanceTransformWithLabels(
                (kept == 0).view(np.uint8), cv2.DIST_L1, 3, labelType=cv2.DIST_LABEL_PIXEL
            )[1]
            kept[lost] = kept[kept > 0][nearest[lost] - 1]  # OpenCV numbers the sources row by row
        return LabelMap(kept)


def components(pixels: Array) -> tuple[Array, list[int]]:
    """Connected patches, numbered from 1, and the area of each. OpenCV's own areas are slow."""
    count, numbers = cv2.connectedComponents(pixels, ltype=cv2.CV_32S)
    if count <= 2:
        return numbers, [cv2.countNonZero(pixels)][: count - 1]
    return numbers, np.bincount(numbers[pixels > 0])[1:].tolist()
