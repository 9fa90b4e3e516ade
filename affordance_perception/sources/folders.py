"""Finding files in folders, in the order that a person numbers them."""

import re
from collections.abc import Collection
from pathlib import Path


def find_files(folder: Path, endings: Collection[str]) -> list[Path]:
    """Files at any depth. Hidden ones, such as macOS's ``._name.jpg``, are passed over."""
    found = (
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in endings
        and not path.is_dir()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
    return sorted(found, key=_natural_order)


def _natural_order(path: Path) -> tuple[str, Path]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(24), str(path)), path
