"""Pretrained networks that propose boxes (DETR) and outlines (SAM), and describe parts (DINOv2).

Each loads on first use, so a resumed run that needs none starts at once.
"""

from functools import cached_property
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor
from torchvision.ops import batched_nms, box_convert

from affordance_perception.hub import keep_hub_quiet
from affordance_perception.model.backbones import Backbone
from affordance_perception.model.spec import BackboneSpec
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.boxes import Box
from affordance_training.disk_cache import DiskCache
from affordance_training.precision import computes_in_bf16

_DETR = "facebook/detr-resnet-50"
_SAM = "facebook/sam2.1-hiera-tiny"
PART_TEACHER = "vit_small_patch14_dinov2.lvd142m"
_MEAN, _STD = torch.tensor([0.485, 0.456, 0.406]), torch.tensor([0.229, 0.224, 0.225])
# SAM sees one object's surroundings at a time, so a seventh of its usual pixels is enough.
# A small crop needs fewer still, which takes a third of the time.
_SAM_SIDE, _SMALL_SAM_SIDE, _SMALL_CROP = 384, 224, 144
_DINO_PATCH, _DINO_PATCHES = 14, 256


def crop_window(box: Box, shape: tuple[int, ...], margin: float) -> tuple[slice, slice]:
    """Rows and columns of a box, widened by a share of its longer side, inside the image."""
    x0, y0, x1, y1 = box
    pad = margin * max(x1 - x0, y1 - y0) + 2
    return (
        slice(max(0, int(y0 - pad)), min(shape[0], int(y1 + pad) + 1)),
        slice(max(0, int(x0 - pad)), min(shape[1], int(x1 + pad) + 1)),
    )


def border_of(pixels: Array) -> Array:
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


