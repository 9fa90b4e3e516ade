"""Masks of a large image are worked out on a coarser grid, then enlarged.

The grid is still finer than the network's input, so nothing is lost, and a large image costs
little more than a small one.
"""

from dataclasses import replace

import cv2
import numpy as np
from torch import Tensor

from affordance_perception.model.spec import Design
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject

_LEAST_SIDE = 640
_LEAST_PERSON_LOGIT = -1.0  # a missed finger is worse than a wide outline


def coarse_size(width: int, height: int, design: Design) -> tuple[int, int]:
    step = max(1, max(width, height) // max(_LEAST_SIDE, design.preprocessing.long_side))
    return -(-width // step), -(-height // step)


def enlarged(
    objects: tuple[DetectedObject, ...], width: int, height: int, design: Design
) -> tuple[DetectedObject, ...]:
    """From the coarse grid to the image. Masks stay apart, and each part stays in one piece."""
    columns, rows = coarse_size(width, height, design)
    if (columns, rows) == (width, height):
        return objects
    x_edges = np.arange(columns + 1) * width // columns
    y_edges = np.arange(rows + 1) * height // rows
    return tuple(_enlarged(each, x_edges, y_edges) for each in objects)


def person_mask(logits: Tensor, width: int, height: int) -> Array:
    """bool, [height, width]."""
    if (coarse := logits.cpu().numpy() - _LEAST_PERSON_LOGIT).max() <= 0:
        return np.zeros((height, width), bool)
    levels = np.clip(coarse * 16 + 128, 0, 255).astype(np.uint8)
    return np.asarray(cv2.resize(levels, (width, height)) > 128)


def _enlarged(each: DetectedObject, x_edges: Array, y_edges: Array) -> DetectedObject:
    x0, y0, x1, y1 = each.box
    widths, heights = np.diff(x_edges[x0 : x1 + 1]), np.diff(y_edges[y0 : y1 + 1])
    cell_areas, parts = np.outer(heights, widths).astype(np.int32), []
    for part in each.parts:
        x, y = part.pixel
        middle = int(x_edges[x : x + 2].sum() // 2), int(y_edges[y : y + 2].sum() // 2)
        parts.append(replace(part, pixel=middle, area=int(cell_areas[each.pixels_of(part)].sum())))
    return replace(
        each,
        box=(int(x_edges[x0]), int(y_edges[y0]), int(x_edges[x1]), int(y_edges[y1])),
        mask=each.mask.repeat(widths, 1).repeat(heights, 0),
        parts=tuple(parts),
    )
