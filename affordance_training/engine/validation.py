"""A network's scores before and after training. Processes share the images out."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from affordance_perception.inference import Detector
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.progress import progress
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result
from affordance_training.data.records import ImageRecord
from affordance_training.engine.distributed import ProcessGroup
from affordance_training.evaluation.evaluator import Evaluation
from affordance_training.evaluation.runs import ModelRun
from affordance_training.evaluation.samples import Sample

Scores = dict[str, Any]


class _SharedRun(ModelRun):
    def __init__(self, network: AffordanceNetwork, group: ProcessGroup) -> None:
        super().__init__("", Detector(network))
        self._group, self._ready = group, deque[tuple[Result, Result] | None]()

    def samples(self, images: Sequence[ImageRecord]) -> Iterator[Sample]:
        group, unseen = self._group, np.zeros((0, 0, 3), np.uint8)
        firsts = range(0, len(images), group.world_size)
        for first in progress(firsts, "Scoring") if group.is_main else firsts:
            some = images[first : first + group.world_size]
            own = [Sample(Frame("", each.read()), each) for each in some[group.rank :][:1]]
            found = group.all_gather([ModelRun.__call__(self, sample) for sample in own])
            self._ready = deque(each for share in found for each in share)
            yield from (Sample(Frame(each.path.name, unseen), each) for each in some)

    def __call__(self, sample: Sample) -> tuple[Result, Result] | None:
        return self._ready.popleft()


def score(network: AffordanceNetwork, images: Sequence[ImageRecord], group: ProcessGroup) -> Scores:
    """As `affordance evaluate` would. Only the main process gets the figures."""
    run = _SharedRun(network, group)
    if group.is_main:
        return dict(Evaluation([run]).score(run.samples(images))["runs"][0])
    deque(run.samples(images), maxlen=0)
    return {}
