"""AffordanceNet's multi-task loss: detection, and an affordance for each pixel."""

from collections import Counter
from collections.abc import Collection

import torch
from torch import Generator, Tensor

from affordance_perception.model.boxes import mask_windows
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.outputs import FeatureMaps
from affordance_perception.model.roi_heads.class_agnostic import ClassAgnosticRoiHeads
from affordance_perception.model.roi_heads.per_class import PerClassRoiHeads
from affordance_perception.model.rois import Rois
from affordance_training.data.views import View
from affordance_training.losses.class_agnostic import class_agnostic_terms
from affordance_training.losses.dense import cell_affordance_loss, people_loss
from affordance_training.losses.faster_rcnn import faster_rcnn_terms
from affordance_training.losses.mask_targets import allowed_labels
from affordance_training.losses.matcher import GroundTruth, RoiSample
from affordance_training.losses.settings import LossSettings
from affordance_training.losses.terms import (
    AFFORDANCE_WEIGHT,
    Losses,
    dice_loss,
    dropped_out,
    partial_cross_entropy,
)

_DETECTION_TERMS = {
    PerClassRoiHeads: faster_rcnn_terms,
    ClassAgnosticRoiHeads: class_agnostic_terms,
}


class MultiTaskLoss:
    """`bare` names the classes whose outlines hold pixels with no affordance."""

    def __init__(
        self, network: AffordanceNetwork, settings: LossSettings, bare: Collection[str]
    ) -> None:
        self._network, self._settings, self._bare = network, settings, bare

    def __call__(
        self, view: View, pixels: Tensor, backbone_features: Tensor, rng: Generator
    ) -> Losses:
        network, settings = self._network, self._settings
        features = dropped_out(backbone_features, settings.feature_dropout, rng)
        maps = network.feature_maps(pixels, features)
        truth = GroundTruth.of(view, network.spec.vocabulary)
        detection = _DETECTION_TERMS[type(network.roi_heads)]
        terms, sample = detection(network, maps, truth, settings, rng)
        if network.cell_labels:
            logits, spec = network.cell_labels(maps.part_features), network.spec
            terms["cell affordance"] = cell_affordance_loss(logits, truth.targets, spec, self._bare)
        if maps.people is not None and maps.people.requires_grad:
            terms["people"] = people_loss(maps.people.float(), view)
        masks = self._affordance_term(maps, sample, truth, rng)
        return Losses(terms | masks.terms, masks.mask_fill)

    def _affordance_term(
        self, maps: FeatureMaps, sample: RoiSample, truth: GroundTruth, rng: Generator
    ) -> Losses:
        network, spec, device = self._network, self._network.spec, maps.features.device
        chosen = self._mask_rois(sample, truth)
        if not chosen:
            return Losses({})
        rois, matches = sample.rois[chosen], sample.matches[chosen]
        margin = spec.architecture.affordance_head.margin
        side = network.roi_heads.affordance_head.sizes[-1]
        windows = mask_windows(rois.boxes, margin, *maps.anchors.image_size)
        all_logits = network.roi_heads.mask_logits(
            maps, Rois(windows, rois.seeds).to(device), truth.class_ids[matches].to(device)
        )
        losses, needed, filled, read = [], 0, 0, (slice(None), slice(None))
        if (stride := self._settings.mask_pixel_stride) > 1:
            row, column = torch.randint(stride, [2], generator=rng).tolist()
            read = slice(row, None, stride), slice(column, None, stride)
        all_logits = all_logits[:, :, read[0], read[1]].contiguous()
        for logits, window, match in zip(all_logits, windows.long(), matches.tolist(), strict=True):
            labels = allowed_labels(truth.targets[match], window.tolist(), side, spec, self._bare)
            allowed = torch.from_numpy(labels[:, read[0], read[1]]).contiguous().to(device)
            logits = logits[spec.label_ids(int(truth.class_ids[match]))]
            losses.append(partial_cross_entropy(logits, allowed, 0).mean())
            if self._settings.dice_weight:
                losses[-1] = losses[-1] + self._settings.dice_weight * dice_loss(logits, allowed)
            needed += int((~allowed[0]).sum())
            filled += int(((logits[1:].amax(0) > logits[0]) & ~allowed[0]).sum())
        term = AFFORDANCE_WEIGHT * torch.stack(losses).mean()
        return Losses({"affordance": term}, filled / needed if needed else None)

    def _mask_rois(self, sample: RoiSample, truth: GroundTruth) -> list[int]:
        """Positive RoIs of outlined objects. Under a cap, each object gets one before any two."""
        parts, seen, ranked = self._network.spec.vocabulary.parts, Counter[int](), []
        for index, match in enumerate(sample.matches.tolist()):
            target = truth.targets[match]
            if target.regions is not None and parts[target.class_name]:
                ranked.append((seen[match], index))
                seen[match] += 1
        limit = self._settings.mask_rois
        if limit is None:
            return [index for _, index in ranked]
        return [index for repeat, index in sorted(ranked)[:limit] if repeat <= limit // 2]
