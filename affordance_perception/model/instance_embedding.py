"""Which feature cells show the same object, as in SOLOv2 and CondInst.

Two crossed hammers have one box, so a box cannot say which is meant. Each RoI therefore keeps its
seed, the cell that proposed it, and the seed's kernel picks out its own object's cells.
"""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from affordance_perception.model.boxes import constant

SHAPE_CHANNELS = 6
"""A kernel's shape terms: an ellipse's size, elongation (2) and skew (2), and a box weight."""


@dataclass(frozen=True)
class InstanceEmbedding:
    """Each has a row for every feature cell."""

    kernels: Tensor
    keys: Tensor
    shapes: Tensor
    centres: Tensor
    """x and y, in cells."""
    boxes: Tensor
    """What the RPN proposes from the cell."""

    @classmethod
    def of(cls, table: Tensor, centres: Tensor, boxes: Tensor) -> "InstanceEmbedding":
        shapes, codes = table.float()[:, :SHAPE_CHANNELS], table.float()[:, SHAPE_CHANNELS:]
        kernels, keys = codes.chunk(2, 1)
        return cls(kernels / int(keys.shape[1]) ** 0.5, keys, shapes, centres, boxes.detach())

    def affinity_logits(self, seeds: Tensor, cells: Tensor | slice = slice(None)) -> Tensor:
        """[seeds, cells]: whether a cell shows a seed's object. It holds only near that object.

        Twins look alike, so a cell must also lie along the seed's object, and propose its box.
        """
        looks = (self.kernels[seeds] @ self.keys[cells].T).float()
        size, u, v, lean_x, lean_y, box_weight = self.shapes[seeds].T[:, :, None]
        x, y = (self.centres[cells, axis] - self.centres[seeds, axis, None] for axis in (0, 1))
        norm = (u * u + v * v + 1e-6).sqrt()
        along = (u * (x * x - y * y) + v * 2 * x * y) * (norm.tanh() / norm)
        distance = ((x * x + y * y - along).clamp(min=0) + 0.1).sqrt()
        own = self.boxes[seeds]
        misfit = sum((self.boxes[cells, side] - own[:, side, None]).abs() for side in range(4))
        misfit = misfit / (own[:, 2:] - own[:, :2]).sum(1, keepdim=True).clamp(min=1)
        place = (lean_x * x + lean_y * y) / 8 - functional.softplus(size) * distance / 2
        return 3 + looks + place - 3 * functional.softplus(box_weight) * misfit


def gated(pooled: Tensor, coarse_masks: Tensor, rois: Tensor) -> Tensor:
    """Pooled features, [R, C, size, size], of which half now show only each RoI's own object.

    `coarse_masks` is [R, rows, columns], and `rois` is in feature cells.
    """
    channels, size = int(pooled.shape[1]), int(pooled.shape[2])
    steps = torch.arange(0.5, size, device=rois.device)[:, None] / size
    at = rois[:, None, :2] + (rois[:, None, 2:] - rois[:, None, :2]) * steps
    at = at * 2 / constant([int(coarse_masks.shape[2]), int(coarse_masks.shape[1])], rois) - 1
    grid = torch.stack(torch.broadcast_tensors(at[:, None, :, 0], at[:, :, None, 1]), -1)
    own = functional.grid_sample(
        coarse_masks[:, None], grid, padding_mode="border", align_corners=False
    )
    is_gated = (torch.arange(channels, device=rois.device) < channels // 2)[:, None, None]
    return pooled * (1 - (1 - own) * is_gated)


def within_boxes(coarse_masks: Tensor, rois: Tensor) -> Tensor:
    """[R, cells]: each cell's share of its RoI's own object. A row sums to 1."""

    def inside(start: Tensor, end: Tensor, count: int) -> Tensor:
        edges = torch.arange(count, device=rois.device)
        return (end[:, None].minimum(edges + 1) - start[:, None].maximum(edges)).clamp(min=0)

    rows = inside(rois[:, 1], rois[:, 3], int(coarse_masks.shape[1]))
    columns = inside(rois[:, 0], rois[:, 2], int(coarse_masks.shape[2]))
    weights = ((coarse_masks + 1e-3) * rows[:, :, None] * columns[:, None]).flatten(1)
    return weights / weights.sum(1, keepdim=True).clamp(min=1e-9)
