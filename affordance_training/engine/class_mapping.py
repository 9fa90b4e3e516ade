"""A dataset's class names in a recipe's terms: wanted, ignored, background or `object`.

An instance that becomes an `object` keeps its parts, so a saw still teaches a handle and a blade.
"""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from affordance_perception.model.vocabulary import OBJECT
from affordance_training.data.masks import Mask
from affordance_training.data.names import translate
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.engine.recipe import Recipe
from affordance_training.engine.sources import Source

_log = logging.getLogger(__name__)


def mapped(given: Sequence[ImageRecord], source: Source, recipe: Recipe) -> list[ImageRecord]:
    classes, renamed = recipe.objects or {}, Counter[str]()

    def instance(each: Instance) -> Instance:
        if each.class_name in recipe.ignore:
            return replace(each, ignore=True)
        if OBJECT not in classes or each.class_name in (*classes, *recipe.background):
            return each
        renamed[each.class_name] += 1
        masks = [part.mask for part in each.parts or ()]
        outline = each.outline or (Mask.union(masks) if masks else None)
        return replace(each, class_name=OBJECT, outline=outline)

    images = []
    for image in (translate(each, classes) for each in given):
        complete = None if source.complete else image.complete_for
        if complete and OBJECT in classes:  # no list of classes covers every other object
            complete -= {OBJECT}
        instances = tuple(map(instance, image.instances))
        images.append(replace(image, instances=instances, complete_for=complete))
    if renamed:  # so that a name which belongs in `background` is noticed
        counts = ", ".join(f"{name} {count}" for name, count in renamed.most_common())
        _log.info("Trained as %s in %s: %s", OBJECT, source.path, counts)
    return images
