"""From the box head's output to the boxes that count as objects.

Nothing here branches on a tensor's content, so that ONNX export can trace it.
"""

from dataclasses import dataclass, replace

import torch
from torch import Tensor
from torch.nn import functional

from affordance_perception.model.boxes import HEAD_WEIGHTS, decode_offsets
from affordance_perception.model.instance_embedding import InstanceEmbedding
from affordance_perception.model.operators import (
    are_large,
    box_iou,
    clip_boxes_to_image,
    constant,
    nms,
)
from affordance_perception.model.rois import SURELY_SAME, Rois, cluster_nms, same_instance_logits
from affordance_perception.model.spec import Selection
from affordance_perception.model.vocabulary import BLADE, OBJECT, Vocabulary

_VOTE_IOU = 0.7


@dataclass(frozen=True)
class BoxPredictions:
    """For each RoI. A class-agnostic box head has two classes: background, and any thing."""

    logits: Tensor
    offsets: Tensor
    """[R, classes, 4]."""
    name_logits: Tensor | None = None
    """By class id, from the naming head."""
    description: Tensor | None = None
    """The box head's features."""
    appearance: Tensor | None = None
    """The backbone's features, averaged over the object."""
    coarse_masks: Tensor | None = None
    """[R, cells], as `within_boxes` gives them."""


@dataclass(frozen=True)
class ScoredBoxes:
    rois: Rois
    scores: Tensor
    class_ids: Tensor
    heads: Tensor
    """0 for the detector's own, or else the number of the few-shot head that found it."""

    def __getitem__(self, index: Tensor | slice) -> "ScoredBoxes":
        return ScoredBoxes(
            self.rois[index], self.scores[index], self.class_ids[index], self.heads[index]
        )

    @classmethod
    def cat(cls, several: list["ScoredBoxes"]) -> "ScoredBoxes":
        columns = zip(*((each.scores, each.class_ids, each.heads) for each in several), strict=True)
        return cls(Rois.cat([each.rois for each in several]), *map(torch.cat, columns))


def select_by_class(
    rois: Rois, predicted: BoxPredictions, size: tuple[int, int], rules: Selection
) -> ScoredBoxes:
    """Faster R-CNN's: NMS within each class. Gives boxes in input pixels, best first."""
    found = _by_class(rois, predicted, size, rules)
    passed = found[passes(found.scores, rules)]
    apart = passed.rois.boxes + (passed.class_ids.float() * (max(size) + 1))[:, None]
    kept = passed[nms(apart, passed.scores, rules.nms_iou)[: rules.max_objects]]
    if not rules.box_voting:
        return kept
    agrees = box_iou(kept.rois.boxes, found.rois.boxes) >= _VOTE_IOU
    votes = _votes(agrees & (kept.class_ids[:, None] == found.class_ids), found.scores)
    return replace(kept, rois=Rois(_voted(votes, found.rois.boxes), kept.rois.seeds))


def rank_and_name(
    rois: Rois,
    predicted: BoxPredictions,
    embeddings: InstanceEmbedding,
    size: tuple[int, int],
    rules: Selection,
    vocabulary: Vocabulary,
) -> ScoredBoxes:
    """As `rank_things`. The score says that it is a thing, and the name has no part in it."""
    things, names = rank_things(rois, predicted, embeddings, size, rules)
    known = vocabulary.objects[1:]
    factors = [rules.blade_factor if BLADE in vocabulary.parts[name] else 1 for name in known]
    # `object` wins unless a name is sure enough, and likelier.
    floors = [rules.name_threshold * (name == OBJECT) for name in known]
    names = (names * constant(factors, names)).maximum(constant(floors, names))
    return replace(things, class_ids=names.argmax(1) + 1)


def select_things(
    rois: Rois,
    predicted: BoxPredictions,
    embeddings: InstanceEmbedding | None,
    size: tuple[int, int],
    rules: Selection,
) -> tuple[ScoredBoxes, Tensor]:
    """The things that pass, and each one's probability of each name."""
    things, names = rank_things(rois, predicted, embeddings, size, rules)
    index = passing(things.scores, rules)
    return things[index], names[index]


def rank_things(
    rois: Rois,
    predicted: BoxPredictions,
    embeddings: InstanceEmbedding | None,
    size: tuple[int, int],
    rules: Selection,
) -> tuple[ScoredBoxes, Tensor]:
    """A row for every RoI, in order of the box head's score, with its voted box and names.

    What NMS drops scores 0. So no shape depends on data, and a CUDA graph can hold this.
    """
    assert predicted.name_logits is not None
    boxes = decode_offsets(predicted.offsets[:, 1], rois.boxes, HEAD_WEIGHTS)
    boxes = clip_boxes_to_image(boxes, size)
    scores = predicted.logits.softmax(1)[:, 1] * are_large(boxes, 1.0)
    scores, order = scores.sort(descending=True)
    rois, names = Rois(boxes, rois.seeds)[order], predicted.name_logits[order, 1:].softmax(1)
    iou, same = box_iou(rois.boxes, rois.boxes), same_instance_logits(rois, embeddings)
    votes = _votes((iou >= _VOTE_IOU) & (same > 0), scores)
    is_same = same > SURELY_SAME
    if rules.coarse_mask_nms < 1 and predicted.coarse_masks is not None:
        unit = functional.normalize(predicted.coarse_masks[order], dim=1)
        is_same = is_same | (unit @ unit.T > rules.coarse_mask_nms)
    scores = scores * cluster_nms((iou > rules.nms_iou) & is_same)
    if rules.box_voting:
        rois = Rois(_voted(votes, rois.boxes), rois.seeds)
    zeros = torch.zeros_like(rois.seeds)
    return ScoredBoxes(rois, scores, zeros + 1, zeros), votes @ names


def passing(scores: Tensor, rules: Selection) -> Tensor:
    """The indices of the objects that count."""
    return passes(scores, rules).nonzero()[: rules.max_objects, 0]


def _by_class(
    rois: Rois, predicted: BoxPredictions, size: tuple[int, int], rules: Selection
) -> ScoredBoxes:
    """A box for each pair of an RoI and a class that competes."""
    scores = predicted.logits.softmax(1)[:, 1:]
    competes = torch.ones_like(scores, dtype=torch.bool)
    if rules.best_class_only:
        classes = torch.arange(int(scores.shape[1]), device=scores.device)
        competes = classes == scores.argmax(1, keepdim=True)
    sources, best = competes.nonzero().unbind(1)
    boxes = decode_offsets(predicted.offsets[sources, best + 1], rois.boxes[sources], HEAD_WEIGHTS)
    boxes = clip_boxes_to_image(boxes, size)
    found = ScoredBoxes(
        Rois(boxes, rois.seeds[sources]), scores[sources, best], best + 1, torch.zeros_like(best)
    )
    return found[are_large(boxes, 1.0).nonzero()[:, 0]]


def passes(scores: Tensor, rules: Selection) -> Tensor:
    enough = scores >= rules.score_threshold
    if rules.best_box_if_none:
        return enough | ((scores.argsort(descending=True).argsort() == 0) & (scores > 0))
    return enough


def _votes(agrees: Tensor, scores: Tensor) -> Tensor:
    """Each row sums to 1, but for an empty box's."""
    votes = agrees.float() * scores.clamp(min=1e-12)
    return votes / votes.sum(1, keepdim=True).clamp(min=1e-12)


def _voted(votes: Tensor, boxes: Tensor) -> Tensor:
    return (votes[..., None] * boxes).sum(1)  # autocast would round a matrix product
