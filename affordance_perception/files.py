"""Writing files without loss: a crash leaves the old file or the new one, never half of either."""

import uuid
from pathlib import Path

from affordance_perception.errors import AffordanceError


def refuse_to_replace(*paths: Path | None) -> None:
    for path in paths:
        if path and (path.exists() or path.is_symlink()):
            raise AffordanceError(f"{path} exists; choose another name, or delete it")


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex[:8]}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
