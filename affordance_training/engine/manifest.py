"""Digests of the files that a model or a made dataset comes from."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from affordance_training.data.records import ImageRecord


def describe(path: Path, files: Iterable[Path]) -> dict[str, Any]:
    """The number of files, and one SHA-256 of their contents and their names from `path`."""
    home = path if path.is_dir() else path.parent
    named = {os.path.relpath(file, home): file for file in files if file.is_file()}
    digest = hashlib.sha256()
    for name, file in sorted(named.items()):
        digest.update(os.fsencode(f"{file_digest(file)}  {name}\n"))
    return {"files": len(named), "sha256": digest.hexdigest()}


def files_of(images: Sequence[ImageRecord]) -> set[Path]:
    return {file for image in images for file in (image.path, image.labels) if file}


def files_in(path: Path, apart: Iterable[Path] = ()) -> set[Path]:
    """A file itself, or all in a folder but hidden ones and those in the folders `apart`."""
    found, avoided = {path}, {each.resolve() for each in apart}
    for folder, folders, files in os.walk(path):
        folders[:] = [
            n for n in folders if n[0] != "." and Path(folder, n).resolve() not in avoided
        ]
        found |= {Path(folder, name) for name in files if name[0] != "."}
    return found


def file_digest(path: Path) -> str:
    status = path.stat()
    return _digest(path, status.st_size, status.st_ctime_ns)


@cache
def _digest(path: Path, *version: int) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
