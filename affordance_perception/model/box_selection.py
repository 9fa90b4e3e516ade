"""From the box head's output to the boxes that count as objects.

Nothing here branches on a tensor's content, so that ONNX export can trace it.
"""

from dataclasses import dataclass, replace

import torch
from torch import Tensor

from affordance_perception.model.boxes import HEAD_WEIGHTS, decode_offsets
from affordance_perception.model.instance_embedding import InstanceEmbedding
from affordance_perception.model.operators import (
    box_iou,
    clip_boxes_to_image,
    nms,
    remove_small_boxes,
)
from affordance_perception.model.rois import Rois, instance_nms, same_instance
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
    found, _ = _decoded(rois, predicted, size, rules)
    passed = found[passes(found.scores, rules)]
    apart = passed.rois.boxes + (passed.class_ids.float() * (max(size) + 1))[:, None]
    kept = passed[nms(apart, passed.scores, rules.nms_iou)[: rules.max_objects]]
    if not rules.box_voting:
        return kept
    votes = _votes(kept, found, kept.class_ids[:, None] == found.class_ids)
    return replace(kept, rois=_voted(kept, found, votes))


def select_and_name(
    rois: Rois,
    predicted: BoxPredictions,
    embeddings: InstanceEmbedding,
    size: tuple[int, int],
    rules: Selection,
    vocabulary: Vocabulary,
) -> ScoredBoxes:
    """Class-agnostic: the score says that it is a thing, and the name has no part in it."""
    things, names = select_things(rois, predicted, embeddings, size, rules)
    has_blade = [BLADE in vocabulary.parts[name] for name in vocabulary.objects[1:]]
    names = names * names.new_tensor([rules.blade_factor if each else 1 for each in has_blade])
    if OBJECT in vocabulary.parts:  # it wins unless a name is sure enough
        is_unnamed = torch.arange(
            1, len(vocabulary.objects), device=names.device
        ) == vocabulary.objects.index(OBJECT)
        names = names.masked_fill(is_unnamed, rules.name_threshold)
    return replace(things, class_ids=names.argmax(1) + 1)


def select_things(
    rois: Rois,
    predicted: BoxPredictions,
    embeddings: InstanceEmbedding | None,
    size: tuple[int, int],
    rules: Selection,
) -> tuple[ScoredBoxes, Tensor]:
    """The things, and each one's probability of each name, as voted by the RoIs that agree."""
    assert predicted.name_logits is not None
    found, sources = _decoded(rois, predicted, size, rules)
    order = found.scores.argsort(descending=True)
    found, names = found[order], predicted.name_logits[sources[order], 1:].softmax(1)
    chosen = instance_nms(found.rois, embeddings, rules.nms_iou) & passes(found.scores, rules)
    index = chosen.nonzero()[: rules.max_objects, 0]
    votes = _votes(found, found, same_instance(found.rois, embeddings, least_logit=0))
    if rules.box_voting:
        found = replace(found, rois=_voted(found, found, votes))
    return found[index], (votes @ names / votes.sum(1, keepdim=True))[index]


def _decoded(
    rois: Rois, predicted: BoxPredictions, size: tuple[int, int], rules: Selection
) -> tuple[ScoredBoxes, Tensor]:
    """A box for each pair of an RoI and a class that competes, and that RoI's index."""
    scores = predicted.logits.softmax(1)[:, 1:]
    competes = torch.ones_like(scores, dtype=torch.bool)
    if rules.best_class_only:
        classes = torch.arange(int(scores.shape[1]), device=scores.device)
        competes = classes == scores.argmax(1, keepdim=True)
    sources, best = competes.nonzero().unbind(1)
    boxes = decode_offsets(predicted.offsets[sources, best + 1], rois.boxes[sources], HEAD_WEIGHTS)
    boxes = clip_boxes_to_image(boxes, size)
    sound = remove_small_boxes(boxes, 1.0)
    found = ScoredBoxes(
        Rois(boxes, rois.seeds[sources]), scores[sources, best], best + 1, torch.zeros_like(best)
    )
    return found[sound], sources[sound]


def passes(scores: Tensor, rules: Selection) -> Tensor:
    enough = scores >= rules.score_threshold
    if rules.best_box_if_none:
        return enough | (scores.argsort(descending=True).argsort() == 0)
    return enough


def _votes(kept: ScoredBoxes, found: ScoredBoxes, may_vote: Tensor) -> Tensor:
    agrees = box_iou(kept.rois.boxes, found.rois.boxes) >= _VOTE_IOU
    return (agrees & may_vote).float() * found.scores.clamp(min=1e-12)


def _voted(kept: ScoredBoxes, found: ScoredBoxes, votes: Tensor) -> Rois:
    boxes = (votes[..., None] * found.rois.boxes).sum(1) / votes.sum(1, keepdim=True)
    return Rois(boxes, kept.rois.seeds)
