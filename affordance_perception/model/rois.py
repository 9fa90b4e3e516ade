"""Regions of interest, and non-maximum suppression (NMS) that keeps crossed objects apart."""

from dataclasses import dataclass

import torch
from torch import Tensor

from affordance_perception.model.instance_embedding import InstanceEmbedding
from affordance_perception.model.operators import box_iou

_CLUSTER_NMS_ROUNDS = 4
_SAME_LOGIT = 1.5  # in doubt they are two: mask NMS drops a repeat, but nothing finds a lost one


@dataclass(frozen=True)
class Rois:
    boxes: Tensor
    """[R, 4], in input pixels."""
    seeds: Tensor
    """The feature cell that proposed each, counted row by row."""

    def __getitem__(self, index: Tensor | slice | list[int]) -> "Rois":
        return Rois(self.boxes[index], self.seeds[index])

    def to(self, device: torch.device | str) -> "Rois":
        return Rois(self.boxes.to(device), self.seeds.to(device))

    @classmethod
    def cat(cls, several: list["Rois"]) -> "Rois":
        boxes, seeds = zip(*((each.boxes, each.seeds) for each in several), strict=True)
        return cls(torch.cat(boxes), torch.cat(seeds))


def same_instance(
    rois: Rois, embeddings: InstanceEmbedding | None, least_logit: float = _SAME_LOGIT
) -> Tensor:
    """bool, [R, R]: whether two seeds lie on one object. Without embeddings, any two may."""
    alike = rois.seeds[:, None] == rois.seeds
    if embeddings is None:
        return torch.ones_like(alike)
    logits = embeddings.affinity_logits(rois.seeds, rois.seeds)
    return (logits + logits.T > least_logit) | alike


def instance_nms(rois: Rois, embeddings: InstanceEmbedding | None, iou: float) -> Tensor:
    """Takes RoIs best first. One goes only for a better one that overlaps it on the same object.

    This is Cluster-NMS, whose few rounds of matrix products ONNX can hold. It gives a bool mask.
    """
    repeats = (box_iou(rois.boxes, rois.boxes) > iou) & same_instance(rois, embeddings)
    repeats, kept = repeats.float().triu(1), torch.ones_like(rois.boxes[:, 0])
    for _ in range(_CLUSTER_NMS_ROUNDS):
        kept = (kept @ repeats == 0).float()
    return kept > 0
