"""A second stage that first finds any object, and then names it in a separate head.

No shape here depends on a tensor's content, so that a CUDA graph can hold all of it.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import box_iou, clip_boxes_to_image

from affordance_perception.model.boxes import (
    HEAD_WEIGHTS,
    VOTE_IOU,
    are_large,
    box_votes,
    constant,
    decode_offsets,
    voted_boxes,
)
from affordance_perception.model.instance_embedding import (
    SHAPE_CHANNELS,
    InstanceEmbedding,
    gated,
    within_boxes,
)
from affordance_perception.model.outputs import BoxPredictions, FeatureMaps, ScoredBoxes
from affordance_perception.model.roi_heads.base import RoiHeads
from affordance_perception.model.rois import (
    SURELY_SAME,
    Rois,
    Rows,
    cluster_nms,
    same_instance_logits,
)
from affordance_perception.model.rpn import AnchorScores
from affordance_perception.model.spec import ModelSpec, Selection
from affordance_perception.model.stages import Stage
from affordance_perception.model.vocabulary import BLADE, OBJECT


class NamingHead(nn.Module):
    def __init__(self, backbone_channels: int, box_width: int, width: int, classes: int) -> None:
        super().__init__()
        self.appearance = nn.Sequential(
            nn.LayerNorm(backbone_channels), nn.Linear(backbone_channels, width)
        )
        self.shape = nn.Linear(box_width, width)
        self.classify = nn.Linear(width, classes)
        nn.init.normal_(self.classify.weight, std=0.01)

    def forward(self, appearance: Tensor, description: Tensor) -> Tensor:
        """Logits by class id. The background's logit only keeps the ids, and is never read."""
        hidden = functional.gelu(self.appearance(appearance) + self.shape(description))
        return self.classify(hidden).float()


class ClassAgnosticRoiHeads(RoiHeads):
    """Both heads see features that are gated by a coarse mask of the RoI's own object."""

    def __init__(self, spec: ModelSpec, channels: int, backbone_channels: int) -> None:
        super().__init__(spec, channels, box_classes=2)
        design, own = spec.architecture, spec.architecture.class_agnostic
        assert own
        self.embedding = nn.Conv2d(channels, SHAPE_CHANNELS + 2 * own.embedding_channels, 1)
        self.naming_head = NamingHead(
            backbone_channels, design.box_head.width, own.naming_width, len(self.vocabulary.objects)
        )

    @property
    def classifier(self) -> nn.Linear:
        return self.naming_head.classify

    def dense_maps(self, features: Tensor) -> dict[str, Tensor]:
        return super().dense_maps(features) | {"embedding": self.embedding(features)}

    def embeddings(self, maps: dict[str, Tensor], anchors: AnchorScores) -> InstanceEmbedding:
        table = maps["embedding"].permute(0, 2, 3, 1).flatten(0, 2)
        boxes = anchors.boxes(slice(None))
        return InstanceEmbedding.of(table, anchors.centres / self.stride, boxes)

    def predict_boxes(
        self, maps: FeatureMaps, rois: Rois, stage: Stage | None = None
    ) -> BoxPredictions:
        cells, own = rois.boxes / self.stride, _coarse_masks(maps, rois)
        pooled = gated(self.box_head.describe.pool(maps.dense, cells), own, cells)
        shares = within_boxes(own, cells)
        outputs = (stage or self.box_stage)(pooled, shares @ maps.backbone)
        return BoxPredictions(**outputs, coarse_masks=shares)

    def box_stage(self, pooled: Tensor, *appearance: Tensor) -> dict[str, Tensor]:
        outputs = self.box_head(pooled)
        return outputs | {"name_logits": self.naming_head(*appearance, outputs["description"])}

    def rank(
        self, maps: FeatureMaps, rois: Rois, predicted: BoxPredictions, rules: Selection
    ) -> ScoredBoxes:
        ranked = rank_objects(maps, rois, predicted, rules)
        class_ids = self.class_ids(ranked.votes, predicted, rules)
        return ScoredBoxes.of_detector(ranked.rois, ranked.scores, class_ids)

    def class_ids(self, votes: Tensor, predicted: BoxPredictions, rules: Selection) -> Tensor:
        """The class is `object` unless a name is both sure enough and more likely."""
        assert predicted.name_logits is not None
        names, parts = votes @ predicted.name_logits[:, 1:].softmax(1), self.vocabulary.parts
        known = self.vocabulary.objects[1:]
        factors = [rules.blade_factor if BLADE in parts[name] else 1 for name in known]
        floors = [rules.name_threshold * (name == OBJECT) for name in known]
        return (names * constant(factors, names)).maximum(constant(floors, names)).argmax(1) + 1

    def appearance(self, maps: FeatureMaps, rois: Rois) -> Tensor:
        return within_boxes(_coarse_masks(maps, rois), rois.boxes / self.stride) @ maps.backbone

    def object_prior(self, predicted: BoxPredictions) -> Tensor:
        logits = predicted.logits
        return torch.cat([logits[:, 1:] - logits[:, :1], predicted.offsets[:, 1]], 1)

    def mask_inputs(self, maps: FeatureMaps, windows: Rois) -> list[Tensor]:
        pooled, *pixels = super().mask_inputs(maps, windows)
        return [gated(pooled, _coarse_masks(maps, windows), windows.boxes / self.stride), *pixels]


@dataclass(frozen=True)
class RankedObjects(Rows):
    """A row for every RoI, in order of the box head's score. A box that NMS drops scores 0."""

    rois: Rois
    scores: Tensor
    votes: Tensor
    """[R, R]: the weight of each RoI, in its original order, in this object's box and name."""


def rank_objects(
    maps: FeatureMaps, rois: Rois, predicted: BoxPredictions, rules: Selection
) -> RankedObjects:
    boxes = decode_offsets(predicted.offsets[:, 1], rois.boxes, HEAD_WEIGHTS)
    boxes = clip_boxes_to_image(boxes, maps.anchors.image_size)
    scores = predicted.logits.softmax(1)[:, 1] * are_large(boxes, 1.0)
    scores, order = scores.sort(descending=True)
    rois = Rois(boxes, rois.seeds)[order]
    iou, same = box_iou(rois.boxes, rois.boxes), same_instance_logits(rois, maps.embeddings)
    votes = box_votes((iou >= VOTE_IOU) & (same > 0), scores)
    is_same = same > SURELY_SAME
    if rules.coarse_mask_nms < 1 and predicted.coarse_masks is not None:
        unit = functional.normalize(predicted.coarse_masks[order], dim=1)
        is_same = is_same | (unit @ unit.T > rules.coarse_mask_nms)
    scores = scores * cluster_nms((iou > rules.nms_iou) & is_same)
    if rules.box_voting:
        rois = Rois(voted_boxes(votes, rois.boxes), rois.seeds)
    return RankedObjects(rois, scores, votes[:, order.argsort()])


def _coarse_masks(maps: FeatureMaps, rois: Rois) -> Tensor:
    return maps.coarse_mask_logits(rois.seeds).detach().sigmoid()
