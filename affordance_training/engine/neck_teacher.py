"""Knowledge distillation between two models whose backbones are both frozen.

The student takes the teacher's heads, and its necks learn to give them the teacher's inputs.
Labels say something about a few objects of an image, and these targets about every cell.
"""

from copy import deepcopy

import torch
from torch import Tensor
from torch.nn import functional

from affordance_perception.errors import AffordanceError
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.outputs import FeatureMaps
from affordance_training.data.views import View
from affordance_training.engine.feature_cache import FeatureCache
from affordance_training.engine.recipe import Solver
from affordance_training.engine.student import can_share_heads
from affordance_training.engine.weight_transfer import transfer_weights
from affordance_training.losses.feature_distillation import (
    CellOutputs,
    backbone_readers,
    neck_terms,
)


def take_heads(network: AffordanceNetwork, teacher: AffordanceNetwork) -> None:
    """The network keeps its backbone, and the modules that read it."""
    own, other = network.spec, teacher.spec
    fits = can_share_heads(own.architecture, other.architecture)
    if not (fits and own.architecture.backbone.frozen and own.vocabulary == other.vocabulary):
        raise AffordanceError(
            "with a neck_teacher, the network needs a frozen backbone, and the teacher's classes, "
            "affordances and class-agnostic heads, on a neck of the same width"
        )
    kept = [network.backbone, *backbone_readers(network)]
    states = [deepcopy(each.state_dict()) for each in kept]
    transfer_weights(network, teacher)
    for module, state in zip(kept, states, strict=True):
        module.load_state_dict(state)


class NeckTeacher:
    """Gives the loss terms for a view, from the student's maps of it."""

    def __init__(
        self,
        network: AffordanceNetwork,
        teacher: AffordanceNetwork,
        teachers_features: FeatureCache,
        solver: Solver,
    ) -> None:
        self._network, self._teacher, self._features = network, teacher, teachers_features
        self._weight = solver.neck_teacher_weight

    def __call__(self, view: View, maps: FeatureMaps) -> dict[str, Tensor]:
        teacher = self._teacher
        with torch.no_grad():  # on the same grid of cells
            size = [cells * teacher.spec.architecture.stride for cells in maps.features.shape[2:]]
            features = self._features(
                view, functional.interpolate(maps.pixels, size, mode="bilinear")
            )
            wanted = CellOutputs.of(teacher, teacher.dense_maps(features))
        own = CellOutputs.of(self._network, {k: v.movedim(1, 3) for k, v in maps.dense.items()})
        return {f"teacher's {k}": self._weight * v for k, v in neck_terms(own, wanted).items()}
