"""A runtime held against eager fp32 on a built-in picture, once for each model and device."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor

from affordance_perception.inference.devices import describe_device
from affordance_perception.inference.runtimes.cache import cached
from affordance_perception.inference.runtimes.runtime import Runtime
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.model.stages import Stage, Stages
from affordance_perception.structures.arrays import Array

TABLE = Path(__file__).with_name("table.jpg")
_MOST_ERROR = 0.15  # of an output's norm; bfloat16 leaves up to a third of this

_Call = tuple[int, Sequence[Tensor], Sequence[Tensor]]
"""A stage's place in `Stages`, its inputs and its outputs."""


def check_parity(runtime: Runtime, reference: AffordanceNetwork, device: torch.device) -> None:
    """Raises where the runtime fails or disagrees. Only a pass is remembered.

    Stages are compared, not objects, since a user's model may find nothing in our picture.
    """

    @torch.inference_mode()
    def compare() -> dict[str, Array]:
        for place, inputs, wanted in _eager_calls(reference):
            for _ in range(2 if device.type == "cuda" else 1):  # a graph takes over at the second
                outputs = runtime.stages[place](*(each.to(device) for each in inputs))
                for found, right in zip(outputs, wanted, strict=True):
                    error = (found.to(right.device) - right).norm() / right.norm().clamp(min=1e-6)
                    if not error <= _MOST_ERROR:
                        stage = Stages._fields[place].replace("_", " ")
                        raise ArithmeticError(f"its {stage} differs from fp32 by {error:.0%}")
        return {"passed": np.ones(1)}

    torch.ones(1, device=device).add_(1).item()  # the driver may have changed since the pass
    cached(
        reference, f"{runtime.name} {runtime.version} {describe_device(device)}", compare, "checked"
    )


def _eager_calls(network: AffordanceNetwork) -> list[_Call]:
    calls: list[_Call] = []

    def recording(place: int, stage: Stage) -> Stage:
        def run(*inputs: Tensor) -> Sequence[Tensor]:
            calls.append((place, inputs, stage(*inputs)))
            return calls[-1][2]

        return run

    rgb = cv2.cvtColor(np.asarray(cv2.imread(str(TABLE))), cv2.COLOR_BGR2RGB)
    rules = network.spec.selection.changed(best_box_if_none=True, max_objects=2)
    stages = Stages(*(recording(*each) for each in enumerate(network.stages)))
    network(network.normalise(to_input_size(rgb, network.spec)), rules, stages=stages)
    return calls
