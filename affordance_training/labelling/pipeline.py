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
        images: Sequence[ImageRecord],
        examples: Sequence[Sequence[ImageRecord]],
        out: Path,
        corrections: Corrections | None = None,
    ) -> list[AffordanceError]:
        """Writes the dataset, and returns the faults of the images that it left out.

        Corrected objects serve as examples. `correct_dataset` writes the corrections themselves.
        """
        review, faults, outlined_images = self._review, [], []
        review.check_against(images)
        for file in (DATASET_FILE, VALIDATION_FILE):
            check_replaceable(out / file, _DESCRIPTION)
        for image in progress(list(filter(review.wants, images)), "Outlines"):
            try:
                outlined_images.append(self._with_outlines(translate(image, self._classes)))
            except AffordanceError as error:
                faults.append(error)

        corrected = (corrections or Corrections()).applied_to(outlined_images)
        own = [image for image in corrected if not matches(image, review.validation)]
        given = [[translate(image, self._classes) for image in each] for each in examples]
        lacking = {
            each.class_name
            for image in outlined_images
            for each in image.instances
            if self._lacks_parts(image, each)
        }
        classifiers = self._classifiers(lacking - {*review.bare, *review.uniform}, [own, *given])
        done = [self._with_parts(p, classifiers) for p in progress(outlined_images, "Parts")]

        for file, held_out in ((DATASET_FILE, False), (VALIDATION_FILE, True)):
            split = [image for image in done if matches(image, review.validation) == held_out]
            write_coco(out / file, split, _DESCRIPTION)
        return faults

    def _with_outlines(self, image: ImageRecord) -> ImageRecord:
        review, rgb = self._review, image.read()
        image = review.corrected(image) or image
        if not image.instances and image.complete_for == frozenset():
            image = self._propose(image, rgb)
        elif matches(image, review.incomplete):
            image = replace(image, complete_for=frozenset())
        if matches(image, review.complete):
            image = replace(image, complete_for=None)
        if matches(image, review.boxes_only):
            return image
        boxed = [each for each in image.instances if self._wanted(each) and not each.outline]
        made = iter(disjoint([outlined(rgb, each, review, self._teachers) for each in boxed]))
        instances = (next(made) if each in boxed else each for each in image.instances)
        return replace(image, instances=tuple(instances))

    def _classifiers(
        self, names: Collection[str], datasets: Sequence[Sequence[ImageRecord]]
    ) -> dict[str, PartClassifier]:
        chosen = []
        for dataset in datasets:
            by_class = defaultdict(list)
            # Shuffled by name, so that the choice, and so the teachers' cache, outlasts an edit.
            for image in sorted(dataset, key=lambda each: crc32(os.fsencode(each.path.name))):
                for each in (i for i in image.instances if i.class_name in names and not i.ignore):
                    example = each if each.parts else _region_example(image, each)
                    if example and long_side(example.box) >= _LEAST_EXAMPLE_SIDE:
                        by_class[each.class_name].append((image, example))
            for found in by_class.values():  # a few of each set, so that none outweighs the others
                found.sort(key=lambda pair: pair[1].doubtful is not None)  # drawn ones first
                chosen += found[: _OWN_EXAMPLES if dataset is datasets[0] else _EXAMPLES_FROM_A_SET]
        examples = defaultdict(list)
        for image, each in progress(chosen, "Examples"):
            examples[each.class_name].append(describe_example(image.read(), each, self._teachers))
        if missing := sorted(set(names) - set(examples)):
            _log.warning("No example shows the parts of %s: outlines only", ", ".join(missing))
        return {
            name: PartClassifier(found, self._review.convex) for name, found in examples.items()
        }

    def _lacks_parts(self, image: ImageRecord, instance: Instance) -> bool:
        is_open = self._wanted(instance) and bool(instance.outline) and instance.parts is None
        return is_open and not matches(image, self._review.no_parts)

    def _with_parts(
        self, image: ImageRecord, classifiers: dict[str, PartClassifier]
    ) -> ImageRecord:
        read = cache(image.read)
        instances = (
            self._labelled(image, read, each, classifiers)
            if self._lacks_parts(image, each)
            else each
            for each in image.instances
        )
        return replace(image, instances=tuple(instances))

    def _labelled(
        self,
        image: ImageRecord,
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
        return classifier.label(read(), instance, _regions_on(image, instance), self._teachers)

    def _wanted(self, instance: Instance) -> bool:
        is_named = instance.class_name in (*self._classes, *self._review.bare)
        return is_named and not instance.ignore and self._review.covers(instance)


def correct_dataset(out: Path, corrections: Corrections) -> None:
    """Applies corrections to a dataset that a `Labeller` wrote."""
    dataset = read_splits(out).whole()
    images, count = corrections.applied_to(dataset.train + dataset.val), len(dataset.train)
    write_coco(out / DATASET_FILE, images[:count], _DESCRIPTION)
    write_coco(out / VALIDATION_FILE, images[count:], _DESCRIPTION)


def _regions_on(image: ImageRecord, instance: Instance) -> list[Region]:
    """The given regions that lie on this object, cut to its box."""
    regions = []
    for region in (each for each in image.regions if each.class_name == instance.class_name):
        pixels = np.zeros((image.height, image.width), bool)
        window = crop_window(instance.box, pixels.shape, 0.03)
        pixels[window] = region.part.mask.decode()[window]
        if instance.outline and (pixels & instance.outline.decode()).sum() > 0.3 * pixels.sum():
            regions.append(replace(region, part=replace(region.part, mask=Mask.encode(pixels))))
    return regions


def _region_example(image: ImageRecord, instance: Instance) -> Instance | None:
    parts = tuple(r.part for r in _regions_on(image, instance) if len(r.part.affordances) == 1)
    return replace(instance, outline=None, parts=parts) if parts else None
