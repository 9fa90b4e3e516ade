"""Least figures that a run must reach, for a user's own CI."""

import math
from collections.abc import Sequence
from typing import Any

from affordance_perception.errors import AffordanceError

_GROUPS = {"weighted_f": "masks", "iou": "masks"} | dict.fromkeys(
    ("ap", "ap50", "recall", "precision"), "boxes"
)


def parse_floors(texts: Sequence[str]) -> dict[str, float]:
    """Takes ``NAME=VALUE``. A bare number is the weighted F-measure's."""
    floors = {}
    for text in texts:
        name, _, number = text.rpartition("=")
        name = name.strip().lower().replace("-", "_") or "weighted_f"
        try:
            floors[name] = float(number)
        except ValueError:
            floors[name] = math.nan
        if name not in _GROUPS or not 0 <= floors[name] <= 1:
            raise AffordanceError(
                f"--floor {text}: write NAME=0.8, with one of {', '.join(_GROUPS)}"
            )
    return floors


def shortfalls(report: dict[str, Any], floors: dict[str, float]) -> list[str]:
    """A figure that could not be measured falls short too."""
    found = []
    for run in report["runs"]:
        for name, floor in floors.items():
            value = run[_GROUPS[name]][name]
            if value is None or value < floor:
                shown = "not measured" if value is None else f"{value:.3f}"
                found.append(f"{run['name']}: {name} is {shown}, and its floor is {floor:g}")
    return found
