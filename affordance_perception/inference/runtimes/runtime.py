"""What every runtime gives."""

from dataclasses import dataclass

import torch

from affordance_perception.model.network import AffordanceNetwork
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


def eager(network: AffordanceNetwork) -> Runtime:
    return Runtime("torch fp32", network.stages)
