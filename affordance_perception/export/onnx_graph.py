"""The whole network as one ONNX graph, traced from the code that `Detector` runs."""

import warnings
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from affordance_perception.errors import AffordanceError
from affordance_perception.inference.pipeline import Pipeline, no_lap
from affordance_perception.inference.runtimes.stages import eager
from affordance_perception.model.boxes import mask_windows
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.preprocessing import input_size

OUTPUTS = ["boxes", "scores", "class_ids", "windows", "logits"]
_OPSET = 17


class _Whole(nn.Module):
    def __init__(self, network: AffordanceNetwork) -> None:
        super().__init__()
        self.network, self._pipeline = network, Pipeline(network, eager(network))

    def forward(self, rgb: Tensor) -> tuple[Tensor, ...]:
        spec, pixels = self.network.spec, self.network.standardise(rgb)
        found, features = self._pipeline.boxes(pixels, spec.selection, no_lap)
        size = int(rgb.shape[0]), int(rgb.shape[1])
        windows = mask_windows(found.boxes, spec.architecture.affordance_head.margin, *size)
        # A spare window goes through the affordance branch, since runtimes fail on empty batches.
        padded = torch.cat([windows, windows.new_tensor([[0, 0, 1, 1]])])
        class_ids = torch.cat([found.class_ids, found.class_ids.new_tensor([0])])
        logits = self._pipeline.masks(features, pixels, padded, class_ids, no_lap)
        return found.boxes, found.scores, found.class_ids, windows.long(), logits[:-1]


def write_onnx(network: AffordanceNetwork, path: Path, width: int, height: int) -> None:
    width, height = input_size(width, height, network.spec)
    blank = torch.zeros(height, width, 3, dtype=torch.uint8)
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracer's, on the picture's size, which is fixed
        network.backbone.inputs(network.standardise(blank))  # the positions become a constant
        try:
            torch.onnx.export(
                _Whole(network).eval(),
                (blank,),
                str(path),
                input_names=["rgb"],
                output_names=OUTPUTS,
                dynamic_axes={name: {0: "objects"} for name in OUTPUTS},
                opset_version=_OPSET,
                dynamo=False,
            )
        except torch.onnx.OnnxExporterError as error:
            raise AffordanceError(
                f"this model has no ONNX form: {str(error).splitlines()[0]}"
            ) from error
    onnx.checker.check_model(path)
