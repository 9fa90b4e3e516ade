"""The detection losses of a class-agnostic network: any object, its own cells, and its name."""

import torch
from torch import Generator, Tensor
from torch.nn import functional
from torchvision.ops import box_iou, generalized_box_iou_loss

from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.outputs import FeatureMaps
from affordance_perception.model.rpn import AnchorScores
from affordance_training.losses.cell_matcher import CellMatches, sample_seeded_rois
from affordance_training.losses.faster_rcnn import box_regression
from affordance_training.losses.matcher import GroundTruth, RoiSample
from affordance_training.losses.settings import LossSettings
from affordance_training.losses.terms import BOX_WEIGHT, CLASS_WEIGHT

_USUAL_OBJECTS = 4  # an image with fewer counts for less, so that a lone object is no giant
_NEAR_SHARE, _LABEL_SMOOTHING = 0.3, 0.03


def class_agnostic_terms(
    network: AffordanceNetwork,
    maps: FeatureMaps,
    truth: GroundTruth,
    settings: LossSettings,
    rng: Generator,
) -> tuple[dict[str, Tensor], RoiSample]:
    design, anchors, device = network.spec.architecture, maps.anchors, maps.features.device
    cells = CellMatches.of(truth, anchors.image_size, design.stride)
    terms = _rpn_terms(anchors, cells, truth)
    proposals = maps.proposals(design.proposals.in_training).to("cpu")
    sample, wanted = sample_seeded_rois(proposals, anchors, cells, truth, settings.box_rois, rng)
    if not len(wanted):
        return terms, sample
    predicted, count = (
        network.roi_heads.predict_boxes(maps, sample.rois.to(device)),
        settings.box_rois,
    )
    errors = functional.binary_cross_entropy_with_logits(
        predicted.logits.diff()[:, 0], wanted.to(device), reduction="sum"
    )
    terms["class"] = CLASS_WEIGHT * errors / count
    if positives := len(sample.matches):
        assert predicted.name_logits is not None
        misses = box_regression(predicted.offsets[:positives, 1], sample, truth)
        names = functional.cross_entropy(
            predicted.name_logits[:positives, 1:],
            truth.class_ids[sample.matches].to(device) - 1,
            reduction="sum",
            label_smoothing=_LABEL_SMOOTHING,
        )
        terms["box"] = BOX_WEIGHT * misses / count
        terms["name"] = names / max(positives, 3 * _USUAL_OBJECTS)
        terms |= _coarse_mask_term(maps, sample, cells, truth, design.stride)
    return terms, sample


def _rpn_terms(anchors: AnchorScores, cells: CellMatches, truth: GroundTruth) -> dict[str, Tensor]:
    """Quality focal loss (Li et al. 2020): objectness learns the IoU of the cell's own box."""
    logits, index = anchors.objectness_logits, cells.is_positive.nonzero()[:, 0]
    owners, device = cells.owners[index], logits.device
    boxes, wanted_boxes = anchors.boxes(index.to(device)), truth.boxes[owners].to(device)
    iou = box_iou(boxes.detach().cpu(), truth.boxes)[torch.arange(len(index)), owners]
    quality, weights = torch.zeros(len(logits)), 0.25 * cells.is_background
    sizes = owners.bincount(minlength=len(truth.boxes))[owners]
    quality[index], weights[index] = iou.clamp(min=0.2), sizes**-0.5
    quality, objects = quality.to(device), max(len(truth.boxes), _USUAL_OBJECTS)
    errors = functional.binary_cross_entropy_with_logits(logits, quality, reduction="none")
    focus = (quality - logits.sigmoid()).square()
    # Each object counts once, and within it the cells that see the most of it count the most.
    shares = iou.clamp(min=0.1).square()
    shares = shares / torch.zeros(len(truth.boxes)).index_add(0, owners, shares)[owners]
    misses = generalized_box_iou_loss(boxes, wanted_boxes) * shares.to(device)
    return {
        "objectness": 2 * (errors * focus * weights.to(device)).sum() / objects,
        "proposal": 3 * misses.sum() / objects,
    }


def _coarse_mask_term(
    maps: FeatureMaps, sample: RoiSample, cells: CellMatches, truth: GroundTruth, stride: int
) -> dict[str, Tensor]:
    """In and around its box, a seed must pick out its own object's cells."""
    outlined = [i for i, m in enumerate(sample.matches) if truth.targets[m].regions is not None]
    if not outlined:
        return {}
    matches, device = sample.matches[outlined], maps.features.device
    logits = maps.coarse_mask_logits(sample.rois.seeds[outlined].to(device)).flatten(1)
    boxes, wanted = truth.boxes[matches].to(device), cells.cover[matches].to(device)
    reach = (boxes[:, 2:] - boxes[:, :2]) * (0.5 + _NEAR_SHARE) + stride
    centres = maps.anchors.centres - boxes.view(-1, 2, 2).mean(1)[:, None]
    near = (centres.abs() <= reach[:, None]).all(2)
    errors = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    found = logits.sigmoid() * near
    dice = 2 * (found * wanted).sum(1) / (found.square() + wanted.square()).sum(1).clamp(min=1e-3)
    each = (errors * near).sum(1) / near.sum(1) + 1 - dice
    return {"coarse mask": 2 * each.sum() / max(len(each), 2 * _USUAL_OBJECTS)}
