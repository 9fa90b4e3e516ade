"""OpenVINO's compiler. It needs no torch, so it can work while torch is being imported."""

import sys
from typing import Any

from affordance_perception.structures.arrays import Array

# Importing OpenVINO sends telemetry to Intel, unless this module cannot be imported.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
import openvino  # noqa: E402

# The process has one Core, which is never freed. Each Core installs an alternate signal stack, and
# restores the previous one when it is freed, even if that has been unmapped since. The next signal,
# such as Ctrl-C or a child's exit, would then kill the process with SIGSEGV.
CORE = openvino.Core()


class Compiler:
    """Compiles for this CPU, in bfloat16 if the CPU supports it."""

    def __init__(self, full_precision: bool, threads: int) -> None:
        has_bf16 = "BF16" in CORE.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        in_bf16 = has_bf16 and not full_precision
        self.precision = "bf16" if in_bf16 else "fp32"
        self._settings = {
            "PERFORMANCE_HINT": "LATENCY",
            "INFERENCE_PRECISION_HINT": "bf16" if in_bf16 else "f32",
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_CPU_PINNING": False,  # a robot runs other nodes too
        }

    def __call__(self, model: Any) -> Any:
        return CORE.compile_model(model, "CPU", self._settings)

    def stages(self, conversion: dict[str, Array]) -> dict[str, tuple[Any, list[str]]]:
        """Each stage, compiled, and its outputs' names. It empties the conversion as it goes."""
        compiled = {}
        for name in [file[:-4] for file in conversion if file.endswith(".xml")]:
            graph, weights, outputs = (conversion.pop(f"{name}.{e}") for e in ("xml", "bin", "txt"))
            model = CORE.read_model(graph.tobytes(), openvino.Tensor(weights))
            compiled[name] = self(model), outputs.tobytes().decode().split()
        return compiled
