"""Files named in label files, which were often written on another machine."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

_SEARCH_DEPTH = 4


def locate(folder: Path, name: str) -> Path:
    """`folder / name`, whatever the case, the slashes or stray spaces. It may not exist."""
    path = Path(os.path.normpath(folder / name.strip().replace("\\", "/")))
    if path.exists() or path.parent == path:
        return path
    parent = path.parent if path.parent.exists() else locate(Path(), str(path.parent))
    if not parent.is_dir():
        return path
    found = _listing(parent, parent.stat().st_mtime_ns).get(path.name.casefold(), [])
    return parent / (found[0] if len(found) == 1 else path.name)


def tails(name: str) -> list[str]:
    """A path with no root or ``..``, then with ever fewer of its leading folders."""
    path = PureWindowsPath(name.strip())
    parts = [part for part in path.parts[bool(path.anchor) :] if part != ".."]
    return ["/".join(parts[first:]) for first in range(len(parts))]


def find_image(name: str, folders: Sequence[Path]) -> Path:
    """In the first folder that has it. Tools also write folders that their export lacks."""

    def candidates() -> Iterator[Path]:
        yield from (locate(folder, name) for folder in folders)
        yield locate(folders[0].resolve(), name)  # where `..` leads from a linked folder
        for tail in dict.fromkeys([*tails(name), *tails(unquote(name))]):
            yield from (locate(folder, tail) for folder in folders)

    return next(filter(Path.is_file, candidates()), locate(folders[0], name))


def find_folder(root: Path, name: str) -> Path | None:
    """The shallowest folder of this name: archives unpack into folders of their own."""
    level = [root]
    for _ in range(_SEARCH_DEPTH):
        level = sorted(
            Path(entry)
            for folder in level
            for entry in os.scandir(folder)
            if entry.is_dir() and not entry.name.startswith((".", "__MACOSX"))
        )
        if found := [folder for folder in level if folder.name.casefold() == name.casefold()]:
            return found[0]
    return None


def read_lines(path: Path) -> list[str]:
    return [line.strip() for line in path.read_text("utf-8-sig").splitlines() if line.strip()]


def listed_stems(path: Path) -> list[str]:
    """A split file's images, with or without their folders and endings."""
    names = (PureWindowsPath(line).name for line in read_lines(path))
    return [re.sub(r"\.(jpe?g|png)$", "", name, flags=re.IGNORECASE) for name in names]


@lru_cache(64)
def _listing(folder: Path, _changed_ns: int) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for path in folder.iterdir():
        names.setdefault(path.name.strip().casefold(), []).append(path.name)
    return names
