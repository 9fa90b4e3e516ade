"""Whether tools get their handles and blades, and plain objects get none, under any class name."""

from collections import Counter
from typing import Any

import numpy as np
import torch
from torchvision.ops import box_iou

from affordance_perception.model.vocabulary import BLADE, BODY
from affordance_perception.structures.boxes import Box
from affordance_perception.structures.result import Result
from affordance_training.evaluation.bootstrap import ratio

HANDLE = "grasp"
GRIPPED = HANDLE, "w-grasp", BODY
"""The affordances on which a gripper may close."""
_LEAST_IOU = 0.5


class ToolPointScores:
    """The labels at one point on each tool's handle and one on its blade."""

    def __init__(self) -> None:
        self._handles, self._blades = Counter[str](), Counter[str]()

    def add(self, handle: tuple[int, int], blade: tuple[int, int], result: Result) -> None:
        for counts, (x, y) in ((self._handles, handle), (self._blades, blade)):
            counts[result.affordances[result.labels[y, x]]] += 1

    def summary(self) -> dict[str, Any]:
        handles, blades = self._handles, self._blades
        return {
            "handle_as_grasp": ratio(handles[HANDLE], handles.total()),
            "blade_as_cut": ratio(blades[BLADE], blades.total()),
            "blade_as_grip": ratio(sum(blades[name] for name in GRIPPED), blades.total()),
            "handles": dict(handles),
            "blades": dict(blades),
        }


class PlainObjectScores:
    """The shares of the detected plain objects that are given a blade or a handle.

    A missed object is left out, so that a detector does not gain by finding fewer.
    """

    def __init__(self) -> None:
        self._parts: list[set[str]] = []

    def add(self, plain_boxes: list[Box], result: Result) -> None:
        if plain_boxes and result.objects:
            found = torch.tensor([each.box for each in result.objects])
            for overlaps in box_iou(torch.tensor(plain_boxes), found).numpy():
                if overlaps.max() >= _LEAST_IOU:
                    parts = result.objects[int(np.argmax(overlaps))].parts
                    self._parts.append({part.affordance for part in parts})

    def summary(self) -> dict[str, Any]:
        count = len(self._parts)
        return {
            "objects": count,
            "with_cut": ratio(sum(BLADE in each for each in self._parts), count),
            "with_grasp": ratio(sum(HANDLE in each for each in self._parts), count),
        }
