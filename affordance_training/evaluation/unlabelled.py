"""Where an image's labels are silent, so that a prediction there is neither right nor wrong."""

from collections.abc import Iterable

import numpy as np

from affordance_perception.model.vocabulary import OBJECT
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import window_of
from affordance_perception.structures.result import Result
from affordance_training.data.records import ImageRecord, Instance


def covered_by(instances: Iterable[Instance], image: ImageRecord) -> Array:
    """bool: their outlines, and the boxes of those that have none."""
    pixels = np.zeros((image.height, image.width), bool)
    for each in instances:
        box = np.clip(each.box, 0, None).round().tolist()
        pixels[each.outline.decode() if each.outline else window_of(box)] = True
    return pixels


def unlabelled_pixels(image: ImageRecord, result: Result, by_name: bool) -> Array:
    """bool: the void, and detections beside the labelled objects that may be real all the same.

    With `by_name`, a detection is excused if its own class is not completely labelled.
    Without it, the class `object` must not be completely labelled either.
    """
    labelled = covered_by(image.instances, image)
    for part in image.loose_parts:
        labelled |= part.mask.decode()
    pixels = np.zeros_like(labelled)
    for each in result.objects:
        is_judged = image.is_complete_for(each.class_name) or (
            not by_name and image.is_complete_for(OBJECT)
        )
        own = each.mask > 0
        if not is_judged and 2 * labelled[each.window][own].sum() < own.sum():
            pixels[each.window] |= own & ~labelled[each.window]
    return pixels | image.void.decode() if image.void else pixels
