"""One or two runs, scored frame by frame in one pass."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from affordance_perception.structures.result import Result
from affordance_training.evaluation import comparison
from affordance_training.evaluation.bootstrap import mean
from affordance_training.evaluation.runs import Run
from affordance_training.evaluation.samples import Sample
from affordance_training.evaluation.scorecard import Scorecard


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
        self._runs = runs
        self._cards = [Scorecard(run, run.vocabulary, least_side, classes) for run in runs]
        self._shared_cards: list[Scorecard] = []
        if len(runs) == 2 and runs[0].vocabulary != runs[1].vocabulary:
            shared = comparison.shared_vocabulary(runs[0].vocabulary, runs[1].vocabulary)
            self._shared_cards = [Scorecard(run, shared, least_side, classes) for run in runs]
        self._observer, self._blocks = observer, list[int]()
        self._frames: list[dict[str, Any]] = []
        self._agreements: list[float | None] = []

    def score(self, samples: Iterable[Sample]) -> dict[str, Any]:
        for sample in samples:
            self._add(sample)
        report: dict[str, Any] = {"runs": [card.summary(self._blocks) for card in self._cards]}
        if len(self._cards) == 2:
            report["comparison"] = self._comparison(report["runs"])
        return report | {"frames": self._frames}

    def _add(self, sample: Sample) -> None:
        found = [run(sample) for run in self._runs]
        scores = self._score(sample, found) if sample.labels else [None for _ in found]
        results, agreement = [each[0] if each else None for each in found], None
        if len(results) == 2 and results[0] and results[1]:
            self._agreements.append(agreement := comparison.agreement(results[0], results[1]))
        if self._observer:
            names = [run.name for run in self._runs]
            self._observer(ScoredFrame(sample, names, results, scores, agreement))

    def _score(
        self, sample: Sample, found: Sequence[tuple[Result, Result] | None]
    ) -> Sequence[float | None]:
        for cards in filter(None, (self._cards, self._shared_cards)):
            measured = [card.add(sample, each) for card, each in zip(cards, found, strict=True)]
        scores = [score for _, score in measured]
        if any(score is not None for score in scores):  # nothing was there, and one run saw nothing
            scores = [1.0 if score is None else score for score in scores]
        self._blocks.append(len(self._frames) if sample.block is None else sample.block)
        self._frames.append(
            {"name": sample.frame.name, "measure": measured[0][0], "scores": scores}
        )
        return scores

    def _comparison(self, summaries: list[dict[str, Any]]) -> dict[str, Any]:
        first, second = [card.summary(self._blocks) for card in self._shared_cards] or summaries
        return {
            "label_agreement": mean(self._agreements),
            **comparison.frame_gains([frame["scores"] for frame in self._frames], self._blocks),
            **comparison.side_by_side(first, second),
        }
