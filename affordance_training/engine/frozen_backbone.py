"""A backbone that does not learn, on the quickest runtime for it."""

import threading
from importlib.util import find_spec
from typing import Any

import torch
from torch import Tensor

from affordance_perception.model.network import AffordanceNetwork

_IMAGES_WORTH_COMPILING = 100


class FrozenBackbone:
    def __init__(self, network: AffordanceNetwork, images: int) -> None:
        """On a CPU, a run with many `images` gets an OpenVINO backbone for each thread."""
        self._backbone = network.backbone
        self._lock, self._own, self._converted = threading.Lock(), threading.local(), None
        is_worth_it = images > _IMAGES_WORTH_COMPILING and network.device.type == "cpu"
        if is_worth_it and find_spec("openvino"):
            self._converted = self._convert(network.spec.architecture.backbone.stride)

    @torch.no_grad()
    def __call__(self, pixels: Tensor) -> Tensor:
        if self._converted is None:
            return self._backbone(pixels)
        if not hasattr(self._own, "backbone"):
            from affordance_perception.inference.runtimes.open_vino import compiler

            with self._lock:
                compile_model = compiler(full_precision=not torch.is_autocast_enabled("cpu"))[0]
                self._own.backbone = compile_model(self._converted)
        inputs = map(self._backbone.inputs, pixels.split(1))
        return torch.cat([self._own.backbone(*each)[0].clone() for each in inputs])

    def _eager(self, *inputs: Tensor) -> tuple[Tensor]:
        return (self._backbone.run(*inputs),)

    def _convert(self, stride: int) -> Any:
        """Before any thread trains, since torch.export swaps the weights for fakes as it traces."""
        from affordance_perception.inference.runtimes.open_vino import converted

        with torch.no_grad():
            example = self._backbone.inputs(torch.zeros(1, 3, 3 * stride, 5 * stride))
        return converted(self._backbone, self._eager, example, of_image=True)
