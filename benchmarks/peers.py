"""Other networks, from an image to five masks. Their weights are untrained."""

from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import torch
from torchvision.models.detection import maskrcnn_resnet50_fpn
from torchvision.ops import box_convert, nms

from affordance_perception.inference import Detector
from affordance_perception.model.folder import read_spec
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.presets import preset
from affordance_perception.model.spec import ModelSpec
from affordance_perception.structures.arrays import Rgb

Contender = Callable[[Rgb], object]
OBJECTS = 5


def mask_rcnn(device: torch.device) -> Contender:
    """The baseline, in eager fp32."""
    sizes = {"min_size": 480, "max_size": 640}
    rules = {"box_detections_per_img": OBJECTS, "box_score_thresh": 0}
    model = maskrcnn_resnet50_fpn(weights_backbone=None, **sizes, **rules).to(device).eval()

    @torch.inference_mode()
    def run(rgb: Rgb) -> object:
        (found,) = model([torch.from_numpy(rgb).to(device).permute(2, 0, 1) / 255])
        return (found["masks"] > 0.5).cpu()

    return run


def affordancenet(device: torch.device, runtime: str) -> Contender:
    spec = ModelSpec(**dict(preset("affordancenet")), vocabulary=read_spec("default").vocabulary)
    spec = spec.changed(selection={"score_threshold": 1e-6, "max_objects": OBJECTS})
    return Detector(AffordanceNetwork(spec, load_pretrained=False).to(device), runtime=runtime)


def yolo(onnx_file: Path, full_precision: bool) -> Contender:
    """Compiled as our own stages are. Each mask is enlarged within its box only."""
    from affordance_perception.inference.runtimes.compiling import CORE
    from affordance_perception.inference.runtimes.open_vino import compiler

    compile_model, _ = compiler(full_precision)
    network = compile_model(CORE.read_model(onnx_file))

    def run(rgb: Rgb) -> object:
        outputs, prototypes = network(torch.from_numpy(cv2.dnn.blobFromImage(rgb, 1 / 255)))
        rows = outputs[0].numpy()
        scores = rows[4:-32].max(0)
        best = np.argpartition(-scores, 50)[:50]  # about as many as pass in a trained one
        boxes = box_convert(torch.from_numpy(rows[:4, best].T), "cxcywh", "xyxy").clamp(min=0)
        masks = []
        for index in nms(boxes, torch.from_numpy(scores[best]), 0.7)[:OBJECTS].tolist():
            x0, y0, x1, y1 = (boxes[index] / 4).int().tolist()
            near = prototypes[0].numpy()[:, y0 : y1 + 1, x0 : x1 + 1]
            logits = np.einsum("c,chw->hw", rows[-32:, best[index]], near)
            masks.append(cv2.resize(logits, None, fx=4, fy=4) > 0)
        return masks

    return run


def ultralytics(weights: Path, device: torch.device) -> Contender:
    """A trained YOLO through its own package, in fp16 on a GPU as our `cuda-graphs` is."""
    from ultralytics import YOLO

    model = YOLO(weights.resolve(strict=True))  # it would download a name that is no file

    precision = {"quantize": 16} if device.type == "cuda" else {}

    def run(rgb: Rgb) -> object:
        bgr = cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR)
        return model(bgr, device=device, max_det=OBJECTS, verbose=False, **precision)[0].cpu()

    return run
