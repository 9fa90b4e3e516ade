"""Scores of the resolved affordance map."""

from collections import defaultdict
from statistics import fmean
from typing import Any

import numpy as np

from affordance_perception.arrays import Array
from affordance_perception.inference import Result
from affordance_perception.model.vocabulary import Vocabulary
from affordance_training.data.records import Picture, Region
from affordance_training.evaluation.weighted_f import weighted_f


class MaskScores:
    """A kind of part is an affordance, or in a region list a class's part."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._weighted: dict[str, list[float]] = defaultdict(list)
        self._overlaps: dict[str, Array] = defaultdict(lambda: np.zeros(2))
        self._blades = np.zeros(2)

    def add(self, picture: Picture, result: Result) -> None:
        for region in picture.regions:
            self._add_region(region, result)
        if not any(each.parts is not None for each in picture.instances):
            return
        truth, known = self._truth(picture)
        for id_, name in enumerate(self._vocabulary.affordances[1:], 1):
            self._add(name, (result.labels == id_) & known, (truth == id_) & known)
            if name == "cut":
                self._add_blade((truth == id_) & known, result)

    def summary(self) -> dict[str, Any]:
        kinds = {
            name: {
                "pictures": len(scores),
                "weighted_f": fmean(scores),
                "iou": float(np.divide(*self._overlaps[name])),
            }
            for name, scores in sorted(self._weighted.items())
        }
        means = {
            key: fmean(kind[key] for kind in kinds.values()) if kinds else None
            for key in ("weighted_f", "iou")
        }
        as_grasp = float(np.divide(*self._blades)) if self._blades[1] else None
        return means | {"blade_as_grasp": as_grasp, "parts": kinds}

    def _add(self, kind: str, predicted: Array, truth: Array) -> None:
        """Only IoU sees a part that is invented in a picture that has none."""
        self._overlaps[kind] += (predicted & truth).sum(), (predicted | truth).sum()
        if truth.any():
            self._weighted[kind].append(weighted_f(predicted, truth))

    def _add_region(self, region: Region, result: Result) -> None:
        names = [name for name in region.part.affordances if name in result.affordances]
        if region.class_name in self._vocabulary.parts and names:
            truth = region.part.mask.decode()
            predicted = result.only([region.class_name], names).labels > 0
            self._add(f"{region.class_name} {region.part_name}", predicted, truth)
            if names == ["cut"]:
                self._add_blade(truth, result)

    def _add_blade(self, blade: Array, result: Result) -> None:
        if "grasp" in result.affordances:
            self._blades += (
                (result.labels[blade] == result.affordances.index("grasp")).sum(),
                blade.sum(),
            )

    def _truth(self, picture: Picture) -> tuple[Array, Array]:
        """Affordance ids, and where they are known."""
        vocabulary = self._vocabulary
        truth = np.zeros((picture.height, picture.width), np.uint8)
        known, labelled = np.ones(truth.shape, bool), []
        for each in picture.instances:
            wanted = each.class_name in vocabulary.parts
            if wanted and each.parts is not None and not each.ignore:
                labelled += each.parts
                if each.doubtful:
                    known &= ~each.doubtful.decode()
            elif wanted or each.ignore or each.parts:
                x0, y0, x1, y1 = np.clip(each.box, 0, None).round().astype(int)
                known[each.outline.decode() if each.outline else np.s_[y0:y1, x0:x1]] = False

        for name in reversed(vocabulary.priority):
            for part in (part for part in labelled if part.affordances == (name,)):
                truth[part.mask.decode()] = vocabulary.affordances.index(name)
        for part in labelled:
            if len(part.affordances) > 1 or part.affordances[0] not in vocabulary.affordances:
                known &= ~part.mask.decode()
        return truth, known
