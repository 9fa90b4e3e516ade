"""An image at the network's input size."""

import cv2

from affordance_perception.model.spec import Design
from affordance_perception.structures.arrays import Rgb


def input_size(width: int, height: int, design: Design) -> tuple[int, int]:
    """Width and height in whole feature cells. The slight stretch avoids padding."""
    limits, stride = design.preprocessing, design.architecture.backbone.stride
    scale = min(limits.short_side / min(width, height), limits.long_side / max(width, height))
    scale = min(scale, limits.max_enlargement or scale)
    columns, rows = (max(2, round(side * scale / stride)) for side in (width, height))
    return columns * stride, rows * stride


def to_input_size(rgb: Rgb, design: Design) -> Rgb:
    height, width = rgb.shape[:2]
    size = input_size(width, height, design)
    # Exact halving and then interpolation is several times as quick as one area resize.
    while rgb.shape[1] >= 1.8 * size[0] and rgb.shape[0] >= 1.8 * size[1]:
        rgb = cv2.resize(rgb, (rgb.shape[1] // 2, rgb.shape[0] // 2))
    return cv2.resize(rgb, size)