class Teachers:
    def __init__(
        self, device: torch.device, cache: DiskCache, part_teacher: str = PART_TEACHER
    ) -> None:
        """`part_teacher` is the timm name of a DINOv2-S or DINOv2-B."""
        self.device, self._cache, self._part_teacher = device, cache, part_teacher
        self._sams: dict[int, Any] = {}

    def boxes(self, rgb: Rgb, long_side: int) -> list[tuple[str, float, Box]]:
        """COCO class names, scores from 0.2, and boxes, best first."""
        found = self._cache(lambda: self._detect(rgb, long_side), _DETR, rgb, long_side)
        return [
            (str(name), float(score), tuple(box.tolist()))
            for name, score, box in zip(
                found["names"], found["scores"], found["boxes"], strict=True
            )
        ]

    def outline(self, rgb: Rgb, box: Box) -> Array:
        """The mask of the object in a box, at the size of the image."""
        rows, columns = window = crop_window(box, rgb.shape, 0.3)
        crop, prompt = rgb[window], np.round(np.subtract(box, [columns.start, rows.start] * 2))
        side = _SAM_SIDE if max(crop.shape) > _SMALL_CROP else _SMALL_SAM_SIDE
        teacher = _SAM if side == _SAM_SIDE else f"{_SAM} at {side}"
        mask = self._cache(lambda: self._segment(crop, prompt, side), teacher, crop, prompt)["mask"]
        if border_of(mask).mean() > 0.3:
            # Given a box that fills its view, SAM outlines the background. So widen the view.
            pad = max(crop.shape) // 4
            fill = np.median(border_of(crop), axis=0).tolist()
            wide = cv2.copyMakeBorder(crop, pad, pad, pad, pad, cv2.BORDER_CONSTANT, value=fill)
            answer = self._cache(
                lambda: self._segment(wide, prompt + pad, side), teacher, wide, prompt
            )
            mask = answer["mask"][pad:-pad, pad:-pad]
        outline = np.zeros(rgb.shape[:2], bool)
        outline[window] = mask
        return outline

    def features(self, crop: Rgb) -> Array:
        """Unit-length patch features, [rows, columns, channels], that cover the crop."""
        answer = self._cache(lambda: self._describe(crop), self._part_teacher, crop)
        return answer["features"].astype(np.float32)

    @torch.inference_mode()
    def _detect(self, rgb: Rgb, long_side: int) -> dict[str, Array]:
        height, width = rgb.shape[:2]
        scale = long_side / max(height, width)
        output = self._run(
            self._detr, self._tensor(rgb, round(width * scale), round(height * scale))
        )
        scores, ids = output.logits[0].float().cpu().softmax(-1)[:, :-1].max(-1)
        boxes = box_convert(output.pred_boxes[0].float().cpu(), "cxcywh", "xyxy").clamp(0, 1)
        keep = batched_nms(boxes, scores, ids, 0.6)
        keep = keep[scores[keep] >= 0.2]
        return {
            "names": np.array([self._detr.config.id2label[id_] for id_ in ids[keep].tolist()], str),
            "scores": scores[keep].numpy(),
            "boxes": boxes[keep].numpy() * [width, height, width, height],
        }

    @torch.inference_mode()
    def _segment(self, crop: Rgb, box: Array, side: int) -> dict[str, Array]:
        height, width = crop.shape[:2]
        prompt = torch.tensor(box / [width, height, width, height] * side).float()
        output = self._run(
            self._sam(side),
            self._tensor(crop, side, side),
            input_boxes=prompt[None, None].to(self.device),
            multimask_output=False,
        )
        return {
            "mask": cv2.resize(output.pred_masks[0, 0, 0].float().cpu().numpy(), (width, height))
            > 0
        }

    @torch.inference_mode()
    def _describe(self, crop: Rgb) -> dict[str, Array]:
        height, width = crop.shape[:2]
        scale = (_DINO_PATCHES / (height * width)) ** 0.5
        rows, columns = (min(max(round(side * scale), 4), 26) for side in (height, width))
        image = self._tensor(crop, columns * _DINO_PATCH, rows * _DINO_PATCH)
        features = torch.nn.functional.normalize(self._run(self._dino, image)[0].float(), dim=0)
        return {"features": features.permute(1, 2, 0).half().cpu().numpy()}

    def _run(self, network: Any, pixels: Tensor, **inputs: Any) -> Any:
        with torch.autocast(self.device.type, torch.bfloat16, computes_in_bf16(self.device)):
            return network(pixels, **inputs)

    def _tensor(self, rgb: Rgb, width: int, height: int) -> Tensor:
        method = cv2.INTER_AREA if width < rgb.shape[1] else cv2.INTER_CUBIC
        resized = cv2.resize(rgb, (max(width, 32), max(height, 32)), interpolation=method)
        pixels = (torch.from_numpy(resized) / 255 - _MEAN) / _STD
        return pixels.permute(2, 0, 1)[None].to(self.device)

    @cached_property
    def _detr(self) -> Any:
        return self._pretrained(self._transformers.DetrForObjectDetection, _DETR)

    def _sam(self, side: int) -> Any:
        if side not in self._sams:
            config = self._transformers.Sam2Config.from_pretrained(_SAM)
            config.prompt_encoder_config.image_size = side
            config.vision_config.backbone_feature_sizes = [[side // s] * 2 for s in (4, 8, 16)]
            self._sams[side] = self._pretrained(self._transformers.Sam2Model, _SAM, config=config)
        return self._sams[side]

    @cached_property
    def _dino(self) -> Any:
        spec = BackboneSpec(
            name=self._part_teacher, layers=(8, 11), stride=_DINO_PATCH, frozen=True
        )
        return Backbone(spec, load_pretrained=True).to(self.device).eval()

    @cached_property
    def _transformers(self) -> Any:
        import transformers

        keep_hub_quiet()
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        return transformers

    def _pretrained(self, kind: Any, name: str, **options: Any) -> Any:
        return kind.from_pretrained(name, **options).to(self.device).eval()
