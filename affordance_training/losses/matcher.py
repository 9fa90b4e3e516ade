"""Which anchors and RoIs are objects, which are background, and which cannot be known."""

from dataclasses import dataclass

import torch
from torch import Generator, Tensor
from torchvision.ops import box_area, box_iou, clip_boxes_to_image, remove_small_boxes

from affordance_perception.model.rois import Rois
from affordance_perception.model.vocabulary import Vocabulary
from affordance_training.data.views import Target, View
from affordance_training.losses.settings import LossSettings

_POSITIVE_IOU, _POSITIVE_SHARE = 0.5, 0.25
_ANCHOR_POSITIVE_IOU, _ANCHOR_NEGATIVE_IOU, _ANCHORS = 0.7, 0.3, 256


@dataclass(frozen=True)
class GroundTruth:
    """One view's boxes, on the CPU."""

    targets: list[Target]
    boxes: Tensor
    class_ids: Tensor
    others: list[Target]
    """What is labelled, but outside the vocabulary."""
    ignored: list[Target]
    unlabelled: Tensor
    """By class id: whether the view may show an object of that class that has no label."""

    @classmethod
    def of(cls, view: View, vocabulary: Vocabulary) -> "GroundTruth":
        sure = [each for each in view.targets if not each.ignore]
        wanted = [each for each in sure if each.class_name in vocabulary.parts]
        complete = vocabulary.objects if view.complete_for is None else view.complete_for
        return cls(
            wanted,
            _boxes(wanted),
            torch.tensor([vocabulary.objects.index(each.class_name) for each in wanted]).long(),
            [each for each in sure if each.class_name not in vocabulary.parts],
            [each for each in view.targets if each.ignore],
            torch.tensor([False] + [name not in complete for name in vocabulary.objects[1:]]),
        )

    def is_explained(self, boxes: Tensor) -> Tensor:
        """Boxes that are a poor fit to a labelled object, or a fair fit to some other object."""
        return (box_iou(boxes, self.boxes) > 0.15).any(1) | (
            box_iou(boxes, _boxes(self.others)) > 0.4
        ).any(1)

    def is_ignored(self, boxes: Tensor) -> Tensor:
        ignored = _boxes(self.ignored)
        iou, areas = box_iou(boxes, ignored), box_area(boxes)[:, None]
        share_inside = iou * (areas + box_area(ignored)) / (1 + iou) / areas
        return ((iou > 0.3) | (share_inside > 0.7)).any(1)


@dataclass(frozen=True)
class RoiSample:
    rois: Rois
    """Positives first."""
    matches: Tensor
    """For each positive, the index of its object."""


def sample_anchors(
    anchors: Tensor,
    logits: Tensor,
    truth: GroundTruth,
    best: int,
    hard_share: float,
    rng: Generator,
) -> tuple[Tensor, Tensor, Tensor]:
    """Indices of positive anchors, of their objects, and of negative anchors."""
    iou = box_iou(anchors, truth.boxes)
    top, matches = torch.nn.functional.pad(iou, (0, 1)).max(1)
    is_positive = top >= _ANCHOR_POSITIVE_IOU
    for index, nearest in enumerate(iou.topk(min(best, len(anchors)), dim=0).indices.T):
        is_positive[nearest], matches[nearest] = True, index
    is_negative = (top < _ANCHOR_NEGATIVE_IOU) & ~is_positive & ~truth.is_ignored(anchors)
    if truth.unlabelled.any():
        is_negative &= truth.is_explained(anchors)

    positives = some(is_positive, _ANCHORS // 2, rng)
    count = min(_ANCHORS - len(positives), int(is_negative.sum()))
    hardest = logits.masked_fill(~is_negative, -torch.inf).topk(int(count * hard_share)).indices
    is_negative[hardest] = False
    negatives = torch.cat([hardest, some(is_negative, count - len(hardest), rng)])
    return positives, matches[positives], negatives


def sample_rois(
    proposals: Tensor,
    truth: GroundTruth,
    size: tuple[int, int],
    settings: LossSettings,
    rng: Generator,
) -> tuple[RoiSample, Tensor]:
    """The sample, and the classes that each of its RoIs may be: [RoIs, classes]."""
    count, given = settings.box_rois, [truth.boxes]
    if settings.jittered_boxes:
        given = [jittered(truth.boxes, spread, rng) for spread in (0.03, 0.08, 0.15, 0.3)]
        given.append(jittered(_boxes(truth.others), 0.05, rng))
    rois = torch.cat([proposals, *given])
    rois = clip_boxes_to_image(rois, size)
    rois = rois[remove_small_boxes(rois, 1.0)]
    top, matches = torch.nn.functional.pad(box_iou(rois, truth.boxes), (0, 1)).max(1)

    allowed = truth.unlabelled & ~truth.is_explained(rois)[:, None]
    allowed[:, 0] = True
    is_negative = (top < _POSITIVE_IOU) & ~truth.is_ignored(rois) & ~allowed.all(1)
    positives = some(top >= _POSITIVE_IOU, max(1, int(count * _POSITIVE_SHARE)), rng)
    negatives = some(is_negative, count - len(positives), rng)
    classes = torch.arange(allowed.shape[1])
    allowed[positives] = classes == truth.class_ids[matches[positives], None]
    chosen = torch.cat([positives, negatives])
    unseeded = Rois(rois[chosen], torch.zeros_like(chosen))
    return RoiSample(unseeded, matches[positives]), allowed[chosen]


def jittered(boxes: Tensor, spread: float, rng: Generator) -> Tensor:
    size = (boxes[:, 2:] - boxes[:, :2]).repeat(1, 2)
    return boxes + size * (torch.randn(boxes.shape, generator=rng) * spread).clamp(-0.45, 0.45)


def some(chosen: Tensor, count: int, rng: Generator) -> Tensor:
    indices = chosen.nonzero()[:, 0]
    return indices[torch.randperm(len(indices), generator=rng)[:count]]


def _boxes(targets: list[Target]) -> Tensor:
    return torch.tensor([each.box for each in targets], dtype=torch.float32).reshape(-1, 4)
