"""Everything that is computed once for an image."""

from dataclasses import dataclass

from torch import Tensor

from affordance_perception.model.instance_embedding import InstanceEmbedding
from affordance_perception.model.rois import Rois
from affordance_perception.model.rpn import AnchorScores


@dataclass(frozen=True)
class FeatureMaps:
    pixels: Tensor
    anchors: AnchorScores
    dense: dict[str, Tensor]
    """The backbone stage's maps by name, each [1, channels, rows, columns]."""
    embeddings: InstanceEmbedding | None = None
    """Only in a class-agnostic network."""

    @property
    def features(self) -> Tensor:
        """The neck's output."""
        return self.dense["features"]

    @property
    def backbone(self) -> Tensor:
        """The backbone's output, as [cells, channels]."""
        return self.dense["backbone"].permute(0, 2, 3, 1).flatten(0, 2)

    def proposals(self, count: int, least_objectness: float = 0.0, padded: bool = False) -> Rois:
        return self.anchors.best_rois(count, least_objectness, self.embeddings, padded)

    def coarse_mask_logits(self, seeds: Tensor) -> Tensor:
        """[seeds, rows, columns]."""
        assert self.embeddings is not None
        grid = int(self.features.shape[2]), int(self.features.shape[3])
        return self.embeddings.affinity_logits(seeds).unflatten(1, grid)
