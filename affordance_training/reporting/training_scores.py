"""The table of a model's scores before and after training."""

from typing import Any

from affordance_training.reporting.tables import TextTable, cell, print_table


def print_training_scores(columns: dict[str, dict[str, Any]], held_out: bool) -> None:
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
    kind = "held-out images" if held_out else "training images (optimistic: use --val instead)"
    print(f"Scores on {last['labelled_frames']} {kind}:")
    print_table(TextTable(("", *columns), rows))
