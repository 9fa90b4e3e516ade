"""A Result as files."""

import json
from pathlib import Path

from PIL import Image

from affordance_perception.arrays import Rgb
from affordance_perception.errors import AffordanceError
from affordance_perception.inference.overlay import draw_overlay
from affordance_perception.inference.result import Result


def save_result(folder: Path, stem: str, rgb: Rgb, result: Result, source: Path) -> None:
    """Replaces an earlier result for the same source, and nothing else."""
    document = folder / f"{stem}.json"
    origin = str(source.resolve())
    if document.exists() and _source_of(document) != origin:
        raise AffordanceError(
            f"{source}: {document} exists and is not this file's; use another --out"
        )
    Image.fromarray(result.labels).save(folder / f"{stem}.affordance.png")
    Image.fromarray(result.instances).save(folder / f"{stem}.instance.png")
    Image.fromarray(draw_overlay(rgb, result)).save(folder / f"{stem}.overlay.jpg", quality=90)
    document.write_text(json.dumps({"source": origin} | result.to_json(), indent=1) + "\n")


def _source_of(document: Path) -> str | None:
    try:
        return str(json.loads(document.read_bytes())["source"])
    except (ValueError, KeyError, TypeError):
        return None
