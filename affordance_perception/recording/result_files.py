"""A Result as files, which replace an untouched result for the same source and nothing else.

The overlay's comment tells whose they are, so that equal frames give equal data files. It holds a
digest of the source's path, then of the overlay itself, then of the other files.
"""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_perception.messages.topics import overlay_of
from affordance_perception.sources.image_files import encode_image
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

_JPEG_SIDE = 65000  # the format holds no longer one
_UNSEALED = b"-" * 64  # where the overlay's own digest goes
_WRITTEN_TOGETHER_S = 5


def save_result(folder: Path, frame: Frame, result: Result, source: Path) -> None:
    stem = frame.name
    overlay, owner = folder / f"{stem}.overlay.jpg", _digest(os.fsencode(source.resolve()))
    contents = {
        folder / f"{stem}.affordance.png": encode_image(Image.fromarray(result.labels), "PNG"),
        folder / f"{stem}.instance.png": encode_image(Image.fromarray(result.instances), "PNG"),
        folder / f"{stem}.json": _json(result.to_json()),
    }
    people = folder / f"{stem}.people.png"
    ours = _untouched(overlay, list(contents), people, owner)
    if result.people is not None:
        contents[people] = encode_image(Image.fromarray(result.people * np.uint8(255)), "PNG")
    for path in (*reversed(contents), overlay):
        if os.path.lexists(path) and path not in ours:
            raise AffordanceError(
                f"{source}: {path} exists and is not this file's untouched result; "
                "use another --out"
            )
    # The overlay goes first and vouches for old and new, so that a rerun can finish a cut-off one.
    old = [path.read_bytes() for path in ours if path != overlay]
    digests = sorted({_digest(content) for content in (*old, *contents.values())})
    drawn = Image.fromarray(overlay_of(frame, result))
    drawn.thumbnail((_JPEG_SIDE, _JPEG_SIDE))
    jpeg = encode_image(drawn, "JPEG", quality=90, comment=b" ".join([owner, _UNSEALED, *digests]))
    write_atomically(overlay, jpeg.replace(_UNSEALED, _digest(jpeg), 1))
    for path, content in contents.items():
        write_atomically(path, content)
    if people in ours and people not in contents:  # another model's, so it is out of date
        people.unlink()


def _untouched(overlay: Path, others: list[Path], optional: Path, owner: bytes) -> list[Path]:
    try:
        with JpegImageFile(overlay) as image:
            whose, *digests = image.info.get("comment", b"").split(b" ")
        if whose != owner:
            return []
        if not digests:
            return [overlay, *others] * _agree(overlay, *others)
        is_sealed = _digest(overlay.read_bytes().replace(digests[0], _UNSEALED, 1)) == digests[0]
        listed = [
            path
            for path in (*others, optional)
            if path.is_file() and _digest(path.read_bytes()) in digests
        ]
        return [overlay] * is_sealed + listed
    except (OSError, SyntaxError, ValueError, LookupError, TypeError, RecursionError):
        return []


def _agree(overlay: Path, affordance: Path, instance: Path, document: Path) -> bool:
    """Release 0.1 kept no digests. Its files were written together, and describe each other."""
    times = [path.stat().st_mtime for path in (overlay, affordance, instance, document)]
    found = json.loads(content := document.read_bytes())
    if max(times) - min(times[0], times[-1]) > _WRITTEN_TOGETHER_S or _json(found) != content:
        return False
    with Image.open(affordance) as first, Image.open(instance) as second:
        labels, instances = np.asarray(first), np.asarray(second)
    pairs, areas = np.unique((instances.astype(int) * 256 + labels)[labels > 0], return_counts=True)
    unexplained = dict(zip(pairs.tolist(), areas.tolist(), strict=True))
    for each in found["objects"]:
        for part in each["parts"]:
            pair = each["instance"] * 256 + found["affordances"].index(part["affordance"])
            unexplained[pair] -= part["area"]
    return (
        found.keys() == {"width", "height", "affordances", "objects"}
        and labels.shape == (found["height"], found["width"])
        and np.array_equal(labels > 0, instances > 0)
        and not any(unexplained.values())
    )


def _json(document: Any) -> bytes:
    return json.dumps(document, indent=1).encode() + b"\n"


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
