"""A frozen backbone's features on disk. The backbone costs several times what the heads do."""

from pathlib import Path

import torch
from torch import Tensor

from affordance_perception.model.network import AffordanceNetwork, weights_digest
from affordance_perception.structures.arrays import Array
from affordance_training.data.views import View
from affordance_training.disk_cache import DiskCache
from affordance_training.engine.frozen_backbone import FrozenBackbone


class FeatureCache:
    def __init__(self, network: AffordanceNetwork, folder: Path | None, views: int = 0) -> None:
        self._backbone, self._cache = network.backbone, folder and DiskCache(folder)
        spec = network.spec
        backbone, limits = spec.architecture.backbone, spec.preprocessing
        self._cached, self._key = backbone.frozen, backbone.model_dump_json()
        self._key += str(limits.mean + limits.std)
        if backbone.frozen and not backbone.stays_on_hub:  # its name no longer tells its weights
            self._key += weights_digest(network.backbone)
        self._frozen = FrozenBackbone(network, views if folder and backbone.frozen else 0)

    def __call__(self, view: View, pixels: Tensor) -> Tensor:
        if not (self._cached and self._cache):
            return self._backbone(pixels)

        def compute() -> dict[str, Array]:
            features = self._frozen(pixels).permute(0, 2, 3, 1)
            return {"features": features.half().cpu().contiguous().numpy()}

        stored = self._cache(compute, self._key, view.rgb)["features"]
        return torch.from_numpy(stored).to(pixels.device).float().permute(0, 3, 1, 2)
