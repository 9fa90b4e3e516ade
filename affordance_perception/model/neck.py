"""The necks: small networks between the frozen backbone and the heads."""

import torch
from torch import Tensor, nn

from affordance_perception.model.spec import NeckSpec
from affordance_perception.model.stages import channels_last


class Neck(nn.Module):
    """Narrows a frozen backbone's features and adapts them, as fine-tuning would."""

    def __init__(self, in_channels: int, spec: NeckSpec) -> None:
        super().__init__()
        width = spec.channels
        self.narrow = nn.ModuleList([nn.Linear(in_channels, width), nn.LayerNorm(width)])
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
        x = self.narrow[1](self.narrow[0](channels_last(features)))
        for spread, mix in zip(self.spread, self.mix, strict=True):
            x = x + mix(x + channels_last(_in_fp32(spread, x.permute(0, 3, 1, 2))))
        return self.norm(x).permute(0, 3, 1, 2)


class SideNeck(Neck):
    """A neck beside the main one. Its output starts as zero, so a trained model can gain one."""

    def __init__(self, in_channels: int, spec: NeckSpec, out_channels: int) -> None:
        super().__init__(in_channels, spec)
        self.output = nn.Conv2d(spec.channels, out_channels, 1, bias=False)
        nn.init.zeros_(self.output.weight)

    def forward(self, features: Tensor) -> Tensor:
        return self.output(super().forward(features))


def _in_fp32(layer: nn.Module, x: Tensor) -> Tensor:
    """On a CPU, a dilated depthwise convolution's gradient is wrong in bfloat16 (PyTorch 2.14)."""
    if not torch.is_autocast_enabled("cpu"):
        return layer(x)
    with torch.autocast("cpu", enabled=False):
        return layer(x.float())
