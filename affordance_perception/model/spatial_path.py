"""A spatial path, as in BiSeNet: a small CNN beside a transformer that sees a half-size image.

A transformer's cost grows with its tokens, so it gets one for every four cells. The CNN processes
the full-resolution image and adds its features to the tokens, so thin objects are not lost.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.errors import AffordanceError
from affordance_perception.model.neck import Neck
from affordance_perception.model.spec import NeckSpec, SpatialPathSpec

_STRIDES = 8, 16


class SpatialPath(nn.Module):
    def __init__(
        self, cnn: Any, spec: SpatialPathSpec, token_channels: int, context_channels: int
    ) -> None:
        super().__init__()
        levels = {
            each["reduction"]: (i, each["num_chs"]) for i, each in enumerate(cnn.feature_info)
        }
        if not (levels.keys() >= {*_STRIDES} and hasattr(cnn, "prune_intermediate_layers")):
            raise AffordanceError(f"{spec.name} has no maps at strides 8 and 16 for a spatial path")
        self._levels, (fine, coarse) = zip(*(levels[each] for each in _STRIDES), strict=True)
        cnn.prune_intermediate_layers(self._levels, prune_head=True)
        self.cnn = cnn
        self.to_tokens = nn.Conv2d(coarse, token_channels, 2, 2)
        nn.init.zeros_(self.to_tokens.weight)  # the transformer starts as it was pretrained
        self.from_fine = nn.Conv2d(fine, coarse, 2, 2)
        self.from_context = nn.Conv2d(context_channels, 4 * token_channels, 1)
        fusion = NeckSpec(channels=spec.channels, blocks=1)
        self.fusion = Neck(2 * coarse + token_channels, fusion)

    def forward(self, pixels: Tensor) -> list[Tensor]:
        """The maps at strides 8 and 16."""
        options = {"stop_early": True, "intermediates_only": True}
        return list(self.cnn.forward_intermediates(pixels, self._levels, **options))

    def fused(self, fine: Tensor, coarse: Tensor, context: Tensor) -> Tensor:
        """With the transformer's map at stride 32, to one at stride 16."""
        context = functional.pixel_shuffle(self.from_context(context), 2)
        return self.fusion(torch.cat([self.from_fine(fine), coarse, context], 1))
