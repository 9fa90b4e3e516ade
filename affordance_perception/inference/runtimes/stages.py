"""The network as three dense stages, which a runtime may compile and run in low precision.

No coordinate passes through a stage: bfloat16 would round one by whole pixels. Feature maps pass
with their channels last, as pooling reads them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from torch import Tensor, nn

from affordance_perception.model.network import AffordanceNetwork

Stage = Callable[..., Sequence[Tensor]]
"""Its outputs are valid until its next call."""


@dataclass(frozen=True)
class Runtime:
    name: str
    survey: Stage
    judge: Stage
    paint: Stage
    torch_threads: int | None = None
    """For the steps between the stages."""


class Survey(nn.Module):
    """The backbone's inputs, to the anchors' map, the features and the box head's maps."""

    def __init__(self, network: AffordanceNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        network = self.network
        features = network.neck(network.backbone.run(*inputs))
        maps = [features, *network.box_head.describe.maps(features)]
        return network.proposals.maps(features), *(each.permute(0, 2, 3, 1) for each in maps)


class Judge(nn.Module):
    """Pooled RoIs, to class logits and box offsets."""

    def __init__(self, network: AffordanceNetwork) -> None:
        super().__init__()
        self.head = network.box_head

    def forward(self, pooled: Tensor) -> tuple[Tensor, Tensor]:
        return self.head.judge(pooled)


class Paint(nn.Module):
    """Class ids and pooled windows, to affordance logits."""

    def __init__(self, network: AffordanceNetwork) -> None:
        super().__init__()
        self.head = network.affordance_head

    def forward(self, *inputs: Tensor) -> tuple[Tensor]:
        return (self.head.paint(*inputs),)


def eager(network: AffordanceNetwork) -> Runtime:
    return Runtime("torch fp32", Survey(network), Judge(network), Paint(network))
