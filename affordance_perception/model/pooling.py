"""RoI pooling, plain or selective.

Each function takes one picture's features, [1, blocks * C, H, W], and RoIs, [R, 4], in feature
cells, and gives [R, C, size, size]. `block`, [R, size, size] or broadcastable to it, says which
block of C channels each bin reads.
"""

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import roi_pool


def roi_align_max(
    features: Tensor, rois: Tensor, size: int, block: Tensor | None = None, blocks: int = 1
) -> Tensor:
    """AffordanceNet's RoIAlign: no rounding, four bilinear samples a bin, and their maximum."""
    height, width = features.shape[2:]
    channels = features.shape[1] // blocks
    rows, row_weights = _neighbours(rois[:, 1], rois[:, 3], size, height)
    columns, column_weights = _neighbours(rois[:, 0], rois[:, 2], size, width)
    # Axes: RoI, bin row, bin column, sample row, sample column, neighbour row, neighbour column.
    down, across = (-1, size, 1, 2, 1, 2, 1), (-1, 1, size, 1, 2, 1, 2)
    index = (rows.view(down) * width + columns.view(across)) * blocks
    if block is not None:
        index = index + block[..., None, None, None, None]
    weights = row_weights.view(down) * column_weights.view(across)
    # As a table of rows, each sample reads only its own block, where torchvision would read all.
    table = features[0].permute(1, 2, 0).reshape(-1, channels).float()
    samples = functional.embedding_bag(
        index.reshape(-1, 4), table, per_sample_weights=weights.reshape(-1, 4), mode="sum"
    )
    pooled = functional.max_pool2d(samples.view(-1, 2, 2, channels).permute(0, 3, 1, 2), 2)
    return pooled.reshape(-1, size, size, channels).permute(0, 3, 1, 2)


def roi_max_pool(
    features: Tensor, rois: Tensor, size: int, block: Tensor | None = None, blocks: int = 1
) -> Tensor:
    """Fast R-CNN's pooling: the maximum over the whole cells that a bin touches."""
    first = rois[:, :2].floor()
    cells = torch.cat([first, (rois[:, 2:].ceil() - 1).maximum(first)], 1)  # torchvision: inclusive
    pooled: Tensor = roi_pool(features.float().contiguous(), [cells], size)
    if block is None:
        return pooled
    by_block = pooled.unflatten(1, (blocks, -1))
    index = block[:, None, None].expand(len(rois), 1, *by_block.shape[2:])
    return by_block.gather(1, index)[:, 0]


POOLINGS = {"align": roi_align_max, "max": roi_max_pool}


def _neighbours(start: Tensor, end: Tensor, size: int, limit: int) -> tuple[Tensor, Tensor]:
    """Along one axis: the two cells beside each of 2 * size samples, and their weights."""
    steps = (torch.arange(2 * size, device=start.device) + 0.5) / (2 * size)
    # A cell's value lies at its centre, half a cell from its edge.
    at = (start[:, None] + (end - start)[:, None] * steps - 0.5).clamp(0, limit - 1)
    low = at.floor()
    cells = torch.stack([low, (low + 1).clamp(max=limit - 1)], -1).long()
    return cells, torch.stack([1 - (at - low), at - low], -1)
