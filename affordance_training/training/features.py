"""A frozen backbone's features on disk. The backbone costs several times what the heads do."""

from pathlib import Path

import torch
from torch import Tensor

from affordance_perception.arrays import Array
from affordance_perception.model.network import AffordanceNetwork
from affordance_training.memo import Memo
from affordance_training.training.views import View


class FeatureCache:
    def __init__(self, network: AffordanceNetwork, folder: Path) -> None:
        self._network, self._memo = network, Memo(folder)
        spec = network.spec
        self._cached = spec.architecture.backbone.stays_on_hub
        self._key = spec.architecture.backbone.model_dump_json() + str(
            spec.preprocessing.mean + spec.preprocessing.std
        )

    def __call__(self, view: View, pixels: Tensor) -> Tensor:
        if not self._cached:
            return self._network.backbone(pixels)

        @torch.no_grad()
        def compute() -> dict[str, Array]:
            features = self._network.backbone(pixels).permute(0, 2, 3, 1)
            return {"features": features.half().cpu().contiguous().numpy()}

        stored = self._memo(compute, self._key, view.rgb)["features"]
        return torch.from_numpy(stored).to(pixels.device).float().permute(0, 3, 1, 2)
