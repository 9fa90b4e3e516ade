"""Which labelled objects copy-paste may cut out, and how often it takes each."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.model.vocabulary import OBJECT
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import long_side
from affordance_training.augmentation.geometric import intersections
from affordance_training.data.records import ImageRecord, Instance

CutOut = tuple[ImageRecord, Instance]
_LEAST_SIDE, _MOST_OVERLAP, _MOST_OF_A_CLASS = 70, 0.15, 200
_OBJECT_SHARE, _NON_OBJECT_SHARE, _ALL_OTHERS_SHARE = 0.4, 0.1, 0.55
_UNNAMED_TOOL_ODDS = 1.5


@dataclass(frozen=True)
class CutOuts:
    pools: list[list[CutOut]]
    """Each holds one class of one source. Unnamed tools are kept apart from other `object`s."""
    odds: Array

    @classmethod
    def that_stand_clear(
        cls, sources: Sequence[Sequence[ImageRecord]], classes: Collection[str]
    ) -> "CutOuts":
        """Objects of no class are taken too, so that a pasted edge does not give an object away."""
        pools: dict[tuple[int, str, bool], list[CutOut]] = defaultdict(list)
        for number, images in enumerate(sources):
            for image in images:
                for each in _standing_clear(image, classes):
                    pools[number, each.class_name, is_unnamed_tool(each)].append((image, each))
        # Named classes get equal shares. Within a share, a large pool counts for little more.
        shares = {OBJECT: _OBJECT_SHARE, "": _NON_OBJECT_SHARE}
        shares = shares if OBJECT in classes else {"": _ALL_OTHERS_SHARE}
        groups = np.array([name if name in classes else "" for _, name, _ in pools])
        named_share = (1 - sum(shares.values())) / max(1, len(set(groups) - set(shares)))
        odds = np.array([len(pool) ** 0.4 for pool in pools.values()])
        odds *= [_UNNAMED_TOOL_ODDS if are_tools else 1 for *_, are_tools in pools]
        for name in set(groups):
            odds[groups == name] *= shares.get(name, named_share) / odds[groups == name].sum()
        return cls(list(pools.values()), odds)

    @classmethod
    def in_one_piece(cls, images: Sequence[ImageRecord], classes: Collection[str]) -> "CutOuts":
        """For a small dataset, in which few objects stand clear. A rare class counts as much."""
        pools: dict[str, list[CutOut]] = defaultdict(list)
        for image in images:
            for each in (each for each in image.instances if each.class_name in classes):
                if len(pools[each.class_name]) < _MOST_OF_A_CLASS and _is_whole(each, image):
                    pools[each.class_name].append((image, each))
        found = [pool for pool in pools.values() if pool]
        return cls(found, np.ones(len(found)))


def is_unnamed_tool(instance: Instance) -> bool:
    """Whether it is an `object` with a handle, and not a basket or another upright container."""
    affordances = {name for part in instance.parts or () for name in part.affordances}
    return instance.class_name == OBJECT and "grasp" in affordances and "contain" not in affordances


def _standing_clear(image: ImageRecord, classes: Collection[str]) -> Iterator[Instance]:
    """Those that are large, and neither cut by the frame nor likely to be hidden.

    An object of no class, such as an arm, need only be clear of objects, to bring none along.
    """
    boxes = [each.box for each in image.instances]
    is_object = [each.ignore or each.class_name in classes for each in image.instances]
    for number, common in enumerate(intersections(boxes, boxes)):
        each, area = image.instances[number], common[number]
        if each.ignore or not each.outline or long_side(each.box) < _LEAST_SIDE:
            continue
        if (
            _is_in_frame(each, image) and common.sum() - area < _MOST_OVERLAP * area
            if is_object[number]
            else not common[is_object].any()
        ):
            yield each


def _is_whole(instance: Instance, image: ImageRecord) -> bool:
    """Neither cut by the frame, nor in two by something on top of it."""
    if instance.ignore or not instance.outline or not _is_in_frame(instance, image):
        return False
    joined = cv2.dilate(instance.outline.decode().view(np.uint8), np.ones((5, 5), np.uint8))
    return cv2.connectedComponents(joined)[0] == 2


def _is_in_frame(instance: Instance, image: ImageRecord) -> bool:
    x0, y0, x1, y1 = instance.box
    return min(x0, y0, image.width - x1, image.height - y1) >= 1
