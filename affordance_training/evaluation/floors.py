"""The worst figures that a run may have, for a user's own CI."""

import math
from collections.abc import Sequence
from typing import Any

from affordance_perception.errors import AffordanceError

_FIGURES = {
    **{key: ("masks", key) for key in ("weighted_f", "iou", "blade_as_grasp", "blade_as_grip")},
    **{key: ("boxes", key) for key in ("ap", "ap50", "recall", "precision", "calibration_error")},
    **{
        f"any_{key}": ("class_agnostic", key)
        for key in ("ap", "ap50", "recall", "precision", "calibration_error")
    },
    **{key: ("instances", key) for key in ("overlap_f", "over_75")},
}
_LESS_IS_BETTER = "blade_as_grasp", "blade_as_grip", "calibration_error"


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
        if name not in _FIGURES or not 0 <= floors[name] <= 1:
            raise AffordanceError(
                f"--floor {text}: write NAME=0.8, with one of {', '.join(_FIGURES)}"
            )
    return floors


def shortfalls(report: dict[str, Any], floors: dict[str, float]) -> list[str]:
    """A figure that could not be measured falls short too."""
    found = []
    for run in report["runs"]:
        for name, floor in floors.items():
            group, key = _FIGURES[name]
            value, is_error = run[group][key], key in _LESS_IS_BETTER
            if value is None or (value > floor if is_error else value < floor):
                shown = "not measured" if value is None else f"{value:.3f}"
                limit = "ceiling" if is_error else "floor"
                found.append(f"{run['name']}: {name} is {shown}, and its {limit} is {floor:g}")
    return found
