"""All that is computed once for a picture."""

from dataclasses import dataclass

from torch import Tensor

from affordance_perception.model.instance_embedding import InstanceEmbedding
from affordance_perception.model.rois import Rois
from affordance_perception.model.rpn import AnchorScores


@dataclass(frozen=True)
class FeatureMaps:
    """Maps are [1, channels, rows, columns]."""

    pixels: Tensor
    anchors: AnchorScores
    features: Tensor
    box_maps: list[Tensor]
    embeddings: InstanceEmbedding | None = None
    """In a class-agnostic network."""
    backbone: Tensor | None = None
    """[cells, channels], where a naming head or a few-shot head reads it."""

    def proposals(self, count: int, least_objectness: float = 0.0, padded: bool = False) -> Rois:
        return self.anchors.best_rois(count, least_objectness, self.embeddings, padded)

    def coarse_mask_logits(self, seeds: Tensor) -> Tensor:
        """[seeds, rows, columns]."""
        assert self.embeddings is not None
        grid = int(self.features.shape[2]), int(self.features.shape[3])
        return self.embeddings.affinity_logits(seeds).unflatten(1, grid)
