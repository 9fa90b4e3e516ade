"""Writing files without loss: a crash leaves the old file or the new one, never half of either."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from affordance_perception.errors import AffordanceError


def refuse_shared_paths(*paths: Path | None) -> None:
    """Two outputs under one name would lose one. Case is ignored, as some file systems do."""
    seen = set()
    for path in filter(None, paths):
        if (name := os.path.realpath(path).casefold()) in seen:
            raise AffordanceError(f"{path} is named for two outputs; give each its own name")
        seen.add(name)


def refuse_to_replace(*paths: Path | None) -> None:
    """Give it all of a command's new files at once, so that it also sees two that are one."""
    refuse_shared_paths(*paths)
    for path in paths:
        if path and os.path.lexists(path):
            raise AffordanceError(f"{path} exists; choose another name, or delete it")


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """The error of a failed write, such as a full disk's, names no file by itself."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def write_atomically(path: Path, content: bytes, durable: bool = False) -> None:
    """`durable` waits for the disk, so that the promise holds through a power cut too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex[:8]}.partial")
    try:
        with naming(path), partial.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
