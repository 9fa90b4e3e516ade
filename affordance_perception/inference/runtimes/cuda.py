"""Half precision and CUDA graphs, which spare a GPU the launch of hundreds of small kernels."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from affordance_perception.inference.runtimes.stages import Judge, Paint, Runtime, Survey
from affordance_perception.model.network import AffordanceNetwork

_MOST_GRAPHS, _CALLS_BEFORE_CAPTURE = 16, 2


@dataclass(frozen=True)
class _Graph:
    graph: torch.cuda.CUDAGraph
    inputs: list[Tensor]
    outputs: Sequence[Tensor]


class _Graphed:
    """A stage with one graph for each input size that recurs. Other sizes run kernel by kernel."""

    def __init__(self, stage: nn.Module, rounds_batch: bool) -> None:
        self._stage, self._rounds_batch = stage, rounds_batch
        self._graphs: dict[object, _Graph] = {}
        self._calls = Counter[object]()

    def __call__(self, *inputs: Tensor) -> Sequence[Tensor]:
        count = len(inputs[0])
        rows = 1 << (count - 1).bit_length() if self._rounds_batch else count
        shapes = tuple((rows, *each.shape[1:]) for each in inputs)
        with torch.cuda.device(inputs[0].device):
            if shapes not in self._graphs:
                self._calls[shapes] += 1
                if self._calls[shapes] < _CALLS_BEFORE_CAPTURE or len(self._graphs) >= _MOST_GRAPHS:
                    return self._run(inputs)
                blank = [each.new_zeros(shape) for each, shape in zip(inputs, shapes, strict=True)]
                self._graphs[shapes] = self._capture(blank)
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


def with_cuda_graphs(network: AffordanceNetwork) -> Runtime:
    return Runtime(
        "cuda-graphs fp16",
        _Graphed(Survey(network), rounds_batch=False),
        _Graphed(Judge(network), rounds_batch=True),
        _Graphed(Paint(network), rounds_batch=True),
    )
