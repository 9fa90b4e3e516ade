"""The two-stage network, and the one place where its parts are wired together."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from affordance_perception.model.affordance_head import AffordanceHead, mask_stability
from affordance_perception.model.backbones import Backbone, Outline
from affordance_perception.model.box_head import BoxHead
from affordance_perception.model.box_selection import (
    BoxPredictions,
    ScoredBoxes,
    passing,
    rank_and_name,
    select_by_class,
    select_things,
)
from affordance_perception.model.boxes import mask_windows
from affordance_perception.model.feature_maps import FeatureMaps
from affordance_perception.model.few_shot_head import FewShotHead
from affordance_perception.model.instance_embedding import (
    SHAPE_CHANNELS,
    InstanceEmbedding,
    gated,
    within_boxes,
)
from affordance_perception.model.naming_head import NamingHead
from affordance_perception.model.neck import Neck
from affordance_perception.model.operators import constant
from affordance_perception.model.rois import Rois
from affordance_perception.model.rpn import RegionProposalNetwork
from affordance_perception.model.spec import FewShotSpec, ModelSpec, Selection
from affordance_perception.model.stages import Lap, Stage, Stages, no_lap
from affordance_perception.structures.arrays import Rgb


class Graphs(NamedTuple):
    """A class-agnostic network as two steps of fixed shapes, each one launch on a GPU."""

    rank: Callable[..., tuple[FeatureMaps, ScoredBoxes]]
    """As `rank`, with the model's own rules."""
    masks: Callable[[FeatureMaps], Stage]
    """As `mask_step`."""


@dataclass(frozen=True)
class Detections:
    """Best first. Coordinates are on the grid that `forward` was given."""

    boxes: Tensor
    scores: Tensor
    class_ids: Tensor
    windows: Tensor
    """The whole pixels that each mask covers. It contains the box."""
    all_logits: Tensor
    """Of every mask that was computed. Valid until the runtime's next call."""
    mask_rows: Tensor
    """For each object that has a mask, its row of those."""

    @property
    def mask_logits(self) -> Tensor:
        """[objects that have a mask, affordances, size, size]."""
        return self.all_logits[self.mask_rows]


