"""Scores on a terminal."""

from collections.abc import Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table


def print_scores(scores: dict[str, Any]) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    masks, boxes = scores["masks"], scores["boxes"]
    console.print(f"{scores['pictures']} pictures, score threshold {scores['score_threshold']:g}")
    if masks["parts"]:
        columns = {"Pictures": "pictures", "Weighted F": "weighted_f", "IoU": "iou"}
        console.print(_table("Affordance", columns, [*masks["parts"].items(), ("mean", masks)]))
    if masks["blade_as_grasp"] is not None:
        console.print(f"Blade pixels labelled grasp: {masks['blade_as_grasp']:.1%}")
    if boxes["classes"]:
        columns = {"Objects": "objects", "Box AP": "ap", "AP50": "ap50"}
        columns |= {"Recall": "recall", "Precision": "precision"}
        console.print(_table("Class", columns, [*boxes["classes"].items(), ("all", boxes)]))
    if boxes["classes"] or not masks["parts"]:
        console.print(f"False objects: {boxes['false_objects']}")
    if scores["unscored_classes"]:
        console.print(f"Not in the model, so not scored: {', '.join(scores['unscored_classes'])}")


def _table(
    heading: str, columns: dict[str, str], rows: Sequence[tuple[str, dict[str, Any]]]
) -> Table:
    table = Table(heading, *columns, box=box.SIMPLE_HEAD)
    for name, row in rows:
        values = (row.get(key) for key in columns.values())
        table.add_row(name, *(f"{v:.3f}" if isinstance(v, float) else str(v or "") for v in values))
    return table
