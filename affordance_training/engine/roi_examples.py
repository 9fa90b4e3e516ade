"""What a frozen detector makes of one labelled view: its RoIs, and the object that each is on."""

from dataclasses import dataclass, fields

import torch
from torch import Generator, Tensor
from torch.nn import functional
from torchvision.ops import box_iou, clip_boxes_to_image, remove_small_boxes

from affordance_perception.model.boxes import HEAD_WEIGHTS, decode_offsets
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.outputs import FeatureMaps, ScoredBoxes
from affordance_perception.model.roi_heads.few_shot import signature
from affordance_perception.model.rois import Rois
from affordance_perception.model.spec import Selection
from affordance_training.losses.cell_matcher import CellMatches
from affordance_training.losses.matcher import GroundTruth, some

UNLABELLED, UNCLEAR = 0, -1
_SEEDS_AN_OBJECT = 10


@dataclass(frozen=True)
class RoiExamples:
    """Each has a row for every RoI, on the CPU."""

    boxes: Tensor
    seeds: Tensor
    appearance: Tensor
    """As a few-shot head reads it."""
    description: Tensor
    prior: Tensor
    """The detector's logit of an object, and its box offsets."""
    class_ids: Tensor
    """Of the labelled object that it is on, or else UNLABELLED or UNCLEAR."""
    owners: Tensor
    """That object's index in its view."""
    true_boxes: Tensor
    may_be: Tensor
    """By class id: whether an UNLABELLED RoI could show that class."""

    def __getitem__(self, index: Tensor) -> "RoiExamples":
        return RoiExamples(*(getattr(self, each.name)[index] for each in fields(self)))

    @classmethod
    def cat(cls, several: list["RoiExamples"]) -> "RoiExamples":
        return cls(*(torch.cat([getattr(e, each.name) for e in several]) for each in fields(cls)))

    def refined(self, more: Tensor | float = 0.0) -> Tensor:
        """The boxes that the detector gives, with `more` added to its offsets."""
        return decode_offsets(self.prior[:, 1:] + more, self.boxes, HEAD_WEIGHTS)

    def fits(self, more: Tensor | float = 0.0) -> Tensor:
        """Each of those boxes' IoU with its object's."""
        both = torch.stack([self.refined(more), self.true_boxes])
        common = (both[..., 2:].amin(0) - both[..., :2].amax(0)).clamp(min=0).prod(1)
        return common / ((both[..., 2:] - both[..., :2]).prod(2).sum(0) - common).clamp(min=1e-6)


def find_boxes(network: AffordanceNetwork, maps: FeatureMaps, rules: Selection) -> ScoredBoxes:
    """The objects that the network finds, without their masks."""
    limits, heads = network.spec.architecture.proposals, network.roi_heads
    rois = maps.proposals(limits.at_test, limits.least_objectness)
    ranked = heads.rank(maps, rois, heads.predict_boxes(maps, rois), rules)
    return network.select(ranked, maps, rules)


def roi_examples(
    network: AffordanceNetwork, maps: FeatureMaps, truth: GroundTruth, rng: Generator
) -> RoiExamples:
    """The proposals, and the RPN's boxes from some cells of each object, proposed or not."""
    design, anchors, device = network.spec.architecture, maps.anchors, maps.features.device
    cells = CellMatches.of(truth, anchors.image_size, design.stride)
    chosen = [
        some(cells.is_positive & (cells.owners == number), _SEEDS_AN_OBJECT, rng)
        for number in range(len(truth.boxes))
    ]
    seeds = torch.cat([torch.zeros(0).long(), *chosen]).to(device)
    likeliest = anchors.objectness_logits.view(-1, anchors.anchors_per_cell)[seeds].argmax(1)
    boxes = anchors.boxes(seeds * anchors.anchors_per_cell + likeliest)
    own = Rois(clip_boxes_to_image(boxes, anchors.image_size), seeds)
    proposals = maps.proposals(design.proposals.at_test, design.proposals.least_objectness)
    rois = Rois.cat([proposals, own[remove_small_boxes(own.boxes, 2.0)]])
    heads = network.roi_heads
    predicted, appearance = heads.predict_boxes(maps, rois), heads.appearance(maps, rois)
    rois = rois.to("cpu")

    iou = functional.pad(box_iou(rois.boxes, truth.boxes), (0, 1))
    is_outlined = torch.tensor([each.regions is not None for each in truth.targets] + [True])
    owners, (most, nearest) = cells.owners[rois.seeds], iou.max(1)
    # A seed tells crossed objects apart, but only by their outlines, and only with embeddings.
    by_box = (most > 0.3) & (~is_outlined[nearest] | (maps.embeddings is None))
    owners = torch.where(by_box & ((owners < 0) | (maps.embeddings is None)), nearest, owners)
    class_ids = functional.pad(truth.class_ids, (0, 1), value=UNLABELLED)[owners]
    class_ids[(owners < 0) & ((most > 0.4) | truth.is_ignored(rois.boxes))] = UNCLEAR
    return RoiExamples(
        rois.boxes,
        rois.seeds,
        signature(appearance, len(design.backbone.layers)).cpu(),
        predicted.description.float().cpu(),
        heads.object_prior(predicted).cpu(),
        class_ids,
        owners,
        functional.pad(truth.boxes, (0, 0, 0, 1))[owners],
        truth.unlabelled.expand(len(owners), -1),
    )
