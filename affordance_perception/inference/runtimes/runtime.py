"""What every runtime gives."""

from dataclasses import dataclass

import torch

from affordance_perception.model.network import AffordanceNetwork, Graphs
from affordance_perception.model.stages import Stages


@dataclass(frozen=True)
class Runtime:
    name: str
    """With its precision, as in ``openvino bf16``."""
    stages: Stages
    version: str = torch.__version__
    """Of the library that computes."""
    torch_threads: int | None = None
    """For the steps between the stages."""
    captures_graphs: bool = False
    """Whether a stage records a graph at its second call with each size."""
    graphs: Graphs | None = None


def eager(network: AffordanceNetwork) -> Runtime:
    return Runtime("torch fp32", network.stages)


def graph_rows(count: int) -> int:
    """A batch of RoIs is padded to a power of two, so that a few graphs serve every count."""
    return 1 << max(count - 1, 0).bit_length()
