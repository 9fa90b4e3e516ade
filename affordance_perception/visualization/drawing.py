"""Tinted parts, named boxes and legends."""

import colorsys
import zlib
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.boxes import Box

Colour = tuple[int, int, int]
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
}


def colour_of(affordance: str) -> Colour:
    """The same for a name in every model."""
    if affordance in _COLOURS:
        return _COLOURS[affordance]
    red, green, blue = colorsys.hsv_to_rgb(zlib.crc32(affordance.encode()) / 2**32, 0.75, 255)
    return int(red), int(green), int(blue)


def tint(rgb: Rgb, pixels: Array, colour: Colour) -> None:
    """Colours the pixels in place, with a solid edge."""
    rgb[pixels] = rgb[pixels] // 2 + np.array(colour, np.uint8) // 2
    inner = cv2.erode(pixels.astype(np.uint8), np.ones((3, 3), np.uint8))
    rgb[pixels & (inner == 0)] = colour


def annotate(rgb: Rgb, boxes: Sequence[tuple[str, Box]], legend: Sequence[str] = ()) -> Rgb:
    """A copy with named boxes, and the affordances' colours along the bottom."""
    image = Image.fromarray(rgb)
    size = max(10, max(image.size) // 48)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(size)
    line = size * 5 // 4

    def label(text: str, x: float, y: float, colour: Colour) -> None:
        draw.rectangle((x, y, x + font.getlength(text) + 4, y + line), fill=colour)
        draw.text((x + 2, y), text, fill="black", font=font)

    for text, (x0, y0, x1, y1) in boxes:
        corners = x0, y0, max(x0, x1 - 1), max(y0, y1 - 1)
        draw.rectangle(corners, outline="white", width=max(1, size // 8))
        left = max(0, min(x0, image.width - font.getlength(text) - 4))
        label(text, left, max(0, y0 - line), (255, 255, 255))

    x, y = 0.0, image.height - line - 1
    for name in legend:
        width = font.getlength(name) + 6
        if x and x + width > image.width:
            x, y = 0, y - line - 1
        label(name, x, y, colour_of(name))
        x += width
    return np.array(image)
