"""A network's scores before and after training. Processes share the pictures out."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from affordance_perception.inference import Detector, Result
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.progress import progress
from affordance_perception.sources.frames import Frame
from affordance_training.data.records import Picture
from affordance_training.evaluation.evaluator import Evaluation
from affordance_training.evaluation.runs import ModelRun
from affordance_training.evaluation.samples import Sample
from affordance_training.evaluation.tables import TextTable, cell, print_table
from affordance_training.training.team import Team

Scores = dict[str, Any]


class _SharedRun(ModelRun):
    def __init__(self, network: AffordanceNetwork, team: Team) -> None:
        super().__init__("", Detector(network))
        self._team, self._ready = team, deque[tuple[Result, Result] | None]()

    def samples(self, pictures: Sequence[Picture]) -> Iterator[Sample]:
        team, unseen = self._team, np.zeros((0, 0, 3), np.uint8)
        firsts = range(0, len(pictures), team.size)
        for first in progress(firsts, "Scoring") if team.leads else firsts:
            some = pictures[first : first + team.size]
            own = [Sample(Frame("", each.read()), each) for each in some[team.rank :][:1]]
            found = team.gather([ModelRun.__call__(self, sample) for sample in own])
            self._ready = deque(each for share in found for each in share)
            yield from (Sample(Frame(each.path.name, unseen), each) for each in some)

    def __call__(self, sample: Sample) -> tuple[Result, Result] | None:
        return self._ready.popleft()


def score(network: AffordanceNetwork, pictures: Sequence[Picture], team: Team) -> Scores:
    """As `affordance evaluate` would. Only the leader gets the figures."""
    run = _SharedRun(network, team)
    if team.leads:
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
