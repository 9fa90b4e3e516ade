"""Finding files in folders, in the order that a person numbers them."""

import re
from collections.abc import Collection
from pathlib import Path

_ROS2_ENDINGS = (".mcap", ".db3", ".mcap.zstd", ".db3.zstd")
BAG_ENDINGS = (*_ROS2_ENDINGS, ".bag", ".bag.active")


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
