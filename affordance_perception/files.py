"""Writing files without loss: a crash leaves the old file or the new one, never half of either."""

import os
import shutil
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from affordance_perception.errors import AffordanceError

_STAGING_PREFIX = ".replacing-"


def refuse_shared_paths(*paths: Path | None) -> None:
    """Two outputs under one name would lose one. Case is ignored, as some file systems do."""
    seen = set()
    for path in filter(None, paths):
        if (name := os.path.realpath(path).casefold()) in seen:
            raise AffordanceError(f"{path} is named for two outputs; give each its own name")
        seen.add(name)


def refuse_to_replace(*paths: Path | None) -> None:
    """Pass all of a command's new files at once, so that it also finds two with the same path."""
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


@contextmanager
def replacing_together(folder: Path, names: Sequence[str]) -> Iterator[Path]:
    """Replaces a set of files in `folder` all together, or not at all. Other files are untouched.

    Write the new files into the staging folder that this yields. Each of `names` that is not
    written there is removed from `folder`. The first name is the file by which readers recognise
    the set. It leaves first and arrives last, so that even a process that is killed between two
    renames leaves no readable mixture. See `was_interrupted`.
    """
    staging = folder / f"{_STAGING_PREFIX}{uuid.uuid4().hex[:8]}"
    new, old = staging / "new", staging / "old"
    try:
        with naming(folder):
            new.mkdir(parents=True)
            yield new
            old.mkdir()
            leaving = [(folder / n, old / n) for n in names if os.path.lexists(folder / n)]
            arriving = [(new / n, folder / n) for n in reversed(names) if (new / n).exists()]
            _rename_all(leaving + arriving)
    except BaseException:
        if not any(old.glob("*")):  # if the old files could not be put back, they stay there
            shutil.rmtree(staging, ignore_errors=True)
        raise
    for each in folder.glob(f"{_STAGING_PREFIX}*"):
        shutil.rmtree(each, ignore_errors=True)


def was_interrupted(folder: Path) -> bool:
    """Whether a process was killed in `replacing_together`, with only some of its files moved."""
    return any(folder.glob(f"{_STAGING_PREFIX}*/old"))


def _rename_all(moves: Sequence[tuple[Path, Path]]) -> None:
    """After an error or an interrupt, it undoes the renames that were made."""
    started = []
    try:
        for source, target in moves:
            started.append((source, target))
            source.rename(target)
    except BaseException:
        for source, target in reversed(started):
            if not os.path.lexists(source):
                target.rename(source)
        raise
