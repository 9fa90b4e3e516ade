"""One or two runs, scored frame by frame in one pass."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from affordance_perception.structures.result import Result
from affordance_training.evaluation.bootstrap import interval, mean, ratio
from affordance_training.evaluation.runs import Run
from affordance_training.evaluation.samples import Sample
from affordance_training.evaluation.scorecard import Scorecard

_TIE = 0.01


@dataclass(frozen=True)
class ScoredFrame:
    """What an observer is shown. The sequences have an entry for each run."""

    sample: Sample
    names: Sequence[str]
    results: Sequence[Result | None]
    scores: Sequence[float | None]
    agreement: float | None


Observer = Callable[[ScoredFrame], None]


class Evaluation:
    """Labels meet a run by name. Classes that a model lacks are listed, not scored by name."""

    def __init__(
        self,
        runs: Sequence[Run],
        least_side: float = 0,
        observer: Observer | None = None,
        classes: Sequence[str] = (),
    ) -> None:
        self._cards = [Scorecard(run, least_side, classes) for run in runs]
        self._observer, self._blocks = observer, list[int]()
        self._frames: list[dict[str, Any]] = []
        self._agreements: list[float | None] = []

    def score(self, samples: Iterable[Sample]) -> dict[str, Any]:
        for sample in samples:
            self._add(sample)
        report: dict[str, Any] = {"runs": [card.summary(self._blocks) for card in self._cards]}
        if len(self._cards) == 2:
            report["comparison"] = self._comparison()
        return report | {"frames": self._frames}

    def _add(self, sample: Sample) -> None:
        results, scores = zip(*(card.add(sample) for card in self._cards), strict=True)
        if sample.labels:
            self._blocks.append(len(self._frames) if sample.block is None else sample.block)
            self._frames.append({"name": sample.frame.name, "scores": list(scores)})
        agreement = None
        if len(results) == 2 and all(results):
            self._agreements.append(agreement := _agreement(*results))
        if self._observer:
            names = [card.run.name for card in self._cards]
            self._observer(ScoredFrame(sample, names, results, scores, agreement))

    def _comparison(self) -> dict[str, Any]:
        scores = np.array([frame["scores"] for frame in self._frames], float).reshape(-1, 2)
        both = ~np.isnan(scores).any(axis=1)
        gains, blocks = np.diff(scores[both]).ravel(), np.compress(both, self._blocks).tolist()
        return {
            "label_agreement": mean(self._agreements),
            "first_better": int((gains < -_TIE).sum()),
            "second_better": int((gains > _TIE).sum()),
            "level": int((np.abs(gains) <= _TIE).sum()),
            "mean_gain": ratio(gains.sum(), len(gains)),
            "mean_gain_interval": interval(lambda draws: draws @ gains / draws.sum(), blocks),
        }


def _agreement(first: Result, second: Result) -> float | None:
    """Of the pixels that either labels, the share that both give the same name."""
    ids = [
        first.affordances.index(name) if name in first.affordances else -1
        for name in second.affordances
    ]
    either = (first.labels > 0) | (second.labels > 0)
    return ratio((first.labels[either] == np.array(ids)[second.labels[either]]).sum(), either.sum())
