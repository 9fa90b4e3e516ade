"""What every kind of detector has after the RPN: a box head and a mask head."""

from abc import ABC, abstractmethod

import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.model.affordance_head import AffordanceHead
from affordance_perception.model.box_head import BoxHead
from affordance_perception.model.boxes import constant
from affordance_perception.model.instance_embedding import InstanceEmbedding, within_boxes
from affordance_perception.model.outputs import (
    IMPOSSIBLE,
    BoxPredictions,
    FeatureMaps,
    Masks,
    ScoredBoxes,
    planes_of,
)
from affordance_perception.model.rois import Rois
from affordance_perception.model.rpn import AnchorScores
from affordance_perception.model.spec import ModelSpec, Selection
from affordance_perception.model.stages import Stage
from affordance_perception.model.vocabulary import BLADE


class RoiHeads(nn.Module, ABC):
    """A `stage` argument is a runtime's compiled form of `box_stage` or `mask_stage`."""

    _label_ids: Tensor

    def __init__(self, spec: ModelSpec, channels: int, box_classes: int) -> None:
        super().__init__()
        design, own = spec.architecture, spec.without_taught
        self.stride, self.vocabulary = design.stride, own.vocabulary
        self.box_head = BoxHead(channels, box_classes, design.box_head)
        self.affordance_head = AffordanceHead(
            channels, design.stride, own.vocabulary, design.affordance_head
        )
        classes = range(1, len(own.vocabulary.objects))
        ids = [torch.tensor(each) for each in ([0], *map(own.label_ids, classes))]
        table = nn.utils.rnn.pad_sequence(ids, batch_first=True, padding_value=-1)
        self.register_buffer("_label_ids", table, persistent=False)
        self._rules, self._is_shared = spec.selection, design.affordance_head.softmax == "shared"

    @property
    def classifier(self) -> nn.Linear:
        """The layer with one logit for each class id."""
        return self.box_head.classify

    @abstractmethod
    def predict_boxes(
        self, maps: FeatureMaps, rois: Rois, stage: Stage | None = None
    ) -> BoxPredictions: ...

    @abstractmethod
    def rank(
        self, maps: FeatureMaps, rois: Rois, predicted: BoxPredictions, rules: Selection
    ) -> ScoredBoxes:
        """The boxes after NMS. Some may still be under the score threshold."""

    def appearance(self, maps: FeatureMaps, rois: Rois) -> Tensor:
        """[R, channels]: the backbone's features, averaged over each RoI's object."""
        everything = rois.boxes.new_ones(1, *maps.features.shape[2:])
        return within_boxes(everything, rois.boxes / self.stride) @ maps.backbone

    def object_prior(self, predicted: BoxPredictions) -> Tensor:
        """[R, 5]: the logit and box offsets of an object of an unknown class."""
        return predicted.logits.new_zeros(predicted.logits.shape[0], 5)

    def dense_maps(self, features: Tensor) -> dict[str, Tensor]:
        """The heads' convolutions over the whole image."""
        return self.box_head.describe.maps(features)

    def embeddings(
        self, maps: dict[str, Tensor], anchors: AnchorScores
    ) -> InstanceEmbedding | None:
        return None

    def output_layers(self) -> list[nn.Module]:
        boxes = self.box_head
        return [boxes.classify, boxes.regress, self.classifier, *self.affordance_head.label_layers]

    def box_stage(self, pooled: Tensor, *_: Tensor) -> dict[str, Tensor]:
        return self.box_head(pooled)

    def mask_stage(self, class_ids: Tensor, *pooled: Tensor) -> dict[str, Tensor]:
        return {"logits": self.affordance_head(class_ids, *pooled)}

    def mask_inputs(self, maps: FeatureMaps, windows: Rois) -> list[Tensor]:
        return self.affordance_head.pool(maps.part_features, maps.pixels, windows.boxes)

    def mask_logits(
        self, maps: FeatureMaps, windows: Rois, class_ids: Tensor, stage: Stage | None = None
    ) -> Tensor:
        """[R, affordances, size, size]."""
        return (stage or self.mask_stage)(class_ids, *self.mask_inputs(maps, windows))["logits"]

    def predict_masks(
        self, maps: FeatureMaps, windows: Rois, class_ids: Tensor, stage: Stage | None = None
    ) -> Masks:
        """Only the labels that each object may have, or the likeliest of them."""
        logits, ids = self.mask_logits(maps, windows, class_ids, stage), self._label_ids[class_ids]
        names, rules = self.vocabulary.affordances, self._rules
        biases = constant([rules.blade_bias * (name == BLADE) for name in names], logits)
        if (most := rules.most_affordances) and self._is_shared and most < len(names) - 1:
            coarse = (functional.avg_pool2d(logits, 4) + biases[:, None, None]).softmax(1)
            areas = coarse.pow(4).sum((2, 3))  # roughly, of the pixels that each label wins
            ids = functional.pad(areas[:, 1:].topk(most).indices + 1, (1, 0))
        offsets, ids = torch.where(ids < 0, IMPOSSIBLE, biases[ids]), ids.clamp(min=0)
        return Masks.of(planes_of(logits, ids).add_(offsets[:, :, None, None]), ids)
