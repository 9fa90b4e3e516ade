"""AffordanceNet's multi-task loss, widened to partial labels."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import torch
from torch import Generator, Tensor
from torch.nn import functional

from affordance_perception.model.boxes import (
    HEAD_WEIGHTS,
    PROPOSAL_WEIGHTS,
    encode_offsets,
    mask_windows,
)
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.rpn import AnchorScores
from affordance_training.data.views import View
from affordance_training.losses.mask_targets import allowed_labels
from affordance_training.losses.matcher import GroundTruth, RoiSample, sample_anchors, sample_rois
from affordance_training.losses.settings import LossSettings

_CLASS_WEIGHT, _BOX_WEIGHT, _AFFORDANCE_WEIGHT = 3, 2, 3  # as in the authors' release


@dataclass(frozen=True)
class Losses:
    terms: dict[str, Tensor]
    """By name. A term with nothing to teach is left out."""
    mask_fill: float | None = None
    """Of the pixels that must have an affordance, the share that is given one."""


def dropped_out(features: Tensor, share: float, rng: Generator) -> Tensor:
    """Whole channels go, since a frozen backbone's neighbouring cells say much the same."""
    if not share:
        return features
    kept = torch.rand(1, features.shape[1], 1, 1, generator=rng) >= share
    return features * (kept / (1 - share)).to(features.device)


def partial_cross_entropy(logits: Tensor, allowed: Tensor, dim: int) -> Tensor:
    """Minus the log of the allowed labels' summed probability: cross-entropy, when there is one."""
    return -logits.log_softmax(dim).masked_fill(~allowed, -1e4).logsumexp(dim)


def dice_loss(logits: Tensor, allowed: Tensor) -> Tensor:
    """Counts a small handle as much as a large body. Takes [labels, H, W], background first."""
    must = (allowed & (allowed.sum(0) == 1))[1:].flatten(1).float()
    decided = must + ~allowed[1:].flatten(1)
    predicted = logits.softmax(0)[1:].flatten(1) * decided
    dice = 2 * (predicted * must).sum(1) / (predicted.sum(1) + must.sum(1) + 1)
    present = must.sum(1) > 0
    return ((1 - dice) * present).sum() / present.sum().clamp(min=1)


class MultiTaskLoss:
    def __init__(
        self, network: AffordanceNetwork, solver: LossSettings, bare: Collection[str]
    ) -> None:
        self._network, self._solver, self._bare = network, solver, bare

    def __call__(
        self, view: View, pixels: Tensor, backbone_features: Tensor, rng: Generator
    ) -> Losses:
        network, solver = self._network, self._solver
        features = network.neck(dropped_out(backbone_features, solver.feature_dropout, rng))
        truth, anchors = GroundTruth.of(view, network.spec.vocabulary), network.proposals(features)
        proposals = anchors.best_boxes(network.spec.architecture.proposals.in_training).cpu()
        sample = sample_rois(proposals, truth, anchors.picture_size, solver.box_rois, rng)
        boxes = self._proposal_terms(anchors, truth, rng) | self._box_terms(features, sample, truth)
        masks = self._affordance_terms(features, pixels, sample, truth)
        return Losses(boxes | masks.terms, masks.mask_fill)

    def _proposal_terms(
        self, scores: AnchorScores, truth: GroundTruth, rng: Generator
    ) -> dict[str, Tensor]:
        anchors, logits, solver = scores.anchors.cpu(), scores.objectness_logits, self._solver
        positives, matches, negatives = sample_anchors(
            anchors,
            logits.detach().cpu(),
            truth,
            solver.best_anchors,
            solver.hard_negative_share,
            rng,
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

    def _box_terms(
        self, features: Tensor, sample: RoiSample, truth: GroundTruth
    ) -> dict[str, Tensor]:
        if not len(sample.rois):
            return {}
        device, positives = features.device, len(sample.matches)
        logits, offsets = self._network.box_head(features, sample.rois.to(device))
        wanted = encode_offsets(truth.boxes[sample.matches], sample.rois[:positives], HEAD_WEIGHTS)
        predicted = offsets[torch.arange(positives), truth.class_ids[sample.matches]]
        misses = functional.smooth_l1_loss(predicted, wanted.to(device), reduction="sum")
        errors = partial_cross_entropy(logits, sample.allowed.to(device), 1)
        count = self._solver.box_rois
        return {"class": _CLASS_WEIGHT * errors.sum() / count, "box": _BOX_WEIGHT * misses / count}

    def _affordance_terms(
        self, features: Tensor, pixels: Tensor, sample: RoiSample, truth: GroundTruth
    ) -> Losses:
        spec, device, head = self._network.spec, features.device, self._network.affordance_head
        chosen = self._mask_rois(sample, truth)
        if not chosen:
            return Losses({})
        margin, matches = spec.architecture.affordance_head.margin, sample.matches[chosen]
        windows = mask_windows(sample.rois[chosen], margin, *pixels.shape[2:])
        all_logits = head(features, pixels, windows.to(device), truth.class_ids[matches].to(device))
        losses, needed, filled = [], 0, 0
        for logits, window, match in zip(all_logits, windows.long(), matches.tolist(), strict=True):
            labels = allowed_labels(
                truth.targets[match], window.tolist(), head.sizes[-1], spec, self._bare
            )
            allowed = torch.from_numpy(labels).to(device)
            logits = logits[spec.vocabulary.affordance_ids(int(truth.class_ids[match]))]
            loss = partial_cross_entropy(logits, allowed, 0).mean()
            losses.append(loss + self._solver.dice_weight * dice_loss(logits, allowed))
            needed += int((~allowed[0]).sum())
            filled += int(((logits[1:].amax(0) > logits[0]) & ~allowed[0]).sum())
        term = _AFFORDANCE_WEIGHT * torch.stack(losses).mean()
        return Losses({"affordance": term}, filled / needed if needed else None)

    def _mask_rois(self, sample: RoiSample, truth: GroundTruth) -> list[int]:
        """Positive RoIs of outlined objects, spread over the objects before any gets a second."""
        parts, seen, ranked = self._network.spec.vocabulary.parts, Counter[int](), []
        for index, match in enumerate(sample.matches.tolist()):
            target = truth.targets[match]
            if target.regions is not None and parts[target.class_name]:
                ranked.append((seen[match], index))
                seen[match] += 1
        limit = self._solver.mask_rois
        return [index for repeat, index in sorted(ranked)[:limit] if repeat <= limit // 2]
