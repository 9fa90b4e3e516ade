"""Compares a runtime with eager fp32 on a built-in image, once for each model and device."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor

from affordance_perception.inference.devices import describe_device, exclusive_use
from affordance_perception.inference.runtimes.cache import cached
from affordance_perception.inference.runtimes.runtime import Runtime
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.model.rois import Rois
from affordance_perception.model.stages import Stage, Stages
from affordance_perception.structures.arrays import Array

TABLE = Path(__file__).with_name("table.jpg")
_MOST_ERROR = 0.15  # of an output's norm; bfloat16 leaves up to a third of this

_Call = tuple[str, Stage, Sequence[Tensor], dict[str, Tensor]]
"""A step's name, the runtime's own form of it, its inputs and its right outputs."""


def check_parity(runtime: Runtime, reference: AffordanceNetwork, device: torch.device) -> None:
    """Raises where the runtime fails or disagrees. Only a pass is remembered.

    Stages are compared, not objects, since a user's model may find nothing in our image.
    """

    @torch.inference_mode()
    def compare() -> dict[str, Array]:
        for name, step, inputs, wanted in _calls(runtime, reference, device):
            for _ in range(2 if device.type == "cuda" else 1):  # a graph takes over at the second
                with exclusive_use(device):
                    outputs = step(*(each.to(device) for each in inputs))
                    for key, right in wanted.items():
                        error = (outputs[key].to(right.device) - right).norm()
                        if not (error := error / right.norm().clamp(min=1e-6)) <= _MOST_ERROR:
                            raise ArithmeticError(f"its {name} differs from fp32 by {error:.0%}")
        return {"passed": np.ones(1)}

    with exclusive_use(device):  # the driver may have changed since the last pass
        torch.ones(1, device=device).add_(1).item()
    cached(
        reference, f"{runtime.name} {runtime.version} {describe_device(device)}", compare, "checked"
    )


def _calls(runtime: Runtime, network: AffordanceNetwork, device: torch.device) -> list[_Call]:
    calls: list[_Call] = []

    def recording(name: str, stage: Stage, checked: Stage) -> Stage:
        def run(*inputs: Tensor) -> dict[str, Tensor]:
            calls.append((name.replace("_", " "), checked, inputs, stage(*inputs)))
            return calls[-1][3]

        return run

    rgb = cv2.cvtColor(np.asarray(cv2.imread(str(TABLE))), cv2.COLOR_BGR2RGB)
    pixels = network.normalise(to_input_size(rgb, network.spec))
    rules = network.spec.selection.changed(best_box_if_none=True, max_objects=2)
    stages = Stages(*map(recording, Stages._fields, network.stages, runtime.stages))
    network(pixels, rules, stages=stages)
    if not (graphs := runtime.graphs):
        return calls

    inputs = pixels, *network.backbone.inputs(pixels)
    maps, ranked = network.rank(*inputs, rules=rules, stages=network.stages)

    def best_score(*inputs: Tensor) -> dict[str, Tensor]:
        return {"score": graphs.rank(*inputs)[1].scores.max()}

    def masks(boxes: Tensor, seeds: Tensor, class_ids: Tensor) -> dict[str, Tensor]:
        step = graphs.masks(graphs.rank(*(each.to(device) for each in inputs))[0])
        return {"masks": step(Rois(boxes, seeds), class_ids).probabilities}

    best = ranked[:2]
    wanted = network.roi_heads.predict_masks(maps, best.rois, best.class_ids).probabilities
    mask_inputs = best.rois.boxes, best.rois.seeds, best.class_ids
    return [
        *calls,
        ("graph of the boxes", best_score, inputs, {"score": ranked.scores.max()}),
        ("graph of the masks", masks, mask_inputs, {"masks": wanted}),
    ]
