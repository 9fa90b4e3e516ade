"""What the network's steps return."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from affordance_perception.model.instance_embedding import InstanceEmbedding
from affordance_perception.model.rois import Rois, Rows
from affordance_perception.model.rpn import AnchorScores
from affordance_perception.model.spec import Selection

IMPOSSIBLE = -1e4
"""A logit whose probability is zero, and which half precision can still hold."""


@dataclass(frozen=True)
class FeatureMaps:
    """Everything that is computed once for an image."""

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
    def part_features(self) -> Tensor:
        """The mask head's input."""
        return self.dense.get("part_features", self.features)

    @property
    def people(self) -> Tensor | None:
        """Logits of the person mask, [2 * rows, 2 * columns], if the model has that output."""
        return self.dense["people"][0, 0] if "people" in self.dense else None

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


@dataclass(frozen=True)
class BoxPredictions:
    logits: Tensor
    """[R, classes]. A class-agnostic box head has two classes: background and any object."""
    offsets: Tensor
    """[R, classes, 4]."""
    description: Tensor
    """The box head's last hidden layer."""
    name_logits: Tensor | None = None
    """By class id, from a naming head."""
    coarse_masks: Tensor | None = None
    """[R, cells]: how much each feature cell belongs to the RoI's object. A row sums to 1."""


@dataclass(frozen=True)
class ScoredBoxes(Rows):
    """In input pixels, best first."""

    rois: Rois
    scores: Tensor
    class_ids: Tensor
    mask_heads: Tensor
    """Which mask head labels the object: 0 for the detector's, else a few-shot head's number."""
    mask_class_ids: Tensor
    """The class that this mask head is told. It differs for a class taught by name alone."""

    @classmethod
    def of_detector(cls, rois: Rois, scores: Tensor, class_ids: Tensor) -> "ScoredBoxes":
        return cls(rois, scores, class_ids, torch.zeros_like(class_ids), class_ids)


@dataclass(frozen=True)
class Masks(Rows):
    logits: Tensor
    """[R, planes, size, size]. Plane 0 is the background. An unused plane is `IMPOSSIBLE`."""
    label_ids: Tensor
    """[R, planes]: the affordance id of each plane."""
    probabilities: Tensor
    """The softmax of the logits, at half the resolution."""

    @classmethod
    def of(cls, logits: Tensor, label_ids: Tensor) -> "Masks":
        return cls(logits, label_ids, logits[:, :, ::2, ::2].softmax(1))

    def stability(self) -> Tensor:
        """As in SAM: of the pixels that may belong to the object, the share that surely do."""
        background = self.probabilities[:, 0]
        surely, possibly = ((background < most).float().sum((1, 2)) for most in (0.15, 0.7))
        return surely / possibly.clamp(min=1)


@dataclass(frozen=True)
class Detections(Rows):
    """Best first. Coordinates are on the grid that `forward` was given."""

    boxes: Tensor
    scores: Tensor
    class_ids: Tensor
    windows: Tensor
    """The whole pixels that each mask covers. A window contains its box."""
    masks: Masks
    """Fewer rows than the others, if the last objects were under the `mask_threshold`."""


class Prediction(NamedTuple):
    detections: Detections
    at_limit: Tensor
    """Whether the limit on proposals or on objects was reached."""
    people: Tensor | None
    """As in `FeatureMaps`."""


def planes_of(logits: Tensor, ids: Tensor) -> Tensor:
    """For each RoI, a copy of the planes that its row of `ids` names."""
    first = torch.arange(logits.shape[0], device=ids.device)[:, None] * logits.shape[1]
    planes = logits.flatten(0, 1).index_select(0, (first + ids).flatten())
    return planes.reshape(-1, int(ids.shape[1]), int(logits.shape[2]), int(logits.shape[3]))


def passes(scores: Tensor, rules: Selection) -> Tensor:
    enough = scores >= rules.score_threshold
    if rules.best_box_if_none:
        return enough | ((scores.argsort(descending=True).argsort() == 0) & (scores > 0))
    return enough


def passing(scores: Tensor, rules: Selection) -> Tensor:
    """The indices of the scores that count as objects."""
    return passes(scores, rules).nonzero()[: rules.max_objects, 0]
