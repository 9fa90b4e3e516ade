"""RoI pooling, plain or selective.

Each function takes one image's features, [1, blocks * C, H, W], and RoIs, [R, 4], in feature
cells, and gives [R, C, size, size]. `block`, [R, size, size] or broadcastable to it, says which
block of C channels each bin reads.
"""

from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import roi_pool


def roi_align_max(
    features: Tensor, rois: Tensor, size: int, block: Tensor | None = None, blocks: int = 1
) -> Tensor:
    """AffordanceNet's RoIAlign: no rounding, four bilinear samples a bin, and their maximum."""
    depth, height, width = map(int, features.shape[1:])
    channels = depth // blocks
    rows, row_weights = _neighbours(rois[:, 1], rois[:, 3], size, height)
    columns, column_weights = _neighbours(rois[:, 0], rois[:, 2], size, width)
    down, across = _sample_order(size, rois.device)
    index = (rows * (width * blocks)).index_select(1, down)
    index = index + (columns * blocks).index_select(1, across)
    if block is not None:
        index = index.view(-1, size, size, 16) + block[..., None]
    weights = row_weights.index_select(1, down) * column_weights.index_select(1, across)
    # As a table of rows, each sample reads only its own block, where torchvision would read all.
    table = features[0].permute(1, 2, 0).reshape(-1, channels).float()
    index, weights = index.reshape(-1, 4), weights.reshape(-1, 4)
    if torch.jit.is_tracing():  # in ONNX, an embedding bag becomes a loop over the samples
        samples = (functional.embedding(index, table) * weights[..., None]).sum(1)
    else:
        samples = functional.embedding_bag(index, table, per_sample_weights=weights, mode="sum")
    if samples.requires_grad:  # max_pool2d has the faster backward pass, and amax the forward
        pooled = functional.max_pool2d(samples.view(-1, 2, 2, channels).permute(0, 3, 1, 2), 2)
    else:
        pooled = samples.view(-1, 4, channels).amax(1)
    return pooled.reshape(-1, size, size, channels).permute(0, 3, 1, 2)


def roi_max_pool(
    features: Tensor, rois: Tensor, size: int, block: Tensor | None = None, blocks: int = 1
) -> Tensor:
    """Fast R-CNN's pooling: the maximum over the whole cells that a bin touches."""
    first = rois[:, :2].floor()
    cells = torch.cat([first, (rois[:, 2:].ceil() - 1).maximum(first)], 1)  # torchvision: inclusive
    pooled: Tensor = roi_pool(features.float().contiguous(), functional.pad(cells, (1, 0)), size)
    if block is None:
        return pooled
    by_block = pooled.unflatten(1, (blocks, -1))
    index = block[:, None, None].expand(len(rois), 1, *by_block.shape[2:])
    return by_block.gather(1, index)[:, 0]


POOLINGS = {"align": roi_align_max, "max": roi_max_pool}


def _neighbours(start: Tensor, end: Tensor, size: int, limit: int) -> tuple[Tensor, Tensor]:
    """Along one axis: the two cells beside each of 2 * size samples, and their weights."""
    steps = torch.arange(0.5, 2 * size, device=start.device) / (2 * size)
    # A cell's value lies at its centre, half a cell from its edge.
    at = (start[:, None] + (end - start)[:, None] * steps - 0.5).clamp(0, limit - 1)
    low = at.floor()
    cells = torch.stack([low, (low + 1).clamp(max=limit - 1)], -1).long()
    return cells.flatten(1), torch.stack([1 - (at - low), at - low], -1).flatten(1)


@cache
def _sample_order(size: int, device: torch.device) -> tuple[Tensor, Tensor]:
    """Indices into those neighbours, by bin, then sample, then neighbour, each row by row.

    Broadcasting over so many short axes takes longer than the pooling itself.
    """
    bins, samples, neighbours = np.indices((size, size, 2, 2, 2, 2)).reshape(3, 2, -1)
    down, across = 4 * bins + 2 * samples + neighbours
    with torch.inference_mode(False):  # training uses them too
        return torch.as_tensor(down, device=device), torch.as_tensor(across, device=device)
