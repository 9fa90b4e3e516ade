"""Random paints, metals, woods and printed labels."""

import colorsys
import string
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from affordance_perception.structures.arrays import Array, Rgb

_SIDE = 192


@dataclass(frozen=True)
class Material:
    colour: Array
    """sRGB in 0..255: three numbers, or an image."""
    roughness: float = 0.5
    metallic: float = 0.0


def colour(rng: Generator) -> Array:
    kind = rng.random()
    if kind < 0.4:
        return rng.uniform(*((15, 50) if kind < 0.2 else (190, 240))) * rng.uniform(0.95, 1, 3)
    hsv = rng.random(), rng.uniform(0.3, 0.95), rng.uniform(0.3, 0.9)
    return 255 * np.array(colorsys.hsv_to_rgb(*hsv))


def paint(rng: Generator) -> Material:
    return Material(colour(rng), rng.uniform(0.2, 0.6))


def dark(rng: Generator) -> Material:
    return Material(np.full(3, rng.uniform(15, 60)), rng.uniform(0.3, 0.6))


def metal(rng: Generator) -> Material:
    return Material(rng.uniform(110, 220) * rng.uniform(0.95, 1, 3), rng.uniform(0.2, 0.45), 0.95)


def wood(rng: Generator) -> Material:
    base = np.array([1, rng.uniform(0.6, 0.85), rng.uniform(0.35, 0.6)]) * rng.uniform(90, 220)
    grain = cv2.resize(rng.normal(1, 0.07, (5, 96)), (_SIDE, _SIDE), interpolation=cv2.INTER_CUBIC)
    return Material((base * grain[..., None]).clip(0, 255), rng.uniform(0.35, 0.7))


def printed(rng: Generator) -> Material:
    return Material(artwork(rng), rng.uniform(0.25, 0.6))


def artwork(rng: Generator) -> Rgb:
    """Bands, blots and words, as on packaging."""
    image = np.full((_SIDE, _SIDE, 3), colour(rng), np.uint8)
    for _ in range(rng.integers(3, 14)):
        (x, y), size, ink = (
            rng.integers(0, _SIDE, 2).tolist(),
            rng.uniform(0.3, 1),
            colour(rng).tolist(),
        )
        kind = rng.random()
        if kind < 0.15:
            image[y : y + int(50 * size)] = ink
        elif kind < 0.35:
            cv2.circle(image, (x, y), int(25 * size), ink, -1, cv2.LINE_AA)
        else:
            word = "".join(rng.choice(list(string.ascii_letters), rng.integers(3, 10)))
            cv2.putText(image, word, (x - 40, y), cv2.FONT_HERSHEY_DUPLEX, size, ink, 2)
    return image


def any_of(rng: Generator, *makers: Callable[[Generator], Material]) -> Material:
    return makers[rng.integers(len(makers))](rng)


def mottled(rng: Generator, base: Array | None = None) -> Material:
    """Peel, plush or sponge: one colour in blotches of two sizes."""
    base = colour(rng) if base is None else base
    tint = _blotches(rng, 5, 3, rng.uniform(0, 0.15)) * _blotches(rng, 64, 1, rng.uniform(0, 0.15))
    return Material((base * tint).clip(0, 255), rng.uniform(0.35, 0.9))


def fabric(rng: Generator) -> Material:
    """Plain, striped or checked."""
    image = mottled(rng).colour
    stripes = np.arange(_SIDE) % rng.integers(8, 48) < rng.integers(2, 12)
    ink = colour(rng)
    for side in (image, image.swapaxes(0, 1))[: rng.integers(3)]:
        side[stripes] = 0.3 * side[stripes] + 0.7 * ink
    return Material(image, 0.9)


def packaging(rng: Generator) -> Material:
    """Panels, photographs and small print, whose edges are as strong as those between objects."""
    image = artwork(rng)
    for _ in range(rng.integers(1, 6)):
        (x, y), (width, height) = rng.integers(0, 160, 2).tolist(), rng.integers(25, 130, 2)
        patch, ink = image[y : y + height, x : x + width], colour(rng)
        if rng.random() < 0.5:
            photo = ink * _blotches(rng, 14, 3, 0.25) * _blotches(rng, 30, 1, 0.35)
            patch[:] = photo[: patch.shape[0], : patch.shape[1]].clip(0, 255)
        else:
            patch[:] = ink
            letters = patch[3:-3:4, 3:-3]
            letters[rng.random(letters.shape[:2]) < rng.choice([0, 0.7])] = colour(rng)
    return Material(image, rng.uniform(0.25, 0.6))


def cardboard(rng: Generator) -> Material:
    image = mottled(rng, np.array([190, 150, 105]) * rng.uniform(0.7, 1.15)).colour
    image[80 : 80 + rng.integers(0, 40)] *= rng.uniform(0.6, 1)
    return Material(image, 0.8)


def _blotches(rng: Generator, count: int, channels: int, strength: float) -> Array:
    coarse = rng.normal(1, strength, (count, count, channels))
    smooth = cv2.resize(coarse, (_SIDE, _SIDE), interpolation=cv2.INTER_CUBIC)
    return smooth.reshape(_SIDE, _SIDE, channels)
