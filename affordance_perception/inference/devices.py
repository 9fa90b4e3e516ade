"""Where a network runs."""

import platform
import re
import sys
import threading
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.inference.names import device_name

_CUDA_LOCK = threading.RLock()


def exclusive_use(device: torch.device) -> AbstractContextManager[object]:
    """Held around all work on a GPU, by every model in the process.

    PyTorch allows one CUDA graph capture at a time, with no other CUDA work beside it, and any call
    of a model may capture one.
    """
    return _CUDA_LOCK if device.type == "cuda" else nullcontext()


def choose_device(name: str) -> torch.device:
    """`auto` takes a GPU if there is one. A GPU that is asked for and missing is an error."""
    name = device_name(name)
    gpus = torch.cuda.device_count() if name != "cpu" and torch.cuda.is_available() else 0
    if name in ("auto", "cpu"):
        return torch.device("cuda", 0) if gpus else torch.device("cpu")
    index = int(name.partition(":")[2] or 0)
    if index >= gpus:
        raise AffordanceError(
            f"the device {name} was asked for, but torch {torch.__version__} sees {gpus} GPUs; "
            "check the driver and torch's CUDA build, or use the device cpu"
        )
    return torch.device("cuda", index)


def describe_device(device: torch.device) -> str:
    """Its model name. A CPU's is known on Linux only."""
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    info = Path("/proc/cpuinfo").read_text() if sys.platform == "linux" else ""
    name = re.search(r"^model name\s*: (.*)", info, re.MULTILINE)
    return name[1] if name else platform.machine()
