"""What the data says about classes and their parts."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median

import cv2
import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.model.vocabulary import BACKGROUND, BODY, Vocabulary
from affordance_training.data.names import USUAL_AFFORDANCES, usual_priority
from affordance_training.data.records import ImageRecord
from affordance_training.engine.recipe import Recipe

_BARE_SHARE, _LONG_AND_THIN = 0.1, 2.2
_log = logging.getLogger(__name__)


def vocabulary_of(
    recipe: Recipe, images: Sequence[ImageRecord], parent: Vocabulary | None = None
) -> Vocabulary:
    """A parent's names keep their ids, unless the recipe drops or replaces them."""
    seen: dict[str, set[str]] = defaultdict(set)
    for each in (each for image in images for each in image.instances if not each.ignore):
        seen[each.class_name] |= {name for part in each.parts or () for name in part.affordances}
    if missing := [name for name in recipe.objects or recipe.classes if name not in seen]:
        raise AffordanceError(f"the data has no object of the class {', '.join(missing)}")
    if not seen:
        raise AffordanceError("the data has no objects")
    old_parts, old_names = (parent.parts, parent.affordances[1:]) if parent else ({}, ())
    classes = [
        *(parent.objects[1:] if parent and recipe.keeps_classes else ()),
        *sorted(recipe.classes or seen),
    ]
    body = {BODY} & set(old_names)  # so that a new class is as whole as the old ones
    taught = {name: seen[name] for name in recipe.classes or seen}

    def parts_of(name: str) -> list[str]:
        """A known class keeps its parts in their order, and new ones follow."""
        kept = list(old_parts.get(name, ()))
        wanted = taught.get(name, set()) | (set() if name in old_parts else body)
        return kept + sorted(wanted - set(kept))

    parts = recipe.objects or {name: parts_of(name) for name in classes}
    if recipe.teaches:
        parts = {name: each or [BODY] for name, each in parts.items()}
    used = {name for each in parts.values() for name in each}
    names = recipe.affordances or [
        *(n for n in old_names if n in used),
        *sorted(used - {*old_names}),
    ]
    if bare := [name for name in parts if not parts[name]]:
        _log.warning("No part is labelled on %s, so it will have a box only", ", ".join(bare))
    if not names:
        raise AffordanceError(
            "no object in the data has parts, so there is no affordance to learn; "
            "add some, or run `affordance label`"
        )
    # An outline alone shows `body`, and the affordance of a class that has no other.
    own = [set(each) - {BODY} for each in parts.values()]
    implied = {BODY, *old_names}.union(*(each for each in own if len(each) == 1))
    if missing := sorted(set(names) - implied.union(*seen.values())):
        raise AffordanceError(f"no object in the data has the affordance {', '.join(missing)}")
    order = parent.priority if parent else USUAL_AFFORDANCES
    return Vocabulary.parse(
        {
            "objects": [BACKGROUND, *parts],
            "affordances": [BACKGROUND, *names],
            "parts": parts,
            "priority": list(dict.fromkeys(recipe.priority + usual_priority(names, order))),
        },
        "the vocabulary",
    )


def classes_with_bare_surface(images: Sequence[ImageRecord]) -> frozenset[str]:
    """Classes whose outlines hold pixels with no affordance, such as a bowl's outside."""
    shares = defaultdict(list)
    for each in (each for image in images for each in image.instances):
        if each.parts and each.outline and each.outline.area:
            used = sum(part.mask.area for part in each.parts)
            used += each.doubtful.area if each.doubtful else 0
            shares[each.class_name].append(1 - used / each.outline.area)
    return frozenset(name for name, values in shares.items() if fmean(values) > _BARE_SHARE)


def lying_classes(images: Sequence[ImageRecord]) -> list[str]:
    """Long, thin objects lie on a table at any angle."""
    ratios: dict[str, list[float]] = defaultdict(list)
    for each in (each for image in images for each in image.instances):
        if each.outline and each.outline.area and len(ratios[each.class_name]) < 30:
            sides = cv2.minAreaRect(cv2.findNonZero(each.outline.decode().view(np.uint8)))[1]
            ratios[each.class_name].append(max(sides) / max(1, min(sides)))
    return [name for name, each in ratios.items() if median(each) > _LONG_AND_THIN]
