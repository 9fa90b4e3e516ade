"""Makes a reviewed, model-labelled dataset from photographs."""

import logging
import os
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.progress import progress
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.boxes import long_side
from affordance_training.data.coco import check_replaceable, write_coco
from affordance_training.data.masks import Mask
from affordance_training.data.names import translate
from affordance_training.data.readers import DATASET_FILE, VALIDATION_FILE, read_splits
from affordance_training.data.records import ImageRecord, Instance, PartAnnotation, Region
from affordance_training.labelling.corrections import Corrections
from affordance_training.labelling.outlines import disjoint, outlined
from affordance_training.labelling.proposals import Proposer
from affordance_training.labelling.review import Review, matches
from affordance_training.labelling.teachers import Teachers, crop_window
from affordance_training.labelling.transfer import PartClassifier, describe_example

_DESCRIPTION = "Model-labelled with `affordance label`"
_LEAST_SIDE, _LEAST_EXAMPLE_SIDE, _EXAMPLES_FROM_A_SET = 28, 60, 14
_OWN_EXAMPLES = 40
_log = logging.getLogger(__name__)


class Labeller:
    def __init__(
        self, classes: Collection[str], review: Review, teachers: Teachers, proposer: Proposer
    ) -> None:
        self._classes, self._review = classes, review
        self._teachers, self._propose = teachers, proposer

    def run(
        self,
        pictures: Sequence[ImageRecord],
        examples: Sequence[Sequence[ImageRecord]],
        out: Path,
        corrections: Corrections | None = None,
    ) -> list[AffordanceError]:
        """Writes the dataset, and returns the faults of the images that it left out.

        Corrected objects serve as examples. `correct_dataset` writes the corrections themselves.
        """
        review, faults, outlined_pictures = self._review, [], []
        review.check_against(pictures)
        for file in (DATASET_FILE, VALIDATION_FILE):
            check_replaceable(out / file, _DESCRIPTION)
        for picture in progress(list(filter(review.wants, pictures)), "Outlines"):
            try:
                outlined_pictures.append(self._with_outlines(translate(picture, self._classes)))
            except AffordanceError as error:
                faults.append(error)

        corrected = (corrections or Corrections()).applied_to(outlined_pictures)
        own = [picture for picture in corrected if not matches(picture, review.validation)]
        given = [[translate(picture, self._classes) for picture in each] for each in examples]
        lacking = {
            each.class_name
            for picture in outlined_pictures
            for each in picture.instances
            if self._lacks_parts(picture, each)
        }
        classifiers = self._classifiers(lacking - {*review.bare, *review.uniform}, [own, *given])
        done = [self._with_parts(p, classifiers) for p in progress(outlined_pictures, "Parts")]

        for file, held_out in ((DATASET_FILE, False), (VALIDATION_FILE, True)):
            split = [picture for picture in done if matches(picture, review.validation) == held_out]
            write_coco(out / file, split, _DESCRIPTION)
        return faults

    def _with_outlines(self, picture: ImageRecord) -> ImageRecord:
        review, rgb = self._review, picture.read()
        picture = review.corrected(picture) or picture
        if not picture.instances and picture.complete_for == frozenset():
            picture = self._propose(picture, rgb)
        elif matches(picture, review.incomplete):
            picture = replace(picture, complete_for=frozenset())
        if matches(picture, review.complete):
            picture = replace(picture, complete_for=None)
        if matches(picture, review.boxes_only):
            return picture
        boxed = [each for each in picture.instances if self._wanted(each) and not each.outline]
        made = iter(disjoint([outlined(rgb, each, review, self._teachers) for each in boxed]))
        instances = (next(made) if each in boxed else each for each in picture.instances)
        return replace(picture, instances=tuple(instances))

    def _classifiers(
        self, names: Collection[str], datasets: Sequence[Sequence[ImageRecord]]
    ) -> dict[str, PartClassifier]:
        chosen = []
        for dataset in datasets:
            by_class = defaultdict(list)
            # Shuffled by name, so that the choice, and so the teachers' cache, outlasts an edit.
            for picture in sorted(dataset, key=lambda each: crc32(os.fsencode(each.path.name))):
                for each in (
                    i for i in picture.instances if i.class_name in names and not i.ignore
                ):
                    example = each if each.parts else _region_example(picture, each)
                    if example and long_side(example.box) >= _LEAST_EXAMPLE_SIDE:
                        by_class[each.class_name].append((picture, example))
            for found in by_class.values():  # a few of each set, so that none outweighs the others
                found.sort(key=lambda pair: pair[1].doubtful is not None)  # drawn ones first
                chosen += found[: _OWN_EXAMPLES if dataset is datasets[0] else _EXAMPLES_FROM_A_SET]
        examples = defaultdict(list)
        for picture, each in progress(chosen, "Examples"):
            examples[each.class_name].append(describe_example(picture.read(), each, self._teachers))
        if missing := sorted(set(names) - set(examples)):
            _log.warning("No example shows the parts of %s: outlines only", ", ".join(missing))
        return {
            name: PartClassifier(found, self._review.convex) for name, found in examples.items()
        }

    def _lacks_parts(self, picture: ImageRecord, instance: Instance) -> bool:
        is_open = self._wanted(instance) and bool(instance.outline) and instance.parts is None
        return is_open and not matches(picture, self._review.no_parts)

    def _with_parts(
        self, picture: ImageRecord, classifiers: dict[str, PartClassifier]
    ) -> ImageRecord:
        read = cache(picture.read)
        instances = (
            self._labelled(picture, read, each, classifiers)
            if self._lacks_parts(picture, each)
            else each
            for each in picture.instances
        )
        return replace(picture, instances=tuple(instances))

    def _labelled(
        self,
        picture: ImageRecord,
        read: Callable[[], Rgb],
        instance: Instance,
        classifiers: dict[str, PartClassifier],
    ) -> Instance:
        assert instance.outline
        if instance.class_name in self._review.bare:
            return replace(instance, parts=())
        if affordance := self._review.uniform.get(instance.class_name):
            return replace(instance, parts=(PartAnnotation((affordance,), instance.outline),))
        classifier = classifiers.get(instance.class_name)
        if not classifier or long_side(instance.box) < _LEAST_SIDE:
            return instance
        return classifier.label(read(), instance, _regions_on(picture, instance), self._teachers)

    def _wanted(self, instance: Instance) -> bool:
        is_named = instance.class_name in (*self._classes, *self._review.bare)
        return is_named and not instance.ignore and self._review.covers(instance)


