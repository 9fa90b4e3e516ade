"""The network's three dense stages, which a runtime may compile and run in low precision.

No coordinate passes through a stage: bfloat16 would round one by whole pixels. Feature maps pass
with their channels last, as pooling reads them.
"""

from collections.abc import Callable
from typing import NamedTuple

from torch import Tensor

Stage = Callable[..., dict[str, Tensor]]
"""Its outputs are valid until its next call."""

Timer = Callable[[str], None]
"""A callback that gets the name of each step when it ends."""


def no_timer(_: str) -> None:
    pass


def channels_last(maps: Tensor) -> Tensor:
    """As `permute(0, 2, 3, 1)`, for which OpenVINO would take a copy that is ten times as slow."""
    return maps.flatten(2).transpose(1, 2).reshape(maps.shape[0], *maps.shape[2:], maps.shape[1])


class Stages(NamedTuple):
    backbone: Stage
    """With the neck, the RPN and every other convolution over the whole image."""
    box_head: Stage
    mask_head: Stage
