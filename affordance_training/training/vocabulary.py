"""What the data says about classes and their parts."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from affordance_perception.errors import AffordanceError
from affordance_perception.model.vocabulary import BACKGROUND, Vocabulary
from affordance_training.data.records import Picture
from affordance_training.training.recipe import Recipe

# Cut is first, so that a blade is never offered as a handle. Other things lie in containers.
_PRIORITY = "cut pound engine scoop grasp w-grasp support hit display contain".split()
_BARE_SHARE = 0.1


def usual_priority(names: Sequence[str]) -> list[str]:
    """The known names in their order, with new ones just before contain."""
    usual = [name for name in _PRIORITY if name in names]
    return list(dict.fromkeys([*(name for name in [*usual, *names] if name != "contain"), *usual]))


def vocabulary_of(recipe: Recipe, pictures: Sequence[Picture]) -> Vocabulary:
    seen: dict[str, set[str]] = defaultdict(set)
    for each in (each for picture in pictures for each in picture.instances if not each.ignore):
        seen[each.class_name] |= {name for part in each.parts or () for name in part.affordances}
    parts = recipe.objects or {name: sorted(seen[name]) for name in sorted(seen)}
    if missing := [name for name in parts if name not in seen]:
        raise AffordanceError(f"the data has no object of the class {', '.join(missing)}")
    names = recipe.affordances or sorted({name for each in parts.values() for name in each})
    if not names:
        raise AffordanceError(
            "no object in the data has parts, so there is no affordance to learn; "
            "add some, or run `affordance label`"
        )
    if missing := sorted(set(names) - set().union(*seen.values())):
        raise AffordanceError(f"no object in the data has the affordance {', '.join(missing)}")
    return Vocabulary.parse(
        {
            "objects": [BACKGROUND, *parts],
            "affordances": [BACKGROUND, *names],
            "parts": parts,
            "priority": list(dict.fromkeys(recipe.priority + usual_priority(names))),
        },
        "the vocabulary",
    )


def classes_with_bare_surface(pictures: Sequence[Picture]) -> frozenset[str]:
    """Classes whose outlines hold pixels with no affordance, such as a bowl's outside."""
    shares = defaultdict(list)
    for each in (each for picture in pictures for each in picture.instances):
        if each.parts and each.outline and each.outline.area:
            used = sum(part.mask.area for part in each.parts)
            used += each.doubtful.area if each.doubtful else 0
            shares[each.class_name].append(1 - used / each.outline.area)
    return frozenset(name for name, values in shares.items() if fmean(values) > _BARE_SHARE)
