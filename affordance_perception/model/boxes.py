"""Box offsets as in Faster R-CNN, and box voting. Boxes are [..., 4]: x0, y0, x1, y1 in pixels."""

import math
from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor

PROPOSAL_WEIGHTS = (1.0, 1.0, 1.0, 1.0)
HEAD_WEIGHTS = (10.0, 10.0, 5.0, 5.0)
VOTE_IOU = 0.7
_MAX_LOG_GROWTH = math.log(1000 / 16)


def constant(values: Sequence[float], like: Tensor) -> Tensor:
    """As `like.new_tensor`, but copied to a GPU only once, as a CUDA graph needs. Read-only."""
    if like.device.type == "cpu":
        return like.new_tensor(values)
    return _on_device(tuple(values), like.dtype, like.device)


@cache  # never emptied, since a graph holds their addresses
def _on_device(values: tuple[float, ...], dtype: torch.dtype, device: torch.device) -> Tensor:
    with torch.inference_mode(False):  # training may use it too
        return torch.tensor(values, dtype=dtype, device=device)


def are_large(boxes: Tensor, least_side: float) -> Tensor:
    """As `remove_small_boxes`, but as a mask, whose shape a CUDA graph can know beforehand."""
    is_long = boxes[:, 2:] - boxes[:, :2] >= least_side
    return is_long[:, 0] & is_long[:, 1]


def decode_offsets(offsets: Tensor, references: Tensor, weights: tuple[float, ...]) -> Tensor:
    offsets = offsets.float() / constant(weights, references)
    size = references[..., 2:] - references[..., :2]
    centre = (references[..., :2] + references[..., 2:]) / 2 + offsets[..., :2] * size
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


def box_votes(agrees: Tensor, scores: Tensor) -> Tensor:
    """Weights for the boxes that agree with each box. A row sums to 1, unless its box is empty."""
    votes = agrees.float() * scores.clamp(min=1e-12)
    return votes / votes.sum(1, keepdim=True).clamp(min=1e-12)


def voted_boxes(votes: Tensor, boxes: Tensor) -> Tensor:
    return (votes[..., None] * boxes).sum(1)  # autocast would round a matrix product
