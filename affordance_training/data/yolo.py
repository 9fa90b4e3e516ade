"""YOLO datasets: those with a ``data.yaml``, and exports that only have a list of class names."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from affordance_perception.errors import AffordanceError
from affordance_perception.progress import progress
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.image_files import IMAGE_ENDINGS, image_size
from affordance_perception.yaml_files import read_yaml
from affordance_training.data.dataset import Dataset, blaming, listing
from affordance_training.data.paths import find_image, locate, read_lines, tails
from affordance_training.data.records import ImageRecord, category_name
from affordance_training.data.splits import split_of
from affordance_training.data.yolo_rows import Row, are_oriented_boxes

_YAML_ENDINGS = frozenset({".yaml", ".yml"})
# From labelImg and Label Studio, from CVAT, and from Roboflow's Darknet export.
_CLASS_LISTS = frozenset({"classes.txt", "obj.names", "_darknet.labels"})
_SPLIT_KEYS = {"train": ["train"], "val": ["val", "valid", "validation"], "test": ["test"]}


def is_yolo(path: Path) -> bool:
    """Takes a dataset's folder, its ``data.yaml`` or its list of class names."""
    if not path.is_dir():
        return path.suffix.lower() in _YAML_ENDINGS or path.name.lower() in _CLASS_LISTS
    if _find_yaml(path):
        return True
    images = find_files(path, IMAGE_ENDINGS) if _find_class_lists(path) else []
    return any(_label_file(image).is_file() for image in images)


def read_yolo(path: Path) -> Dataset:
    """Takes a path for which `is_yolo` is true."""
    if path.is_dir():
        description = _find_yaml(path)
        return _read_described(description) if description else _read_export(path)
    if path.suffix.lower() in _YAML_ENDINGS:
        return _read_described(path)
    folder = path.absolute().parent
    return _read_export(folder.parent if folder.name.lower() == "labels" else folder)


def _find_yaml(folder: Path) -> Path | None:
    """The ``data.yaml``, under any name."""
    found = []
    for file in find_files(folder, _YAML_ENDINGS):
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


def _find_class_lists(folder: Path) -> list[Path]:
    files = find_files(folder, {Path(name).suffix for name in _CLASS_LISTS})
    return [file for file in files if file.name.lower() in _CLASS_LISTS]


def _read_class_list(file: Path) -> dict[int, str]:
    """A line's number is its class id, so an empty line between two names is an error."""
    with blaming(file):
        return dict(enumerate(map(category_name, file.read_text("utf-8-sig").strip().splitlines())))


def _read_export(folder: Path) -> Dataset:
    """Without a ``data.yaml``, the names of the subfolders give the splits."""
    class_lists = _find_class_lists(folder)
    names, *others = map(_read_class_list, class_lists)
    if any(other != names for other in others):
        what = "lists of classes that differ; give each one's folder as a dataset of its own"
        raise AffordanceError(listing(folder, what, class_lists))
    images: dict[str, list[Path]] = {split: [] for split in _SPLIT_KEYS}
    for image in find_files(folder, IMAGE_ENDINGS):
        parents = [name.lower() for name in image.parent.relative_to(folder).parts]
        # Outside images/, one with no label file has not been labelled yet: it is not background.
        if "images" in parents or _label_file(image).is_file():
            split = split_of([re.sub(r"^obj_(.+)_data$", r"\1", name) for name in parents])
            images[split].append(image)
    dataset = _read_labels(class_lists[0], images, names)
    dataset.files.update([*class_lists, folder / "notes.json"])  # Label Studio repeats them there
    return dataset


def _read_described(description: Path) -> Dataset:
    with blaming(description):
        document = read_yaml(description)
        entries = {split: _entries(document, keys) for split, keys in _SPLIT_KEYS.items()}
        root = _root(description.parent, document.get("path"), entries["train"] + entries["val"])
        if isinstance(given := document["names"], str):
            names = _read_class_list(locate(description.parent, given))
        else:
            numbered = given.items() if isinstance(given, dict) else enumerate(given)
            names = {int(number): category_name(name) for number, name in numbered}
        images = {split: _images(root, split, entries[split]) for split in entries}
        keypoint_values = math.prod(document.get("kpt_shape", [0]))
    for split, other in ("test", "val"), ("val", "train"):  # Ultralytics insists on a val entry
        images[split] = [] if images[split] == images[other] else images[split]
    return _read_labels(description, images, names, keypoint_values)


