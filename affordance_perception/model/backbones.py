"""A picture as one feature map."""

from typing import Any

import timm
import torch
from torch import Tensor, nn

from affordance_perception.errors import AffordanceError
from affordance_perception.model.hub import backbone_weights
from affordance_perception.model.spec import BackboneSpec, NeckSpec


class Backbone(nn.Module):
    """[1, 3, H, W], normalised, to [1, channels, H / stride, W / stride]."""

    body: Any

    def __init__(self, spec: BackboneSpec, load_pretrained: bool) -> None:
        super().__init__()
        if not timm.is_model(spec.name):
            raise AffordanceError(f"timm {timm.__version__} has no backbone named {spec.name!r}")
        self._spec, self._is_transformer = spec, spec.name.startswith("vit_")
        options = dict(spec.options)
        if load_pretrained:
            file = str(backbone_weights(spec.name))
            options |= {"pretrained": True, "pretrained_cfg_overlay": {"file": file}}
        create: Any = timm.create_model
        if self._is_transformer:
            self.body = create(spec.name, dynamic_img_size=True, **options)
            self.channels: int = int(self.body.embed_dim) * len(spec.layers)
        else:
            self.body = create(spec.name, features_only=True, out_indices=spec.layers, **options)
            self.channels = sum(self.body.feature_info.channels())
        self.requires_grad_(not spec.frozen)
        for name in spec.frozen_modules:
            self.body.get_submodule(name).requires_grad_(False)

    def train(self, mode: bool = True) -> "Backbone":
        # Pictures pass one at a time, too few for batch statistics.
        return super().train(False)

    def forward(self, pixels: Tensor) -> Tensor:
        if self._is_transformer:
            maps = self.body.forward_intermediates(
                pixels, list(self._spec.layers), norm=True, stop_early=True, intermediates_only=True
            )
        else:
            maps = self.body(pixels)
        return torch.cat(maps, dim=1)


class Neck(nn.Module):
    """Narrows a frozen backbone's features and adapts them, as fine-tuning would."""

    def __init__(self, in_channels: int, spec: NeckSpec) -> None:
        super().__init__()
        width = spec.channels
        self.narrow = nn.Sequential(nn.Linear(in_channels, width), nn.LayerNorm(width))
        self.spread = nn.ModuleList(
            nn.Conv2d(width, width, 3, padding=1, groups=width) for _ in range(spec.blocks)
        )
        self.mix = nn.ModuleList(
            nn.Sequential(
                nn.LayerNorm(width),
                nn.Linear(width, 2 * width),
                nn.GELU(),
                nn.Linear(2 * width, width),
            )
            for _ in range(spec.blocks)
        )
        self.norm = nn.LayerNorm(width)

    def forward(self, features: Tensor) -> Tensor:
        x = self.narrow(features.permute(0, 2, 3, 1))
        for spread, mix in zip(self.spread, self.mix, strict=True):
            x = x + mix(x + spread(x.permute(0, 3, 1, 2)).permute(0, 2, 3, 1))
        return self.norm(x).permute(0, 3, 1, 2)
