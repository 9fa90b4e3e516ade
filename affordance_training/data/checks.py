"""Faults that would spoil training, each named with its file."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from affordance_perception.errors import AffordanceError
from affordance_perception.progress import progress
from affordance_perception.sources.image_files import check_image
from affordance_training.data.dataset import Dataset
from affordance_training.data.names import USUAL_AFFORDANCES, known_name
from affordance_training.data.records import ImageRecord


def checked(datasets: Sequence[Dataset]) -> list[Dataset]:
    """The datasets less their faulty images. One in both splits stays in the held-out one."""
    results = [Dataset(faults=list(dataset.faults)) for dataset in datasets]
    held_out: dict[bytes, ImageRecord] = {}
    for split in ("val", "test", "train"):
        for dataset, result in zip(datasets, results, strict=True):
            seen = set()
            for image in progress(dataset.splits[split], "Checking"):
                try:
                    digest = _sound_digest(image)
                    if split != "train":
                        held_out[digest] = image
                    elif digest in held_out:
                        twin = held_out[digest].path
                        same = "" if twin == image.path else f", as {twin}"
                        raise AffordanceError(f"{image.path}: it is in both splits{same}")
                    if image.path.resolve() in seen:
                        raise AffordanceError(f"{image.path}: it is labelled twice")
                    seen.add(image.path.resolve())
                    result.splits[split].append(image)
                except AffordanceError as error:
                    result.faults.append(str(error))
    return results


def _sound_digest(image: ImageRecord) -> bytes:
    if image.embedded:
        image.read()
    else:
        image.check_size(*check_image(image.path))
    origin = f"{image.labels}: {image.path.name}"
    for each in (each for each in image.instances if not each.ignore):
        masks = [each.outline, *(part.mask for part in each.parts or ())]
        if any(mask and not mask.area for mask in masks):
            raise AffordanceError(f"{origin}: a mask of its {each.class_name} is empty")
        x0, y0, x1, y1 = each.box
        if min(x1, image.width) <= max(x0, 0) or min(y1, image.height) <= max(y0, 0):
            raise AffordanceError(f"{origin}: the box of its {each.class_name} holds no pixel")
        if each.class_name in ("", "background"):
            raise AffordanceError(f"{origin}: an object cannot be named {each.class_name!r}")
    return hashlib.sha256(image.content()).digest()


def count_names(images: Sequence[ImageRecord]) -> tuple[Counter[str], Counter[str]]:
    """Objects of each class, and objects with each affordance."""
    objects = [each for image in images for each in image.instances if not each.ignore]
    affordances = ({n for part in each.parts or () for n in part.affordances} for each in objects)
    return Counter(each.class_name for each in objects), Counter(n for a in affordances for n in a)


def typos(
    images: Sequence[ImageRecord],
    classes: Collection[str] = (),
    affordances: Collection[str] = (),
    accepted: Collection[str] = (),
    only: Collection[str] = (),
) -> Iterator[str]:
    """Names with a comma, and those one slip away from a commoner name or from one of a model's.

    With `only`, the classes to be taught, a slip matters only if it may have meant one of those
    or of the model's.
    """
    known_sets = {*classes, *only}, {*affordances, *USUAL_AFFORDANCES}
    for kind, (counts, known) in enumerate(zip(count_names(images), known_sets, strict=True)):
        for name in sorted(counts):
            if "," in name and (kind == 1 or not only or name in only):
                first = next(each for each in images if name in count_names([each])[kind])
                yield (
                    f"{first.labels}: the name {name!r} has a comma, which separates names in "
                    "parameters and options; rename it in all label files"
                )
                continue
            if known_name(name, known) in known or name in accepted:
                continue
            likelier = [*known, *(n for n in counts if (counts[n], name) > (counts[name], n))]
            if only and kind == 0:
                likelier = list(known)
            meant = next((n for n in sorted(likelier) if is_slip(name, n)), None)
            doubt = meant and f"looks like a typo of {meant!r}"
            if kind == 1 and known_name(name, classes) in classes:  # LabelMe's 1_coffee_cup
                doubt = "is a class, but is read as an affordance, as after an underscore"
            for image in (p for p in images if doubt and name in count_names([p])[kind]):
                yield (
                    f"{image.labels}: {name!r} {doubt}; "
                    f"correct it, or keep it with --accept '{name}'"
                )


def is_slip(first: str, second: str) -> bool:
    """A letter added, dropped, changed or swapped. Short words and sizes differ so by right."""
    if first.translate(_NO_SEPARATORS) == second.translate(_NO_SEPARATORS):
        return True
    short, long = sorted((first, second), key=len)
    at = next((i for i, letter in enumerate(short) if letter != long[i]), len(short))
    if any(letter.isdigit() for letter in short[at : at + 1] + long[at : at + 1]):
        return False
    if len(long) == len(short) + 1 and long[at + 1 :] == short[at:]:
        return len(short) > 3 or long[at] in ("s", long[at - 1])
    swapped = long[:at] + long[at : at + 2][::-1] + long[at + 2 :]
    last_word = len(long[: at + 1].split()[-1] + long[at + 1 :].partition(" ")[0])
    return swapped == short or (last_word > 3 and long[at + 1 :] == short[at + 1 :])


_NO_SEPARATORS = str.maketrans("", "", " -_")
