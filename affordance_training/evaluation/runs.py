"""What is being scored: a model, or the messages that a live node once sent."""

import time
from collections import defaultdict
from typing import Protocol

from affordance_perception.inference import Detector
from affordance_perception.messages.objects import result_from
from affordance_perception.model.vocabulary import BACKGROUND, Vocabulary
from affordance_perception.parameters import Parameters
from affordance_perception.pipeline import Pipeline
from affordance_perception.progress import progress
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.replay import StampNames
from affordance_perception.sources.image_messages import BadFrame, stamp_ns
from affordance_perception.structures.result import Result
from affordance_training.data.names import known_name, usual_priority
from affordance_training.data.records import ImageRecord
from affordance_training.evaluation.samples import Sample
from affordance_training.evaluation.temporal_consistency import TemporalConsistency

_LEAST_SCORE_FOR_AP = 0.05


class Run(Protocol):
    name: str
    vocabulary: Vocabulary
    threshold: float
    consistency: TemporalConsistency

    def __call__(self, sample: Sample) -> tuple[Result, Result] | None:
        """The result, and the same with boxes under the threshold. None if there is no result."""
        ...


class ModelRun:
    def __init__(self, name: str, detector: Detector, parameters: Parameters | None = None) -> None:
        self.name, self.vocabulary = name, detector.spec.vocabulary
        self.consistency, self._pipeline = TemporalConsistency(), Pipeline(detector, parameters)
        self.threshold = self._pipeline.detector.selection.score_threshold

    def __call__(self, sample: Sample) -> tuple[Result, Result] | None:
        if not sample.in_source:
            return None
        frame, started = sample.frame, time.perf_counter()
        if sample.labels:
            result, runners_up = self._pipeline.with_runners_up(frame, _LEAST_SCORE_FOR_AP)
        else:
            result = runners_up = self._pipeline(frame)
        if frame.stamp_ns is not None:
            self.consistency.add(result, time.perf_counter() - started)
        return result, runners_up


class RecordedRun:
    """Reads the topic once, and keeps only the labelled frames' results."""

    threshold = 0.0  # the node has already applied its own

    def __init__(self, bag: Bag, topic: str, labels: dict[str, ImageRecord]) -> None:
        self.name, self.consistency = f"recorded {topic}", TemporalConsistency()
        self._results: dict[str, Result] = {}
        names, affordances = StampNames(), dict[str, None]()
        parts: dict[str, set[str]] = defaultdict(set)
        for recorded_ns, data in progress(bag.records(topic), topic, bag.topics[topic].count):
            try:
                message = bag.deserialise(topic, data)
            except BadFrame as error:
                bag.skip(f"a message on {topic}", error)
                continue
            result, name = result_from(message), names(stamp_ns(message))
            self.consistency.add(result, (recorded_ns - stamp_ns(message)) / 1e9)
            affordances |= dict.fromkeys(result.affordances[1:])
            for each in result.objects:
                parts[each.class_name].update(part.affordance for part in each.parts)
            if name in labels:
                self._results[name] = result

        # Messages do not list a model's classes, so a labelled class that never appears is missed.
        labelled = {each.class_name for image in labels.values() for each in image.instances}
        classes = sorted({*parts, *(known_name(name, parts) for name in labelled)}) or ["object"]
        self.vocabulary = Vocabulary(
            objects=(BACKGROUND, *classes),
            affordances=(BACKGROUND, *affordances),
            parts={name: tuple(sorted(parts[name])) for name in classes},
            priority=tuple(usual_priority(list(affordances))),
        )

    def __call__(self, sample: Sample) -> tuple[Result, Result] | None:
        result = self._results.get(sample.frame.name)
        return (result, result) if result else None
