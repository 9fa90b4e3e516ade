"""Chooses a runtime and a device. `auto` takes the fastest one that passes the parity check."""

import copy
import logging
from collections.abc import Sequence
from importlib.util import find_spec

import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.inference.devices import choose_device, exclusive_use
from affordance_perception.inference.names import device_name, runtime_name
from affordance_perception.inference.runtimes.parity import check_parity
from affordance_perception.inference.runtimes.runtime import Runtime, eager
from affordance_perception.model.network import AffordanceNetwork

Choice = tuple[str, torch.device]
"""A runtime's name and its device."""

_CPU = torch.device("cpu")
_log = logging.getLogger(__name__)


def runtime_choices(runtime: str, device: str) -> list[Choice]:
    """The candidates, best first. A runtime or device that was named has no fallback."""
    name, devices = runtime_name(runtime), [choose_device(device)]
    if device_name(device) == "auto" and devices != [_CPU]:
        devices.append(_CPU)
    on_cpu = ["openvino", "openvino-fp32"] if name != "auto" or find_spec("openvino") else []
    names = {"cuda": ["cuda-graphs", "torch"], "cpu": [*on_cpu, "torch"]}
    choices = [(n, d) for d in devices for n in names[d.type] if name in (n, "auto")]
    if not choices:
        needed = "cuda" if name == "cuda-graphs" else "cpu"
        raise AffordanceError(f"the runtime {name} needs the device {needed}, not {devices[0]}")
    return choices


def first_sound_runtime(
    network: AffordanceNetwork, choices: Sequence[Choice]
) -> tuple[AffordanceNetwork, Runtime, list[str]]:
    """The network on that runtime's device, the runtime, and why each better one was not taken."""
    failures: list[str] = []
    for number, (name, device) in enumerate(choices):
        try:
            has_next = any(other == device for _, other in choices[number + 1 :])
            with exclusive_use(device):
                # A copy, since a GPU that has failed may not give the weights back.
                placed = network if device == network.device else copy.deepcopy(network).to(device)
                runtime = _build(name, placed, may_fall_back=has_next)
            if name != "torch" or placed is not network:
                check_parity(runtime, network, device)
        except Exception as error:  # each library and driver has errors of its own
            cause = " ".join(str(error).split())[:300] or type(error).__name__
            failures.append(f"the runtime {name} on {device} failed: {cause}")
            continue
        for failure in failures:
            _log.warning("Using %s on %s, since %s", runtime.name, device, failure)
        return placed, runtime, failures
    raise AffordanceError(f"{'; '.join(failures)}. Choose another runtime or device")


def _build(name: str, network: AffordanceNetwork, may_fall_back: bool) -> Runtime:
    if name == "cuda-graphs":
        from affordance_perception.inference.runtimes.cuda import with_cuda_graphs

        return with_cuda_graphs(network, may_fall_back)
    if name.startswith("openvino"):
        from affordance_perception.inference.runtimes.open_vino import with_openvino

        return with_openvino(network, full_precision=name == "openvino-fp32")
    return eager(network)
