"""Regions of interest, and non-maximum suppression (NMS) that keeps crossed objects apart."""

from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import Tensor

from affordance_perception.model.instance_embedding import InstanceEmbedding

_CLUSTER_NMS_ROUNDS, _CERTAIN = 4, 1e4
SURELY_SAME = 1.5  # a high threshold, since mask NMS can still remove a duplicate
_Rows = TypeVar("_Rows", bound="Rows")


class Rows:
    """A dataclass whose fields all have one row for each RoI, and so are indexed together."""

    def __getitem__(self: _Rows, index: Tensor | slice | list[int]) -> _Rows:
        return type(self)(*(each[index] for each in vars(self).values()))

    @classmethod
    def cat(cls: type[_Rows], several: list[_Rows]) -> _Rows:
        columns = map(list, zip(*(vars(each).values() for each in several), strict=True))
        return cls(*(c[0].cat(c) if isinstance(c[0], Rows) else torch.cat(c) for c in columns))


@dataclass(frozen=True)
class Rois(Rows):
    boxes: Tensor
    """[R, 4], in input pixels."""
    seeds: Tensor
    """The feature cell that proposed each, counted row by row."""

    def where(self, stays: Tensor, padded: bool) -> "Rois":
        """If `padded`, the others come last with empty boxes, so that no shape depends on data."""
        if not padded:
            return self[stays.nonzero()[:, 0]]
        order = stays.byte().argsort(descending=True, stable=True)
        return Rois(self.boxes * stays[:, None], self.seeds)[order]

    def to(self, device: torch.device | str) -> "Rois":
        return Rois(self.boxes.to(device), self.seeds.to(device))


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


def cluster_nms(overlaps: Tensor) -> Tensor:
    """Cluster-NMS (Zheng et al. 2020): which rows stay, given best first, in a few matrix products.

    One is dropped when its column of `overlaps`, [R, R], sums to 1 over the better ones that stay.
    """
    overlaps = overlaps.float().triu(1)
    kept = torch.ones_like(overlaps.sum(0))
    for _ in range(_CLUSTER_NMS_ROUNDS):
        kept = (kept @ overlaps < 1).float()
    return kept > 0
