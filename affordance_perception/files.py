"""Writing files without loss: a crash leaves the old file or the new one, never half of either."""

import os
import uuid
from pathlib import Path

from affordance_perception.errors import AffordanceError


def refuse_to_replace(*paths: Path | None) -> None:
    for path in paths:
        if path and (path.exists() or path.is_symlink()):
            raise AffordanceError(f"{path} exists; choose another name, or delete it")


def write_atomically(path: Path, content: bytes, durable: bool = False) -> None:
    """`durable` waits for the disk, so that the promise holds through a power cut too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex[:8]}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
