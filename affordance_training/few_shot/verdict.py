"""Whether each class was learnt, and whether the old ones were kept."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from affordance_perception.inference import Detector
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.roi_heads.few_shot import FewShotHead
from affordance_perception.model.vocabulary import BACKGROUND, OBJECT
from affordance_training.data.records import ImageRecord
from affordance_training.engine.exemplars import Exemplars
from affordance_training.evaluation.runs import ModelRun
from affordance_training.evaluation.samples import dataset_samples
from affordance_training.evaluation.scorecard import Scorecard

_LEAST_RECALL, _LEAST_PRECISION, _LEAST_WEIGHTED_F, _LEAST_KEPT = 0.3, 0.5, 0.3, 0.85


@dataclass(frozen=True)
class ClassScores:
    objects: int
    recall: float | None
    precision: float | None
    weighted_f: float | None

    @property
    def total(self) -> float:
        return sum(each or 0 for each in (self.recall, self.precision, self.weighted_f))

    @property
    def shortfall(self) -> str:
        floors = (
            ("recall", self.recall, _LEAST_RECALL),
            ("precision", self.precision, _LEAST_PRECISION),
            ("weighted F", self.weighted_f, _LEAST_WEIGHTED_F),
        )
        return " and ".join(
            f"its {name} is {value:.2f}, under {least}"
            for name, value, least in floors
            if value is not None and value < least
        )


class ClassScorer:
    """Each class's scores, summed over the folds, each of which has its own model."""

    def __init__(self, classes: Collection[str]) -> None:
        self._classes, self._cards, self._images = classes, dict[str, Scorecard](), 0

    def add(
        self, network: AffordanceNetwork, images: Sequence[ImageRecord], finds_none: bool = False
    ) -> None:
        """With `finds_none`, the network has learnt none of the classes yet, and is not run."""
        detector = Detector(network)
        run = ModelRun("", detector)
        self._cards = self._cards or {
            n: Scorecard(run, run.vocabulary, 0, [n]) for n in self._classes
        }
        for sample in dataset_samples(images):
            result = None if finds_none else detector(sample.frame.rgb)
            for card in self._cards.values():
                card.add(sample, (result, result) if result else None)
        self._images += len(images)

    def scores(self) -> dict[str, ClassScores]:
        found = {}
        for name, card in self._cards.items():
            summary = card.summary([0] * self._images)
            boxes = (summary["boxes"][key] for key in ("objects", "recall", "precision"))
            found[name] = ClassScores(*boxes, summary["masks"]["weighted_f"])  # type: ignore[call-arg]
        return found


@dataclass
class Retention:
    """How many of each old class's exemplars the new heads would rename."""

    tried: Counter[str] = field(default_factory=Counter)
    renamed: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By the old name and the new."""

    def add(self, heads: Sequence[FewShotHead], exemplars: Exemplars) -> None:
        for name, rows in exemplars.items():
            self.tried[name] += len(rows)
            for head in (head for head in heads if name in head.own.renames):
                sureness = head.name(rows.to(head.label_ids.device)).sigmoid()
                taken = sureness >= head.own.renames[name]
                self.renamed[name, head.own.class_name] += int(taken.sum())

    def kept(self, name: str, heads: Sequence[FewShotHead]) -> float | None:
        """None where a head may rename the class, and there is no exemplar to try."""
        takers = {head.own.class_name for head in heads if name in head.own.renames}
        if takers and not self.tried[name]:
            return None
        return 1 - min(1, sum(self.renamed[name, t] for t in takers) / max(1, self.tried[name]))


@dataclass(frozen=True)
class Verdict:
    method: str
    """What the scores were measured on."""
    before: dict[str, ClassScores]
    after: dict[str, ClassScores]
    kept: dict[str, float | None]
    """For each class that was not taught, the share of its objects that keep their name."""
    renames: dict[str, Collection[str]]
    """For each class that gets a head, the classes that it is taken for."""

    @property
    def faults(self) -> list[str]:
        faults = [
            f"{name} was not learnt: {scores.shortfall}"
            for name, scores in self.after.items()
            if scores.shortfall and name not in self.kept
        ]
        for name, share in self.kept.items():
            if name not in (OBJECT, BACKGROUND) and share is not None and share < _LEAST_KEPT:
                takers = " or ".join(each for each, names in self.renames.items() if name in names)
                faults.append(f"{1 - share:.0%} of the objects named {name} would become {takers}")
        return faults
