"""Results with known masks and boxes."""

import cv2
import numpy as np

from affordance_perception.model.vocabulary import Vocabulary
from affordance_perception.structures.result import DetectedObject, Part, Result

VOCABULARY = Vocabulary(
    objects=("background", "knife", "bowl"),
    affordances=("background", "contain", "cut", "grasp"),
    parts={"knife": ("cut", "grasp"), "bowl": ("contain",)},
    priority=("cut", "grasp", "contain"),
)


def object_from(labels, class_name="knife", score=0.9, instance=1):
    """Takes a whole-image map of affordance ids. Each id's largest patch becomes a part."""
    x, y, width, height = cv2.boundingRect(labels)
    parts = []
    for id_ in np.unique(labels[labels > 0]):
        pixels = (labels == id_).astype(np.uint8)
        pixel = cv2.minMaxLoc(cv2.distanceTransform(pixels, cv2.DIST_L2, 3))[3]
        parts.append(Part(VOCABULARY.affordances[id_], 1.0, int(pixels.sum()), pixel))
    box, mask = (x, y, x + width, y + height), labels[y : y + height, x : x + width]
    class_id = VOCABULARY.objects.index(class_name)
    return DetectedObject(instance, class_id, class_name, score, box, mask, tuple(parts))


def box_object(box, class_name="knife", score=0.9):
    mask = np.zeros((int(box[3] - box[1]), int(box[2] - box[0])), np.uint8)
    return DetectedObject(1, VOCABULARY.objects.index(class_name), class_name, score, box, mask, ())


def result_of(*objects, size=(640, 480)):
    return Result(*size, VOCABULARY.affordances, objects)