def correct_dataset(out: Path, corrections: Corrections) -> None:
    """Applies corrections to a dataset that a `Labeller` wrote."""
    dataset = read_splits(out).whole()
    pictures, count = corrections.applied_to(dataset.train + dataset.val), len(dataset.train)
    write_coco(out / DATASET_FILE, pictures[:count], _DESCRIPTION)
    write_coco(out / VALIDATION_FILE, pictures[count:], _DESCRIPTION)


def _regions_on(picture: ImageRecord, instance: Instance) -> list[Region]:
    """The given regions that lie on this object, cut to its box."""
    regions = []
    for region in (each for each in picture.regions if each.class_name == instance.class_name):
        pixels = np.zeros((picture.height, picture.width), bool)
        window = crop_window(instance.box, pixels.shape, 0.03)
        pixels[window] = region.part.mask.decode()[window]
        if instance.outline and (pixels & instance.outline.decode()).sum() > 0.3 * pixels.sum():
            regions.append(replace(region, part=replace(region.part, mask=Mask.encode(pixels))))
    return regions


def _region_example(picture: ImageRecord, instance: Instance) -> Instance | None:
    parts = tuple(r.part for r in _regions_on(picture, instance) if len(r.part.affordances) == 1)
    return replace(instance, outline=None, parts=parts) if parts else None
