"""Warps a detected object's mask, box and parts by its estimated motion."""

import math
from collections.abc import Mapping
from dataclasses import replace

import cv2
import numpy as np

from affordance_perception.inference.parts import innermost_pixel
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import window_of
from affordance_perception.structures.result import DetectedObject, Part, Pose

_UNMOVED_PIXELS = 0.5
_LEAST_SHARE = 0.5


class MovableMask:
    def __init__(self, detected: DetectedObject, part_map: Array) -> None:
        """`part_map` numbers each pixel's part from 1."""
        self._detected, self._part_map = detected, part_map
        x0, y0, x1, y1 = detected.box
        self._corners = [complex(x, y) for x in (x0, x1 - 1) for y in (y0, y1 - 1)]
        x, y, width, height = cv2.boundingRect(part_map)
        self._margins = x, y, x1 - x0 - x - width, y1 - y0 - y - height
        self._ids = np.zeros(256, np.uint8)
        for number, part in zip(range(1, 256), detected.parts, strict=False):
            self._ids[number] = detected.mask[part.pixel[1] - y0, part.pixel[0] - x0]

    def moved(
        self,
        turn: complex,
        shift: complex,
        seen: Mapping[int, Pose | None],
        has_depth: Array | None,
        taken: Array,
    ) -> DetectedObject | None:
        """The object with each pixel `p` at `turn * p + shift`, if any of it is left.

        `seen` has the parts to keep, by number, with their poses. It leaves out the image's
        pixels that are `taken`, and marks its own there.
        """
        detected = self._detected
        if all(abs(turn * each + shift - each) < _UNMOVED_PIXELS for each in self._corners):
            turn, shift = 1, 0
        corners = [turn * each + shift for each in self._corners]
        xs, ys = [round(each.real) for each in corners], [round(each.imag) for each in corners]
        box = _within(taken, min(xs), min(ys), max(xs) + 1, max(ys) + 1)
        left, top, right, bottom = box
        if left >= right or top >= bottom:
            return None
        if not detected.parts:
            return replace(detected, box=box, mask=np.zeros_like(taken[window_of(box)]))

        start = corners[0] - complex(left, top)
        matrix = np.array([[turn.real, -turn.imag, start.real], [turn.imag, turn.real, start.imag]])
        size = right - left, bottom - top
        numbers = cv2.warpAffine(self._part_map, matrix, size, flags=cv2.INTER_NEAREST)
        others = taken[window_of(box)]
        numbers = cv2.subtract(numbers, others)
        parts = []
        for number, part in zip(range(1, 256), detected.parts, strict=False):
            pixels = (numbers == number).view(np.uint8)
            area = cv2.countNonZero(pixels)
            if number not in seen or area < _LEAST_SHARE * part.area * abs(turn) ** 2:
                numbers[pixels > 0] = 0
                continue
            x, y = _inner_pixel(pixels, turn * complex(*part.pixel) + shift - complex(left, top))
            share = 0.0 if has_depth is None else cv2.mean(has_depth[window_of(box)], pixels)[0]
            pixel = left + x, top + y
            parts.append(Part(part.affordance, part.score, area, pixel, seen[number], share))
        if not parts:
            return None
        others |= cv2.threshold(numbers, 0, 255, cv2.THRESH_BINARY)[1]

        # The corners of a box that turns would make it ever larger, so it is drawn round the mask.
        x, y, width, height = cv2.boundingRect(numbers)
        before, above, after, below = self._margins
        cut = _within(numbers, x - before, y - above, x + width + after, y + height + below)
        box = left + cut[0], top + cut[1], left + cut[2], top + cut[3]
        mask = cv2.LUT(numbers[window_of(cut)], self._ids)
        return replace(detected, box=box, mask=mask, parts=tuple(parts))


def _within(image: Array, x0: int, y0: int, x1: int, y1: int) -> tuple[int, int, int, int]:
    return max(x0, 0), max(y0, 0), min(x1, image.shape[1]), min(y1, image.shape[0])


def _inner_pixel(pixels: Array, wanted: complex) -> tuple[int, int]:
    x, y = math.floor(wanted.real + 0.5), math.floor(wanted.imag + 0.5)
    if 0 <= y < pixels.shape[0] and 0 <= x < pixels.shape[1] and pixels[y, x]:
        return x, y
    return innermost_pixel(pixels)
