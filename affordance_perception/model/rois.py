"""Regions of interest, and non-maximum suppression (NMS) that keeps crossed objects apart."""

from dataclasses import dataclass

import torch
from torch import Tensor

from affordance_perception.model.instance_embedding import InstanceEmbedding
from affordance_perception.model.operators import box_iou

_CLUSTER_NMS_ROUNDS, _CERTAIN = 4, 1e4
SURELY_SAME = 1.5  # in doubt they are two: mask NMS drops a repeat, but nothing finds a lost one


@dataclass(frozen=True)
class Rois:
    boxes: Tensor
    """[R, 4], in input pixels."""
    seeds: Tensor
    """The feature cell that proposed each, counted row by row."""

    def __getitem__(self, index: Tensor | slice | list[int]) -> "Rois":
        return Rois(self.boxes[index], self.seeds[index])

    def where(self, stays: Tensor, padded: bool) -> "Rois":
        """If `padded`, the others come last with empty boxes, so that no shape depends on data."""
        if not padded:
            return self[stays.nonzero()[:, 0]]
        order = stays.byte().argsort(descending=True, stable=True)
        return Rois(self.boxes * stays[:, None], self.seeds)[order]

    def to(self, device: torch.device | str) -> "Rois":
        return Rois(self.boxes.to(device), self.seeds.to(device))

    @classmethod
    def cat(cls, several: list["Rois"]) -> "Rois":
        boxes, seeds = zip(*((each.boxes, each.seeds) for each in several), strict=True)
        return cls(torch.cat(boxes), torch.cat(seeds))


def same_instance(rois: Rois, embeddings: InstanceEmbedding | None) -> Tensor:
    """bool, [R, R]: whether two seeds surely lie on one object."""
    return same_instance_logits(rois, embeddings) > SURELY_SAME


def same_instance_logits(rois: Rois, embeddings: InstanceEmbedding | None) -> Tensor:
    """[R, R]. Without embeddings, any two seeds may lie on one object."""
    alike = (rois.seeds[:, None] == rois.seeds).float()
    if embeddings is None:
        return torch.full_like(alike, _CERTAIN)
    logits = embeddings.affinity_logits(rois.seeds, rois.seeds)
    return logits + logits.T + alike * _CERTAIN


def instance_nms(rois: Rois, embeddings: InstanceEmbedding | None, iou: float) -> Tensor:
    """Takes RoIs best first. One goes only for a better one that overlaps it on the same object."""
    return cluster_nms((box_iou(rois.boxes, rois.boxes) > iou) & same_instance(rois, embeddings))


def cluster_nms(repeats: Tensor) -> Tensor:
    """From bool [R, R], best first, to which stay. ONNX can hold its few matrix products."""
    repeats = repeats.float().triu(1)
    kept = torch.ones_like(repeats.sum(0))
    for _ in range(_CLUSTER_NMS_ROUNDS):
        kept = (kept @ repeats == 0).float()
    return kept > 0
