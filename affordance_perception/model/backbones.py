"""A picture as one feature map."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.errors import AffordanceError
from affordance_perception.model.spec import BackboneSpec, NeckSpec
from affordance_perception.structures.arrays import Array

Outline = dict[str, Array]
"""All that inference needs of a backbone whose `run` a runtime has compiled already."""


class Backbone(nn.Module):
    """[1, 3, H, W], normalised, to [1, channels, H / stride, W / stride]."""

    body: Any
    channels: int

    def __init__(
        self, spec: BackboneSpec, load_pretrained: bool, outline: Outline | None = None
    ) -> None:
        """From an `outline` it has no body, and so gives `inputs` but cannot `run`."""
        super().__init__()
        self._spec, self._is_transformer = spec, spec.name.startswith("vit_")
        self._last_embeddings: tuple[object, Tensor | None] = None, None
        self._outline, self._patch = outline, 0
        if outline:
            self.channels, self._patch = map(int, outline["channels and patch"])
        else:
            self._build(spec, load_pretrained)

    @property
    def has_body(self) -> bool:
        return not self._outline

    @torch.no_grad()
    def outline(self) -> Outline:
        outline = {"channels and patch": torch.tensor([self.channels, self._patch])}
        if self._is_transformer:
            outline["prefix"], outline["grid"] = self._learnt_embeddings()
        return {name: each.contiguous().cpu().numpy() for name, each in outline.items()}

    def _build(self, spec: BackboneSpec, load_pretrained: bool) -> None:
        import timm  # these take seconds to import

        from affordance_perception.model.hub import backbone_weights

        if not timm.is_model(spec.name):
            raise AffordanceError(f"timm {timm.__version__} has no backbone named {spec.name!r}")
        options = dict(spec.options)
        if load_pretrained:
            file = str(backbone_weights(spec.name))
            options |= {"pretrained": True, "pretrained_cfg_overlay": {"file": file}}
        create: Any = timm.create_model
        if self._is_transformer:
            options |= {"weight_init": "skip"} if load_pretrained else {}
            self.body = create(spec.name, dynamic_img_size=True, **options)
            del self.body.blocks[max(spec.layers) + 1 :]
            self.channels = int(self.body.embed_dim) * len(spec.layers)
            self._patch = self.body.patch_embed.patch_size[0]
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
        return self.run(*self.inputs(pixels))

    def inputs(self, pixels: Tensor) -> tuple[Tensor, ...]:
        """What `run` takes. All that depends on the picture's size is here, so `run` fits any."""
        if not self._is_transformer:
            return (pixels,)
        rows, columns = (int(side) // self._spec.stride for side in pixels.shape[2:])
        if self._patch != self._spec.stride:
            size = rows * self._patch, columns * self._patch
            pixels = functional.interpolate(pixels, size, mode="bilinear")
        return pixels, self._positional_embeddings(rows, columns, pixels.device)

    def run(self, pixels: Tensor, positions: Tensor | None = None) -> Tensor:
        if positions is None:
            return torch.cat(self.body(pixels), dim=1)
        body, maps = self.body, []
        patches = body.patch_embed.norm(body.patch_embed.proj(pixels).permute(0, 2, 3, 1))
        prefix = body.num_prefix_tokens
        x = body.norm_pre(functional.pad(patches.flatten(1, 2), (0, 0, prefix, 0)) + positions)
        for number, block in enumerate(body.blocks):
            x = block(x)
            if number in self._spec.layers:
                maps.append(body.norm(x)[:, prefix:])
        return torch.cat(maps, 2).reshape(*patches.shape[:3], self.channels).permute(0, 3, 1, 2)

    def _positional_embeddings(self, rows: int, columns: int, device: torch.device) -> Tensor:
        """The class token and each patch's embedding. Resampling them takes milliseconds."""
        key, (last_key, last) = (rows, columns, device), self._last_embeddings
        if key == last_key and last is not None and not torch.is_grad_enabled():
            return last
        prefix, grid = self._learnt_embeddings()
        grid = functional.interpolate(
            grid.permute(0, 3, 1, 2), (rows, columns), mode="bicubic", antialias=True
        )
        positions = torch.cat([prefix, grid.flatten(2).transpose(1, 2)], 1)
        self._last_embeddings = key, None if torch.is_grad_enabled() else positions
        return positions

    def _learnt_embeddings(self) -> tuple[Tensor, Tensor]:
        """Those before the patches', and the patches' own at the size of pretraining."""
        if self._outline:
            return torch.tensor(self._outline["prefix"]), torch.tensor(self._outline["grid"])
        body, prefix = self.body, self.body.num_prefix_tokens
        shape = 1, *body.patch_embed.grid_size, body.embed_dim
        embeddings = body._pos_embed(body.patch_embed.proj.weight.new_zeros(shape))
        return embeddings[:, :prefix], embeddings[:, prefix:].reshape(shape)

    def _load_from_state_dict(self, *arguments: Any, **options: Any) -> None:
        self._last_embeddings = None, None
        super()._load_from_state_dict(*arguments, **options)


class Neck(nn.Module):
    """Narrows a frozen backbone's features and adapts them, as fine-tuning would."""

    def __init__(self, in_channels: int, spec: NeckSpec) -> None:
        super().__init__()
        width, self._upsampling = spec.channels, spec.upsampling
        self.narrow = nn.ModuleList(
            [nn.Linear(in_channels, width * spec.upsampling**2), nn.LayerNorm(width)]
        )
        reaches = [2**number if spec.dilated else 1 for number in range(spec.blocks)]
        self.spread = nn.ModuleList(
            nn.Conv2d(width, width, 3, 1, reach, reach, groups=width) for reach in reaches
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
        x = self.narrow[0](features.permute(0, 2, 3, 1))
        if self._upsampling > 1:
            x = functional.pixel_shuffle(x.permute(0, 3, 1, 2), self._upsampling).permute(
                0, 2, 3, 1
            )
        x = self.narrow[1](x)
        for spread, mix in zip(self.spread, self.mix, strict=True):
            x = x + mix(x + _in_fp32(spread, x.permute(0, 3, 1, 2)).permute(0, 2, 3, 1))
        return self.norm(x).permute(0, 3, 1, 2)


def _in_fp32(layer: nn.Module, x: Tensor) -> Tensor:
    """On a CPU, a dilated depthwise convolution's gradient is wrong in bfloat16 (PyTorch 2.14)."""
    if not torch.is_autocast_enabled("cpu"):
        return layer(x)
    with torch.autocast("cpu", enabled=False):
        return layer(x.float())
