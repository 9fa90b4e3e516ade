"""Known masks as the Result that a perfect detector would give."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject, Part, Result


def result_from_masks(
    objects: Sequence[tuple[str, Mapping[str, Array]]], width: int, height: int
) -> Result:
    """Takes each object's class, and a whole-image bool mask for each of its affordances."""
    names = ("background", *sorted({name for _, masks in objects for name in masks}))
    found = []
    for instance, (class_name, masks) in enumerate(objects, 1):
        labels, parts = np.zeros((height, width), np.uint8), []
        for name in sorted(masks):
            labels[masks[name]] = names.index(name)
        x0, y0, across, down = cv2.boundingRect(labels)
        labels = labels[y0 : y0 + down, x0 : x0 + across]
        for name in sorted(masks) * bool(across):
            _, patches = cv2.connectedComponents((labels == names.index(name)).view(np.uint8))
            areas = np.bincount(patches.ravel())[1:]
            for index in np.argsort(-areas):
                framed = np.pad(patches == index + 1, 1).view(np.uint8)
                x, y = cv2.minMaxLoc(cv2.distanceTransform(framed, cv2.DIST_L2, 3))[3]
                parts.append(Part(name, 1.0, int(areas[index]), (x0 + x - 1, y0 + y - 1)))
        if parts:
            box = x0, y0, x0 + across, y0 + down
            found.append(DetectedObject(instance, 1, class_name, 1.0, box, labels, tuple(parts)))
    return Result(width, height, names, tuple(found))
