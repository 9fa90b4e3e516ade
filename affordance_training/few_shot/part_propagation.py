"""Transfers an example's parts to other detections of the same object, by self-training.

The detections that look most like the labelled ones come first, and then serve as examples
themselves. In this way a part is followed while its object rotates.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from affordance_perception.progress import progress
from affordance_perception.structures.arrays import Array, Rgb
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.labelling.teachers import Teachers
from affordance_training.labelling.transfer import Example, PartClassifier, describe_example

_ROUNDS, _MOST_LEARNT = 8, 40


def with_parts(
    name: str,
    examples: Sequence[ImageRecord],
    detections: Sequence[tuple[Rgb, Instance]],
    teachers: Teachers,
) -> list[Instance]:
    """Takes outlined objects of one class. An object with uncertain parts loses its outline."""
    given = [
        describe_example(image.read(), each, teachers, quarters)
        for image in examples
        for each in image.instances
        if each.class_name == name and each.parts and not each.ignore
        for quarters in range(4)
    ]
    objects = [instance for _, instance in detections]
    if not (given and detections):
        return objects
    described = (describe_example(*each, teachers) for each in progress(detections, "Features"))
    looks = np.array(list(map(_look, described)))
    likeness = (looks @ np.array(list(map(_look, given))).T).max(1)
    learnt, waiting = deque[Example](maxlen=_MOST_LEARNT), list(range(len(detections)))
    each_round = -(-len(detections) // _ROUNDS)
    for _ in progress(range(0, len(detections), each_round), "Parts"):
        classifier = PartClassifier(given + list(learnt), convex=())
        waiting.sort(key=lambda index: -likeness[index])
        chosen, waiting = waiting[:each_round], waiting[each_round:]
        for index in chosen:
            rgb = detections[index][0]
            objects[index] = classifier.label(rgb, objects[index], (), teachers)
            if objects[index].parts:
                learnt.append(describe_example(rgb, objects[index], teachers))
                np.maximum(likeness, looks @ looks[index], out=likeness)
    return [each if each.parts else replace(each, outline=None) for each in objects]


def _look(example: Example) -> Array:
    mean = sum(example.cover.values()) @ example.features
    return np.asarray(mean / np.linalg.norm(mean))
