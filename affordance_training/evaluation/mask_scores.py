"""Scores of the resolved affordance map."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from affordance_perception.model.vocabulary import BODY, OBJECT, Vocabulary
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import Result
from affordance_training.data.records import ImageRecord, Region
from affordance_training.evaluation.bootstrap import interval, mean, ratio
from affordance_training.evaluation.part_safety import GRIPPED
from affordance_training.evaluation.unlabelled import covered_by, unlabelled_pixels
from affordance_training.evaluation.weighted_f import weighted_f

_FIGURES = {"weighted_f": [0, 1], "iou": [2, 3]}  # which two sums give each figure


class MaskScores:
    """A kind of part is an affordance, or in a region list a class's part."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._images = vocabulary, 0
        self._rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
        """By kind: weighted F, 1 if the truth has it, common pixels, all pixels, the image."""
        self._confusion: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, image: ImageRecord, result: Result) -> float | None:
        """Returns the image's own mean weighted F, if it has parts."""
        scores = [self._add_region(region, result) for region in image.regions]
        is_empty = not image.instances and image.complete_for != frozenset()
        if is_empty or any(each.parts is not None for each in image.instances):
            truth, known = self._truth(image)
            known &= ~unlabelled_pixels(image, result, by_name=True)
            predicted = result.labels * known
            for id_, name in enumerate(self._vocabulary.affordances):
                pixels = (truth == id_) & known
                self._confuse(name, pixels, result)
                if id_ and (name != BODY or pixels.any()):  # most datasets leave it unlabelled
                    own_id = result.affordances.index(name) if name in result.affordances else -1
                    scores.append(self._add(name, predicted == own_id, pixels))
        self._images += 1
        return mean(scores)

    def summary(self, blocks: Sequence[int] | None = None) -> dict[str, Any]:
        blocks = blocks or range(self._images)
        tables = {kind: np.array(rows) for kind, rows in sorted(self._rows.items())}
        tables = {kind: table for kind, table in tables.items() if table[:, 1].any()}

        def figures(kinds: list[Array]) -> dict[str, Any]:
            found: dict[str, Any] = {}
            for name, columns in _FIGURES.items():
                figure = partial(_mean_ratio, kinds, columns)
                found[name] = figure(np.ones(self._images))
                found[f"{name}_interval"] = interval(figure, blocks)
            return found

        blades = self._confusion.get("cut", Counter())
        return figures(list(tables.values())) | {
            "blade_as_grasp": ratio(blades["grasp"], blades.total()),
            "blade_as_grip": ratio(sum(blades[name] for name in GRIPPED), blades.total()),
            "parts": {
                k: {"pictures": int(t[:, 1].sum())} | figures([t]) for k, t in tables.items()
            },
            "confusion": {name: dict(counts) for name, counts in self._confusion.items()},
        }

    def _add(self, kind: str, predicted: Array, truth: Array) -> float | None:
        """Only IoU sees a part that is invented in an image that has none."""
        score = weighted_f(predicted, truth) if truth.any() else None
        if union := np.count_nonzero(predicted | truth):
            common = np.count_nonzero(predicted & truth)
            self._rows[kind].append((score or 0, score is not None, common, union, self._images))
        return score

    def _add_region(self, region: Region, result: Result) -> float | None:
        names = [name for name in region.part.affordances if name in self._vocabulary.affordances]
        if region.class_name not in self._vocabulary.parts or not names:
            return None
        ids = [id_ for id_, name in enumerate(result.affordances) if name in names]
        truth = region.part.mask.decode()
        predicted = np.isin(result.only([region.class_name]).labels, ids)
        if len(region.part.affordances) == 1:
            self._confuse(names[0], truth, result)
        return self._add(f"{region.class_name} {region.part_name}", predicted, truth)

    def _confuse(self, name: str, truth: Array, result: Result) -> None:
        for id_, count in enumerate(np.bincount(result.labels[truth]).tolist()):
            if count:
                self._confusion[name][result.affordances[id_]] += count

    def _truth(self, image: ImageRecord) -> tuple[Array, Array]:
        """Affordance ids, and where they are known."""
        vocabulary = self._vocabulary
        truth = np.zeros((image.height, image.width), np.uint8)
        known = np.ones(truth.shape, bool)
        labelled, unknown = list(image.loose_parts), []
        for each in image.instances:
            wanted = each.class_name in vocabulary.parts
            has_parts = bool(each.parts) if each.class_name == OBJECT else each.parts is not None
            if wanted and has_parts and not each.ignore:
                labelled += each.parts or ()
                if each.doubtful:
                    known &= ~each.doubtful.decode()
            elif wanted or each.ignore or each.parts:
                unknown.append(each)
        known &= ~covered_by(unknown, image)

        for name in reversed(vocabulary.priority):
            for part in (part for part in labelled if part.affordances == (name,)):
                truth[part.mask.decode()] = vocabulary.affordances.index(name)
        for part in labelled:
            # To a model without `body`, such a pixel is known to have no affordance.
            if len(part.affordances) > 1 or part.affordances[0] not in (*vocabulary.priority, BODY):
                known &= ~part.mask.decode()
        return truth, known


def _mean_ratio(tables: list[Array], columns: list[int], draws: Array) -> float | None:
    return mean([ratio(*draws[table[:, 4].astype(int)] @ table[:, columns]) for table in tables])
