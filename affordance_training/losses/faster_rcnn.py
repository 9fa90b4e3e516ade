"""Faster R-CNN's detection losses, widened to partly labelled images."""

import torch
from torch import Generator, Tensor
from torch.nn import functional

from affordance_perception.model.boxes import HEAD_WEIGHTS, PROPOSAL_WEIGHTS
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.outputs import FeatureMaps
from affordance_perception.model.rpn import AnchorScores
from affordance_training.losses.box_targets import encode_offsets
from affordance_training.losses.matcher import GroundTruth, RoiSample, sample_anchors, sample_rois
from affordance_training.losses.settings import LossSettings
from affordance_training.losses.terms import BOX_WEIGHT, CLASS_WEIGHT, partial_cross_entropy


def faster_rcnn_terms(
    network: AffordanceNetwork,
    maps: FeatureMaps,
    truth: GroundTruth,
    settings: LossSettings,
    rng: Generator,
) -> tuple[dict[str, Tensor], RoiSample]:
    proposals = maps.proposals(network.spec.architecture.proposals.in_training).boxes.cpu()
    sample, allowed = sample_rois(proposals, truth, maps.anchors.image_size, settings, rng)
    terms, device = _rpn_terms(maps.anchors, truth, settings, rng), maps.features.device
    if len(allowed):
        predicted = network.roi_heads.predict_boxes(maps, sample.rois.to(device))
        own = torch.arange(len(sample.matches)), truth.class_ids[sample.matches]
        errors = partial_cross_entropy(predicted.logits, allowed.to(device), 1).sum()
        misses = box_regression(predicted.offsets[own], sample, truth)
        terms["class"] = CLASS_WEIGHT * errors / settings.box_rois
        terms["box"] = BOX_WEIGHT * misses / settings.box_rois
    return terms, sample


def box_regression(offsets: Tensor, sample: RoiSample, truth: GroundTruth) -> Tensor:
    """Smooth L1, summed over the positive RoIs."""
    rois = sample.rois.boxes[: len(sample.matches)]
    wanted = encode_offsets(truth.boxes[sample.matches], rois, HEAD_WEIGHTS)
    return functional.smooth_l1_loss(offsets, wanted.to(offsets.device), reduction="sum")


def _rpn_terms(
    scores: AnchorScores, truth: GroundTruth, settings: LossSettings, rng: Generator
) -> dict[str, Tensor]:
    anchors, logits = scores.anchors.cpu(), scores.objectness_logits
    best, hard_share = settings.best_anchors, settings.hard_negative_share
    positives, matches, negatives = sample_anchors(
        anchors, logits.detach().cpu(), truth, best, hard_share, rng
    )
    errors = functional.softplus(torch.cat([-logits[positives], logits[negatives]]))
    wanted = encode_offsets(truth.boxes[matches], anchors[positives], PROPOSAL_WEIGHTS)
    misses = functional.smooth_l1_loss(
        scores.offsets[positives], wanted.to(logits.device), beta=1 / 9, reduction="sum"
    )
    return {
        "objectness": errors.sum() / max(1, len(errors)),
        "proposal": misses / max(1, len(positives)),
    }
