"""From the network's detections to the objects of a Result: mask NMS, pasting, and then parts."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor

from affordance_perception.inference.mask_nms import mask_nms
from affordance_perception.inference.parts import find_parts
from affordance_perception.inference.pasting import PastedMasks, paste
from affordance_perception.model.boxes import constant
from affordance_perception.model.outputs import Detections
from affordance_perception.model.spec import ModelSpec
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject, Part


@dataclass(frozen=True)
class Assembly:
    """Everything that has to come from the device. `objects` does the rest on the host."""

    spec: ModelSpec
    rows: list[list[float]]
    """For each object: its score, class id, box and window."""
    masks: PastedMasks
    confidence: Array
    """For each mask, on its own coarse grid: the probability of its most likely affordance."""

    @classmethod
    def of(
        cls, found: Detections, size: tuple[int, int], spec: ModelSpec, priority: Sequence[str]
    ) -> "Assembly":
        """`size` is the width and height of the grid that the detections are on."""

        def strengths(order: Sequence[str]) -> Tensor:
            names = spec.vocabulary.affordances[1:]
            places = [0, *(len(order) - order.index(name) for name in names)]
            return constant(places, found.class_ids)

        if spec.selection.mask_nms and len(found.scores) > 1:
            usual = strengths(spec.vocabulary.priority)  # a user's order must not drop an object
            found = found[mask_nms(found.masks, found.windows, usual, spec.selection)]
        masks = paste(
            found.masks,
            found.windows[: len(found.masks.logits)],
            size,
            strengths(priority),
            robust=spec.architecture.affordance_head.resizing == "robust",
            least_lead=spec.selection.least_logit_lead,
        )
        columns = found.scores, found.class_ids, found.boxes, found.windows
        confidence = found.masks.probabilities[:, 1:].amax(1).cpu().numpy()
        return cls(spec, torch.column_stack(columns).tolist(), masks, confidence)

    def objects(self) -> tuple[DetectedObject, ...]:
        spec, objects = self.spec, list[DetectedObject]()
        for index, (score, class_id, *corners) in enumerate(self.rows):
            left, top, right, bottom = map(int, corners[4:])
            mask = self.masks.labels(index, np.s_[top:bottom, left:right])
            parts: tuple[Part, ...] = ()
            if has_mask := index < len(self.confidence):
                mask, parts = find_parts(mask, self.confidence[index], (left, top), spec)
            # A class-agnostic model finds an object by its pixels: with none, there is no object.
            if parts or not has_mask or not spec.architecture.class_agnostic:
                x0, y0, x1, y1 = _box_in(mask, np.subtract(corners[:4], [left, top] * 2))
                box = left + x0, top + y0, left + x1, top + y1
                named = int(class_id), spec.vocabulary.objects[int(class_id)]
                own = mask[y0:y1, x0:x1].copy()
                objects.append(DetectedObject(len(objects) + 1, *named, score, box, own, parts))
        return tuple(objects)


def _box_in(mask: Array, box: Array) -> tuple[int, ...]:
    """The box in whole pixels of the mask, grown to hold any tip that the box head cut off."""
    size, box = np.array(mask.shape[::-1]), np.rint(box).astype(int)
    low = box[:2].clip(0, size - 1)
    high, (x, y, width, height) = box[2:].clip(low + 1, size), cv2.boundingRect(mask)
    if width:
        low, high = np.minimum(low, (x, y)), np.maximum(high, (x + width, y + height))
    return *low.tolist(), *high.tolist()
