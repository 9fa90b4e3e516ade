"""Which feature cells show the same object, as in SOLOv2 and CondInst.

Two crossed hammers have one box, so a box cannot say which is meant. Each RoI therefore keeps its
seed, the cell that proposed it, and the seed's kernel picks out its own object's cells.
"""

import torch
from torch import Tensor
from torch.nn import functional


def affinity_logits(embeddings: Tensor, seeds: Tensor, cells: Tensor | None = None) -> Tensor:
    """[seeds, cells]: whether a cell shows a seed's object. It holds only near that object.

    `embeddings` is [all cells, 2 * channels]: each cell's kernel, then its embedding.
    """
    kernels, keys = embeddings.float().chunk(2, 1)
    keys = keys if cells is None else keys[cells]
    return (kernels[seeds] @ keys.T).float() / int(keys.shape[1]) ** 0.5


def gated(pooled: Tensor, coarse_masks: Tensor, rois: Tensor) -> Tensor:
    """Pooled features, [R, C, size, size], of which half now show only each RoI's own object.

    `coarse_masks` is [R, rows, columns], and `rois` is in feature cells.
    """
    channels, size = int(pooled.shape[1]), int(pooled.shape[2])
    steps = torch.arange(0.5, size, device=rois.device)[:, None] / size
    extent = rois.new_tensor([int(coarse_masks.shape[2]), int(coarse_masks.shape[1])])
    at = (rois[:, None, :2] + (rois[:, None, 2:] - rois[:, None, :2]) * steps) * 2 / extent - 1
    grid = torch.stack(torch.broadcast_tensors(at[:, None, :, 0], at[:, :, None, 1]), -1)
    own = functional.grid_sample(
        coarse_masks[:, None], grid, padding_mode="border", align_corners=False
    )
    is_gated = (torch.arange(channels, device=rois.device) < channels // 2)[:, None, None]
    return pooled * (1 - (1 - own) * is_gated)


def mask_pooled(features: Tensor, coarse_masks: Tensor, rois: Tensor) -> Tensor:
    """The mean of `features`, [cells, C], over each RoI's own object: [R, C]."""

    def inside(start: Tensor, end: Tensor, count: int) -> Tensor:
        edges = torch.arange(count, device=rois.device)
        return (end[:, None].minimum(edges + 1) - start[:, None].maximum(edges)).clamp(min=0)

    rows = inside(rois[:, 1], rois[:, 3], int(coarse_masks.shape[1]))
    columns = inside(rois[:, 0], rois[:, 2], int(coarse_masks.shape[2]))
    weights = ((coarse_masks + 1e-3) * rows[:, :, None] * columns[:, None]).flatten(1)
    return (weights / weights.sum(1, keepdim=True).clamp(min=1e-9)) @ features
