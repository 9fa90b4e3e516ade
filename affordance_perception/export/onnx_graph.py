"""The whole network as one ONNX graph, traced from the code that `Detector` runs."""

import warnings
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.errors import AffordanceError
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.outputs import IMPOSSIBLE
from affordance_perception.model.preprocessing import input_size

OUTPUTS = ["boxes", "scores", "class_ids", "windows", "logits"]
_OPSET = 17


class _Whole(nn.Module):
    def __init__(self, network: AffordanceNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, rgb: Tensor) -> tuple[Tensor, ...]:
        found = self.network(self.network.standardise(rgb), self.network.spec.selection).detections
        # By affordance id, where the network gives only the planes that each object can have.
        planes = functional.pad(found.masks.logits, (0, 0, 0, 0, 0, 1), value=IMPOSSIBLE)
        count, side = int(planes.shape[1]), int(planes.shape[2])
        ids = torch.arange(len(self.network.spec.vocabulary.affordances))[:, None]
        others = (found.masks.label_ids[:, None] != ids) * count
        first = (others + torch.arange(count - 1)).float().clamp(max=count - 1).amin(2).long()
        logits = planes.gather(1, first[:, :, None, None].repeat(1, 1, side, side))
        return found.boxes, found.scores, found.class_ids, found.windows, logits


def write_onnx(network: AffordanceNetwork, path: Path, width: int, height: int) -> None:
    width, height = input_size(width, height, network.spec)
    blank = torch.zeros(height, width, 3, dtype=torch.uint8)
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracer's, on the image's size, which is fixed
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
