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

_VIEWS_WORTH_COMPILING = 100


class FeatureCache:
    def __init__(self, network: AffordanceNetwork, folder: Path | None, views: int = 0) -> None:
        """On a CPU, a run with many `views` gets an OpenVINO backbone for each thread."""
        self._backbone, self._cache = network.backbone, folder and DiskCache(folder)
        spec = network.spec
        backbone, limits = spec.architecture.backbone, spec.preprocessing
        self._cached, self._key = backbone.frozen, backbone.model_dump_json()
        self._key += str(limits.mean + limits.std)
        if backbone.frozen and not backbone.stays_on_hub:  # its name no longer tells its weights
            self._key += weights_digest(network.backbone)
        self._lock, self._own, self._converted = threading.Lock(), threading.local(), None
        is_worth_it = folder and views > _VIEWS_WORTH_COMPILING and network.device.type == "cpu"
        if is_worth_it and backbone.frozen and find_spec("openvino"):
            self._converted = self._convert(backbone.stride)

    def __call__(self, view: View, pixels: Tensor) -> Tensor:
        if not (self._cached and self._cache):
            return self._backbone(pixels)

        @torch.no_grad()
        def compute() -> dict[str, Array]:
            inputs = self._backbone.inputs(pixels)
            features = self._runner()(*inputs)[0].permute(0, 2, 3, 1)
            return {"features": features.half().cpu().contiguous().numpy()}

        stored = self._cache(compute, self._key, view.rgb)["features"]
        return torch.from_numpy(stored).to(pixels.device).float().permute(0, 3, 1, 2)

    def _eager(self, *inputs: Tensor) -> tuple[Tensor]:
        return (self._backbone.run(*inputs),)

    def _convert(self, stride: int) -> Any:
        """Before any thread trains, since torch.export swaps the weights for fakes as it traces."""
        from affordance_perception.inference.runtimes.open_vino import converted

        with torch.no_grad():
            example = self._backbone.inputs(torch.zeros(1, 3, 3 * stride, 5 * stride))
        return converted(self._backbone, self._eager, example, of_picture=True)

    def _runner(self) -> Any:
        if self._converted is None:
            return self._eager
        if not hasattr(self._own, "backbone"):
            from affordance_perception.inference.runtimes.open_vino import compiler

            with self._lock:
                compile_model = compiler(full_precision=not torch.is_autocast_enabled("cpu"))[0]
                self._own.backbone = compile_model(self._converted)
        return self._own.backbone
