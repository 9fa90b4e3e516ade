"""Every size that a runtime captures a graph for, met before the first real frame."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from torch import Tensor

from affordance_perception.inference.runtimes.runtime import Runtime, graph_rows
from affordance_perception.model.network import Graphs
from affordance_perception.model.spec import ModelSpec
from affordance_perception.model.stages import Stages

CAMERA_SIZES = (640, 480), (848, 480), (1280, 720), (1280, 800), (1280, 1024)
"""A node does not know its camera's shape yet when it warms up."""


def rehearsing(runtime: Runtime, spec: ModelSpec) -> Runtime:
    """One picture through this runs each step twice with every count of RoIs that can occur."""
    boxes = spec.architecture.proposals.at_test
    masks = spec.architecture.affordance_head.most_at_once
    runtime = replace(runtime, stages=Stages(*map(_rehearsing, runtime.stages, (1, boxes, masks))))
    if not (own := runtime.graphs):
        return runtime
    graphs = Graphs(_rehearsing(own.rank, 1), lambda maps: _rehearsing(own.masks(maps), masks))
    return replace(runtime, graphs=graphs)


def _rehearsing(step: Callable[..., Any], most: int) -> Callable[..., Any]:
    def run(*inputs: Tensor) -> Any:
        for rows in sorted({graph_rows(count) for count in range(1, most + 1)}, reverse=True) * 2:
            step(*(each[:1].expand(rows, *each.shape[1:]) for each in inputs))
        return step(*inputs)

    return run
