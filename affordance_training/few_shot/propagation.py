"""From a few LabelMe files and unlabelled frames to more LabelMe files."""

import logging
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

import numpy as np
from scipy.ndimage import distance_transform_edt

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import load_model
from affordance_perception.model.vocabulary import BODY
from affordance_perception.progress import progress
from affordance_perception.recording.labelme_files import Drawing, save_frame, write_labelme
from affordance_perception.structures.frame import Frame
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.engine.exemplars import read_exemplars
from affordance_training.engine.recipe import Recipe
from affordance_training.engine.sources import Source
from affordance_training.engine.vocabulary import vocabulary_of
from affordance_training.engine.weight_transfer import widened
from affordance_training.few_shot.matching import find_again
from affordance_training.few_shot.part_propagation import with_parts
from affordance_training.labelling.keyframes import keyframes
from affordance_training.labelling.outlines import outlined
from affordance_training.labelling.review import Review
from affordance_training.labelling.teachers import Teachers

_log = logging.getLogger(__name__)


def propagate(
    examples: Sequence[ImageRecord],
    classes: Collection[str],
    frames: Iterable[Frame],
    most_frames: int,
    model: str,
    teachers: Teachers,
    out: Path,
) -> int:
    """Writes the examples and each frame that shows their objects. Returns how many frames do."""
    parent = load_model(model)
    if not parent.spec.architecture.class_agnostic:
        raise AffordanceError(f"{model} finds only its own classes; leave --model out")
    recipe = Recipe(init=model, classes=list(classes), sources=[Source(path="")])
    network = widened(parent, vocabulary_of(recipe, examples, parent.spec.vocabulary))
    chosen = keyframes(
        progress(frames, "Choosing frames"), (each.read() for each in examples), most_frames
    )
    _log.info("Looking in %d frames that differ from each other", len(chosen))
    images, exemplars = [each.rgb for each in chosen], read_exemplars(model)
    found = find_again(network.to(teachers.device), examples, classes, images, exemplars)
    objects = [
        [outlined(rgb, each, Review(), teachers) for each in boxed]
        for rgb, boxed in zip(progress(images, "Outlines"), found, strict=True)
    ]
    for name in classes:
        places = [
            (row, column)
            for row, own in enumerate(objects)
            for column, each in enumerate(own)
            if each.class_name == name and each.outline
        ]
        detections = [(images[row], objects[row][column]) for row, column in places]
        labelled = with_parts(name, examples, detections, teachers)
        for (row, column), instance in zip(places, labelled, strict=True):
            objects[row][column] = instance

    count = 0
    for frame, own in zip(chosen, objects, strict=True):
        # An object without a label would be taught as background, so its frame is left out.
        if own and all(each.outline for each in own):
            _write(frame, map(_drawing, own), out)
            count += 1
    for each in (each for each in examples if count and each.labels):
        drawn = (_drawing(i) for i in each.instances if i.outline and not i.ignore)
        if each.path.parent.resolve() != out.resolve() and all(i.outline for i in each.instances):
            _write(Frame(f"{each.path.stem}.example", each.read()), drawn, out)
    return count


def _drawing(instance: Instance) -> Drawing:
    """LabelMe cannot mark a pixel as uncertain, so it gets the label of the nearest certain one."""
    assert instance.outline
    outline, parts = instance.outline.decode(), instance.parts or ()
    names = list(dict.fromkeys([BODY, *(part.affordances[0] for part in parts)]))
    labels = outline.astype(np.uint8)
    if instance.doubtful:
        labels[instance.doubtful.decode()] = 0
    for part in parts:
        labels[part.mask.decode()] = 1 + names.index(part.affordances[0])
    nearest = distance_transform_edt(labels == 0, return_distances=False, return_indices=True)
    labels = labels[tuple(nearest)] * outline
    return instance.class_name, {name: labels == n for n, name in enumerate(names, 1)}


def _write(frame: Frame, objects: Iterable[Drawing], out: Path) -> None:
    write_labelme(save_frame(frame, out), frame.rgb.shape[1], frame.rgb.shape[0], objects)
