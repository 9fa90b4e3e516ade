"""Ways to run the network's dense stages. All that lies between the stages exists once."""

import re
from importlib.util import find_spec

import torch

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError
from affordance_perception.inference.runtimes.stages import Runtime, eager
from affordance_perception.model.network import AffordanceNetwork


def choose_runtime(name: str, device: torch.device) -> str:
    name = re.sub("[ _]", "-", name.strip().lower())
    if name not in defaults.RUNTIMES:
        raise AffordanceError(f"unknown runtime {name!r}; use {', '.join(defaults.RUNTIMES)}")
    if name == "auto":
        if device.type == "cuda":
            return "cuda-graphs"
        return "openvino" if find_spec("openvino") else "torch"
    needed = {"torch": device.type, "cuda-graphs": "cuda"}.get(name, "cpu")
    if device.type != needed:
        raise AffordanceError(f"the runtime {name} needs the device {needed}, not {device}")
    return name


def build_runtime(name: str, network: AffordanceNetwork) -> Runtime:
    """Takes a name that `choose_runtime` gave."""
    if name == "cuda-graphs":
        from affordance_perception.inference.runtimes.cuda import with_cuda_graphs

        return with_cuda_graphs(network)
    if name.startswith("openvino"):
        from affordance_perception.inference.runtimes.open_vino import with_openvino

        return with_openvino(network, full_precision=name == "openvino-fp32")
    return eager(network)
