"""Random paints, metals, woods and printed labels."""

import colorsys
import string
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from affordance_perception.structures.arrays import Array, Rgb


@dataclass(frozen=True)
class Material:
    colour: Array
    """sRGB in 0..255: three numbers, or a picture."""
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
    grain = cv2.resize(rng.normal(1, 0.07, (5, 96)), (192, 192), interpolation=cv2.INTER_CUBIC)
    return Material((base * grain[..., None]).clip(0, 255), rng.uniform(0.35, 0.7))


def printed(rng: Generator) -> Material:
    return Material(artwork(rng), rng.uniform(0.25, 0.6))


def artwork(rng: Generator) -> Rgb:
    """Bands, blots and words, as on packaging."""
    picture = np.full((192, 192, 3), colour(rng), np.uint8)
    for _ in range(rng.integers(3, 14)):
        (x, y), size, ink = (
            rng.integers(0, 192, 2).tolist(),
            rng.uniform(0.3, 1),
            colour(rng).tolist(),
        )
        kind = rng.random()
        if kind < 0.15:
            picture[y : y + int(50 * size)] = ink
        elif kind < 0.35:
            cv2.circle(picture, (x, y), int(25 * size), ink, -1, cv2.LINE_AA)
        else:
            word = "".join(rng.choice(list(string.ascii_letters), rng.integers(3, 10)))
            cv2.putText(picture, word, (x - 40, y), cv2.FONT_HERSHEY_DUPLEX, size, ink, 2)
    return picture


def any_of(rng: Generator, *makers: Callable[[Generator], Material]) -> Material:
    return makers[rng.integers(len(makers))](rng)
