"""The CPU runtime: OpenVINO, in bfloat16 if the processor supports it."""

import logging
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from affordance_perception.inference.runtimes.cache import cached
from affordance_perception.inference.runtimes.compiling import Compiler, openvino
from affordance_perception.inference.runtimes.runtime import Runtime
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.rois import Rois
from affordance_perception.model.stages import Stage, Stages
from affordance_perception.structures.arrays import Array

_log = logging.getLogger(__name__)


class _Compiled:
    def __init__(self, model: Any, output_names: Sequence[str] = ()) -> None:
        self._request, self._output_names = model.create_infer_request(), output_names
        # Conversion drops an unused input: the class ids, where the mask head does not see them.
        self._used = slice(-len(model.inputs), None)

    def __call__(self, *inputs: Tensor) -> Sequence[Tensor]:
        arrays = [each.contiguous().numpy() for each in inputs[self._used]]
        outputs = self._request.infer(arrays, share_inputs=True, share_outputs=True)
        return [torch.from_numpy(each) for each in outputs.to_tuple()]

    def by_name(self, *inputs: Tensor) -> dict[str, Tensor]:
        return dict(zip(self._output_names, self(*inputs), strict=True))


def compiler(full_precision: bool) -> tuple[Callable[[Any], _Compiled], str]:
    """A function that compiles any OpenVINO model for tensors, and the precision that it uses."""
    compile_model = Compiler(full_precision, torch.get_num_threads())
    return lambda model: _Compiled(compile_model(model)), compile_model.precision


def with_openvino(network: AffordanceNetwork, full_precision: bool) -> Runtime:
    compiler = Compiler(full_precision, torch.get_num_threads())
    conversion = cached(network, openvino.__version__, lambda: _serialised_stages(network))
    return runtime_of(compiler.stages(conversion), compiler.precision)


def runtime_of(compiled: dict[str, Any], precision: str) -> Runtime:
    stages = Stages(*(_Compiled(*compiled[name]).by_name for name in Stages._fields))
    # PyTorch's idle threads spin, and would hold the cores that OpenVINO needs next.
    return Runtime(f"openvino {precision}", stages, openvino.__version__, torch_threads=1)


class _Method(nn.Module):
    """`torch.export` takes a module, with the weights inside it."""

    def __init__(self, owner: nn.Module, method: Callable[..., Any]) -> None:
        super().__init__()
        self.owner, self._method = owner, method

    def forward(self, *inputs: Tensor) -> Any:
        return self._method(*inputs)


@torch.no_grad()
def converted(
    owner: nn.Module, method: Callable[..., Any], example: Sequence[Tensor], of_image: bool
) -> Any:
    """An OpenVINO model of a method, for images of any size or else for any number of RoIs."""
    free_axes = [(2, 3), (1,)] if of_image else [(0,)] * len(example)
    shapes = tuple(dict.fromkeys(axes, torch.export.Dim.AUTO) for axes in free_axes[: len(example)])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the two libraries warn about each other's internals
        inputs = tuple(each.contiguous() for each in example)
        program = torch.export.export(_Method(owner, method), inputs, dynamic_shapes=(shapes,))
        return openvino.convert_model(program)


@torch.no_grad()
def _serialised_stages(network: AffordanceNetwork) -> dict[str, Array]:
    _log.info("Preparing the model for this processor, which happens once")
    stride, examples = network.spec.architecture.backbone.stride, dict[str, Sequence[Tensor]]()

    def noting(name: str) -> Stage:
        return lambda *inputs: getattr(network.stages, name)(*examples.setdefault(name, inputs))

    pixels, stages = torch.zeros(1, 3, 3 * stride, 5 * stride), Stages(*map(noting, Stages._fields))
    maps = network.feature_maps(pixels, network.backbone(pixels))
    rois = Rois(torch.tensor([[0.0, 0, 9, 9]] * 3), torch.zeros(3).long())
    examples["backbone"] = network.backbone.inputs(pixels)
    network.roi_heads.predict_boxes(maps, rois, stages.box_head)
    network.roi_heads.mask_logits(maps, rois, torch.ones(3).long(), stages.mask_head)
    with TemporaryDirectory() as folder:
        for name, stage in network.stages._asdict().items():
            model = converted(network, stage, examples[name], of_image=name == "backbone")
            openvino.save_model(model, Path(folder, f"{name}.xml"), compress_to_fp16=False)
            Path(folder, f"{name}.txt").write_text(" ".join(stage(*examples[name])))
        return {file.name: np.fromfile(file, np.uint8) for file in Path(folder).iterdir()}
