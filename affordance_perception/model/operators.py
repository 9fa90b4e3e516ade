"""The few of torchvision's operators that inference needs.

Importing torchvision brings in PyTorch's compiler, which takes longer than all the rest of a start.
"""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional


def constant(values: Sequence[float], like: Tensor) -> Tensor:
    """As `like.new_tensor`, but copied to a GPU only once, as a graph needs. Never write to it.

    All are kept, since a graph holds their addresses.
    """
    if like.device.type == "cpu":
        return like.new_tensor(values)
    return _on_device(tuple(values), like.dtype, like.device)


@cache
def _on_device(values: tuple[float, ...], dtype: torch.dtype, device: torch.device) -> Tensor:
    with torch.inference_mode(False):  # training may use it too
        return torch.tensor(values, dtype=dtype, device=device)


def box_iou(first: Tensor, second: Tensor) -> Tensor:
    """[N, 4] and [M, 4] to [N, M]."""
    low = first[:, None, :2].maximum(second[:, :2])
    common = _area((first[:, None, 2:].minimum(second[:, 2:]) - low).clamp(min=0))
    own, other = (_area(each[:, 2:] - each[:, :2]) for each in (first, second))
    return common / (own[:, None] + other - common)


def clip_boxes_to_image(boxes: Tensor, size: tuple[int, int]) -> Tensor:
    """`size` is the height and the width."""
    return boxes.clamp(min=0).minimum(constant([size[1], size[0]] * 2, boxes))


def are_large(boxes: Tensor, least_side: float) -> Tensor:
    """bool: those that `remove_small_boxes` would keep."""
    is_long = boxes[:, 2:] - boxes[:, :2] >= least_side
    return is_long[:, 0] & is_long[:, 1]


def nms(boxes: Tensor, scores: Tensor, iou: float) -> Tensor:
    """Indices of the boxes that stay, best first."""
    if torch.jit.is_tracing() or boxes.device.type != "cpu":
        from torchvision import ops

        return ops.nms(boxes, scores, iou)
    order = scores.argsort(descending=True, stable=True)
    corners = boxes.detach()[order].double().numpy()
    rectangles = np.hstack([corners[:, :2], corners[:, 2:] - corners[:, :2]])
    kept = cv2.dnn.NMSBoxes(rectangles.tolist(), range(len(order), 0, -1), 0, iou)
    return order[np.asarray(kept, np.int64)]


def crops(pixels: Tensor, windows: Tensor, size: int) -> Tensor:
    """RoIAlign with one sample a bin: [1, C, H, W] and [R, 4] inside it, to [R, C, size, size]."""
    channels, height, width = map(int, pixels.shape[1:])
    grid = bin_centres(windows, size, width, height)
    sampled = functional.grid_sample(
        pixels, grid.reshape(1, -1, size, 2), padding_mode="border", align_corners=False
    )
    return sampled.reshape(channels, -1, size, size).transpose(0, 1)


def bin_centres(rois: Tensor, size: int, width: int, height: int) -> Tensor:
    """[R, size, size, 2], as `grid_sample` takes them for a map of that width and height."""
    steps = torch.arange(0.5, size, device=rois.device)[:, None] / size
    at = rois[:, None, :2] + (rois[:, None, 2:] - rois[:, None, :2]) * steps
    at = at * 2 / constant([width, height], rois) - 1
    return torch.stack(torch.broadcast_tensors(at[:, None, :, 0], at[:, :, None, 1]), -1)


def _area(sides: Tensor) -> Tensor:
    return sides[..., 0] * sides[..., 1]
