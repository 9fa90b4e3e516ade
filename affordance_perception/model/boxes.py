"""Faster R-CNN's box offsets. Boxes are [..., 4]: x0, y0, x1, y1 in pixels."""

import math

import torch
from torch import Tensor

from affordance_perception.model.operators import constant

PROPOSAL_WEIGHTS = (1.0, 1.0, 1.0, 1.0)
HEAD_WEIGHTS = (10.0, 10.0, 5.0, 5.0)
_MAX_LOG_GROWTH = math.log(1000 / 16)


def encode_offsets(boxes: Tensor, references: Tensor, weights: tuple[float, ...]) -> Tensor:
    centre, size = _centre_and_size(boxes)
    reference_centre, reference_size = _centre_and_size(references)
    offsets = [(centre - reference_centre) / reference_size, (size / reference_size).log()]
    return torch.cat(offsets, -1) * constant(weights, boxes)


def decode_offsets(offsets: Tensor, references: Tensor, weights: tuple[float, ...]) -> Tensor:
    offsets = offsets.float() / constant(weights, references)
    centre, size = _centre_and_size(references)
    centre = centre + offsets[..., :2] * size
    half = size * offsets[..., 2:].clamp(max=_MAX_LOG_GROWTH).exp() / 2
    return torch.cat([centre - half, centre + half], -1)


def mask_windows(boxes: Tensor, margin: float, height: int, width: int) -> Tensor:
    """The whole pixels around each box that the affordance branch labels; never empty."""
    size = boxes[:, 2:] - boxes[:, :2]
    pad = margin * (size + size.mean(1, keepdim=True)) / 2  # a thin box gets more across it
    limit = constant([width, height], boxes)
    low = (boxes[:, :2] - pad).floor().clamp(min=0).minimum(limit - 1)
    high = (boxes[:, 2:] + pad).ceil().minimum(limit).maximum(low + 1)
    return torch.cat([low, high], 1)


def _centre_and_size(boxes: Tensor) -> tuple[Tensor, Tensor]:
    return (boxes[..., :2] + boxes[..., 2:]) / 2, boxes[..., 2:] - boxes[..., :2]
