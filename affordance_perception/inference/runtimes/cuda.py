"""Half precision and CUDA graphs, which spare a GPU the launch of hundreds of small kernels."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from affordance_perception.inference.runtimes.runtime import Runtime, graph_rows
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.stages import Stage, Stages

_MOST_GRAPHS, _CALLS_BEFORE_CAPTURE = 16, 2
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Graph:
    graph: torch.cuda.CUDAGraph
    inputs: list[Tensor]
    outputs: Sequence[Tensor]


class _Graphed:
    """A stage with one graph for each input size that recurs. Other sizes run kernel by kernel."""

    def __init__(self, stage: Stage, rounds_batch: bool, may_fall_back: bool) -> None:
        self._may_fall_back, self._most_graphs = may_fall_back, _MOST_GRAPHS
        self._stage, self._rounds_batch = stage, rounds_batch
        self._graphs: dict[object, _Graph] = {}
        self._calls = Counter[object]()

    def __call__(self, *inputs: Tensor) -> Sequence[Tensor]:
        count = len(inputs[0])
        rows = graph_rows(count) if self._rounds_batch else count
        shapes = tuple((rows, *each.shape[1:]) for each in inputs)
        with torch.cuda.device(inputs[0].device):
            if shapes not in self._graphs:
                self._calls[shapes] += 1
                if (
                    self._calls[shapes] < _CALLS_BEFORE_CAPTURE
                    or len(self._graphs) >= self._most_graphs
                ):
                    return self._run(inputs)
                blank = [each.new_zeros(shape) for each, shape in zip(inputs, shapes, strict=True)]
                try:
                    self._graphs[shapes] = self._capture(blank)
                except RuntimeError as error:
                    if not self._may_fall_back:
                        raise
                    _log.warning("Going on without new CUDA graphs, since one failed: %s", error)
                    self._most_graphs = 0
                    return self._run(inputs)
            recorded = self._graphs[shapes]
            for kept, given in zip(recorded.inputs, inputs, strict=True):
                kept[:count].copy_(given)
            recorded.graph.replay()
        return [each[:count] for each in recorded.outputs]

    def _run(self, inputs: Sequence[Tensor]) -> Sequence[Tensor]:
        # A graph must hold the casts of the weights itself, so autocast may not cache them.
        with torch.autocast("cuda", torch.float16, cache_enabled=False):
            return [each.float() for each in self._stage(*inputs)]

    def _capture(self, inputs: list[Tensor]) -> _Graph:
        side = torch.cuda.Stream()
        side.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(side):  # libraries choose their kernels and workspaces first
            self._run(inputs)
        torch.cuda.current_stream().wait_stream(side)
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph, stream=side, capture_error_mode="thread_local"):
            outputs = self._run(inputs)
        return _Graph(graph, inputs, outputs)


def with_cuda_graphs(network: AffordanceNetwork, may_fall_back: bool) -> Runtime:
    """With `may_fall_back`, a stage whose capture fails runs kernel by kernel."""
    rounds_batch = False, True, True
    graphed = (
        _Graphed(*each, may_fall_back) for each in zip(network.stages, rounds_batch, strict=True)
    )
    return Runtime("cuda-graphs fp16", Stages(*graphed), captures_graphs=True)
