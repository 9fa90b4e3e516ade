"""One or two runs, scored frame by frame in one pass."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.result import Result
from affordance_perception.visualization.overlay import draw_overlay
from affordance_training.data.names import translate
from affordance_training.evaluation.bootstrap import interval, mean, ratio
from affordance_training.evaluation.box_scores import BoxScores
from affordance_training.evaluation.mask_scores import MaskScores
from affordance_training.evaluation.runs import Run
from affordance_training.evaluation.samples import Sample
from affordance_training.reporting.contact_sheets import draw_labels
from affordance_training.reporting.gallery import SIDE, Gallery

_TIE = 0.01


class Evaluation:
    """Labels meet a run by name. Classes that a model lacks are listed, not scored."""

    def __init__(self, runs: Sequence[Run], least_side: float = 0, draws: bool = False) -> None:
        self._cards, self._draws = [_Scorecard(run, least_side) for run in runs], draws
        self._frames: list[dict[str, Any]] = []
        self._agreements: list[float | None] = []
        self.worst, self.most_different = Gallery(), Gallery()

    def score(self, samples: Iterable[Sample]) -> dict[str, Any]:
        for sample in samples:
            self._add(sample)
        report: dict[str, Any] = {"runs": [card.summary() for card in self._cards]}
        if len(self._cards) == 2:
            report["comparison"] = self._comparison()
        return report | {"frames": self._frames}

    def _add(self, sample: Sample) -> None:
        results, scores = zip(*(card.add(sample) for card in self._cards), strict=True)
        name, known = sample.frame.name, [score for score in scores if score is not None]

        def draw() -> list[tuple[str, Rgb]]:
            rgb, labels = sample.frame.rgb, sample.labels
            panels = [("truth", draw_labels(labels, rgb, None, SIDE))] if labels else []
            for card, result, score in zip(self._cards, results, scores, strict=True):
                caption = card.run.name + ("" if score is None else f": {score:.2f}")
                panels.append(
                    (caption, draw_overlay(rgb, result))
                    if result
                    else (f"{card.run.name}: no result", rgb)
                )
            return panels

        if sample.labels:
            self._frames.append({"name": name, "scores": list(scores)})
        if known and self._draws:
            self.worst.offer(1 - known[0], name, draw)
        if len(results) == 2 and all(results):
            agreement = _agreement(*results)
            self._agreements.append(agreement)
            if self._draws and agreement is not None:
                self.most_different.offer(1 - agreement, name, draw)

    def _comparison(self) -> dict[str, Any]:
        pairs = [frame["scores"] for frame in self._frames if None not in frame["scores"]]
        gains = np.array([second - first for first, second in pairs])
        return {
            "label_agreement": mean(self._agreements),
            "first_better": int((gains < -_TIE).sum()),
            "second_better": int((gains > _TIE).sum()),
            "level": int((np.abs(gains) <= _TIE).sum()),
            "mean_gain": ratio(gains.sum(), len(gains)),
            "mean_gain_interval": interval(lambda draws: draws @ gains / len(gains), len(gains)),
        }


class _Scorecard:
    def __init__(self, run: Run, least_side: float) -> None:
        self.run, self._labelled, self._without_result = run, 0, list[str]()
        self._masks = MaskScores(run.vocabulary)
        self._boxes = BoxScores(run.vocabulary, run.threshold, least_side)
        self._classes, self._affordances = set[str](), set[str]()

    def add(self, sample: Sample) -> tuple[Result | None, float | None]:
        """The result, and the frame's weighted F or, where it has no parts, its box F1."""
        found, vocabulary = self.run(sample), self.run.vocabulary
        if sample.labels is None:
            return found and found[0], None
        labels = translate(sample.labels, vocabulary.parts)
        nothing = Result(labels.width, labels.height, vocabulary.affordances, ())
        result, runners_up = found or (nothing, nothing)
        if (result.width, result.height) != (labels.width, labels.height):
            raise AffordanceError(
                f"the frame {sample.frame.name} is {result.width}x{result.height}, "
                f"but its labels are for {labels.width}x{labels.height}"
            )
        self._labelled += 1
        self._without_result += [] if found else [sample.frame.name]
        self._classes |= {each.class_name for each in labels.instances}
        self._classes |= {each.class_name for each in labels.regions}
        self._affordances |= {
            n for i in labels.instances for p in i.parts or () for n in p.affordances
        }
        masks, boxes = self._masks.add(labels, result), self._boxes.add(labels, runners_up)
        return found and result, boxes if masks is None else masks

    def summary(self) -> dict[str, Any]:
        vocabulary = self.run.vocabulary
        return {
            "name": self.run.name,
            "labelled_frames": self._labelled,
            "frames_without_result": self._without_result,
            "score_threshold": self.run.threshold,
            "unscored_classes": sorted(self._classes - set(vocabulary.parts)),
            "unscored_affordances": sorted(self._affordances - set(vocabulary.affordances)),
            "masks": self._masks.summary(),
            "boxes": self._boxes.summary(),
            "sequence": self.run.consistency.summary(),
        }


def _agreement(first: Result, second: Result) -> float | None:
    """Of the pixels that either labels, the share that both give the same name."""
    ids = [
        first.affordances.index(name) if name in first.affordances else -1
        for name in second.affordances
    ]
    either = (first.labels > 0) | (second.labels > 0)
    return ratio((first.labels[either] == np.array(ids)[second.labels[either]]).sum(), either.sum())
