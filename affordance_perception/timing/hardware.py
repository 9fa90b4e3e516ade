"""The facts that a timing must be quoted with."""

import resource
import sys
from pathlib import Path

import torch

from affordance_perception.inference.devices import describe_device

_FEATURES = {"amx_bf16": "AMX", "avx512_bf16": "AVX-512 bf16", "avx512f": "AVX-512", "avx2": "AVX2"}


def describe_hardware(device: torch.device) -> str:
    info = Path("/proc/cpuinfo").read_text() if sys.platform == "linux" else ""
    features = [label for flag, label in _FEATURES.items() if flag in info]
    features += [] if "AMX" in features else ["no AMX"]
    gpu = f"; {describe_device(device)}" if device.type == "cuda" else ""
    processor = describe_device(torch.device("cpu"))
    return f"{processor}, {torch.get_num_threads()} threads ({', '.join(features)}){gpu}"


def peak_memory_mb() -> float:
    """Of this process, since it started."""
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
