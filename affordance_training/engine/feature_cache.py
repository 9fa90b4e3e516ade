"""A frozen backbone's features on disk. The backbone costs several times what the heads do."""

import threading
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from affordance_perception.model.network import AffordanceNetwork, weights_digest
from affordance_perception.structures.arrays import Array
from affordance_training.data.views import View
from affordance_training.disk_cache import DiskCache

_VIEWS_BEFORE_COMPILING = 50  # compiling takes as long as this many, and then halves their time


class FeatureCache:
    def __init__(self, network: AffordanceNetwork, folder: Path | None) -> None:
        self._backbone, self._cache = network.backbone, folder and DiskCache(folder)
        spec = network.spec
        backbone, limits = spec.architecture.backbone, spec.preprocessing
        self._cached, self._key = backbone.frozen, backbone.model_dump_json()
        self._key += str(limits.mean + limits.std)
        if backbone.frozen and not backbone.stays_on_hub:  # its name no longer tells its weights
            self._key += weights_digest(network.backbone)
        self._may_compile = backbone.stays_on_hub and bool(find_spec("openvino"))
        self._computed, self._lock, self._own = 0, threading.Lock(), threading.local()

    def __call__(self, view: View, pixels: Tensor) -> Tensor:
        if not (self._cached and self._cache):
            return self._backbone(pixels)

        @torch.no_grad()
        def compute() -> dict[str, Array]:
            inputs = self._backbone.inputs(pixels)
            features = self._runner(inputs)(*inputs)[0].permute(0, 2, 3, 1)
            return {"features": features.half().cpu().contiguous().numpy()}

        stored = self._cache(compute, self._key, view.rgb)["features"]
        return torch.from_numpy(stored).to(pixels.device).float().permute(0, 3, 1, 2)

    def _runner(self, inputs: tuple[Tensor, ...]) -> Any:
        """On a CPU, a long run gets an OpenVINO backbone for each thread."""

        def eager(*given: Tensor) -> tuple[Tensor]:
            return (self._backbone.run(*given),)

        self._computed += 1
        if inputs[0].is_cuda or not self._may_compile or self._computed <= _VIEWS_BEFORE_COMPILING:
            return eager
        if not hasattr(self._own, "backbone"):
            from affordance_perception.inference.runtimes.open_vino import compiler, converted

            in_bf16 = torch.is_autocast_enabled("cpu")
            with self._lock, torch.autocast("cpu", enabled=False):
                model = converted(self._backbone, eager, inputs, of_picture=True)
                self._own.backbone = compiler(full_precision=not in_bf16)[0](model)
        return self._own.backbone
