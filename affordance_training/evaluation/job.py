"""What to score on what: datasets or bags, models or recorded messages."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.messages.objects import OBJECTS_TYPE
from affordance_perception.parameters import Parameters
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.cameras import find_topic, image_topics
from affordance_perception.sources.bags.replay import Excerpt, Replay
from affordance_perception.sources.folders import bag_files
from affordance_training.data.readers import read_splits
from affordance_training.data.records import ImageRecord
from affordance_training.evaluation.evaluator import Evaluation, Observer
from affordance_training.evaluation.runs import ModelRun, RecordedRun, Run
from affordance_training.evaluation.samples import (
    Sample,
    bag_samples,
    dataset_samples,
    labels_by_frame,
)

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    data: Path
    models: list[str]
    load: Callable[[str], Detector]
    labels: Path | None = None
    recorded: str | None = None
    excerpt: Excerpt = field(default_factory=Excerpt)
    least_side: float = 0
    observer: Observer | None = None
    turns: Sequence[int] = (0,)
    all_splits: bool = False
    parameters: Parameters = field(default_factory=Parameters)

    def run(self) -> dict[str, Any]:
        if len(self.models) + bool(self.recorded) > 2:
            raise AffordanceError("at most two models or recordings can be compared")
        if any(self.turns) and (bag_files(self.data) or self.parameters.region_box()):
            raise AffordanceError("--turn is for the whole images of a dataset: no bag or region")
        if bag_files(self.data):
            with Bag(self.data) as bag:
                return self._on_bag(bag)
        if self.labels or self.recorded or self.excerpt != Excerpt(rules=self.excerpt.rules):
            raise AffordanceError(f"{self.data} is not a bag, so the options for bags do not apply")
        return self._score([], dataset_samples(self._images(self.data), self.turns))

    def _images(self, path: Path) -> list[ImageRecord]:
        dataset = read_splits(path).whole()
        if self.all_splits or not (dataset.train and dataset.val):
            return dataset.images if self.all_splits else dataset.train or dataset.val
        _log.info("Scoring the %d held-out images; --all-splits adds the rest", len(dataset.val))
        return dataset.val

    def _on_bag(self, bag: Bag) -> dict[str, Any]:
        labels = labels_by_frame(self._images(self.labels)) if self.labels else {}
        topic, results = find_topic(bag, self.recorded, OBJECTS_TYPE), bag.topics_of(OBJECTS_TYPE)
        if not topic and len(results) == 1 and not self.models and not image_topics(bag)[0]:
            topic = results[0]  # the bag holds results and no camera
        runs = [RecordedRun(bag, topic, labels)] if topic else []
        frames = (
            () if topic and not self.models else Replay(bag, replace(self.excerpt, always=labels))
        )
        return self._score(runs, bag_samples(frames, labels), bag)

    def _score(
        self, runs: Sequence[Run], samples: Iterable[Sample], bag: Bag | None = None
    ) -> dict[str, Any]:
        names = self.models or ([] if runs else [self.parameters.model])
        runs = [*runs, *(ModelRun(name, self.load(name), self.parameters) for name in names)]
        evaluation = Evaluation(runs, self.least_side, self.observer, self.parameters.classes)
        scores = evaluation.score(samples)
        source = {"source": str(self.data), "quarter_turns": list(self.turns)}
        return source | {"partial": bag.loss if bag else ""} | scores
