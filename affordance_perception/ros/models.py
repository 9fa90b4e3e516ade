"""The process's loaded models. Nodes that name the same model share one copy."""

import ctypes
import gc
import json
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any
from weakref import WeakValueDictionary

import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.model.folder import SPEC_FILE, WEIGHTS_FILE, find_model
from affordance_perception.parameters import Parameters

_TRIAL = f"""
import json, sys
sys.path[:] = json.loads(sys.argv[1])
from {__name__} import try_model
try_model(*sys.argv[2:])
"""


class Models:
    """A model stays loaded while someone holds its Detector."""

    def __init__(self) -> None:
        self._loaded = WeakValueDictionary[Any, Detector]()
        self._threads = torch.get_num_threads()
        self._loading, self._starting = threading.Lock(), threading.Lock()
        self._loader = ThreadPoolExecutor(1, "loading")
        self._trial: subprocess.Popen[str] | None = None
        self._is_closed = False

    def load(self, wanted: Parameters) -> Detector:
        """Warmed up. A folder whose files have changed is loaded anew."""
        with self._loading:
            identity = _identity(wanted)
            if detector := self._loaded.get(identity):
                return detector
            if self._loaded:
                self._try_in_subprocess(wanted)
            torch.set_num_threads(self._threads)  # a new thread may have met a runtime's limit
            detector = _warm(wanted.model, wanted.device, wanted.runtime)
            if _identity(wanted) != identity:
                raise AffordanceError(f"{wanted.model} changed while it was being loaded")
            self._loaded[identity] = detector
            return detector

    def load_aside(self, wanted: Parameters) -> Future[Detector]:
        return self._loader.submit(self.load, wanted)

    def close(self) -> None:
        with self._starting:
            self._is_closed = True
            if self._trial:
                self._trial.kill()
        self._loader.shutdown(cancel_futures=True)

    def _try_in_subprocess(self, wanted: Parameters) -> None:
        """Loads it in another process first, which leaves its conversion in the cache.

        Converting holds Python's lock for long, and patches torch under the model that runs. And
        a model that crashes its runtime then ends only that process.
        """
        arguments = json.dumps(sys.path), wanted.model, wanted.device, wanted.runtime
        with self._starting:
            if self._is_closed:
                raise AffordanceError("the node is stopping")
            self._trial = process = subprocess.Popen(
                [sys.executable, "-c", _TRIAL, *arguments],
                stdin=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                text=True,
                errors="replace",
            )
        said = process.communicate()[1].strip().rpartition("\n")[2]
        if process.returncode > 0:
            raise AffordanceError(said)
        if process.returncode:
            raise AffordanceError(f"loading it ended with signal {-process.returncode}")


def try_model(model: str, device: str, runtime: str) -> None:
    try:
        _warm(model, device, runtime)
    except AffordanceError as error:
        sys.exit(" ".join(str(error).split()))


def release_memory() -> None:
    """Call it after a model has been released."""
    gc.collect()
    torch.cuda.empty_cache()
    if sys.platform == "linux":  # glibc would keep the freed memory from other processes
        ctypes.CDLL(None).malloc_trim(0)


def _warm(model: str, device: str, runtime: str) -> Detector:
    detector = Detector.load(model, device=device, runtime=runtime)
    detector.warm_up()
    return detector


def _identity(wanted: Parameters) -> tuple[Any, ...]:
    files = (find_model(wanted.model) / name for name in (SPEC_FILE, WEIGHTS_FILE))
    states = (file.stat() for file in files if file.exists())
    versions = ((each.st_dev, each.st_ino, each.st_size, each.st_ctime_ns) for each in states)
    return wanted.device, wanted.runtime, *versions
