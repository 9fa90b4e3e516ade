"""What each detected object looks like, at a fixed number of points, so that all move at once."""

from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.propagation.views import View, sample
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject

INSIDE, _OUTLINE, _LEAST_FOR_A_PART = 64, 48, 6
_MOST_PARTS = 255
_BESIDE_PIXELS = 3  # of the fine view
_GOLDEN = (5**0.5 - 1) / 2


@dataclass(frozen=True, eq=False)
class Level:
    """The templates in the fine or the coarse view."""

    colours: Array
    """[objects, points x 3]."""
    jacobian: Array
    """[objects, 4, points x 3]: by growth and turn at the object's radius, and by x and y."""


class Templates:
    """Arrays are [objects, points]. The first INSIDE points cover the object, the rest its outline.

    Lengths are in the fine view's pixels.
    """

    def __init__(self, objects: tuple[DetectedObject, ...], view: View) -> None:
        self.part_maps = [_part_map(each) for each in objects]
        """Each object's box, with the number of each pixel's part, from 1."""
        pixels, self.parts, self.shares = map(
            np.array, zip(*map(_points, objects, self.part_maps), strict=True)
        )
        """Of the inner points: each one's part, and the share of the object that it stands for."""
        points = ((pixels - view.origin) / view.step).astype(np.complex64)
        self.centres = points[:, :INSIDE].mean(1)
        self.offsets = points - self.centres[:, None]
        self.radii = np.abs(self.offsets).mean(1) + 1
        self.fine, self.coarse = self._level(view.fine, 1), self._level(view.coarse, 2)

        colours = self.fine.colours.reshape(len(objects), -1, 3)[:, :INSIDE]
        outwards = np.exp(1j * np.angle(self.offsets[:, INSIDE:])) * _BESIDE_PIXELS
        beside = np.median(sample(view.fine, points[:, INSIDE:] + outwards), axis=1)
        self.contrasts = np.abs(colours - beside[:, None]).max(2)
        """How far each inner point's colour is from that of the object's surroundings."""
        slopes = np.hypot(self.fine.jacobian[:, 2], self.fine.jacobian[:, 3])
        self.slopes = slopes.reshape(len(objects), -1, 3)[:, :INSIDE].max(2)

    def _level(self, image: Array, step: int) -> Level:
        points = (self.offsets + self.centres[:, None]) / step
        here, right, left, below, above = (
            sample(image, points + shift).reshape(len(points), -1) for shift in (0, 1, -1, 1j, -1j)
        )
        across, down = (right - left) / (2 * step), (below - above) / (2 * step)
        arms = (self.offsets / self.radii[:, None]).repeat(3, 1)
        growth, turn = across * arms.real + down * arms.imag, down * arms.real - across * arms.imag
        return Level(here, np.stack([growth, turn, across, down], 1))


def _part_map(detected: DetectedObject) -> Array:
    numbers = np.zeros_like(detected.mask)
    names = [part.affordance for part in detected.parts]
    for number, part in enumerate(detected.parts[:_MOST_PARTS], 1):
        if names.count(part.affordance) > 1:
            numbers[detected.pixels_of(part)] = number
        else:
            at = part.pixel[1] - detected.box[1], part.pixel[0] - detected.box[0]
            numbers[detected.mask == detected.mask[at]] = number
    return numbers


def _points(detected: DetectedObject, part_map: Array) -> tuple[Array, Array, Array]:
    """In the image's pixels. An object that has no parts is taken to fill its box."""
    numbers = part_map if detected.parts else np.ones_like(part_map)
    members = [np.flatnonzero(numbers == n + 1) for n in range(numbers.max())]
    areas = np.array([len(each) for each in members])
    least = min(_LEAST_FOR_A_PART, INSIDE // len(members))
    spare = np.rint(areas.cumsum() / areas.sum() * (INSIDE - least * len(members))).astype(int)
    counts = least + np.diff(spare, prepend=0)
    # Even steps through the rows could fall into one column. Those of the golden ratio cannot.
    spread = np.arange(1, INSIDE + 1) * _GOLDEN % 1
    chosen = [e[(spread[:n] * len(e)).astype(int)] for e, n in zip(members, counts, strict=True)]
    rows, columns = np.divmod(np.concatenate(chosen), numbers.shape[1])

    contours = cv2.findContours(numbers, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    outline = np.concatenate(contours)[:, 0]
    outline = outline[np.arange(_OUTLINE) * len(outline) // _OUTLINE] @ [1, 1j]
    return (
        np.concatenate([columns + 1j * rows, outline]) + complex(*detected.box[:2]),
        np.arange(1, len(members) + 1).repeat(counts),
        (areas / areas.sum() / counts.clip(1)).repeat(counts),
    )
