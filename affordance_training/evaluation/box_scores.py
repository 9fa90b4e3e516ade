"""Box AP, and recall and precision at a score threshold."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from pycocotools.mask import iou as coco_iou

from affordance_perception.model.vocabulary import OBJECT, Vocabulary
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import Box, long_side, window_of
from affordance_perception.structures.result import Result
from affordance_training.data.records import ImageRecord
from affordance_training.evaluation.bootstrap import interval, mean, ratio
from affordance_training.evaluation.calibration import calibration

_IOUS = np.linspace(0.5, 0.95, 10)
_THRESHOLDS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
_HIT, _FALSE, _UNSCORED = 1, 0, -1


class BoxScores:
    """Objects whose longer side is under `least_side`, at 640 px across, are not scored.

    Nor are those outside `classes`, if it names any; a chosen name on one of them is still false.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        threshold: float,
        least_side: float,
        classes: Sequence[str] = (),
    ) -> None:
        self._vocabulary, self._threshold, self._least_side = vocabulary, threshold, least_side
        self._classes = [name for name in vocabulary.parts if not classes or name in classes]
        self._judged: list[tuple[float, bool]] = []
        """The score of each detection that could have been false, and whether it is right."""
        self._truths: dict[str, list[int]] = defaultdict(list)
        """By class, the count in each image."""
        self._found_with: dict[str, Counter[str]] = defaultdict(Counter)
        self._rows: dict[str, list[Array]] = defaultdict(list)
        """For each detection: its score, its outcome at each IoU, and its image."""
        self._images = 0

    def add(self, image: ImageRecord, result: Result) -> float | None:
        """Returns the image's own F1, if it has an object, true or false."""
        outcomes_here = Counter[int]()
        least = self._least_side * max(image.width, image.height) / 640
        parts = self._vocabulary.parts
        sure, unsure = [], []
        for each in image.instances:
            if each.class_name in parts and not each.ignore and long_side(each.box) >= least:
                sure.append(each)
            elif each.class_name in parts or each.ignore or each.parts:
                unsure.append(each.box)
        lacked = [each.box for each in image.instances if each.class_name not in parts]
        void = image.void.decode() if image.void else None
        names = [self._scored_as(each.class_name, image) for each in result.objects]

        for name in self._classes:
            boxes = [each.box for each in sure if each.class_name == name]
            self._truths[name].append(len(boxes))
            free = np.ones((len(_IOUS), len(boxes)), bool)
            excuses = unsure + lacked * (name == OBJECT)  # the right name for what it cannot name
            for found in (o for o, own in zip(result.objects, names, strict=True) if own == name):
                excused = (
                    not image.is_complete_for(name)
                    or long_side(found.box) < least
                    or (_overlaps(found.box, excuses, of_own_area=True) > 0.5).any()
                    or (void is not None and void[window_of(found.box)].mean() > 0.5)
                )
                outcomes = np.full(len(_IOUS), _UNSCORED if excused else _FALSE)
                for level, overlaps in enumerate(free * _overlaps(found.box, boxes)):
                    if overlaps.max(initial=0) >= _IOUS[level]:
                        outcomes[level], free[level, overlaps.argmax()] = _HIT, False
                self._rows[name].append(np.array([found.score, *outcomes, self._images]))
                if image.is_complete_for(name) and outcomes[0] != _UNSCORED:
                    self._judged.append((found.score, outcomes[0] == _HIT))
                if found.score >= self._threshold:
                    outcomes_here[outcomes[0]] += 1
                    if outcomes[0] == _HIT:
                        self._found_with[name].update({part.affordance for part in found.parts})
        self._images += 1
        truths = sum(each.class_name in self._classes for each in sure)
        return ratio(2 * outcomes_here[_HIT], outcomes_here[_HIT] + outcomes_here[_FALSE] + truths)

    def _scored_as(self, name: str, image: ImageRecord) -> str:
        """A name that the labels never use is no mistake where they call such objects `object`."""
        is_used = image.is_complete_for(name) or name in (i.class_name for i in image.instances)
        has_object = OBJECT in self._classes and image.is_complete_for(OBJECT)
        return OBJECT if has_object and not is_used else name

    def summary(self, blocks: Sequence[int] | None = None) -> dict[str, Any]:
        blocks = blocks or range(self._images)
        truths = {name: np.array(counts) for name, counts in self._truths.items() if any(counts)}
        tables, once = {name: self._sorted_rows([name]) for name in truths}, np.ones(self._images)

        def mean_ap(names: list[str], levels: range, draws: Array) -> float | None:
            return mean(
                [_ap(tables[n], level, truths[n], draws) for n in names for level in levels]
            )

        def aps(names: list[str]) -> dict[str, Any]:
            return {
                "ap": mean_ap(names, range(len(_IOUS)), once),
                "ap50": mean_ap(names, range(1), once),
            }

        classes = {}
        for name, counts in truths.items():
            count, affordances = int(counts.sum()), self._vocabulary.parts[name]
            classes[name] = {
                "objects": count,
                "pictures": int(np.count_nonzero(counts)),
                **aps([name]),
                **_operating_point(tables[name], self._threshold, count),
                "found_with": {each: self._found_with[name][each] / count for each in affordances},
            }
        rows, count = self._sorted_rows(list(self._rows)), sum(map(sum, self._truths.values()))
        return {
            "objects": count,
            **aps(list(truths)),
            "ap50_interval": interval(partial(mean_ap, list(truths), range(1)), blocks),
            **_operating_point(rows, self._threshold, count),
            "by_threshold": {
                str(each): _operating_point(rows, each, count) for each in _THRESHOLDS
            },
            **calibration(self._judged),
            "classes": classes,
        }

    def _sorted_rows(self, names: list[str]) -> Array:
        rows = np.array([row for name in names for row in self._rows[name]]).reshape(
            -1, len(_IOUS) + 2
        )
        return rows[np.argsort(-rows[:, 0], kind="stable")]


def _ap(rows: Array, level: int, truths: Array, draws: Array) -> float | None:
    """COCO's average precision: the best precision at or beyond each of 101 recalls."""
    if not (count := truths @ draws):
        return None
    outcomes = rows[:, 1 + level].repeat(draws[rows[:, -1].astype(int)].astype(int))
    hits = np.cumsum(outcomes[outcomes != _UNSCORED])
    precision = np.maximum.accumulate((hits / np.arange(1, len(hits) + 1))[::-1])[::-1]
    return float(
        np.append(precision, 0)[np.searchsorted(hits / count, np.linspace(0, 1, 101))].mean()
    )


def _operating_point(rows: Array, threshold: float, truths: int) -> dict[str, float | None]:
    outcomes = rows[rows[:, 0] >= threshold, 1]
    hits, false = int((outcomes == _HIT).sum()), int((outcomes == _FALSE).sum())
    return {
        "recall": ratio(hits, truths),
        "precision": ratio(hits, hits + false),
        "found_objects": hits,
        "false_objects": false,
    }


def _overlaps(box: Box, others: list[Box], of_own_area: bool = False) -> Array:
    sized = [[x0, y0, x1 - x0, y1 - y0] for x0, y0, x1, y1 in (box, *others)]
    table = np.array(sized, float)
    return np.ravel(coco_iou(table[:1], table[1:], [of_own_area] * len(others)))
