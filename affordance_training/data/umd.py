"""UMD Part Affordance: one tool a frame, with a map of affordances and no box."""

import re
from collections.abc import Sequence
from pathlib import Path

from scipy.io import loadmat
from scipy.io.matlab import MatReadError

from affordance_perception.errors import AffordanceError
from affordance_perception.progress import progress
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.image_files import image_size
from affordance_training.data.dataset import Dataset, listing
from affordance_training.data.label_maps import UMD_AFFORDANCES, check_map, outline_and_parts
from affordance_training.data.masks import Mask
from affordance_training.data.paths import locate, read_lines
from affordance_training.data.records import ImageRecord, Instance, clean_name

LABEL_ENDING, _VOID = "_label.mat", -1


def umd_label_files(root: Path) -> list[Path]:
    return [file for file in find_files(root, {".mat"}) if file.name.lower().endswith(LABEL_ENDING)]


def read_umd(root: Path, files: Sequence[Path], split_file: Path | None = None) -> Dataset:
    """Follows `split_file`, or else category_split.txt if there is one."""
    clutter = [file for file in files if _tool(file).startswith("scene")]
    files = [file for file in files if not _tool(file).startswith("scene")]
    if not files:
        raise AffordanceError(
            f"{root}: UMD's clutter scenes name no objects; give its tools folder"
        )
    if split_file is None:
        nearby = locate(files[0].absolute().parents[2], "category_split.txt")
        found = [f for f in find_files(root, {".txt"}) if f.name.lower() == "category_split.txt"]
        split_file = next((file for file in (*found, nearby) if file.is_file()), None)

    dataset, splits = Dataset(), _read_splits(split_file) if split_file else None
    if clutter:
        dataset.files.update(clutter)
        dataset.notes.append(listing(root, "clutter frames not used, naming no objects", clutter))
    for file in progress(files, "Reading UMD"):
        with dataset.reading(file):
            if splits is not None and _tool(file) not in splits:
                raise ValueError(f"{split_file} does not list the tool {_tool(file)}")
            image = _image(file)
            for number in splits[_tool(file)] if splits else "1":
                (dataset.train if number == "1" else dataset.val).append(image)
    return dataset


def _tool(file: Path) -> str:
    return re.sub(r"_\d+$", "", file.name.lower().removesuffix(LABEL_ENDING))


def _read_splits(path: Path) -> dict[str, set[str]]:
    splits: dict[str, set[str]] = {}
    for line in read_lines(path):
        if not (match := re.fullmatch(r"([12])\s+(\S+)", line)):
            raise AffordanceError(f"{path}: the line {line!r} is not like '1 knife_02'")
        splits.setdefault(match[2].lower(), set()).add(match[1])
    return splits


def _image(file: Path) -> ImageRecord:
    path = locate(file.parent, f"{file.name[: -len(LABEL_ENDING)]}_rgb.jpg")
    width, height = image_size(path)
    try:
        ids = loadmat(file, variable_names=["gt_label"])["gt_label"]
    except (MatReadError, NotImplementedError) as error:
        raise ValueError(error) from error
    void = ids == _VOID
    ids[void] = 0
    check_map(ids, UMD_AFFORDANCES, width, height)
    outline, parts = outline_and_parts(ids, UMD_AFFORDANCES)
    name = clean_name(re.sub(r"_\d+$", "", _tool(file)))
    tool = Instance(name, outline.box, outline, parts, Mask.encode(void) if void.any() else None)
    return ImageRecord(path, width, height, (tool,), complete_for=None, labels=file)
