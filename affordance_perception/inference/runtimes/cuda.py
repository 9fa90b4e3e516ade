"""The GPU runtime: fp16 and CUDA graphs, which avoid launching a thousand small kernels."""

import logging
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor

from affordance_perception.inference.runtimes.runtime import Runtime, graph_rows
from affordance_perception.model.network import AffordanceNetwork, Graphs, MaskStep
from affordance_perception.model.outputs import FeatureMaps, Masks
from affordance_perception.model.rois import Rois
from affordance_perception.model.stages import Stage, Stages

_MOST_GRAPHS, _CALLS_BEFORE_CAPTURE = 16, 2
_log = logging.getLogger(__name__)


class _Graph(NamedTuple):
    graph: torch.cuda.CUDAGraph
    inputs: list[Tensor]
    outputs: Any


class _Capturer:
    """The graphs share their memory, so each call overwrites the previous call's outputs."""

    def __init__(self, may_fall_back: bool) -> None:
        self._may_fall_back, self._has_failed = may_fall_back, False
        self._pool, self._stream = torch.cuda.graph_pool_handle(), torch.cuda.Stream()

    def __call__(self, step: Callable[..., Any], inputs: list[Tensor]) -> _Graph | None:
        if self._has_failed:
            return None
        graph, side = torch.cuda.CUDAGraph(), self._stream
        try:
            side.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(side):  # libraries choose their kernels and workspaces first
                step(*inputs)
            torch.cuda.current_stream().wait_stream(side)
            with torch.cuda.graph(graph, self._pool, side, capture_error_mode="thread_local"):
                return _Graph(graph, inputs, step(*inputs))
        except RuntimeError as error:
            if not self._may_fall_back:
                raise
            _log.warning("Going on without new CUDA graphs, since one failed: %s", error)
            self._has_failed = True
            return None


class _Graphed:
    """A step with one graph for each input size that recurs. Other sizes run kernel by kernel."""

    def __init__(self, step: Callable[..., Any], capture: _Capturer, of_rois: bool) -> None:
        self._step, self._capture, self._of_rois = step, capture, of_rois
        self.graphs: dict[object, _Graph] = {}
        self._calls = Counter[object]()

    def __call__(self, *inputs: Tensor) -> Any:
        count = len(inputs[0])
        rows = graph_rows(count) if self._of_rois else count
        shapes = tuple((rows, *each.shape[1:]) for each in inputs)
        with torch.cuda.device(inputs[0].device):
            if shapes not in self.graphs:
                self._calls[shapes] += 1
                if self._calls[shapes] >= _CALLS_BEFORE_CAPTURE and len(self.graphs) < _MOST_GRAPHS:
                    blank = list(map(Tensor.new_zeros, inputs, shapes))
                    if captured := self._capture(self._step, blank):
                        self.graphs[shapes] = captured
            if not (recorded := self.graphs.get(shapes)):
                return self._step(*inputs)
            for kept, given in zip(recorded.inputs, inputs, strict=True):
                kept[:count].copy_(given)
            recorded.graph.replay()
        if self._of_rois:
            return {name: each[:count] for name, each in recorded.outputs.items()}
        return recorded.outputs


def with_cuda_graphs(network: AffordanceNetwork, may_fall_back: bool) -> Runtime:
    """With `may_fall_back`, a step whose capture fails runs kernel by kernel."""
    halves = Stages(*(partial(_in_fp16, stage) for stage in network.stages))
    with torch.cuda.device(network.device):
        graphed = (
            _Graphed(stage, _Capturer(may_fall_back), of_rois)
            for stage, of_rois in zip(halves, (False, True, True), strict=True)
        )
        is_fixed = network.spec.architecture.class_agnostic
        graphs = _graphs(network, halves, may_fall_back) if is_fixed else None
        return Runtime("cuda-graphs fp16", Stages(*graphed), captures_graphs=True, graphs=graphs)


def _graphs(network: AffordanceNetwork, stages: Stages, may_fall_back: bool) -> Graphs:
    step = partial(network.rank, rules=network.spec.selection, stages=stages, padded=True)
    rank, capture = _Graphed(step, _Capturer(may_fall_back), False), _Capturer(may_fall_back)
    by_maps: dict[int, Stage] = {}

    def masks(maps: FeatureMaps) -> MaskStep:
        """A graph's maps stay where they are, so a graph of the masks can read them there."""
        step = network.mask_step(maps, stages.mask_head)
        if not any(maps is each.outputs[0] for each in rank.graphs.values()):
            return step

        def of_tensors(boxes: Tensor, seeds: Tensor, class_ids: Tensor) -> dict[str, Tensor]:
            return vars(step(Rois(boxes, seeds), class_ids))

        graphed = by_maps.setdefault(id(maps), _Graphed(of_tensors, capture, True))
        return lambda rois, class_ids: Masks(**graphed(rois.boxes, rois.seeds, class_ids))

    return Graphs(rank, masks)


def _in_fp16(stage: Stage, *inputs: Tensor) -> dict[str, Tensor]:
    # A graph must hold the casts of the weights itself, so autocast may not cache them.
    with torch.autocast("cuda", torch.float16, cache_enabled=False):
        return {name: each.float() for name, each in stage(*inputs).items()}
