"""Frames to label, and their objects as LabelMe files, for people to correct with the mouse."""

import json
import logging
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_perception.sources.image_files import encode_image, read_image
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

Drawing = tuple[str, dict[str, Array]]
"""An object's class, and a bool mask of the whole image for each of its affordances."""

_TOLERANCE, _LEAST_AREA = 0.8, 12  # in pixels
_log = logging.getLogger(__name__)


def save_frame(frame: Frame, folder: Path) -> Path:
    """An image that is already there may have been labelled, so it must be the same one."""
    path = folder / f"{frame.name}.png"
    if not path.exists():
        write_atomically(path, encode_image(Image.fromarray(frame.rgb), "PNG"))
    elif not np.array_equal(read_image(path), frame.rgb):
        raise AffordanceError(f"{path} exists and shows another frame; use another folder")
    return path


def drawings_of(result: Result) -> Iterator[Drawing]:
    for each in result.objects:
        own = result.labels * (result.instances == each.instance)
        names = dict.fromkeys(part.affordance for part in each.parts)
        yield each.class_name, {name: own == result.affordances.index(name) for name in names}


def write_labelme(image: Path, width: int, height: int, objects: Iterable[Drawing]) -> bool:
    """Writes beside the image. A file that is there may hold corrections, so it stays."""
    if os.path.lexists(path := image.with_suffix(".json")):
        _log.info("%s is there already, and stays", path)
        return False
    shapes: list[dict[str, Any]] = []
    for number, (class_name, parts) in enumerate(objects, 1):
        for affordance, pixels in parts.items():
            shapes += _shapes(f"{number}_{class_name}_{affordance}", number, pixels, holes=False)
        if parts:
            shapes += _shapes("_background_", number, np.any([*parts.values()], 0), holes=True)
    document: dict[str, Any] = {
        "version": "5.0.1",
        "flags": {},
        "shapes": shapes,
        "imagePath": image.name,
        "imageData": None,
        "imageHeight": height,
        "imageWidth": width,
    }
    write_atomically(path, json.dumps(document, indent=1).encode())
    return True


def _shapes(label: str, group: int, pixels: Array, holes: bool) -> Iterator[dict[str, Any]]:
    """At twice the size, so that a contour runs near its pixels' edges and not their centres."""
    x, y, width, height = cv2.boundingRect(pixels.view(np.uint8))
    doubled = pixels[y : y + height, x : x + width].repeat(2, 0).repeat(2, 1).view(np.uint8)
    contours, tree = cv2.findContours(doubled, cv2.RETR_TREE, cv2.CHAIN_APPROX_SIMPLE)
    for contour, (_, _, child, parent) in zip(contours, tree[0] if contours else (), strict=True):
        points = cv2.approxPolyDP(contour, 2 * _TOLERANCE, closed=True)[:, 0] / 2 + (
            x - 0.25,
            y - 0.25,
        )
        is_hole = parent >= 0 and child < 0 and tree[0][parent][3] < 0
        is_wanted = is_hole if holes else parent < 0
        if is_wanted and len(points) > 2 and cv2.contourArea(contour) >= 4 * _LEAST_AREA:
            yield {
                "label": label,
                "points": points.tolist(),
                "group_id": group,
                "description": "model-labelled",
                "shape_type": "polygon",
                "flags": {},
            }
