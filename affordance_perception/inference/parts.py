"""An object's parts: the connected components of its finished mask, without slivers."""

from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.model.spec import ModelSpec, Selection
from affordance_perception.model.vocabulary import BLADE
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import Part


@dataclass(frozen=True, eq=False)
class _Component:
    label_id: int
    window: tuple[slice, slice]
    """The bounding box of all components with this label."""
    numbers: Array
    number: int
    area: int

    @property
    def pixels(self) -> Array:
        """uint8, 0 or 1, the size of the window."""
        return (self.numbers == self.number).view(np.uint8)


def find_parts(
    mask: Array, confidence: Array, corner: tuple[int, int], spec: ModelSpec
) -> tuple[Array, tuple[Part, ...]]:
    """The mask without slivers, and its parts.

    `confidence` covers the mask at any resolution. `corner` is the mask's x and y in the image.
    """
    components, names, rules = _components(mask), spec.vocabulary.affordances, spec.selection
    if rules.slivers != "keep" and len(components) > 1:
        blade_id = names.index(BLADE) if BLADE in names else -1
        if (clean := _without_slivers(mask, components, blade_id, rules)) is not mask:
            mask, components = clean, _components(clean)
    parts, confidence = [], cv2.resize(confidence, mask.shape[::-1])
    for each in components:
        pixels, (rows, columns) = each.pixels, each.window
        x, y = innermost_pixel(pixels)
        pixel = corner[0] + columns.start + x, corner[1] + rows.start + y
        score = cv2.mean(confidence[each.window], pixels)[0]
        parts.append(Part(names[each.label_id], score, each.area, pixel))
    return mask, tuple(parts)


def innermost_pixel(pixels: Array) -> tuple[int, int]:
    """x and y of the nonzero pixel that is furthest from any zero, and from the array's edge."""
    framed = cv2.copyMakeBorder(pixels, 1, 1, 1, 1, cv2.BORDER_CONSTANT)
    x, y = cv2.minMaxLoc(cv2.distanceTransform(framed, cv2.DIST_L2, 3))[3]
    return x - 1, y - 1


def _components(mask: Array) -> list[_Component]:
    """By label id, then by falling area."""
    found, rest = list[_Component](), mask
    while label_id := int(rest.max()):
        chosen = (mask == label_id).view(np.uint8)
        x, y, width, height = cv2.boundingRect(chosen)
        window = np.s_[y : y + height, x : x + width]
        count, numbers = cv2.connectedComponents(pixels := chosen[window], ltype=cv2.CV_32S)
        # connectedComponentsWithStats takes several times as long.
        areas = np.bincount(numbers[pixels > 0])[1:] if count > 2 else [cv2.countNonZero(pixels)]
        own = (_Component(label_id, window, numbers, n, int(a)) for n, a in enumerate(areas, 1))
        found[:0] = sorted(own, key=lambda each: -each.area)
        rest = cv2.threshold(rest, label_id - 1, 0, cv2.THRESH_TOZERO_INV)[1]
    return found


def _without_slivers(
    mask: Array, components: list[_Component], blade_id: int, rules: Selection
) -> Array:
    """Returns the same array if nothing changes.

    Every piece of a blade stays, since it may be the tip beyond another tool. A blade that is
    only a speck in all is erased, and never becomes something to grip.
    """
    area = sum(each.area for each in components)
    least, largest = rules.least_part_share * area, {c.label_id: c.area for c in components[::-1]}
    is_sliver = [
        largest[blade_id] < least
        if each.label_id == blade_id
        else each.area < max(least, rules.sliver_share * largest[each.label_id])
        for each in components
    ]
    if not any(is_sliver) and min(each.area for each in components) >= rules.island_share * area:
        return mask
    clean = np.zeros_like(mask)
    for each, dropped in zip(components, is_sliver, strict=True):
        if not dropped:
            clean[each.window] += each.pixels * np.uint8(each.label_id)
    islands = np.asarray(cv2.connectedComponents(mask)[1], int)
    is_real = np.bincount(islands[clean > 0], minlength=islands.max() + 1) >= max(
        1, rules.island_share * area
    )
    may_change, is_real = mask != blade_id, is_real.take(islands)
    clean[may_change & ~is_real] = 0
    if rules.slivers == "reassign" and (lost := may_change & is_real & (clean == 0)).any():
        nearest = cv2.distanceTransformWithLabels(
            (clean == 0).view(np.uint8), cv2.DIST_L1, 3, labelType=cv2.DIST_LABEL_PIXEL
        )[1]
        clean[lost] = clean[clean > 0][nearest[lost] - 1]  # OpenCV numbers its sources row by row
    return clean
