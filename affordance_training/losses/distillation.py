"""Holds a fine-tuned model to its parent's answers on rendered scenes.

Users do not have the parent's training data, and without it the classes that their pictures lack
would fade. The scenes also show a new class many things that it is not.
"""

from pathlib import Path

import torch
from torch import Generator, Tensor
from torch.nn import functional
from torchvision.ops import box_iou

from affordance_perception.model.boxes import HEAD_WEIGHTS, decode_offsets, mask_windows
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.rpn import AnchorScores
from affordance_training.data.views import View
from affordance_training.losses.multi_task import Losses, dropped_out
from affordance_training.losses.settings import LossSettings

SCENES = Path(__file__).with_name("distillation_scenes")
_ANCHORS, _SURE = 256, 0.4


class DistillationLoss:
    """The network's vocabulary must begin with the parent's."""

    def __init__(
        self, network: AffordanceNetwork, parent: AffordanceNetwork, solver: LossSettings
    ) -> None:
        self._network, self._parent, self._solver = network, parent, solver
        self._new = network.spec.vocabulary.parts.keys() - parent.spec.vocabulary.parts.keys()

    def __call__(self, view: View, pixels: Tensor, seen: Tensor, rng: Generator) -> Losses:
        network, parent, solver = self._network, self._parent, self._solver
        same = network.spec.architecture.backbone.frozen
        seen = dropped_out(seen, solver.feature_dropout * same, rng)
        features = network.neck(seen)
        anchors = network.proposals(features)
        with torch.no_grad():
            old_features = parent.neck(seen if same else parent.backbone(pixels))
            old_anchors = parent.proposals(old_features)
            rois = torch.cat([a.best_boxes(solver.box_rois // 2) for a in (old_anchors, anchors)])
            rois = rois[self._clear_of_new(rois, view)]
        terms = {"rehearsed proposals": self._proposal_term(anchors, old_anchors, view)}
        if not len(rois):
            return Losses(terms)

        with torch.no_grad():
            old_logits, old_offsets = parent.box_head(old_features, rois)
            wanted = old_logits.softmax(1)
            scores, class_ids = wanted[:, 1:].max(1)
            own_class = torch.arange(len(rois), device=rois.device), class_ids + 1
        logits, offsets = network.box_head(features, rois)
        known = logits.log_softmax(1)[:, : wanted.shape[1]]
        misses = functional.smooth_l1_loss(
            offsets[own_class], old_offsets[own_class], reduction="none"
        )
        terms["rehearsed classes"] = 3 * functional.kl_div(known, wanted, reduction="batchmean")
        terms["rehearsed boxes"] = 2 * (misses.sum(1) * scores).mean()

        order = torch.randperm(len(rois), generator=rng).to(rois.device)
        sure = order[scores[order] > _SURE][: solver.mask_rois]
        if len(sure):
            boxes = decode_offsets(old_offsets[own_class][sure], rois[sure], HEAD_WEIGHTS)
            terms["rehearsed masks"] = 3 * self._mask_term(
                features, old_features, pixels, boxes, class_ids[sure] + 1
            )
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
        self, features: Tensor, old_features: Tensor, pixels: Tensor, boxes: Tensor, ids: Tensor
    ) -> Tensor:
        spec = self._parent.spec
        windows = mask_windows(boxes, spec.architecture.affordance_head.margin, *pixels.shape[2:])
        with torch.no_grad():
            old = self._parent.affordance_head(old_features, pixels, windows, ids)
        new, losses = self._network.affordance_head(features, pixels, windows, ids), []
        for logits, old_logits, class_id in zip(new, old, ids.tolist(), strict=True):
            labels = spec.vocabulary.affordance_ids(class_id)
            pair = logits[labels].log_softmax(0), old_logits[labels].softmax(0)
            losses.append(functional.kl_div(*pair, reduction="none").sum(0).mean())
        return torch.stack(losses).mean()
