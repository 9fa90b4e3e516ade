"""Maps of affordance ids, as the public datasets store them."""

from collections.abc import Sequence

import numpy as np

from affordance_perception.structures.arrays import Array
from affordance_training.data.masks import Mask
from affordance_training.data.records import PartAnnotation

IIT_AFFORDANCES = tuple("contain cut display engine grasp hit pound support w-grasp".split())
UMD_AFFORDANCES = tuple("grasp cut scoop contain pound support w-grasp".split())
"""Both count from 1."""


def check_size(shape: tuple[int, ...], width: int, height: int) -> None:
    if shape != (height, width):
        size = "x".join(map(str, shape[::-1]))
        raise ValueError(f"the mask's size is {size}, but the image's is {width}x{height}")


def check_map(ids: Array, names: Sequence[str], width: int, height: int) -> None:
    check_size(ids.shape, width, height)
    if unknown := ids[(ids < 0) | (ids > len(names)) | (ids != ids // 1)][:1].tolist():
        raise ValueError(f"unknown affordance id {unknown[0]:g}; the ids end at {len(names)}")


def outline_and_parts(ids: Array, names: Sequence[str]) -> tuple[Mask, tuple[PartAnnotation, ...]]:
    ids = np.asfortranarray(ids, np.uint8)
    present = np.flatnonzero(np.bincount(ids[ids > 0]))
    parts = (PartAnnotation((names[id_ - 1],), Mask.encode(ids == id_)) for id_ in present)
    return Mask.encode(ids > 0), tuple(parts)
