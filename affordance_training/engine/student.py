"""The gradients of a step in which a student backbone learns from a teacher, in one batch."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.errors import AffordanceError
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.preprocessing import input_size
from affordance_perception.model.spec import Architecture
from affordance_training.augmentation.repeated import repeated_batch
from affordance_training.engine.frozen_backbone import FrozenBackbone
from affordance_training.engine.gradients import Metrics, differentiated, mixed_precision
from affordance_training.engine.loader import Example
from affordance_training.engine.recipe import Solver
from affordance_training.engine.stitching import backbone_readers, input_layers
from affordance_training.losses.feature_distillation import CellOutputs, feature_distillation_terms


class StudentGradients:
    def __init__(
        self,
        network: AffordanceNetwork,
        teacher: AffordanceNetwork,
        solver: Solver,
        start: AffordanceNetwork | None = None,
    ) -> None:
        """The layers that learn begin with the weights of `start`, an earlier student."""
        own, other = network.spec.architecture, teacher.spec.architecture
        if (
            own.backbone.frozen
            or not (own.class_agnostic and own.neck)
            or _heads(own) != _heads(other)
        ):
            raise AffordanceError(
                "a student needs a backbone that is not frozen, and its teacher's class-agnostic "
                "heads, on a neck of the same width"
            )
        self._network, self._teacher, self._solver = network, teacher, solver
        self._size = width, height = input_size(640, 480, network.spec)
        self._teachers_shape = [side // own.stride * other.stride for side in (height, width)]
        self._teachers_backbone = FrozenBackbone(teacher, solver.steps * solver.pictures_per_step)
        layers = _student_layers(network).values()
        self.weights = [w for each in layers for w in each.parameters() if w.requires_grad]
        if start:
            _continue_from(start, network)
        else:
            _read_as_the_teacher(network, teacher)

    def of_step(
        self, batch: Sequence[Callable[[], Example]], step: int, threads: Executor
    ) -> tuple[list[Metrics], list[Tensor]]:
        network, solver = self._network, self._solver
        examples = list(threads.map(lambda load: load(), batch))
        images = [network.normalise(each.view.rgb) for each in examples]
        rng = np.random.default_rng(examples[0].seed)
        pixels = repeated_batch(images, self._size, solver.repeats, rng)
        for layer in network.backbone.modules():  # a batch has statistics to normalise by
            if isinstance(layer, nn.BatchNorm2d):
                layer.train(layer.weight.requires_grad)
        with mixed_precision(solver, network.device):
            with torch.no_grad():  # on the same grid of cells
                seen = functional.interpolate(pixels, self._teachers_shape, mode="bilinear")
                wanted = CellOutputs.of(self._teacher, self._teachers_backbone(seen))
            own = CellOutputs.of(network, network.backbone(pixels))
        terms = feature_distillation_terms(own, wanted)
        values, gradients = differentiated(terms, self.weights, step)
        # They come with their channels last, and a fused optimiser needs the weights' own layout.
        return [Metrics(values, None)], [each.reshape(-1).view(each.shape) for each in gradients]


def _student_layers(network: AffordanceNetwork) -> dict[str, nn.Module]:
    """The other layers stay the teacher's."""
    return {"backbone": network.backbone, **backbone_readers(network)}


def _continue_from(start: AffordanceNetwork, network: AffordanceNetwork) -> None:
    given = _student_layers(start)
    for name, layer in _student_layers(network).items():
        try:
            layer.load_state_dict(given[name].state_dict())
        except (KeyError, RuntimeError) as error:
            raise AffordanceError(
                f"the student's {name} is missing, or has another shape than this recipe's"
            ) from error


@torch.no_grad()
def _read_as_the_teacher(student: AffordanceNetwork, teacher: AffordanceNetwork) -> None:
    """Starts the layers that read the backbone, if the student's is the narrower.

    They take its channels for those directions of the teacher's that its own layers read the most.
    """
    if student.backbone.channels >= teacher.backbone.channels:
        return
    own, given = (
        [layers[-1].get_parameter("weight") for layers in input_layers(each).values()]
        for each in (student, teacher)
    )
    directions = torch.linalg.svd(torch.cat([each / each.norm() for each in given])).Vh
    for weight, teachers in zip(own, given, strict=True):
        weight.copy_(teachers @ directions[: student.backbone.channels].T)


def _heads(design: Architecture) -> tuple[object, ...]:
    """What shapes the layers that a student takes as they are."""
    masks, width = design.affordance_head.changed(window=1), design.neck and design.neck.channels
    necks = width, design.part_neck, design.people_neck
    return *necks, design.proposals.channels, design.box_head, design.class_agnostic, masks
