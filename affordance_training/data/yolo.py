"""YOLO detection and segmentation datasets, as Ultralytics and Roboflow write them."""

import math
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.progress import progress
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.pictures import PICTURE_ENDINGS, picture_size
from affordance_perception.yaml_files import read_yaml
from affordance_training.data.dataset import Dataset, blaming, listing
from affordance_training.data.masks import Mask
from affordance_training.data.paths import find_picture, locate, read_lines, tails
from affordance_training.data.records import ImageRecord, Instance, category_name

YAML_ENDINGS = frozenset({".yaml", ".yml"})
_FARTHEST = 1.5  # exporters let a box pass the edge a little; pixels would be far beyond


def yolo_description(folder: Path) -> Path | None:
    """The data.yaml, under any name."""
    found = []
    for file in find_files(folder, YAML_ENDINGS):
        try:
            document = read_yaml(file)
        except AffordanceError:
            if file.stem.lower() == "data":
                raise
            continue  # some other tool's settings
        if isinstance(document, dict) and {"names", "train"} <= document.keys():
            found.append(file)
    if len(found) > 1:
        raise AffordanceError(listing(folder, "YOLO datasets, of which you must name one", found))
    return next(iter(found), None)


def read_yolo(description: Path) -> Dataset:
    dataset, without_labels = Dataset(), []
    with blaming(description):
        document = read_yaml(description)
        given = document["names"]
        numbered = given.items() if isinstance(given, dict) else enumerate(given)
        names = {int(number): category_name(name) for number, name in numbered}
        files = {split: _pictures(description, document, split) for split in dataset.splits}
        keypoints = math.prod(document.get("kpt_shape", [0]))
    for split, other in ("test", "val"), ("val", "train"):  # Ultralytics insists on a val entry
        files[split] = [] if files[split] == files[other] else files[split]

    for split, pictures in dataset.splits.items():
        for path in progress(files[split], "Reading YOLO"):
            with dataset.reading(file := _label_file(path)):
                size, lines = picture_size(path), read_lines(file) if file.is_file() else []
                without_labels += [] if file.is_file() else [path]
                things = tuple(_instance(line, names, keypoints, *size) for line in lines)
                pictures.append(
                    ImageRecord(path, *size, things, frozenset(names.values()), labels=file)
                )
    if without_labels and len(without_labels) == len(dataset.pictures):
        raise AffordanceError(f"{description}: no label files, such as {_label_file(path)}")
    if without_labels:
        what = "pictures with no label file, which YOLO takes for background"
        dataset.notes.append(listing(description, what, without_labels))
    return dataset


def _pictures(description: Path, document: dict[str, Any], split: str) -> list[Path]:
    """An entry is a folder, a text file of pictures, or a list of either."""
    entries, pictures = document.get(split) or (split == "val" and document.get("valid")) or [], []
    for entry in [entries] if isinstance(entries, str) else entries:
        if not (path := _find(description.parent, document.get("path"), entry)):
            if split == "test":  # Roboflow names it whether or not it has pictures
                continue
            raise ValueError(f"its {split} pictures, {entry}, are missing")
        if path.is_dir():
            pictures += find_files(path, PICTURE_ENDINGS)
        else:
            pictures += [find_picture(line, [path.parent]) for line in read_lines(path)]
    return pictures


def _find(folder: Path, root: str | None, entry: str) -> Path | None:
    """The dataset may have moved, and Roboflow's ``../train/images`` means ``train/images``."""
    if PureWindowsPath(entry).anchor:
        names = [entry, *tails(entry)]
    else:
        names = [*tails(entry)[:1], f"{root or '.'}/{entry}"]
    return next((path for name in names if (path := locate(folder, name)).exists()), None)


def _label_file(picture: Path) -> Path:
    """In the labels/ that mirrors images/, or else beside the picture."""
    beside = picture.with_suffix(".txt")
    for folder in (each for each in picture.parents if each.name.lower() == "images"):
        mirrored = locate(folder.parent, f"labels/{beside.relative_to(folder)}")
        return beside if beside.is_file() and not mirrored.is_file() else mirrored
    return beside


def _instance(
    line: str, names: dict[int, str], keypoints: int, width: int, height: int
) -> Instance:
    number, *values = map(float, line.split())
    if number not in names:
        raise ValueError(f"unknown class id {number:g}")
    name = names[int(number)]
    if len(values) in (4 + keypoints, 5):  # keypoints, or a prediction's score, may follow a box
        values = values[:4]
    if len(values) < 4 or len(values) % 2 or not np.abs(values).max() <= _FARTHEST:
        raise ValueError(f"the line {line[:60]!r} is not a box or a polygon, from 0 to 1")
    points = np.reshape(values, (-1, 2)) * (width, height)
    if len(points) > 2:
        outline = Mask.from_coco([points.ravel().tolist()], height, width)
        return Instance(name, outline.box, outline)
    corners = points[0] + np.outer((-0.5, 0.5), points[1])
    x0, y0, x1, y1 = corners.clip(0, (width, height)).round(2).ravel().tolist()
    return Instance(name, (x0, y0, x1, y1))
