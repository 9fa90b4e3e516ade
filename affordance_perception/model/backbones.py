"""The backbone, which turns an image into a feature map."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.errors import AffordanceError
from affordance_perception.model.spatial_path import SpatialPath
from affordance_perception.model.spec import BackboneSpec
from affordance_perception.model.stages import channels_last
from affordance_perception.structures.arrays import Array

Outline = dict[str, Array]
"""The few tensors that inference still needs when a runtime has compiled the backbone."""


class Backbone(nn.Module):
    """[1, 3, H, W], normalised, to [1, channels, H / stride, W / stride].

    With a spatial path, the map is twice as fine.
    """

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
        self.spatial_path: SpatialPath | None = None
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
        options = dict(spec.options)
        if self._is_transformer:
            options |= {"weight_init": "skip"} if load_pretrained else {}
            self.body = _timm_model(spec.name, load_pretrained, dynamic_img_size=True, **options)
            del self.body.blocks[max(spec.layers) + 1 :]
            self.channels = int(self.body.embed_dim) * len(spec.layers)
            self._patch = self.body.patch_embed.patch_size[0]
        else:
            options |= {"features_only": True, "out_indices": spec.layers}
            self.body = _timm_model(spec.name, load_pretrained, **options)
            self.channels = sum(self.body.feature_info.channels())
        if path := spec.spatial_path:
            if (spec.stride, self._patch) != (32, 16):
                raise AffordanceError("a spatial path needs patches of 16, and a stride of 32")
            self.body.reset_classifier(0)
            cnn = _timm_model(path.name, load_pretrained)
            self.spatial_path = SpatialPath(cnn, path, self.body.embed_dim, self.channels)
            self.channels = path.channels
        self.requires_grad_(not spec.frozen)
        for name in spec.frozen_modules:
            self.body.get_submodule(name).requires_grad_(False)
        for name in path.frozen_modules if path else ():
            cnn.get_submodule(name).requires_grad_(False)

    def train(self, mode: bool = True) -> "Backbone":
        # Images pass one at a time, too few for batch statistics.
        return super().train(False)

    def forward(self, pixels: Tensor) -> Tensor:
        return self.run(*self.inputs(pixels))

    def inputs(self, pixels: Tensor) -> tuple[Tensor, ...]:
        """The inputs of `run`. Size-dependent work is done here, so `run` accepts any size."""
        if not self._is_transformer:
            return (pixels,)
        rows, columns = (int(side) // self._spec.stride for side in pixels.shape[2:])
        if self._patch != self._spec.stride and not self._spec.spatial_path:
            size = rows * self._patch, columns * self._patch
            pixels = functional.interpolate(pixels, size, mode="bilinear")
        return pixels, self._positional_embeddings(rows, columns, pixels.device)

    def run(self, pixels: Tensor, positions: Tensor | None = None) -> Tensor:
        if positions is None:
            return torch.cat(self.body(pixels), dim=1)
        embed, path = self.body.patch_embed.proj, self.spatial_path
        if path is None:
            return self._transformer(embed(pixels), positions)
        fine, coarse = path(pixels)
        tokens = embed(functional.avg_pool2d(pixels, 2)) + path.to_tokens(coarse)
        return path.fused(fine, coarse, self._transformer(tokens, positions))

    def _transformer(self, tokens: Tensor, positions: Tensor) -> Tensor:
        body, maps = self.body, []
        patches = body.patch_embed.norm(channels_last(tokens))
        prefix = body.num_prefix_tokens
        x = body.norm_pre(functional.pad(patches.flatten(1, 2), (0, 0, prefix, 0)) + positions)
        for number, block in enumerate(body.blocks):
            x = block(x)
            if number in self._spec.layers:
                maps.append(body.norm(x)[:, prefix:])
        joined = torch.cat(maps, 2)
        return joined.reshape(*patches.shape[:3], joined.shape[2]).permute(0, 3, 1, 2)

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
        """The embeddings of the prefix tokens, and of the patches at the pretraining size."""
        if self._outline:
            return torch.tensor(self._outline["prefix"]), torch.tensor(self._outline["grid"])
        body, prefix = self.body, self.body.num_prefix_tokens
        shape = 1, *body.patch_embed.grid_size, body.embed_dim
        embeddings = body._pos_embed(body.patch_embed.proj.weight.new_zeros(shape))
        return embeddings[:, :prefix], embeddings[:, prefix:].reshape(shape)

    def _load_from_state_dict(self, *arguments: Any, **options: Any) -> None:
        self._last_embeddings = None, None
        super()._load_from_state_dict(*arguments, **options)


def _timm_model(name: str, pretrained: bool, **options: Any) -> Any:
    import timm  # these take seconds to import

    from affordance_perception.hub import backbone_weights

    if not timm.is_model(name):
        raise AffordanceError(f"timm {timm.__version__} has no backbone named {name!r}")
    if pretrained:
        options["pretrained_cfg_overlay"] = {
            "file": str(backbone_weights(name)),
            "custom_load": False,
        }
    return timm.create_model(name, pretrained, **options)
