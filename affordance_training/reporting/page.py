"""A report as one HTML file that loads nothing from elsewhere."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from affordance_perception.visualization.drawing import colour_of
from affordance_training.reporting import tables
from affordance_training.reporting.gallery import Galleries


def report_page(report: dict[str, Any], galleries: Galleries) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8"))
    return template.render(
        report=report,
        worst=galleries.worst.frames(),
        most_different=galleries.most_different.frames(),
        tables=tables,
        confusion_names=_confusion_names,
        colour_of=colour_of,
    )


def _confusion_names(confusion: dict[str, dict[str, int]]) -> list[str]:
    return sorted({*confusion, *(name for row in confusion.values() for name in row)})
