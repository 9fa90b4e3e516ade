"""OpenVINO on a CPU, in bfloat16 where the processor computes in it."""

import sys
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from affordance_perception.inference.runtimes.cache import cached
from affordance_perception.inference.runtimes.stages import Judge, Paint, Runtime, Stage, Survey
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.structures.arrays import Array

# Importing OpenVINO reports to its makers. Where this module cannot be had, it reports nothing.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
import openvino  # noqa: E402

_STAGES = "survey", "judge", "paint"


class _Compiled:
    def __init__(self, model: Any) -> None:
        self._request = model.create_infer_request()

    def __call__(self, *inputs: Tensor) -> Sequence[Tensor]:
        arrays = [each.contiguous().numpy() for each in inputs]
        outputs = self._request.infer(arrays, share_inputs=True, share_outputs=True)
        return [torch.from_numpy(each) for each in outputs.to_tuple()]


def compiler(full_precision: bool) -> tuple[Callable[[Any], Stage], str]:
    """What compiles an OpenVINO model for this processor, and the precision that it takes."""
    core = openvino.Core()
    in_bf16 = "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES") and not full_precision
    settings = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": "bf16" if in_bf16 else "f32",
        "INFERENCE_NUM_THREADS": torch.get_num_threads(),
        "ENABLE_CPU_PINNING": False,  # a robot runs other nodes too
    }
    precision = "bf16" if in_bf16 else "fp32"
    return lambda model: _Compiled(core.compile_model(model, "CPU", settings)), precision


def with_openvino(network: AffordanceNetwork, full_precision: bool) -> Runtime:
    (compile_model, precision), read = compiler(full_precision), openvino.Core().read_model
    stored = cached(network, openvino.__version__, lambda: _convert(network))
    survey, judge, paint = (
        compile_model(
            read(stored[f"{name}.xml"].tobytes(), openvino.Tensor(stored.pop(f"{name}.bin")))
        )
        for name in _STAGES
    )
    # PyTorch's idle threads spin, and would hold the cores that OpenVINO needs next.
    return Runtime(f"openvino {precision}", survey, judge, paint, torch_threads=1)


@torch.no_grad()
def _convert(network: AffordanceNetwork) -> dict[str, Array]:
    """One model for each stage, for pictures of any size and any number of RoIs."""
    stride = network.spec.architecture.backbone.stride
    pixels, boxes = torch.zeros(1, 3, 3 * stride, 5 * stride), torch.tensor([[0.0, 0, 9, 9]] * 2)
    seen = network.backbone.inputs(pixels)
    features = network.neck(network.backbone.run(*seen))
    rois = (network.box_head.pool(network.box_head.describe.maps(features), boxes),)
    windows = torch.ones(2).long(), *network.affordance_head.pool(features, pixels, boxes)
    any_picture = [[1, 3, -1, -1], [1, -1, seen[-1].shape[2]]][: len(seen)]
    return (
        _serialised("survey", Survey(network), seen, any_picture)
        | _serialised("judge", Judge(network), rois, [[-1, *e.shape[1:]] for e in rois])
        | _serialised("paint", Paint(network), windows, [[-1, *e.shape[1:]] for e in windows])
    )


def _serialised(
    name: str, stage: nn.Module, example: tuple[Tensor, ...], shapes: list[list[int]]
) -> dict[str, Array]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer's, on shapes that the parity tests cover
        traced = torch.jit.trace(stage.eval(), example, check_trace=False)
        model = openvino.convert_model(traced, example_input=example, input=shapes)
    with TemporaryDirectory() as folder:
        openvino.save_model(model, Path(folder, f"{name}.xml"), compress_to_fp16=False)
        return {file.name: np.fromfile(file, np.uint8) for file in Path(folder).iterdir()}
