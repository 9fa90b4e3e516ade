"""An example's parts, carried to other sightings of its object by self-training.

The sightings that look most like what is labelled come first, and then serve as examples, so a part
is followed as its object turns.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from affordance_perception.structures.arrays import Array, Rgb
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.labelling.teachers import Teachers
from affordance_training.labelling.transfer import Example, PartClassifier, describe_example

_ROUNDS, _MOST_LEARNT = 8, 40


def with_parts(
    name: str,
    examples: Sequence[ImageRecord],
    sightings: Sequence[tuple[Rgb, Instance]],
    teachers: Teachers,
) -> list[Instance]:
    """Takes outlined objects of one class. One whose parts are in doubt loses its outline too."""
    given = [
        describe_example(picture.read(), each, teachers, quarters)
        for picture in examples
        for each in picture.instances
        if each.class_name == name and each.parts and not each.ignore
        for quarters in range(4)
    ]
    objects = [instance for _, instance in sightings]
    if not (given and sightings):
        return objects
    looks = np.array([_look(describe_example(*each, teachers)) for each in sightings])
    likeness = (looks @ np.array(list(map(_look, given))).T).max(1)
    learnt, waiting = deque[Example](maxlen=_MOST_LEARNT), list(range(len(sightings)))
    each_round = -(-len(sightings) // _ROUNDS)
    while waiting:
        classifier = PartClassifier(given + list(learnt), convex=())
        waiting.sort(key=lambda index: -likeness[index])
        chosen, waiting = waiting[:each_round], waiting[each_round:]
        for index in chosen:
            rgb = sightings[index][0]
            objects[index] = classifier.label(rgb, objects[index], (), teachers)
            if objects[index].parts:
                learnt.append(describe_example(rgb, objects[index], teachers))
                np.maximum(likeness, looks @ looks[index], out=likeness)
    return [each if each.parts else replace(each, outline=None) for each in objects]


def _look(example: Example) -> Array:
    mean = sum(example.cover.values()) @ example.features
    return np.asarray(mean / np.linalg.norm(mean))
