"""Finding files in folders, in the order that a person numbers them."""

import logging
import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from pathlib import Path

_ROS2_ENDINGS = (".mcap", ".db3", ".mcap.zstd", ".db3.zstd")
BAG_ENDINGS = (*_ROS2_ENDINGS, ".bag", ".bag.active")


def find_files(folder: Path, endings: Collection[str]) -> list[Path]:
    """Files at any depth, through links too. Hidden ones, as ``._name.jpg``, are passed over."""
    real = folder.resolve()
    files = _walk(folder, {real, *real.parents}, set()) if folder.is_dir() else ()
    return sorted((path for path in files if path.suffix.lower() in endings), key=_natural_order)


def _walk(folder: Path, above: set[Path], followed: set[Path]) -> Iterator[Path]:
    """No link leads back up, and none is followed twice, so every loop ends."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        _warn_once(f"{folder} is passed over: {error.strerror}")
        return
    real = folder.resolve()
    for path in paths:
        if not path.is_dir():
            if not path.exists():
                _warn_once(f"{path} is a link to nothing")
            yield path
        elif path.resolve() not in above and real / path.name not in followed:
            followed.update([real / path.name] if path.is_symlink() else ())
            yield from _walk(path, above | {path.resolve()}, followed)


@lru_cache(256)
def _warn_once(text: str) -> None:
    """One command may search a folder several times."""
    logging.getLogger(__name__).warning("%s", text)


def _natural_order(path: Path) -> tuple[str, Path]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(24), str(path)), path


def bag_files(path: Path) -> list[Path]:
    """The parts of the bag that a file or a folder is, in order. Empty if it is no bag."""
    if not path.is_dir():
        if path.name == "metadata.yaml":
            return bag_files(path.parent)
        return [path] if path.is_file() and path.name.lower().endswith(BAG_ENDINGS) else []
    files = [file for file in path.iterdir() if file.is_file() and not file.name.startswith(".")]
    names = {file.name for file in files}
    parts = [
        file
        for file in files
        if file.name.lower().endswith(_ROS2_ENDINGS)
        and not (file.suffix == ".zstd" and file.stem in names)  # `ros2 bag play` unpacks in place
    ]
    # Unrelated recordings in one folder are bags of their own, not parts of one.
    recordings = {re.sub(r"(_\d+)?\.(mcap|db3)(\.zstd)?$", "", file.name.lower()) for file in parts}
    return (
        sorted(parts, key=_natural_order)
        if len(recordings) == 1 or "metadata.yaml" in names
        else []
    )
