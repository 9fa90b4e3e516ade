"""A network's scores before and after training. Processes share the pictures out."""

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
from affordance_training.reporting.tables import TextTable, cell, print_table

Scores = dict[str, Any]


class _SharedRun(ModelRun):
    def __init__(self, network: AffordanceNetwork, group: ProcessGroup) -> None:
        super().__init__("", Detector(network))
        self._group, self._ready = group, deque[tuple[Result, Result] | None]()

    def samples(self, pictures: Sequence[ImageRecord]) -> Iterator[Sample]:
        group, unseen = self._group, np.zeros((0, 0, 3), np.uint8)
        firsts = range(0, len(pictures), group.world_size)
        for first in progress(firsts, "Scoring") if group.is_main else firsts:
            some = pictures[first : first + group.world_size]
            own = [Sample(Frame("", each.read()), each) for each in some[group.rank :][:1]]
            found = group.all_gather([ModelRun.__call__(self, sample) for sample in own])
            self._ready = deque(each for share in found for each in share)
            yield from (Sample(Frame(each.path.name, unseen), each) for each in some)

    def __call__(self, sample: Sample) -> tuple[Result, Result] | None:
        return self._ready.popleft()


def score(
    network: AffordanceNetwork, pictures: Sequence[ImageRecord], group: ProcessGroup
) -> Scores:
    """As `affordance evaluate` would. Only the leader gets the figures."""
    run = _SharedRun(network, group)
    if group.is_main:
        return dict(Evaluation([run]).score(run.samples(pictures))["runs"][0])
    deque(run.samples(pictures), maxlen=0)
    return {}


def print_scores(columns: dict[str, Scores]) -> None:
    def row(title: str, key: str, *path: str) -> list[str]:
        cells = []
        for figures in columns.values():
            for name in path:
                figures = figures.get(name, {})
            cells.append(cell({key: figures.get(key)}, key))
        return [title, *cells]

    last = list(columns.values())[-1]
    rows = [row("Weighted F", "weighted_f", "masks")]
    rows += [row(f"  {n}", "weighted_f", "masks", "parts", n) for n in last["masks"]["parts"]]
    rows += [row(f"Box {key}", key, "boxes") for key in ("recall", "precision")]
    rows += [row("Box AP50", "ap50", "boxes")]
    rows += [row(f"  {n}", "ap50", "boxes", "classes", n) for n in last["boxes"]["classes"]]
    print_table(TextTable(("", *columns), rows))
