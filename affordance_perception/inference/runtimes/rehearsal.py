"""Every size that a runtime captures a graph for, met before the first real frame."""

from collections.abc import Sequence

from torch import Tensor

from affordance_perception.inference.runtimes.runtime import graph_rows
from affordance_perception.model.network import MASKS_AT_ONCE
from affordance_perception.model.spec import ModelSpec
from affordance_perception.model.stages import Stage, Stages

CAMERA_SIZES = (640, 480), (848, 480), (1280, 720), (1280, 800), (1280, 1024)
"""A node does not know its camera's shape yet when it warms up."""


def rehearsing(stages: Stages, spec: ModelSpec) -> Stages:
    """One picture through these runs each stage twice with every count of RoIs that can occur."""
    most = 1, spec.architecture.proposals.at_test, MASKS_AT_ONCE
    return Stages(*map(_rehearsing, stages, most))


def _rehearsing(stage: Stage, most: int) -> Stage:
    def run(*inputs: Tensor) -> Sequence[Tensor]:
        for rows in sorted({graph_rows(count) for count in range(1, most + 1)}) * 2:
            stage(*(each.new_zeros(rows, *each.shape[1:]) for each in inputs))
        return stage(*inputs)

    return run
