"""A Result as files."""

import hashlib
import json
import os
from pathlib import Path

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from affordance_perception.errors import AffordanceError
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.result import Result
from affordance_perception.visualization.overlay import draw_overlay

_JPEG_SIDE = 65000  # the format holds no longer one


def save_result(folder: Path, stem: str, rgb: Rgb, result: Result, source: Path) -> None:
    """Replaces an earlier result for the same source, and nothing else."""
    document, overlay = folder / f"{stem}.json", folder / f"{stem}.overlay.jpg"
    # The overlay's comment tells whose the files are, so that equal frames give equal results.
    owner = hashlib.sha256(os.fsencode(source.resolve())).hexdigest().encode()
    if document.exists() and _comment(overlay) != owner:
        raise AffordanceError(
            f"{source}: {document} exists and is not this file's; use another --out"
        )
    Image.fromarray(result.labels).save(folder / f"{stem}.affordance.png")
    Image.fromarray(result.instances).save(folder / f"{stem}.instance.png")
    drawn = Image.fromarray(draw_overlay(rgb, result))
    drawn.thumbnail((_JPEG_SIDE, _JPEG_SIDE))
    drawn.save(overlay, quality=90, comment=owner)
    document.write_text(json.dumps(result.to_json(), indent=1) + "\n")


def _comment(overlay: Path) -> bytes | None:
    try:
        with JpegImageFile(overlay) as image:
            return image.info.get("comment")
    except (OSError, SyntaxError):
        return None
