"""A report's figures as tables of text, for the terminal and the page alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

_SEQUENCE = {
    "Frames": "frames",
    "Track switches": "track_switches",
    "Flicker, share of detections": "flicker",
    "Pose jitter, mm": "pose_jitter_mm",
    "Latency, median ms": "latency_p50_ms",
    "Latency, 99th percentile ms": "latency_p99_ms",
}
_BOXES = {
    "Objects": "objects",
    "Box AP": "ap",
    "AP50": "ap50",
    "Recall": "recall",
    "Precision": "precision",
}
_INSTANCES = {"Objects": "objects", "Overlap F": "overlap_f", "Over 0.75": "over_75"}
_RELIABILITY = {"Detections": "detections", "Mean score": "mean_score", "Precision": "precision"}
_BLADES = {"grasp": "blade_as_grasp", "grasp, w-grasp or body": "blade_as_grip"}
_COMPARISON = {
    "Labelled pixels with the same name": "label_agreement",
    "Frames where the first is better": "first_better",
    "Frames where the second is better": "second_better",
    "Frames equal to within 0.01": "level",
    "Mean gain of the second, per frame": "mean_gain",
}


@dataclass(frozen=True)
class TextTable:
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


def run_tables(run: dict[str, Any]) -> list[TextTable]:
    masks, boxes, sequence, tables = run["masks"], run["boxes"], run["sequence"], []
    if masks["parts"]:
        columns = {"Images": "pictures", "Weighted F": "weighted_f", "IoU": "iou"}
        tables.append(_grid("Affordance", columns, [*masks["parts"].items(), ("mean", masks)]))
    any_class = run["class_agnostic"]
    if any_class["objects"]:
        pooled = [("all", boxes)] * bool(boxes["classes"]) + [("any name", any_class)]
        tables.append(_grid("Class", _BOXES, [*boxes["classes"].items(), *pooled]))
    if run["instances"]["pictures"]:
        tables.append(_grid("Instance masks", _INSTANCES, [("any name", run["instances"])]))
    if bins := any_class["reliability"] or boxes["reliability"]:
        heading = "Score, any name" if any_class["reliability"] else "Score"
        tables.append(_grid(heading, _RELIABILITY, list(bins.items())))
    if sequence["frames"]:
        rows = [(label, cell(sequence, key)) for label, key in _SEQUENCE.items()]
        rows += [
            (f"Detections: {name}", str(count)) for name, count in sequence["detections"].items()
        ]
        tables.append(TextTable(("Temporal consistency", ""), rows))
    return tables


def run_notes(run: dict[str, Any]) -> list[str]:
    notes = []
    if run["labelled_frames"]:
        notes.append(
            f"{run['labelled_frames']} labelled images. Brackets hold 95% bootstrap intervals."
        )
    if run["chosen_classes"]:
        notes.append(f"Only these classes are scored: {', '.join(run['chosen_classes'])}")
    for figures, how in ((run["boxes"], ""), (run["class_agnostic"], ", under any name")):
        if figures["precision"] is not None:
            notes.append(f"False objects{how}: {figures['false_objects']}")
        if figures["calibration_error"] is not None:
            notes.append(f"Expected calibration error{how}: {figures['calibration_error']:.3f}")
    for names, key in _BLADES.items():
        if run["masks"][key] is not None:
            notes.append(f"Blade pixels labelled {names}: {run['masks'][key]:.1%}")
    if missing := run["frames_without_result"]:
        notes.append(
            f"{len(missing)} labelled frames have no result and count as misses: {missing[0]}..."
        )
    if unknown := run["unscored_classes"] + run["unscored_affordances"]:
        notes.append(f"Not in the model, so not scored by name: {', '.join(unknown)}")
    return notes


def verdict(report: dict[str, Any]) -> list[str]:
    first, second = (run["name"] for run in report["runs"])
    lines = [f"{second} against {first}"] * bool(report["comparison"]["figures"])
    for key in ("better", "worse") if lines else ():
        changes = (f"{_title(row)} {row['change']:+.2f}" for row in report["comparison"][key])
        lines.append(f"{key.title()}: {'; '.join(changes) or 'nothing'}")
    return lines


def comparison_tables(report: dict[str, Any]) -> list[TextTable]:
    figures, names = report["comparison"], [run["name"] for run in report["runs"]]
    pairs = [
        (_title(row), *(cell(row, key) for key in ("first", "second", "change")))
        for row in figures["figures"]
    ]
    rows = [(label, cell(figures, key)) for label, key in _COMPARISON.items()]
    by_frame = TextTable((" against ".join(names), ""), rows)
    return [TextTable(("", *names, "Change"), pairs)] * bool(pairs) + [by_frame]


def frames_table(report: dict[str, Any]) -> TextTable:
    rows = [
        (frame["name"], frame["measure"], *(cell({"": score}, "") for score in frame["scores"]))
        for frame in report["frames"]
    ]
    return TextTable(("Frame", "Measure", *(run["name"] for run in report["runs"])), rows)


def _title(row: dict[str, Any]) -> str:
    return f"{row['of']} {row['figure']}"


def print_table(text: TextTable) -> None:
    table = Table(*text.headings, box=box.SIMPLE_HEAD)
    for row in text.rows:
        table.add_row(*row)
    _console().print(table)


def _console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def print_report(report: dict[str, Any]) -> None:
    console = _console()
    if "comparison" in report:
        console.print(*verdict(report), sep="\n", soft_wrap=True)
        for table in comparison_tables(report):
            print_table(table)
    for run in report["runs"]:
        console.print(run["name"], style="bold")
        for table in run_tables(run):
            print_table(table)
        console.print(*run_notes(run), sep="\n", soft_wrap=True)


def _grid(
    heading: str, columns: dict[str, str], rows: Sequence[tuple[str, dict[str, Any]]]
) -> TextTable:
    cells = [(name, *(cell(row, key) for key in columns.values())) for name, row in rows]
    return TextTable((heading, *columns), cells)


def cell(figures: dict[str, Any], key: str) -> str:
    value, span = figures.get(key), figures.get(f"{key}_interval")
    if not isinstance(value, float):
        return "-" if value is None else str(value)
    text = f"{value:.1f}" if key.endswith(("_ms", "_mm")) else f"{value:.3f}"
    return text + (f" [{span[0]:.2f}, {span[1]:.2f}]" if span else "")
