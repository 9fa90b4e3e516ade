"""Two runs by one measure: each is also scored on what only the other knows."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from affordance_perception.model.vocabulary import BACKGROUND, Vocabulary
from affordance_perception.structures.result import Result
from affordance_training.data.names import usual_priority
from affordance_training.evaluation.bootstrap import interval, ratio

_TIE = 0.01
_OVERALL = {
    "weighted_f": ("masks", "weighted_f"),
    "recall": ("boxes", "recall"),
    "precision": ("boxes", "precision"),
    "any_recall": ("class_agnostic", "recall"),
    "any_precision": ("class_agnostic", "precision"),
    "overlap_f": ("instances", "overlap_f"),
}


def shared_vocabulary(first: Vocabulary, second: Vocabulary) -> Vocabulary:
    names = dict.fromkeys([*first.parts, *second.parts])
    affordances = tuple(dict.fromkeys(first.affordances + second.affordances))
    return Vocabulary(
        objects=(BACKGROUND, *names),
        affordances=affordances,
        parts={
            name: tuple(dict.fromkeys(first.parts.get(name, ()) + second.parts.get(name, ())))
            for name in names
        },
        priority=tuple(usual_priority(affordances[1:], first.priority)),
    )


def agreement(first: Result, second: Result) -> float | None:
    """Of the pixels that either labels, the share that both give the same name."""
    ids = [
        first.affordances.index(name) if name in first.affordances else -1
        for name in second.affordances
    ]
    either = (first.labels > 0) | (second.labels > 0)
    return ratio((first.labels[either] == np.array(ids)[second.labels[either]]).sum(), either.sum())


def frame_gains(pairs: Sequence[Sequence[float | None]], blocks: Sequence[int]) -> dict[str, Any]:
    scores = np.array(pairs, float).reshape(-1, 2)
    both = ~np.isnan(scores).any(axis=1)
    gains, blocks = np.diff(scores[both]).ravel(), np.compress(both, blocks).tolist()
    return {
        "first_better": int((gains < -_TIE).sum()),
        "second_better": int((gains > _TIE).sum()),
        "level": int((np.abs(gains) <= _TIE).sum()),
        "mean_gain": ratio(gains.sum(), len(gains)),
        "mean_gain_interval": interval(lambda draws: draws @ gains / draws.sum(), blocks),
    }


def side_by_side(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    """Every figure of both, and those that are better and worse in the second, most first."""
    rows: list[dict[str, Any]] = [
        {"of": of, "figure": figure, "first": a, "second": b}
        | {"change": None if a is None or b is None else b - a}
        for (of, figure, a), (_, _, b) in zip(_figures(first), _figures(second), strict=True)
        if (a, b) != (None, None)
    ]
    changed = [row for row in rows if abs(row["change"] or 0) > _TIE]
    changed.sort(key=lambda row: -abs(row["change"]))
    return {
        "better": [row for row in changed if row["change"] > 0],
        "worse": [row for row in changed if row["change"] < 0],
        "figures": rows,
    }


def _figures(run: dict[str, Any]) -> Iterator[tuple[str, str, Any]]:
    for name, (group, key) in _OVERALL.items():
        yield "all", name, run[group][key]
    for name, figures in run["boxes"]["classes"].items():
        yield from ((name, key, figures[key]) for key in ("recall", "precision"))
    for name, figures in run["masks"]["parts"].items():
        yield name, "weighted_f", figures["weighted_f"]
