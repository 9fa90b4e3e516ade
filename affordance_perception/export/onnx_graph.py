"""The whole network as one ONNX graph, traced from the code that `Detector` runs."""

import warnings
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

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
        found = self.network(self.network.standardise(rgb), self.network.spec.selection)
        # By affordance id, where the network gives only the planes that each object can have.
        ids = torch.arange(len(self.network.spec.vocabulary.affordances))[:, None]
        planes, is_plane = found.masks.logits, found.masks.label_ids[:, None] == ids
        is_plane = is_plane & ((ids > 0) | (torch.arange(int(planes.shape[1])) == 0))
        logits = is_plane.float() @ planes.flatten(2) + ~is_plane.any(2, keepdim=True) * IMPOSSIBLE
        logits = logits.reshape(-1, len(ids), int(planes.shape[2]), int(planes.shape[3]))
        return found.boxes, found.scores, found.class_ids, found.windows, logits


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