class AffordanceNetwork(nn.Module):
    """Works on one picture at a time, so that pictures of any shape need no padding.

    `forward` is inference. The losses choose their own RoIs, so they call its three steps:
    `feature_maps`, `predict_boxes` and `predict_masks`.
    """

    _labels: Tensor

    def __init__(
        self, spec: ModelSpec, *, load_pretrained: bool, outline: Outline | None = None
    ) -> None:
        super().__init__()
        self.spec = spec
        parts, classes = spec.architecture, len(spec.vocabulary.objects)
        self.backbone = Backbone(parts.backbone, load_pretrained, outline)
        self.neck = Neck(self.backbone.channels, parts.neck) if parts.neck else nn.Identity()
        channels = parts.neck.channels if parts.neck else self.backbone.channels
        self._stride, agnostic = parts.stride, parts.class_agnostic
        self.proposals = RegionProposalNetwork(channels, self._stride, parts.proposals)
        self.box_head = BoxHead(channels, 2 if agnostic else classes, parts.box_head)
        self.affordance_head = AffordanceHead(
            channels, self._stride, spec.vocabulary, parts.affordance_head
        )
        self.embedding: nn.Conv2d | None = None
        self.naming_head: NamingHead | None = None
        if agnostic:
            self.embedding = nn.Conv2d(
                channels, SHAPE_CHANNELS + 2 * agnostic.embedding_channels, 1
            )
            self.naming_head = NamingHead(
                self.backbone.channels, parts.box_head.width, agnostic.naming_width, classes
            )
        ids = [torch.tensor(spec.label_ids(each) if each else [0]) for each in range(classes)]
        labels = nn.utils.rnn.pad_sequence(ids, batch_first=True, padding_value=-1)
        self.register_buffer("_labels", labels, persistent=False)
        self._channels = channels
        self.few_shot_heads: Any = nn.ModuleList(map(self.new_few_shot_head, spec.few_shot_heads))

    def forward(
        self,
        pixels: Tensor,
        rules: Selection,
        *,
        grid: tuple[int, int] | None = None,
        least_mask_score: float = 0.0,
        stages: Stages | None = None,
        graphs: Graphs | None = None,
        lap: Lap = no_lap,
    ) -> Detections:
        """Takes a normalised picture, [1, 3, H, W], and optionally a runtime's parts.

        `grid` is the width and height at which the masks will be pasted; the input's by default.
        Objects under `least_mask_score`, but for the best, get no mask.
        """
        stages, inputs = stages or self.stages, self.backbone.inputs(pixels)
        if graphs:
            maps, ranked = graphs.rank(pixels, *inputs)
        else:
            maps, ranked = self.rank(pixels, *inputs, rules=rules, stages=stages, lap=lap)
        found = self._chosen(ranked, maps, rules, stages.box_head)
        lap("backbone to boxes" if graphs else "box head")
        height, width = maps.anchors.picture_size
        columns, rows = grid or (width, height)
        scale = pixels.new_tensor([columns / width, rows / height] * 2)
        boxes = found.rois.boxes * scale
        windows = mask_windows(boxes, self.spec.architecture.affordance_head.margin, rows, columns)
        some = slice(None)
        if least_mask_score:
            some = slice(max(1, int((found.scores >= least_mask_score).sum())))
        wanted = Rois(windows / scale, found.rois.seeds)[some]
        step = graphs.masks(maps) if graphs else self.mask_step(maps, stages.mask_head)
        logits, stability, mask_rows = self._masks_by_head(maps, wanted, found[some], step)
        scores, class_ids = found.scores, found.class_ids
        if rules.mask_scoring and not least_mask_score:
            scores, order = (scores * stability[mask_rows] ** rules.mask_scoring).sort(
                descending=True
            )
            order = order[index := passing(scores, rules)]
            scores, class_ids, mask_rows = scores[index], class_ids[order], mask_rows[order]
            boxes, windows = boxes[order], windows[order]
        detections = Detections(boxes, scores, class_ids, windows.long(), logits, mask_rows)
        lap("mask head")
        return detections

    def feature_maps(self, pixels: Tensor, backbone_features: Tensor) -> FeatureMaps:
        """Takes the backbone's output, since training keeps a frozen one's on disk."""
        return self._unpacked(pixels, self._dense(backbone_features))

    def rank(
        self,
        pixels: Tensor,
        *inputs: Tensor,
        rules: Selection,
        stages: Stages,
        lap: Lap = no_lap,
        padded: bool = False,
    ) -> tuple[FeatureMaps, ScoredBoxes]:
        """From the picture and the backbone's `inputs`, to boxes that have yet to pass."""
        maps = self._unpacked(pixels, stages.backbone(*inputs))
        lap("backbone")
        return maps, self._ranked(maps, rules, stages.box_head, lap, padded)

    def find_boxes(self, maps: FeatureMaps, rules: Selection) -> ScoredBoxes:
        """The objects, best first, in input pixels."""
        return self._chosen(self._ranked(maps, rules, None), maps, rules, None)

    def mask_step(self, maps: FeatureMaps, stage: Stage) -> Stage:
        """From windows, their seeds and their class ids, to logits and each mask's stability."""

        def step(windows: Tensor, seeds: Tensor, class_ids: Tensor) -> tuple[Tensor, Tensor]:
            logits = self.predict_masks(maps, Rois(windows, seeds), class_ids, stage)
            return logits, mask_stability(logits, self._labels[class_ids])

        return step

    def predict_boxes(
        self, maps: FeatureMaps, rois: Rois, stage: Stage | None = None
    ) -> BoxPredictions:
        cells = rois.boxes / self._stride
        pooled, shares, appearance = self.box_head.describe.pool(maps.box_maps, cells), None, None
        inputs = [pooled]
        if maps.embeddings is not None and maps.backbone is not None:
            own = maps.coarse_mask_logits(rois.seeds).detach().sigmoid()
            shares = within_boxes(own, cells)
            appearance = shares @ maps.backbone
            inputs = [gated(pooled, own, cells), appearance]
        elif maps.backbone is not None:
            whole = pooled.new_ones(1, *maps.features.shape[2:])
            appearance = within_boxes(whole, cells) @ maps.backbone
        logits, offsets, description, *names = (stage or self._box_head_stage)(*inputs)
        name_logits = next(iter(names), None)
        return BoxPredictions(logits, offsets, name_logits, description, appearance, shares)

    def predict_masks(
        self, maps: FeatureMaps, windows: Rois, class_ids: Tensor, stage: Stage | None = None
    ) -> Tensor:
        """Logits, [R, affordances, size, size]."""
        return (stage or self._mask_head_stage)(class_ids, *self.mask_inputs(maps, windows))[0]

    def mask_inputs(self, maps: FeatureMaps, windows: Rois) -> list[Tensor]:
        pooled = self.affordance_head.pool(maps.features, maps.pixels, windows.boxes)
        if maps.embeddings is not None:
            own = maps.coarse_mask_logits(windows.seeds).detach().sigmoid()
            pooled[0] = gated(pooled[0], own, windows.boxes / self._stride)
        return pooled

    def new_few_shot_head(self, own: FewShotSpec) -> FewShotHead:
        return FewShotHead(own, self.spec, self.backbone.channels, self._channels)

    def set_few_shot_heads(self, heads: Sequence[FewShotHead]) -> None:
        self.spec = self.spec.changed(few_shot_heads=[head.own for head in heads])
        self.few_shot_heads = nn.ModuleList(heads)

    @property
    def stages(self) -> Stages:
        return Stages(self._backbone_stage, self._box_head_stage, self._mask_head_stage)

    @property
    def device(self) -> torch.device:
        return self.proposals.shapes.device

    def normalise(self, rgb: Rgb) -> Tensor:
        """A picture at the input size, as [1, 3, H, W] on the network's device."""
        return self.standardise(torch.tensor(rgb, device=self.device))

    def standardise(self, rgb: Tensor) -> Tensor:
        planes = rgb.permute(2, 0, 1).contiguous().float()[None]
        limits = self.spec.preprocessing
        mean = constant([255 * each for each in limits.mean], planes)
        scale = constant([1 / (255 * each) for each in limits.std], planes)
        return planes.sub_(mean.view(3, 1, 1)).mul_(scale.view(3, 1, 1))

    def own_weights(self) -> dict[str, Tensor]:
        """What a model folder must hold."""
        on_hub = self.spec.architecture.backbone.stays_on_hub
        weights = self.state_dict().items()
        return {
            key: value for key, value in weights if not (on_hub and key.startswith("backbone."))
        }

    def load_own_weights(self, weights: dict[str, Tensor]) -> None:
        if different := sorted(weights.keys() ^ self.own_weights().keys()):
            raise ValueError(
                f"{len(different)} tensors are missing or extra, such as {different[0]}"
            )
        self.load_state_dict(weights, strict=False)

    def _backbone_stage(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self._dense(self.backbone.run(*inputs))

    def _box_head_stage(self, pooled: Tensor, *appearance: Tensor) -> tuple[Tensor, ...]:
        logits, offsets, description = self.box_head(pooled)
        if self.naming_head is None:
            return logits, offsets, description
        return logits, offsets, description, self.naming_head(*appearance, description)

    def _mask_head_stage(self, *inputs: Tensor) -> tuple[Tensor]:
        return (self.affordance_head(*inputs),)

    def _dense(self, backbone_features: Tensor) -> tuple[Tensor, ...]:
        features = self.neck(backbone_features)
        maps = [features, *self.box_head.describe.maps(features)]
        if self.embedding is not None:
            maps.append(self.embedding(features))
        if self.embedding is not None or self.spec.few_shot_heads:
            maps.append(backbone_features)
        return self.proposals(features), *(each.permute(0, 2, 3, 1) for each in maps)

    def _unpacked(self, pixels: Tensor, outputs: Sequence[Tensor]) -> FeatureMaps:
        anchors = self.proposals.scores(outputs[0])
        features, *maps = (each.permute(0, 3, 1, 2) for each in outputs[1:])
        backbone, embeddings = None, None
        if self.embedding is not None or self.spec.few_shot_heads:
            backbone, maps = outputs[-1].flatten(0, 2), maps[:-1]
        if self.embedding is not None:
            table, maps = outputs[-2].flatten(0, 2), maps[:-1]
            centres, boxes = anchors.centres / self._stride, anchors.boxes(slice(None))
            embeddings = InstanceEmbedding.of(table, centres, boxes)
        return FeatureMaps(pixels, anchors, features, maps, embeddings, backbone)

    def _ranked(
        self,
        maps: FeatureMaps,
        rules: Selection,
        stage: Stage | None,
        lap: Lap = no_lap,
        padded: bool = False,
    ) -> ScoredBoxes:
        limits, size = self.spec.architecture.proposals, maps.anchors.picture_size
        rois = maps.proposals(limits.at_test, limits.least_objectness, padded)
        lap("RPN")
        predicted = self.predict_boxes(maps, rois, stage)
        if maps.embeddings is None:
            return select_by_class(rois, predicted, size, rules)
        return rank_and_name(rois, predicted, maps.embeddings, size, rules, self.spec.vocabulary)

    def _chosen(
        self, ranked: ScoredBoxes, maps: FeatureMaps, rules: Selection, stage: Stage | None
    ) -> ScoredBoxes:
        found = ranked[passing(ranked.scores, rules)]
        for number in range(1, len(self.few_shot_heads) + 1):
            found = self._with_taught(found, number, maps, rules, stage)
        return found

    def _with_taught(
        self,
        found: ScoredBoxes,
        number: int,
        maps: FeatureMaps,
        rules: Selection,
        stage: Stage | None,
    ) -> ScoredBoxes:
        head, sure = self.few_shot_heads[number - 1], self.spec.selection.score_threshold
        rois = head.proposals(maps.anchors, maps.backbone, maps.embeddings)
        predicted = head.predict_boxes(self.predict_boxes(maps, rois, stage))
        lenient = rules.changed(score_threshold=min(rules.score_threshold, sure / 2))
        own, names = select_things(
            rois, predicted, maps.embeddings, maps.anchors.picture_size, lenient
        )
        # What only the head finds must be both a thing and of its class.
        scores, class_ids = own.scores * names[:, 0], own.class_ids * head.class_id
        own = ScoredBoxes(own.rois, scores, class_ids, own.heads + number)
        is_named = names[:, 0] > 0.5
        found = head.merged(found, own[is_named], names[is_named, 0], maps.embeddings, sure)
        return found[passing(found.scores, rules)]

    def _masks_by_head(
        self, maps: FeatureMaps, windows: Rois, found: ScoredBoxes, step: Stage
    ) -> Sequence[Tensor]:
        """What `mask_step` gives, and each object's row in that."""
        if not self.few_shot_heads:
            rows = torch.ones_like(found.class_ids).cumsum(0) - 1
            return *self._masks_in_batches(windows, found.class_ids, step), rows
        taught = (self.mask_step(maps, head.mask_stage) for head in self.few_shot_heads)
        places, outputs = [], []
        for number, each in enumerate([step, *taught]):
            places.append(index := (found.heads == number).nonzero()[:, 0])
            outputs.append(self._masks_in_batches(windows[index], found.class_ids[index], each))
        return *map(torch.cat, zip(*outputs, strict=True)), torch.cat(places).argsort()

    def _masks_in_batches(self, windows: Rois, class_ids: Tensor, step: Stage) -> Sequence[Tensor]:
        columns = windows.boxes, windows.seeds, class_ids
        if torch.jit.is_tracing():  # a spare window goes along, as ONNX runtimes fail on none
            spare = windows.boxes.new_tensor([[0, 0, 1, 1]]), *[class_ids.new_zeros(1)] * 2
            return [each[:-1] for each in step(*map(torch.cat, zip(columns, spare, strict=True)))]
        count, most = len(class_ids), self.spec.architecture.affordance_head.most_at_once
        if 0 < count <= most:
            return step(*columns)
        side, labels = self.affordance_head.sizes[-1], len(self.spec.vocabulary.affordances)
        logits, stability = map(windows.boxes.new_empty, [(count, labels, side, side), (count,)])
        for first in range(0, count, most):
            some = slice(first, first + most)
            logits[some], stability[some] = step(*(each[some] for each in columns))
        return logits, stability


def weights_digest(module: nn.Module) -> str:
    digest = hashlib.sha256()
    for tensor in module.state_dict().values():
        digest.update(tensor.cpu().contiguous().numpy().data)
    return digest.hexdigest()
