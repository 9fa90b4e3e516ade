"""The interface of a runtime, and the warm-up of one that captures CUDA graphs."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from affordance_perception.model.network import AffordanceNetwork, Graphs
from affordance_perception.model.rois import Rois
from affordance_perception.model.stages import Stages

CAMERA_SIZES = (640, 480), (848, 480), (1280, 720), (1280, 800), (1280, 1024)
"""A node does not know its camera's image size yet when it warms up."""


@dataclass(frozen=True)
class Runtime:
    name: str
    """With its precision, as in ``openvino bf16``."""
    stages: Stages
    version: str = torch.__version__
    """The version of the inference library."""
    torch_threads: int | None = None
    """The number of PyTorch threads for the steps between the stages."""
    captures_graphs: bool = False
    """Whether a stage records a graph at its second call with each size."""
    graphs: Graphs | None = None


def eager(network: AffordanceNetwork) -> Runtime:
    return Runtime("torch fp32", network.stages)


def graph_rows(count: int) -> int:
    """A batch of RoIs is padded to a power of two, so that a few graphs serve every count."""
    return 1 << max(count - 1, 0).bit_length()


def warming_up(runtime: Runtime, network: AffordanceNetwork) -> Runtime:
    """One image through this runs each step twice, with every count of RoIs that can occur."""
    boxes = network.spec.architecture.proposals.at_test
    masks = network.roi_heads.affordance_head.batch_size
    runtime = replace(
        runtime, stages=Stages(*map(_with_every_count, runtime.stages, (1, boxes, masks)))
    )
    if not (own := runtime.graphs):
        return runtime
    graphs = Graphs(
        _with_every_count(own.rank, 1), lambda maps: _with_every_count(own.masks(maps), masks)
    )
    return replace(runtime, graphs=graphs)


def _with_every_count(step: Callable[..., Any], most: int) -> Callable[..., Any]:
    def run(*inputs: Tensor | Rois) -> Any:
        for rows in sorted({graph_rows(count) for count in range(1, most + 1)}, reverse=True) * 2:
            step(*(each[[0] * rows] for each in inputs))
        return step(*inputs)

    return run
