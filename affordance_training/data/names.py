"""Public datasets' names in a model's vocabulary."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from affordance_perception.model.vocabulary import NICKNAMES, OBJECT
from affordance_training.data.records import ImageRecord, Instance, clean_name

# From UMD, COCO and InstructPart. A model that has the name on the left keeps it.
_SYNONYMS = NICKNAMES | {
    "mallet": "hammer",
    "tenderizer": "hammer",
    "turner": "spatula",
    "ladle": "spoon",
    "scoop": "spoon",
    "shears": "scissors",
    "television": "tvm",
    "tennis racket": "racket",
}
# One kind of a wider class. Where every book is labelled, a carton may still be missing.
_KINDS = {
    "needle-nose pliers": "pliers",
    "cutting pliers": "pliers",
    "adjustable spanner": "wrench",
    "gas wrench": "wrench",
    "book": "box",
    "wine glass": "cup",
    "kettle": "pitcher",
    "jug": "pitcher",
    "marker": "pen",
}
# In their order of priority. Cut is first, so that a blade is never offered as a handle.
# Contain is last, since other objects lie in containers.
USUAL_AFFORDANCES = (
    "cut pierce pound engine pinch turn scoop grasp w-grasp body support hit display contain"
).split()


def affordance_name(name: str) -> str:
    return re.sub(r"^w(rap)?[-_ ]?grasp$", "w-grasp", clean_name(name))


def known_name(name: str, classes: Collection[str]) -> str:
    synonym = _SYNONYMS.get(name) or _KINDS.get(name, name)
    return synonym if name not in classes and synonym in classes else name


def unnicknamed(name: str, classes: Collection[str]) -> str:
    """A user's `mug` is the model's `cup`, but their `kettle` is a class of its own."""
    return known_name(name, classes) if name in NICKNAMES else name


def with_nicknames(images: Sequence[ImageRecord], classes: Collection[str]) -> list[ImageRecord]:
    own = {unnicknamed(each.class_name, classes) for p in images for each in p.instances}
    return [translate(image, own | {*classes}) for image in images]


def translate(image: ImageRecord, classes: Collection[str]) -> ImageRecord:
    complete = image.complete_for
    return replace(
        image,
        instances=tuple(_translate_instance(each, classes) for each in image.instances),
        complete_for=complete
        and frozenset(name if name in _KINDS else known_name(name, classes) for name in complete),
        regions=tuple(
            replace(region, class_name=known_name(region.class_name, classes))
            for region in image.regions
        ),
        subject=image.subject and known_name(image.subject, classes),
    )


def _translate_instance(instance: Instance, classes: Collection[str]) -> Instance:
    name, parts = known_name(instance.class_name, classes), instance.parts
    if parts and (instance.class_name, name) == ("ladle", "spoon"):  # UMD: a ladle contains
        parts = tuple(
            replace(part, affordances=("scoop",)) if part.affordances == ("contain",) else part
            for part in parts
        )
    is_wrapped = any(part.affordances == ("w-grasp",) for part in parts or ())
    if name == "pot" and is_wrapped and OBJECT in classes:  # UMD's is a flowerpot
        name, parts = OBJECT, ()
    return replace(instance, class_name=name, parts=parts)


def usual_priority(names: Sequence[str], order: Sequence[str] = USUAL_AFFORDANCES) -> list[str]:
    """The names in `order`. A usual one that it lacks takes its usual place, and any other name
    comes just before contain."""
    placed = [name for name in order if name in names]
    for name in (name for name in names if name not in order):
        usual = name in USUAL_AFFORDANCES
        later = USUAL_AFFORDANCES[USUAL_AFFORDANCES.index(name) :] if usual else ["contain"]
        placed.insert(next((i for i, n in enumerate(placed) if n in later), len(placed)), name)
    return placed
