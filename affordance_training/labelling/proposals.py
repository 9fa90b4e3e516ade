"""Boxes for the objects in a photograph that has none."""

from collections.abc import Callable, Collection
from dataclasses import replace

import cv2
import numpy as np
import torch
from torchvision.ops import box_iou

from affordance_perception.inference import Detector
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.boxes import Box
from affordance_training.data.names import known_name
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.labelling.teachers import Teachers, border_of

Proposer = Callable[[ImageRecord, Rgb], ImageRecord]
"""Boxes with a low score become ignored regions. Only a review can mark a scene as complete."""

_SURE, _SURE_OF_SUBJECT = 0.9, 0.6
_SCENERY = {"person", "dining table", "oven", "sink", "bed", "couch", "chair", "refrigerator"}
_PORTRAIT_SIDE, _SCENE_SIDE = 400, 768


def propose_with_model(image: ImageRecord, rgb: Rgb, detector: Detector) -> ImageRecord:
    """Boxes from a model of ours, which can know classes that DETR does not."""
    instances = []
    for each in detector(rgb).objects:
        least = _SURE_OF_SUBJECT if each.class_name == image.subject else _SURE
        instances.append(Instance(each.class_name, each.box, ignore=each.score < least))
    return replace(image, instances=tuple(instances))


def propose(
    image: ImageRecord, rgb: Rgb, classes: Collection[str], teachers: Teachers
) -> ImageRecord:
    subject = image.subject if image.subject in classes else None
    if subject and not image.regions and (box := _box_on_plain_background(rgb)):
        return replace(image, instances=(Instance(subject, box),), complete_for=None)

    found = [
        (known_name(name, classes), score, box)
        for name, score, box in teachers.boxes(rgb, _PORTRAIT_SIDE if subject else _SCENE_SIDE)
    ]
    objects = [each for each in found if each[0] not in _SCENERY]
    if subject and objects and not any(name == subject for name, _, _ in found):
        # DETR has no word for a drill or a pan, but it boxes them under another name.
        _, _, box = max(objects, key=lambda each: each[1] * _area(each[2]) ** 0.5)
        found.insert(0, (subject, 1.0, box))

    instances: list[Instance] = []
    for name, score, box in sorted(found, key=lambda each: each[0] != subject):
        if any(_iou(box, other.box) > 0.6 for other in instances):
            continue
        sure = score >= (_SURE_OF_SUBJECT if name == subject else _SURE)
        if sure or name in classes:
            instances.append(Instance(name, box, ignore=not sure))
    return replace(image, instances=tuple(instances))


def _box_on_plain_background(rgb: Rgb) -> Box | None:
    """The box of a lone object on an even background, as in a product photograph."""
    smooth = cv2.GaussianBlur(rgb, (3, 3), 0).astype(np.int16)
    border = border_of(smooth)
    background = np.median(border, axis=0)
    if (np.abs(border - background).max(1) < 8).mean() < 0.85:
        return None
    differs = (np.abs(smooth - background).max(2) > 12).astype(np.uint8)
    joined = cv2.morphologyEx(differs, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
    stats = cv2.connectedComponentsWithStats(joined)[2][1:]
    if not len(stats) or stats[:, 4].max() < 0.85 * stats[:, 4].sum():
        return None
    x, y, width, height, _ = stats[stats[:, 4].argmax()].tolist()
    return x, y, x + width, y + height


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def _iou(first: Box, second: Box) -> float:
    return float(box_iou(torch.tensor([first]), torch.tensor([second])))
