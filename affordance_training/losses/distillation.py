"""Distillation: a fine-tuned model is held to its parent's answers on rendered scenes.

Users do not have the parent's training data, and without it the classes that their images lack
would fade. The scenes also show a new class many objects that it is not.
"""

from pathlib import Path

import torch
from torch import Generator, Tensor
from torch.nn import functional
from torchvision.ops import box_iou

from affordance_perception.model.boxes import HEAD_WEIGHTS, decode_offsets, mask_windows
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.outputs import FeatureMaps
from affordance_perception.model.rois import Rois
from affordance_perception.model.rpn import AnchorScores
from affordance_training.data.views import View
from affordance_training.losses.settings import LossSettings
from affordance_training.losses.terms import (
    AFFORDANCE_WEIGHT,
    BOX_WEIGHT,
    CLASS_WEIGHT,
    Losses,
    dropped_out,
)

SCENES = Path(__file__).with_name("distillation_scenes")
_ANCHORS, _SURE = 256, 0.4


class DistillationLoss:
    """The network's vocabulary must begin with the parent's."""

    def __init__(
        self, network: AffordanceNetwork, parent: AffordanceNetwork, settings: LossSettings
    ) -> None:
        self._network, self._parent, self._settings = network, parent, settings
        self._new = network.spec.vocabulary.parts.keys() - parent.spec.vocabulary.parts.keys()

    def __call__(self, view: View, pixels: Tensor, seen: Tensor, rng: Generator) -> Losses:
        network, parent, settings = self._network, self._parent, self._settings
        same = network.spec.architecture.backbone.frozen
        seen = dropped_out(seen, settings.feature_dropout * same, rng)
        maps = network.feature_maps(pixels, seen)
        with torch.no_grad():
            old_maps = parent.feature_maps(pixels, seen if same else parent.backbone(pixels))
            rois = Rois.cat([each.proposals(settings.box_rois // 2) for each in (old_maps, maps)])
            rois = rois[self._clear_of_new(rois.boxes, view)]
        terms = {"distilled proposals": self._proposal_term(maps.anchors, old_maps.anchors, view)}
        if not len(rois.seeds):
            return Losses(terms)
        with torch.no_grad():
            old = parent.roi_heads.predict_boxes(old_maps, rois)
            scores, best = old.logits.softmax(1)[:, 1:].max(1)
            own_class = torch.arange(len(scores), device=scores.device), best + 1
        new, class_ids = network.roi_heads.predict_boxes(maps, rois), best + 1
        misses = functional.smooth_l1_loss(
            new.offsets[own_class], old.offsets[own_class], reduction="none"
        )
        terms["distilled classes"] = CLASS_WEIGHT * _divergence(new.logits, old.logits).mean()
        terms["distilled boxes"] = BOX_WEIGHT * (misses.sum(1) * scores).mean()
        if new.name_logits is not None and old.name_logits is not None:
            class_ids = old.name_logits[:, 1:].argmax(1) + 1
            names = _divergence(new.name_logits[:, 1:], old.name_logits[:, 1:])
            terms["distilled names"] = CLASS_WEIGHT * (names * scores).mean()
        order = torch.randperm(len(scores), generator=rng).to(scores.device)
        sure = order[scores[order] > _SURE][: settings.mask_rois]
        if len(sure):
            boxes = decode_offsets(old.offsets[own_class][sure], rois.boxes[sure], HEAD_WEIGHTS)
            found = Rois(boxes, rois.seeds[sure])
            masks = self._mask_term(maps, old_maps, found, class_ids[sure])
            terms["distilled masks"] = AFFORDANCE_WEIGHT * masks
        return Losses(terms)

    def _clear_of_new(self, boxes: Tensor, view: View) -> Tensor:
        """The scenes hold screwdrivers, pens and cans, which a user may be teaching."""
        new = boxes.new_tensor([each.box for each in view.targets if each.class_name in self._new])
        return (box_iou(boxes, new.reshape(-1, 4)) < 0.2).all(1)

    def _proposal_term(self, anchors: AnchorScores, old: AnchorScores, view: View) -> Tensor:
        logits, old_logits = anchors.objectness_logits, old.objectness_logits
        best = logits.maximum(old_logits).topk(min(_ANCHORS, len(logits))).indices
        wanted, clear = old_logits[best].sigmoid(), self._clear_of_new(old.anchors[best], view)
        errors = functional.binary_cross_entropy_with_logits(logits[best], wanted, clear.float())
        misses = functional.smooth_l1_loss(
            anchors.offsets[best], old.offsets[best], reduction="none", beta=1 / 9
        )
        return errors + (misses.sum(1) * wanted).sum() / wanted.sum().clamp(min=1)

    def _mask_term(
        self, maps: FeatureMaps, old_maps: FeatureMaps, rois: Rois, class_ids: Tensor
    ) -> Tensor:
        spec, size = self._parent.spec, maps.anchors.image_size
        margin = spec.architecture.affordance_head.margin
        windows = Rois(mask_windows(rois.boxes, margin, *size), rois.seeds)
        with torch.no_grad():
            old = self._parent.roi_heads.mask_logits(old_maps, windows, class_ids)
        new, losses = self._network.roi_heads.mask_logits(maps, windows, class_ids), []
        for index, labels in enumerate(map(spec.label_ids, class_ids.tolist())):
            losses.append(_divergence(new[None, index, labels], old[None, index, labels]).mean())
        return torch.stack(losses).mean()


def _divergence(logits: Tensor, old_logits: Tensor) -> Tensor:
    """Kullback-Leibler, along axis 1. What goes to a label that the parent lacks is lost."""
    known = logits.log_softmax(1)[:, : old_logits.shape[1]]
    return functional.kl_div(known, old_logits.softmax(1), reduction="none").sum(1)
