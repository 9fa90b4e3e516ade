"""Every size that a runtime captures a graph for, met before the first real frame."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from torch import Tensor

from affordance_perception.inference.runtimes.runtime import Runtime, graph_rows
from affordance_perception.model.network import AffordanceNetwork, Graphs
from affordance_perception.model.rois import Rois
from affordance_perception.model.stages import Stages

CAMERA_SIZES = (640, 480), (848, 480), (1280, 720), (1280, 800), (1280, 1024)
"""A node does not know its camera's shape yet when it warms up."""


def rehearsing(runtime: Runtime, network: AffordanceNetwork) -> Runtime:
    """One image through this runs each step twice, with every count of RoIs that can occur."""
    boxes = network.spec.architecture.proposals.at_test
    masks = network.roi_heads.affordance_head.batch_size
    runtime = replace(runtime, stages=Stages(*map(_rehearsing, runtime.stages, (1, boxes, masks))))
    if not (own := runtime.graphs):
        return runtime
    graphs = Graphs(_rehearsing(own.rank, 1), lambda maps: _rehearsing(own.masks(maps), masks))
    return replace(runtime, graphs=graphs)


def _rehearsing(step: Callable[..., Any], most: int) -> Callable[..., Any]:
    def run(*inputs: Tensor | Rois) -> Any:
        for rows in sorted({graph_rows(count) for count in range(1, most + 1)}, reverse=True) * 2:
            step(*(each[[0] * rows] for each in inputs))
        return step(*inputs)

    return run
