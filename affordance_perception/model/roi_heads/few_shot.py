"""Classes that were taught beside a frozen detector, as in few-shot object detection.

The detector finds its own objects as before. Each few-shot head then adds the objects of its class,
and renames only objects of the classes that it was trained against.
"""

from collections.abc import Callable
from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import box_iou

from affordance_perception.model.affordance_head import AffordanceHead
from affordance_perception.model.instance_embedding import InstanceEmbedding
from affordance_perception.model.outputs import (
    IMPOSSIBLE,
    BoxPredictions,
    FeatureMaps,
    Masks,
    ScoredBoxes,
    passing,
)
from affordance_perception.model.roi_heads.base import RoiHeads
from affordance_perception.model.roi_heads.class_agnostic import ClassAgnosticRoiHeads, rank_objects
from affordance_perception.model.rois import Rois, same_instance
from affordance_perception.model.spec import FewShotSpec, ModelSpec, Selection
from affordance_perception.model.stages import Stage

_PROPOSALS, _LEAST_OBJECTNESS, _SAME_IOU = 24, 0.002, 0.5
_LEAST_TO_RENAME = 0.8  # on appearance alone, without the head's own score for the box


class FewShotHead(nn.Module):
    label_ids: Tensor
    renaming_thresholds: Tensor
    """By class id: the probability from which it renames an object of that class."""

    def __init__(
        self, own: FewShotSpec, spec: ModelSpec, backbone_channels: int, channels: int
    ) -> None:
        super().__init__()
        design, names = spec.architecture, spec.vocabulary
        self.own, self.class_id = own, names.objects.index(own.class_name)
        self._layers, self._sure_score = len(design.backbone.layers), spec.selection.score_threshold
        self.name = nn.Linear(backbone_channels // self._layers, 1)
        """The logit that an object is of this class, from its `signature`."""
        self.refine = nn.Linear(design.box_head.width, 5)
        """What this class adds to the detector's `object_prior`."""
        self.affordance_head: AffordanceHead | None = None
        if own.parts:
            self.affordance_head = AffordanceHead(
                channels, design.stride, own.vocabulary, design.affordance_head
            )
        ids = [0, *map(names.affordances.index, own.parts)]
        limits = [own.renames.get(name, 2.0 * (name != own.class_name)) for name in names.objects]
        self.register_buffer("label_ids", torch.tensor(ids), persistent=False)
        self.register_buffer("renaming_thresholds", torch.tensor(limits), persistent=False)

    def name_logits(self, appearance: Tensor) -> Tensor:
        return self.name(signature(appearance, self._layers))[:, 0]

    def renamed(self, found: ScoredBoxes, appearance: Tensor, number: int) -> ScoredBoxes:
        """`found`, with this class for each object that the head is sure of. It is head `number`.

        `merged` alone misses many of them. The head proposes boxes from the cells that look most
        like its class, such as a ratchet's tip, and their embedding may not match the detector's.
        """
        thresholds = self.renaming_thresholds[found.class_ids].clamp(min=_LEAST_TO_RENAME)
        is_own = self.name_logits(appearance).sigmoid() >= thresholds
        found = replace(found, class_ids=found.class_ids.masked_fill(is_own, self.class_id))
        if self.own.keeps_parts:
            return found
        return replace(
            found,
            mask_heads=found.mask_heads.masked_fill(is_own, number),
            mask_class_ids=found.mask_class_ids.masked_fill(is_own, 1),
        )

    def find_objects(
        self, maps: FeatureMaps, base: RoiHeads, number: int, rules: Selection, stage: Stage | None
    ) -> tuple[ScoredBoxes, Tensor]:
        """Its own objects, and the probability that each is of its class. It is head `number`."""
        rois = self._proposals(maps)
        frozen = base.predict_boxes(maps, rois, stage)
        own = base.object_prior(frozen) + self.refine(frozen.description.float())
        logits, offsets = functional.pad(own[:, :1], (1, 0)), own[:, None, 1:].expand(-1, 2, -1)
        ranked = rank_objects(maps, rois, BoxPredictions(logits, offsets, own), rules)
        threshold = min(rules.score_threshold, self._sure_score / 2)
        ranked = ranked[passing(ranked.scores, rules.changed(score_threshold=threshold))]
        sureness = ranked.votes @ self.name_logits(base.appearance(maps, rois)).sigmoid()
        ones = torch.ones_like(ranked.rois.seeds)
        mask_source = ones * number, ones
        if self.affordance_head is None:
            assert isinstance(base, ClassAgnosticRoiHeads)
            mask_source = ones * 0, base.class_ids(ranked.votes, frozen, rules)
        found = ScoredBoxes(
            ranked.rois, ranked.scores * sureness, ones * self.class_id, *mask_source
        )
        return found[sureness > 0.5], sureness[sureness > 0.5]

    def merged(
        self,
        found: ScoredBoxes,
        own: ScoredBoxes,
        sureness: Tensor,
        embeddings: InstanceEmbedding | None,
    ) -> ScoredBoxes:
        """`found` with the head's `own` objects, best first. No object is lost or comes twice."""
        both, count = ScoredBoxes.cat([own, found]), own.scores.shape[0]
        same = box_iou(both.rois.boxes, both.rois.boxes) > _SAME_IOU
        same = (same & same_instance(both.rois, embeddings))[:count, count:].float()
        is_protected = sureness[:, None] < self.renaming_thresholds[found.class_ids]
        stays = (same * (is_protected & (found.scores >= self._sure_score))).sum(1) == 0
        replaced = same * stays[:, None]
        # Column 0 stands for "replaces nothing", so that each row has a maximum.
        score, best = functional.pad(replaced * found.scores, (1, 0), value=1e-9).max(1)
        own = replace(own, scores=own.scores.maximum(score))
        if self.own.keeps_parts:
            old = both[torch.where(best > 0, best + count - 1, torch.ones_like(best).cumsum(0) - 1)]
            own = replace(own, mask_heads=old.mask_heads, mask_class_ids=old.mask_class_ids)
        both = ScoredBoxes.cat([own[stays], found[replaced.sum(0) == 0]])
        return both[both.scores.argsort(descending=True)]

    def predict_masks(
        self, base: RoiHeads, maps: FeatureMaps, windows: Rois, class_ids: Tensor
    ) -> Masks:
        assert self.affordance_head is not None
        logits = self.affordance_head(class_ids, *base.mask_inputs(maps, windows))
        return Masks.of(logits, self.label_ids * torch.ones_like(class_ids)[:, None])

    def _proposals(self, maps: FeatureMaps) -> Rois:
        """The RPN's boxes from the cells that look like the class, however low it ranks them."""
        likeness, anchors = functional.logsigmoid(self.name_logits(maps.backbone)), maps.anchors
        objectness = functional.logsigmoid(anchors.objectness_logits)
        logits = (objectness.view(-1, anchors.anchors_per_cell) + likeness[:, None]).flatten()
        ranked = replace(anchors, objectness_logits=logits)
        return ranked.best_rois(_PROPOSALS, _LEAST_OBJECTNESS, maps.embeddings)


class FewShotRoiHeads(nn.ModuleList):
    """All of a model's few-shot heads, in the order in which they were taught. Often none."""

    def add_objects(
        self,
        found: ScoredBoxes,
        maps: FeatureMaps,
        base: RoiHeads,
        rules: Selection,
        stage: Stage | None,
    ) -> ScoredBoxes:
        for number, head in enumerate(self.heads, 1):
            if head.own.names_detections:
                found = head.renamed(found, base.appearance(maps, found.rois), number)
            own, sureness = head.find_objects(maps, base, number, rules, stage)
            found = head.merged(found, own, sureness, maps.embeddings)
            found = found[passing(found.scores, rules)]
        return found

    def mask_heads(self) -> dict[int, Callable[..., Masks]]:
        heads = enumerate(self.heads, 1)
        return {number: head.predict_masks for number, head in heads if head.own.parts}

    @property
    def heads(self) -> list[FewShotHead]:
        return [each for each in self if isinstance(each, FewShotHead)]


def joined(several: list[Masks]) -> Masks:
    """Masks from different heads, padded to the same number of planes."""
    planes, padded = max(int(each.label_ids.shape[1]) for each in several), []
    for each in several:
        more = 0, planes - int(each.label_ids.shape[1])
        logits = functional.pad(each.logits, (0, 0, 0, 0, *more), value=IMPOSSIBLE)
        padded.append(Masks.of(logits, functional.pad(each.label_ids, more)))
    return Masks.cat(padded)


def signature(appearance: Tensor, layers: int) -> Tensor:
    """The last of the backbone's layers, at unit length. Earlier ones describe the scene."""
    return functional.normalize(appearance.float().chunk(layers, 1)[-1], dim=1)
