"""Faster R-CNN's second stage, as in both papers: a score and a box for each class."""

from dataclasses import replace

import torch
from torchvision.ops import box_iou, clip_boxes_to_image, nms, remove_small_boxes

from affordance_perception.model.boxes import (
    HEAD_WEIGHTS,
    VOTE_IOU,
    box_votes,
    decode_offsets,
    voted_boxes,
)
from affordance_perception.model.outputs import BoxPredictions, FeatureMaps, ScoredBoxes, passes
from affordance_perception.model.roi_heads.base import RoiHeads
from affordance_perception.model.rois import Rois
from affordance_perception.model.spec import ModelSpec, Selection
from affordance_perception.model.stages import Stage


class PerClassRoiHeads(RoiHeads):
    def __init__(self, spec: ModelSpec, channels: int) -> None:
        super().__init__(spec, channels, len(spec.without_taught.vocabulary.objects))

    def predict_boxes(
        self, maps: FeatureMaps, rois: Rois, stage: Stage | None = None
    ) -> BoxPredictions:
        pooled = self.box_head.describe.pool(maps.dense, rois.boxes / self.stride)
        return BoxPredictions(**(stage or self.box_stage)(pooled))

    def rank(
        self, maps: FeatureMaps, rois: Rois, predicted: BoxPredictions, rules: Selection
    ) -> ScoredBoxes:
        """NMS within each class."""
        size = maps.anchors.image_size
        scores = predicted.logits.softmax(1)[:, 1:]
        competes = torch.ones_like(scores, dtype=torch.bool)
        if rules.best_class_only:
            classes = torch.arange(int(scores.shape[1]), device=scores.device)
            competes = classes == scores.argmax(1, keepdim=True)
        sources, best = competes.nonzero().unbind(1)
        boxes = decode_offsets(
            predicted.offsets[sources, best + 1], rois.boxes[sources], HEAD_WEIGHTS
        )
        decoded = Rois(clip_boxes_to_image(boxes, size), rois.seeds[sources])
        found = ScoredBoxes.of_detector(decoded, scores[sources, best], best + 1)
        found = found[remove_small_boxes(decoded.boxes, 1.0)]
        passed = found[passes(found.scores, rules)]
        # batched_nms would put a branch on the number of boxes into the ONNX graph.
        apart = passed.rois.boxes + (passed.class_ids.float() * (max(size) + 1))[:, None]
        kept = passed[nms(apart, passed.scores, rules.nms_iou)[: rules.max_objects]]
        if not rules.box_voting:
            return kept
        agrees = box_iou(kept.rois.boxes, found.rois.boxes) >= VOTE_IOU
        votes = box_votes(agrees & (kept.class_ids[:, None] == found.class_ids), found.scores)
        return replace(kept, rois=Rois(voted_boxes(votes, found.rois.boxes), kept.rois.seeds))
