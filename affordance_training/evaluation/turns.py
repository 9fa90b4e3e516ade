"""Labels for an image that is turned by quarters, as under a rolled camera."""

from dataclasses import replace

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_training.data.masks import Mask
from affordance_training.data.records import ImageRecord, Instance, PartAnnotation


def parse_turns(text: str) -> tuple[int, ...]:
    words = "1 2 3".split() if text.strip().lower() == "all" else text.replace(",", " ").split()
    if not words or not set(words) <= set("0123"):
        raise AffordanceError(f"--turn {text}: give quarter turns, such as 1 or 1,3, or all")
    return tuple(sorted(set(map(int, words))))


def turned(image: ImageRecord, quarters: int) -> ImageRecord:
    """Anticlockwise, as `np.rot90`."""

    def mask(given: Mask) -> Mask:
        return Mask.encode(np.rot90(given.decode(), quarters))

    def part(given: PartAnnotation) -> PartAnnotation:
        return replace(given, mask=mask(given.mask))

    def instance(given: Instance) -> Instance:
        x0, y0, x1, y1 = given.box
        for width in (image.width, image.height, image.width)[:quarters]:
            x0, y0, x1, y1 = y0, width - x1, y1, width - x0
        return replace(
            given,
            box=(x0, y0, x1, y1),
            outline=given.outline and mask(given.outline),
            parts=given.parts and tuple(map(part, given.parts)),
            doubtful=given.doubtful and mask(given.doubtful),
        )

    if not quarters:
        return image
    return replace(
        image,
        width=image.height if quarters % 2 else image.width,
        height=image.width if quarters % 2 else image.height,
        instances=tuple(map(instance, image.instances)),
        regions=tuple(replace(each, part=part(each.part)) for each in image.regions),
        loose_parts=tuple(map(part, image.loose_parts)),
        void=image.void and mask(image.void),
    )
