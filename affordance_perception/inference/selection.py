"""From proposals to the boxes that count as objects."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torchvision.ops import batched_nms, box_iou, clip_boxes_to_image, remove_small_boxes

from affordance_perception.model.boxes import HEAD_WEIGHTS, decode_offsets
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.spec import Selection

_VOTE_IOU = 0.7


@dataclass(frozen=True)
class ScoredBoxes:
    boxes: Tensor
    scores: Tensor
    class_ids: Tensor

    def __getitem__(self, index: Tensor) -> "ScoredBoxes":
        return ScoredBoxes(self.boxes[index], self.scores[index], self.class_ids[index])


def select_boxes(network: AffordanceNetwork, features: Tensor, rules: Selection) -> ScoredBoxes:
    """Boxes in input pixels, best first."""
    anchors = network.proposals(features)
    rois = anchors.best_boxes(network.spec.architecture.proposals.at_test)
    found = _score(network, features, rois, anchors.picture_size)

    passed = found[found.scores >= rules.score_threshold]
    if not len(passed.scores):
        return found[found.scores.argsort(descending=True)[: int(rules.best_box_if_none)]]
    keep = batched_nms(passed.boxes, passed.scores, passed.class_ids, rules.nms_iou)
    kept = passed[keep[: rules.max_objects]]
    return _voted(kept, found) if rules.box_voting else kept


def _score(
    network: AffordanceNetwork, features: Tensor, rois: Tensor, size: tuple[int, int]
) -> ScoredBoxes:
    """Each RoI's likeliest class, with the box that goes with it."""
    logits, offsets = network.box_head(features, rois)
    scores, best = logits.softmax(1)[:, 1:].max(1)
    offsets = offsets[torch.arange(len(rois), device=rois.device), best + 1]
    boxes = clip_boxes_to_image(decode_offsets(offsets, rois, HEAD_WEIGHTS), size)
    return ScoredBoxes(boxes, scores, best + 1)[remove_small_boxes(boxes, 1.0)]


def _voted(kept: ScoredBoxes, found: ScoredBoxes) -> ScoredBoxes:
    agrees = box_iou(kept.boxes, found.boxes) >= _VOTE_IOU
    votes = agrees * (kept.class_ids[:, None] == found.class_ids) * found.scores
    boxes = (votes[..., None] * found.boxes).sum(1) / votes.sum(1, keepdim=True)
    return ScoredBoxes(boxes, kept.scores, kept.class_ids)
