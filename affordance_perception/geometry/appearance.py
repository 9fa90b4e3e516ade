"""What the tracker tells objects apart by: a small colour histogram, and a coarse shape."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.result import DetectedObject

ALIKE = 0.9
"""Appearances at least this similar are as alike as two views of one object usually are."""
LEAST_SIMILARITY = 0.8
"""Below this, two appearances belong to different objects, wherever they are."""

_GRID, _OUTLINE_GRID, _BINS = (32, 32), (8, 8), (8, 15, 15)
_STEADY_OVERLAP, _LEAST_OVERLAP, _SAME_COLOURS = 0.9, 0.8, 0.95
_DARK_LEVEL = 16  # added before the logarithm, so that noise gives dark pixels little colour
_LOG_LEVELS = np.log(np.arange(256, dtype=np.float32) + _DARK_LEVEL)
_LOG_LEVELS -= (_LOG_LEVELS[0] + _LOG_LEVELS[-1]) / 2
# From log RGB to brightness, red against green, and yellow against blue. A change of exposure
# or a shadow moves mainly the first. The scales spread each over the range -1 to 1.
_OPPONENTS = np.array([[0.25, 0.25, 0.25], [1.3, -1.3, 0], [0.65, 0.65, -1.3]], np.float32)
# Without dithering, a plain object would jump to the next bin at the least change of light.
_DITHER = (np.random.default_rng(0).uniform(-1, 1, (*_GRID, 3)) / _BINS).astype(np.float32)


def _blur(bins: int, sigma: float) -> Array:
    """The matrix that spreads each bin's count over its neighbours."""
    weights = np.exp(-0.5 * ((np.arange(bins) - np.arange(bins)[:, None]) / sigma) ** 2)
    return np.asarray(weights / weights.sum(0), np.float32)


_BRIGHTNESS_BLUR, _COLOUR_BLUR = _blur(_BINS[0], 0.8), _blur(_BINS[1], 0.5)


@dataclass(frozen=True, eq=False)
class Appearance:
    colours: Array
    """The square root of the normalised histogram of the pixels under the mask."""
    outline: Array
    """uint8: the mask, shrunk to a small square."""
    affordances: frozenset[str]
    is_steady: bool = True
    """False while the outline changes from frame to frame, as when a hand grips the object."""

    def updated(self, new: "Appearance", share: float) -> "Appearance":
        """Takes the new shape, and moves the colours towards the new ones by `share`."""
        colours = np.sqrt((1 - share) * self.colours**2 + share * new.colours**2)
        return Appearance(
            colours, new.outline, new.affordances, self.overlap(new) > _STEADY_OVERLAP
        )

    def overlap(self, other: "Appearance") -> float:
        """The outlines' intersection over union."""
        shared = cv2.sumElems(cv2.min(self.outline, other.outline))[0]
        either = cv2.sumElems(cv2.max(self.outline, other.outline))[0]
        return shared / either if either else 1.0


def describe(rgb: Rgb, objects: Sequence[DetectedObject]) -> list[Appearance]:
    """An object with an empty mask is described by its whole box."""
    counts, outlines = np.zeros((len(objects), *_BINS), np.float32), []
    for index, each in enumerate(objects):
        mask = cv2.resize(each.mask, _GRID, interpolation=cv2.INTER_NEAREST)
        mask = cv2.threshold(mask, 0 if mask.any() else -1, 255, cv2.THRESH_BINARY)[1]
        outlines.append(cv2.resize(mask, _OUTLINE_GRID, interpolation=cv2.INTER_AREA))
        if not (crop := rgb[each.window]).size:
            continue
        pixels = cv2.resize(crop, _GRID, interpolation=cv2.INTER_NEAREST)
        # tanh makes the bins wider for saturated colours, which vary more.
        colours = np.tanh(cv2.transform(cv2.LUT(pixels, _LOG_LEVELS), _OPPONENTS)) + _DITHER
        counts[index] = cv2.calcHist([colours.clip(-1, 0.999)], [0, 1, 2], mask, _BINS, [-1, 1] * 3)
    counts = _COLOUR_BLUR @ counts @ _COLOUR_BLUR.T
    counts = _BRIGHTNESS_BLUR @ counts.reshape(len(objects), _BINS[0], _BINS[1] * _BINS[2])
    rows = counts.reshape(len(objects), np.prod(_BINS))
    histograms = np.sqrt(rows / rows.sum(1, keepdims=True).clip(1))
    return [
        Appearance(histogram, outline, frozenset(part.affordance for part in each.parts))
        for each, histogram, outline in zip(objects, histograms, outlines, strict=True)
    ]


def similarities(
    old: Sequence[Appearance], new: Sequence[Appearance], were_hidden: Sequence[bool]
) -> Array:
    """[old, new]: the Bhattacharyya coefficient, from 1 for the same colours down to 0.

    A black box and a black cup have nearly the same colours, so it is also 0 where the outline
    differs and no affordance is shared. A hand that covers part of an object can have that effect
    too. So for an object that was not hidden, this applies only if its outline had been steady
    and its colours have changed a little as well.
    """
    if not (old and new):
        return np.zeros((len(old), len(new)))
    similarity = np.array([each.colours for each in old]) @ np.array([e.colours for e in new]).T
    for row, column in np.argwhere(similarity >= LEAST_SIMILARITY).tolist():
        before, now = old[row], new[column]
        is_sudden = before.is_steady and similarity[row, column] < _SAME_COLOURS
        if (were_hidden[row] or is_sudden) and before.affordances.isdisjoint(now.affordances):
            similarity[row, column] *= before.overlap(now) >= _LEAST_OVERLAP
    return np.asarray(similarity)
