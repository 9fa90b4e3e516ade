"""Feature Selective Networks (Zhai et al., CVPR 2018): RoI features weighted by attention banks."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.model.pooling import POOLINGS
from affordance_perception.model.spec import BoxHeadSpec

BINS = 7
_TALL_BELOW, _WIDE_ABOVE = 0.75, 1.3


class ShiftedConv(nn.Module):
    """Nine convolutions, one for each cell of a 3x3 split of the RoI, row by row.

    Each looks one feature cell from its own position towards the RoI's centre: the top left
    block looks down and to the right, the middle one straight ahead.
    """

    def __init__(self, in_channels: int, block_channels: int, kernel: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(in_channels, 9 * block_channels, kernel, padding=kernel // 2)

    def forward(self, features: Tensor) -> Tensor:
        blocks = self.conv(functional.pad(features, (1, 1, 1, 1))).chunk(9, dim=1)
        shifted = []
        for number, block in enumerate(blocks):
            top, left = 2 - number // 3, 2 - number % 3
            shifted.append(block[:, :, top : top - 2 or None, left : left - 2 or None])
        return torch.cat(shifted, dim=1)


def sub_region_blocks(device: torch.device) -> Tensor:
    """[1, 7, 7]: the sub-region that covers most of each bin, so bins fall 2, 3, 2."""
    third = (torch.arange(0.5, BINS, device=device) * 3 / BINS).long()
    return (3 * third[:, None] + third)[None]


def aspect_ratio_blocks(rois: Tensor) -> Tensor:
    """[R, 1, 1]: 0 for a tall RoI, 2 for a wide one, 1 between."""
    ratio = (rois[:, 2] - rois[:, 0]) / (rois[:, 3] - rois[:, 1])
    return ((ratio >= _TALL_BELOW).long() + (ratio > _WIDE_ABOVE).long())[:, None, None]


class FeatureSelection(nn.Module):
    def __init__(self, in_channels: int, spec: BoxHeadSpec) -> None:
        super().__init__()
        channels = spec.selected_channels
        self._pool = POOLINGS[spec.pooling]
        self.reduce = nn.Conv2d(in_channels, channels, 1)
        self.sub_region: ShiftedConv | None = None
        self.aspect_ratio: nn.Conv2d | None = None
        biases = []
        if "sub_region" in spec.banks:
            self.sub_region = ShiftedConv(in_channels, channels, spec.shifted_kernel)
            biases.append(self.sub_region.conv.bias)
        if "aspect_ratio" in spec.banks:
            self.aspect_ratio = nn.Conv2d(in_channels, 3 * channels, 1)
            biases.append(self.aspect_ratio.bias)
        for bias in biases:  # attention starts near 1, so that the product has a gradient
            assert bias is not None
            nn.init.constant_(bias, 1 / len(biases))
        self.fc = nn.Linear(channels * BINS * BINS, spec.width)

    def maps(self, features: Tensor) -> dict[str, Tensor]:
        """The reduced features, and each attention bank."""
        layers = self.named_children()
        return {name: layer(features) for name, layer in layers if layer is not self.fc}

    def pool(self, maps: dict[str, Tensor], rois: Tensor) -> Tensor:
        selected, attention = self._pool(maps["reduce"], rois, BINS), []
        if self.sub_region is not None:
            blocks = sub_region_blocks(rois.device)
            attention.append(self._pool(maps["sub_region"], rois, BINS, blocks, 9))
        if self.aspect_ratio is not None:
            blocks = aspect_ratio_blocks(rois)
            attention.append(self._pool(maps["aspect_ratio"], rois, BINS, blocks, 3))
        return selected * sum(attention[1:], attention[0]) if attention else selected

    def forward(self, pooled: Tensor) -> Tensor:
        return functional.relu(self.fc(pooled.flatten(1)))
