"""The overlap F-measure of instance masks, as on OSD (Xie et al., CoRL 2019)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from affordance_perception.structures.result import Result
from affordance_training.data.records import ImageRecord
from affordance_training.evaluation.bootstrap import interval, ratio
from affordance_training.evaluation.unlabelled import covered_by, unlabelled_pixels

_WELL_SEGMENTED = 0.75


class InstanceScores:
    def __init__(self) -> None:
        self._rows: list[tuple[float, int, int, int]] = []
        """For each image: its F-measure, 1 if it has one, its well segmented objects, and all."""

    def add(self, image: ImageRecord, result: Result) -> float | None:
        """Returns the image's own F-measure, if it has outlines."""
        self._rows.append((0, 0, 0, 0))
        outlines = [each.outline for each in image.instances if each.outline and not each.ignore]
        if not outlines:
            return None
        unsure = (each for each in image.instances if each.ignore or not each.outline)
        masks = [outline.decode() for outline in outlines]
        known = ~covered_by(unsure, image) | np.any(masks, axis=0)
        known &= ~unlabelled_pixels(image, result, by_name=False)
        predicted = np.bincount(result.instances[known], minlength=1)
        counts = [np.bincount(result.instances[m & known], minlength=len(predicted)) for m in masks]
        if not (counts := [each for each in counts if each.any()]):
            return None
        true, common, predicted = np.sum(counts, axis=1), np.array(counts)[:, 1:], predicted[1:]
        pair_f = 2 * common / (true[:, None] + predicted)
        pairs = linear_sum_assignment(pair_f, maximize=True)
        score = float(2 * common[pairs].sum() / (true.sum() + predicted.sum()))
        self._rows[-1] = score, 1, int((pair_f[pairs] > _WELL_SEGMENTED).sum()), len(true)
        return score

    def summary(self, blocks: Sequence[int] | None = None) -> dict[str, Any]:
        rows = np.array(self._rows, float).reshape(-1, 4)
        blocks, (total, images, well, objects) = blocks or range(len(rows)), rows.sum(0)
        return {
            "pictures": int(images),
            "objects": int(objects),
            "overlap_f": ratio(total, images),
            "overlap_f_interval": interval(lambda draws: ratio(*draws @ rows[:, :2]), blocks),
            "over_75": ratio(well, objects),
            "over_75_interval": interval(lambda draws: ratio(*draws @ rows[:, 2:]), blocks),
        }
