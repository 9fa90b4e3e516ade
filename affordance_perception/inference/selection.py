"""From the box head's output to the boxes that count as objects.

Nothing here branches on a tensor's content, so that ONNX export can trace it.
"""

from dataclasses import dataclass

from torch import Tensor
from torchvision.ops import box_iou, nms

from affordance_perception.model.boxes import HEAD_WEIGHTS, clipped, decode_offsets, has_sides
from affordance_perception.model.spec import Selection

_VOTE_IOU = 0.7


@dataclass(frozen=True)
class ScoredBoxes:
    boxes: Tensor
    scores: Tensor
    class_ids: Tensor

    def __getitem__(self, index: Tensor) -> "ScoredBoxes":
        return ScoredBoxes(self.boxes[index], self.scores[index], self.class_ids[index])


def select_boxes(
    rois: Tensor, logits: Tensor, offsets: Tensor, size: tuple[int, int], rules: Selection
) -> ScoredBoxes:
    """Each RoI stands for its likeliest class. Gives boxes in input pixels, best first."""
    scores, best = logits.softmax(1)[:, 1:].max(1)
    offsets = offsets.gather(1, (best + 1)[:, None, None].expand(-1, 1, 4))[:, 0]
    boxes = clipped(decode_offsets(offsets, rois, HEAD_WEIGHTS), size)
    found = ScoredBoxes(boxes, scores, best + 1)[has_sides(boxes, 1.0)]

    passes = found.scores >= rules.score_threshold
    if rules.best_box_if_none:
        ranks = found.scores.argsort(descending=True).argsort()
        passes = passes | (ranks == 0)
    passed = found[passes]
    apart = (
        passed.boxes + (passed.class_ids.float() * (max(size) + 1))[:, None]
    )  # classes never overlap
    kept = passed[nms(apart, passed.scores, rules.nms_iou)[: rules.max_objects]]
    return _voted(kept, found) if rules.box_voting else kept


def _voted(kept: ScoredBoxes, found: ScoredBoxes) -> ScoredBoxes:
    agrees = box_iou(kept.boxes, found.boxes) >= _VOTE_IOU
    votes = (agrees & (kept.class_ids[:, None] == found.class_ids)).float() * found.scores
    boxes = (votes[..., None] * found.boxes).sum(1) / votes.sum(1, keepdim=True)
    return ScoredBoxes(boxes, kept.scores, kept.class_ids)
