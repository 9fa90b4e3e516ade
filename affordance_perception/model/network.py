"""The two-stage network: backbone, region proposal network (RPN), box head and mask head."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.model.backbones import Backbone, Outline
from affordance_perception.model.boxes import constant, mask_windows
from affordance_perception.model.neck import Neck, SideNeck
from affordance_perception.model.outputs import (
    Detections,
    FeatureMaps,
    Masks,
    Prediction,
    ScoredBoxes,
    passing,
)
from affordance_perception.model.roi_heads.base import RoiHeads
from affordance_perception.model.roi_heads.class_agnostic import ClassAgnosticRoiHeads
from affordance_perception.model.roi_heads.few_shot import FewShotHead, FewShotRoiHeads, joined
from affordance_perception.model.roi_heads.per_class import PerClassRoiHeads
from affordance_perception.model.rois import Rois
from affordance_perception.model.rpn import RegionProposalNetwork
from affordance_perception.model.spec import FewShotSpec, ModelSpec, Selection
from affordance_perception.model.stages import Stage, Stages, Timer, channels_last, no_timer
from affordance_perception.structures.arrays import Rgb

MaskStep = Callable[[Rois, Tensor], Masks]
"""From the windows and their class ids to their masks."""


class Graphs(NamedTuple):
    """A class-agnostic network as two steps of fixed shapes. Each is one launch on a GPU."""

    rank: Callable[..., tuple[FeatureMaps, ScoredBoxes]]
    """As `AffordanceNetwork.rank`, with the model's own rules."""
    masks: Callable[[FeatureMaps], MaskStep]


