"""Loads a stored model and starts its runtime.

A model that has run on OpenVINO before starts from its cached conversion alone. That avoids
importing timm and building the backbone. The conversion is compiled on another thread, so the
caller can import torch at the same time.
"""

import json
import logging
import os
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from affordance_perception.inference.names import device_name, runtime_name
from affordance_perception.inference.runtimes import cache
from affordance_perception.model.folder import StoredModel

if TYPE_CHECKING:
    from affordance_perception.inference.runtimes.choice import Choice
    from affordance_perception.inference.runtimes.runtime import Runtime
    from affordance_perception.model.network import AffordanceNetwork

_log = logging.getLogger(__name__)


class _Recalled(NamedTuple):
    start: dict[str, Any]
    """The runtime, device and conversion that the last start used."""
    outline: dict[str, Any]
    compiled: dict[str, Any]
    precision: str


class Loading:
    def __init__(self, model: str | Path, device: str, runtime: str) -> None:
        self._asked = runtime_name(runtime), device_name(device)
        self.stored = StoredModel.read(model)
        self.spec = self.stored.spec
        threads = os.environ.get("OMP_NUM_THREADS", "")
        self._entry = cache.entry_name(self.stored.digest(), *self._asked, threads)
        thread = ThreadPoolExecutor(1, "loading")
        self._recalled: Future[_Recalled | None] = thread.submit(self._recall)
        thread.shutdown(wait=False)

    def finish(self) -> tuple["AffordanceNetwork", "Runtime", list[str]]:
        """As `first_sound_runtime`, but the network may have only its backbone's outline."""
        from affordance_perception.inference.runtimes import choice

        choices = choice.runtime_choices(*self._asked)
        if recalled := self._recalled.result():
            from affordance_perception.inference.runtimes.open_vino import runtime_of

            runtime = runtime_of(recalled.compiled, recalled.precision)
            if _circumstances(choices[0], runtime).items() <= recalled.start.items():
                return self.stored.network(recalled.outline), runtime, []

        network, runtime, failures = choice.first_sound_runtime(self.stored.network(), choices)
        # A fallback is not cached, so that every start logs it.
        if runtime.name.startswith("openvino") and not failures:
            start = _circumstances(choices[0], runtime)
            start["conversion"] = cache.identity(network, runtime.version)
            note = {"start": np.frombuffer(json.dumps(start).encode(), np.uint8)}
            cache.write_entry(self._entry, "started", note | network.backbone.outline())
        return network, runtime, failures

    def _recall(self) -> _Recalled | None:
        if not (note := cache.read_entry(self._entry, "started")):
            return None
        start = json.loads(note.pop("start").tobytes())
        if not (conversion := cache.read_entry(start["conversion"], "converted")):
            return None
        try:
            from affordance_perception.inference.runtimes.compiling import Compiler

            compiler = Compiler(start["choice"] == "openvino-fp32", start["threads"])
            return _Recalled(start, note, compiler.stages(conversion), compiler.precision)
        except Exception as error:  # the full start-up path reports it and falls back
            _log.debug("Cannot start from the conversion alone: %s", error)
            return None


def _circumstances(choice: "Choice", runtime: "Runtime") -> dict[str, Any]:
    """The conditions under which a cached conversion and its parity check remain valid."""
    import torch

    from affordance_perception.inference.devices import describe_device

    return {
        "choice": choice[0],
        "device": describe_device(choice[1]),
        "runtime": f"{runtime.name} {runtime.version}",
        "threads": torch.get_num_threads(),
    }