def _entries(document: Mapping[str, Any], keys: Sequence[str]) -> list[str]:
    """A split is a folder, a text file that lists images, or a list of either."""
    given: Any = next(filter(None, map(document.get, keys)), [])
    return list(map(str, given if isinstance(given, list) else [given]))


def _root(folder: Path, given: Any, entries: Sequence[str]) -> Path:
    """The folder that the entries are relative to. `given` is the YAML's ``path:``.

    A path that exists is used as it is. Any other was written for another machine, so its last
    folders are looked for beside the YAML.
    """
    relative = [entry for entry in entries if not PureWindowsPath(entry).anchor]
    if not given or not relative:
        return folder

    def holds_data(root: Path) -> bool:
        return _find(root, relative[0]) is not None

    if holds_data(stated := locate(folder, str(given))):
        return stated
    moved = [*(locate(folder, tail) for tail in tails(str(given))), folder]
    found = list({root.resolve(): root for root in filter(holds_data, moved)}.values())
    if len(found) == 1:
        return found[0]
    if not found and holds_data(from_here := locate(Path(), str(given))):  # as Ultralytics does
        return from_here
    places = f", but both {found[0]} and {found[1]} do" if found else ""
    raise ValueError(
        f"`path: {given}` does not hold {relative[0]}{places}; set `path:` to the dataset's folder"
    )


def _images(root: Path, split: str, entries: Sequence[str]) -> list[Path]:
    images = []
    for entry in entries:
        if not (path := _find(root, entry)):
            if split == "test":  # Roboflow names it whether or not it has images
                continue
            raise ValueError(f"its {split} images, {entry}, are missing from {root}")
        if path.is_dir():
            images += find_files(path, IMAGE_ENDINGS)
        else:
            images += [find_image(line, [path.parent, root]) for line in read_lines(path)]
    return images


def _find(root: Path, entry: str) -> Path | None:
    """The dataset may have moved, and Roboflow's ``../train/images`` means ``train/images``."""
    names = [entry, *tails(entry)] if PureWindowsPath(entry).anchor else [*tails(entry)[:1], entry]
    return next((path for name in names if (path := locate(root, name)).exists()), None)


def _label_file(image: Path) -> Path:
    """In the labels/ that mirrors images/, or else beside the image."""
    beside = image.with_suffix(".txt")
    for folder in (each for each in image.parents if each.name.lower() == "images"):
        mirrored = locate(folder.parent, f"labels/{beside.relative_to(folder)}")
        return beside if beside.is_file() and not mirrored.is_file() else mirrored
    return beside


def _read_labels(
    source: Path,
    images: Mapping[str, Sequence[Path]],
    names: Mapping[int, str],
    keypoint_values: int = 0,
) -> Dataset:
    """`source` is the file that describes the dataset, for messages."""
    dataset, parsed, unlabelled, with_duplicates = Dataset(), [], [], []
    for split, paths in images.items():
        for image in progress(paths, "Reading YOLO"):
            with dataset.reading(file := _label_file(image)):
                size, lines = image_size(image), read_lines(file) if file.is_file() else []
                rows = dict.fromkeys(Row.parse(x, names, keypoint_values, *size) for x in lines)
                parsed.append((split, image, file, size, rows))
                if not file.is_file():
                    unlabelled.append(image)
                if len(rows) < len(lines):
                    with_duplicates.append(file)
    if unlabelled and len(unlabelled) == len(parsed) and not dataset.faults:
        raise AffordanceError(f"{source}: no label files, such as {_label_file(unlabelled[0])}")

    is_obb = are_oriented_boxes([row for *_, rows in parsed for row in rows])
    for split, image, file, size, rows in parsed:
        instances = tuple(row.instance(*size, is_obb) for row in rows)
        record = ImageRecord(image, *size, instances, frozenset(names.values()), labels=file)
        dataset.splits[split].append(record)
    if is_obb:
        dataset.notes.append(f"{source}: the labels are oriented boxes, so they give no outlines")
    for what, files in (
        ("images with no label file, which YOLO takes for background", unlabelled),
        ("label files with duplicate rows, which are used once", with_duplicates),
    ):
        if files:
            dataset.notes.append(listing(source, what, files))
    return dataset