class AffordanceNetwork(nn.Module):
    """Works on one image at a time, so that images of any shape need no padding.

    `forward` is inference. The losses choose their own RoIs, so they call `feature_maps` and then
    the `roi_heads`.
    """

    def __init__(
        self, spec: ModelSpec, *, load_pretrained: bool, outline: Outline | None = None
    ) -> None:
        super().__init__()
        self.spec, design = spec, spec.architecture
        self.backbone = Backbone(design.backbone, load_pretrained, outline)
        self.neck = Neck(self.backbone.channels, design.neck) if design.neck else nn.Identity()
        channels = self._channels = design.neck.channels if design.neck else self.backbone.channels
        self.proposals = RegionProposalNetwork(channels, design.stride, design.proposals)
        self.roi_heads: RoiHeads = (
            ClassAgnosticRoiHeads(spec, channels, self.backbone.channels)
            if design.class_agnostic
            else PerClassRoiHeads(spec, channels)
        )
        parts, people, width = design.part_neck, design.people_neck, self.backbone.channels
        self.part_neck = SideNeck(width, parts, channels) if parts else None
        self.people_neck = SideNeck(width, people, 4) if people else None  # 2x2 logits a cell
        labels = len(self.roi_heads.vocabulary.affordances)
        self.cell_labels = nn.Conv2d(channels, labels, 1) if parts else None
        """Only for an auxiliary loss, which trains the part neck on every labelled object."""
        self.few_shot_heads = FewShotRoiHeads(map(self.new_few_shot_head, spec.few_shot_heads))

    def forward(
        self,
        pixels: Tensor,
        rules: Selection,
        *,
        grid: tuple[int, int] | None = None,
        mask_threshold: float = 0.0,
        prompt: Tensor | None = None,
        stages: Stages | None = None,
        graphs: Graphs | None = None,
        timer: Timer = no_timer,
    ) -> Prediction:
        """Takes a normalised image, [1, 3, H, W], and optionally a runtime's compiled parts.

        `grid` is the width and height at which the masks will be pasted: the input's by default.
        Objects that score under `mask_threshold`, except the best, get no mask. With a `prompt`, a
        box in input pixels, only the proposals that fit it are used, however unsure they are.
        """
        stages = stages or self.stages
        rank = partial(self.rank, rules=rules, stages=stages, timer=timer, prompt=prompt)
        graphs = graphs if prompt is None else None
        maps, ranked = (graphs.rank if graphs else rank)(pixels, *self.backbone.inputs(pixels))
        found = self.select(ranked, maps, rules, stages.box_head)
        timer("backbone to boxes" if graphs else "box head")

        height, width = maps.anchors.image_size
        columns, rows = grid or (width, height)
        scale = pixels.new_tensor([columns / width, rows / height] * 2)
        boxes = found.rois.boxes * scale
        windows = mask_windows(boxes, self.spec.architecture.affordance_head.margin, rows, columns)
        count = max(1, int((found.scores >= mask_threshold).sum())) if mask_threshold else None
        rois = Rois(windows / scale, found.rois.seeds)
        step = graphs.masks(maps) if graphs else self.mask_step(maps, stages.mask_head)
        masks = self._masks(maps, rois[:count], found[:count], step)

        share = (ranked.rois.boxes[:, 2] > 0).sum() / self.spec.architecture.proposals.at_test
        at_limit = share.clamp(min=len(boxes) / rules.max_objects) >= 1
        detections = Detections(boxes, found.scores, found.class_ids, windows.long(), masks)
        if rules.mask_scoring:
            scores = found.scores * masks.stability() ** rules.mask_scoring
            ordered, order = scores.sort(descending=True)
            detections = replace(detections, scores=scores)[order[passing(ordered, rules)]]
        timer("mask head")
        return Prediction(detections, at_limit, maps.people)

    def rank(
        self,
        pixels: Tensor,
        *inputs: Tensor,
        rules: Selection,
        stages: Stages,
        timer: Timer = no_timer,
        padded: bool = False,
        prompt: Tensor | None = None,
    ) -> tuple[FeatureMaps, ScoredBoxes]:
        """From the image and the backbone's `inputs` to scored boxes, before the threshold.

        If `padded`, empty boxes fill the list of RoIs, so that no shape depends on the image.
        """
        maps = self._as_feature_maps(pixels, stages.backbone(*inputs))
        timer("backbone")
        limits = self.spec.architecture.proposals
        if prompt is None:
            rois = maps.proposals(limits.at_test, limits.least_objectness, padded)
        else:
            rois = maps.anchors.prompted(prompt, maps.embeddings)
        timer("RPN")
        predicted = self.roi_heads.predict_boxes(maps, rois, stages.box_head)
        return maps, self.roi_heads.rank(maps, rois, predicted, rules)

    def select(
        self, ranked: ScoredBoxes, maps: FeatureMaps, rules: Selection, stage: Stage | None = None
    ) -> ScoredBoxes:
        """The boxes that pass the threshold, together with those of any taught classes."""
        found = ranked[passing(ranked.scores, rules)]
        return self.few_shot_heads.add_objects(found, maps, self.roi_heads, rules, stage)

    def mask_step(self, maps: FeatureMaps, stage: Stage) -> MaskStep:
        return partial(self.roi_heads.predict_masks, maps, stage=stage)

    def feature_maps(self, pixels: Tensor, backbone_features: Tensor) -> FeatureMaps:
        """Takes the backbone's output, since training keeps a frozen backbone's on disk."""
        return self._as_feature_maps(pixels, self._dense(backbone_features))

    def new_few_shot_head(self, own: FewShotSpec) -> FewShotHead:
        return FewShotHead(own, self.spec, self.backbone.channels, self._channels)

    def set_few_shot_heads(self, heads: Sequence[FewShotHead]) -> None:
        self.spec = self.spec.changed(few_shot_heads=[head.own for head in heads])
        self.few_shot_heads = FewShotRoiHeads(heads)

    @property
    def stages(self) -> Stages:
        heads, run = self.roi_heads, self.backbone.run
        return Stages(lambda *inputs: self._dense(run(*inputs)), heads.box_stage, heads.mask_stage)

    @property
    def device(self) -> torch.device:
        return self.proposals.shapes.device

    def normalise(self, rgb: Rgb) -> Tensor:
        """An image at the input size, as [1, 3, H, W] on the network's device."""
        return self.standardise(torch.tensor(rgb, device=self.device))

    def standardise(self, rgb: Tensor) -> Tensor:
        planes = rgb.permute(2, 0, 1).contiguous().float()[None]
        limits = self.spec.preprocessing
        mean = constant([255 * each for each in limits.mean], planes)
        scale = constant([1 / (255 * each) for each in limits.std], planes)
        return planes.sub_(mean.view(3, 1, 1)).mul_(scale.view(3, 1, 1))

    def own_weights(self) -> dict[str, Tensor]:
        """What a model folder or a checkpoint must hold, under the names that it uses."""
        weights = self.state_dict()
        return {stored: weights[key] for stored, key in self._stored_keys().items()}

    def load_own_weights(self, weights: dict[str, Tensor]) -> None:
        keys = self._stored_keys()
        if different := sorted(weights.keys() ^ keys.keys()):
            raise ValueError(
                f"{len(different)} tensors are missing or extra, such as {different[0]}"
            )
        self.load_state_dict({keys[name]: each for name, each in weights.items()}, strict=False)

    def _stored_keys(self) -> dict[str, str]:
        on_hub = self.spec.architecture.backbone.stays_on_hub
        keys = (key for key in self.state_dict() if not (on_hub and key.startswith("backbone.")))
        return {key.removeprefix("roi_heads."): key for key in keys}

    def _dense(self, backbone: Tensor) -> dict[str, Tensor]:
        features = self.neck(backbone)
        maps = {"backbone": backbone, "features": features} | self.roi_heads.dense_maps(features)
        if self.part_neck:
            maps["part_features"] = features + self.part_neck(backbone)
        if self.people_neck:
            maps["people"] = functional.pixel_shuffle(self.people_neck(backbone), 2)
        maps = {name: channels_last(each) for name, each in maps.items()}
        return maps | {"rpn": self.proposals(features)}

    def _as_feature_maps(self, pixels: Tensor, outputs: dict[str, Tensor]) -> FeatureMaps:
        anchors = self.proposals.scores(outputs["rpn"])
        maps = {name: each.permute(0, 3, 1, 2) for name, each in outputs.items()}
        return FeatureMaps(pixels, anchors, maps, self.roi_heads.embeddings(maps, anchors))

    def _masks(self, maps: FeatureMaps, windows: Rois, found: ScoredBoxes, step: MaskStep) -> Masks:
        """Each object's mask, from the mask head that its `mask_heads` names."""
        if not (taught := self.few_shot_heads.mask_heads()):
            return self._in_batches(step, windows, found.mask_class_ids)
        steps = {0: step} | {n: partial(each, self.roi_heads, maps) for n, each in taught.items()}
        places, masks = [], []
        for number, each in steps.items():
            places.append(index := (found.mask_heads == number).nonzero()[:, 0])
            masks.append(self._in_batches(each, windows[index], found.mask_class_ids[index]))
        return joined(masks)[torch.cat(places).argsort()]

    def _in_batches(self, step: MaskStep, windows: Rois, class_ids: Tensor) -> Masks:
        if torch.jit.is_tracing() or not len(class_ids):  # runtimes fail on an empty batch
            spare = Rois(windows.boxes.new_tensor([[0, 0, 1, 1]]), class_ids.new_zeros(1))
            return step(Rois.cat([windows, spare]), torch.cat([class_ids, spare.seeds]))[:-1]
        size = self.roi_heads.affordance_head.batch_size
        if len(class_ids) <= size:
            return step(windows, class_ids)
        # Indexing by a tensor copies each batch, which the runtime's next call would overwrite.
        batches = torch.arange(len(class_ids), device=class_ids.device).split(size)
        return Masks.cat([step(windows[b], class_ids[b])[b - b[0]] for b in batches])


def weights_digest(module: nn.Module) -> str:
    digest = hashlib.sha256()
    for tensor in module.state_dict().values():
        digest.update(tensor.cpu().contiguous().numpy().data)
    return digest.hexdigest()
