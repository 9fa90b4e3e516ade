"""A normalised picture through the network's stages, with the pooling and selection between."""

from collections.abc import Callable
from dataclasses import dataclass

from torch import Tensor

from affordance_perception.inference.runtimes.stages import Runtime
from affordance_perception.inference.selection import ScoredBoxes, select_boxes
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.spec import Selection

Lap = Callable[[str], None]
"""Told the name of each step as it ends."""


def no_lap(_: str) -> None:
    pass


@dataclass(frozen=True)
class Pipeline:
    network: AffordanceNetwork
    runtime: Runtime

    def boxes(self, pixels: Tensor, rules: Selection, lap: Lap) -> tuple[ScoredBoxes, Tensor]:
        """The objects, and the features that their masks need."""
        network, limits = self.network, self.network.spec.architecture.proposals
        anchor_map, *maps = self.runtime.survey(*network.backbone.inputs(pixels))
        features, *box_maps = (each.permute(0, 3, 1, 2) for each in maps)
        lap("backbone")
        anchors = network.proposals.scores(anchor_map)
        rois = anchors.best_boxes(limits.at_test, limits.least_objectness)
        lap("proposals")
        pooled = network.box_head.pool(box_maps, rois)
        lap("box pooling")
        logits, offsets = self.runtime.judge(pooled)
        found = select_boxes(rois, logits, offsets, anchors.picture_size, rules)
        lap("box head")
        return found, features

    def masks(
        self, features: Tensor, pixels: Tensor, windows: Tensor, class_ids: Tensor, lap: Lap
    ) -> Tensor:
        pooled = self.network.affordance_head.pool(features, pixels, windows)
        lap("mask pooling")
        (logits,) = self.runtime.paint(class_ids, *pooled)
        lap("mask head")
        return logits
