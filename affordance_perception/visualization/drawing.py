"""Tinted parts, named boxes and legends."""

import colorsys
import zlib
from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.boxes import Box

Colour = tuple[int, int, int]
PERSON, PERSON_COLOUR = "person", (255, 205, 170)
_WHITE, _NEIGHBOURS = (255, 255, 255), np.ones((3, 3), np.uint8)
_COLOURS: dict[str, Colour] = {
    "contain": (40, 110, 255),
    "cut": (255, 35, 35),
    "display": (0, 215, 255),
    "engine": (255, 125, 190),
    "grasp": (30, 225, 60),
    "hit": (140, 80, 255),
    "pound": (235, 30, 235),
    "support": (0, 225, 190),
    "w-grasp": (255, 225, 25),
    "scoop": (255, 140, 0),
    "pierce": (170, 20, 70),
    "turn": (165, 105, 40),
    "pinch": (170, 200, 0),
    "body": (165, 165, 235),
    PERSON: PERSON_COLOUR,
}


def colour_of(affordance: str) -> Colour:
    """A name has one colour in every model. Taught affordances get dark ones, to stand apart."""
    if affordance in _COLOURS:
        return _COLOURS[affordance]
    red, green, blue = colorsys.hsv_to_rgb(zlib.crc32(affordance.encode()) / 2**32, 0.9, 130)
    return int(red), int(green), int(blue)


def tint(rgb: Rgb, pixels: Array, colour: Colour) -> None:
    """Colours the pixels in place, with a solid edge."""
    x, y, width, height = cv2.boundingRect(pixels.view(np.uint8))
    if not width:
        return
    window = np.s_[max(y - 1, 0) : y + height + 1, max(x - 1, 0) : x + width + 1]
    under, mask = rgb[window], pixels[window].view(np.uint8)
    solid = cv2.rectangle(np.empty_like(under, order="C"), (0, 0), mask.shape[::-1], colour, -1)
    cv2.copyTo(cv2.addWeighted(under, 0.5, solid, 0.5, 0), cv2.erode(mask, _NEIGHBOURS), solid)
    under[:] = cv2.copyTo(solid, mask, under.copy())


def annotate(rgb: Rgb, boxes: Sequence[tuple[str, Box]], legend: Sequence[str] = ()) -> Rgb:
    """A copy with named boxes, and the affordances' colours along the bottom."""
    canvas, (height, width) = rgb.copy(), rgb.shape[:2]
    size = max(10, max(height, width) // 48)
    for text, box in boxes:
        x0, y0, x1, y1 = map(int, box)
        for inset in range(max(1, size // 8)):
            far = max(x0, x1 - 1 - inset), max(y0, y1 - 1 - inset)
            cv2.rectangle(canvas, (x0 + inset, y0 + inset), far, _WHITE)
        label = np.hstack([_label(word, size, _WHITE) for word in text.split(" ")])
        _paste(canvas, label, min(x0, width - label.shape[1]), y0 - len(label))

    x, rows = 0, 1
    for name in legend:
        label = _label(name, size, colour_of(name))
        if x and x + label.shape[1] > width:
            x, rows = 0, rows + 1
        _paste(canvas, label, x, height - rows * len(label))
        x += label.shape[1] + 1
    return canvas


@lru_cache(maxsize=512)
def _label(text: str, size: int, colour: Colour) -> Rgb:
    """Drawing text takes longer than all the rest of an overlay, and the words recur."""
    font = ImageFont.load_default(size)
    image = Image.new("RGB", (round(font.getlength(text)) + 5, size * 5 // 4 + 1), colour)
    ImageDraw.Draw(image).text((2, 0), text, fill="black", font=font)
    return np.array(image)


def _paste(canvas: Rgb, label: Rgb, x: int, y: int) -> None:
    under = canvas[max(y, 0) :, max(x, 0) :][: len(label), : label.shape[1]]
    under[:] = label[: len(under), : under.shape[1]]
