"""One way from a path to labelled pictures, whatever the layout."""

import json
import re
from dataclasses import replace
from pathlib import Path

from affordance_perception.errors import AffordanceError
from affordance_perception.progress import progress
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.pictures import PICTURE_ENDINGS, picture_size
from affordance_training.data import iit, voc
from affordance_training.data.coco import read_coco
from affordance_training.data.dataset import Dataset
from affordance_training.data.labelme import parse_labelme
from affordance_training.data.osd import osd_root, read_osd
from affordance_training.data.paths import find_folder, locate
from affordance_training.data.records import ImageRecord, clean_name
from affordance_training.data.regions import parse_regions
from affordance_training.data.umd import read_umd, umd_label_files

DATASET_FILE, VALIDATION_FILE = "instances.json", "val.json"
_HELD_OUT = {"val": "val|valid|validation", "test": "test|testing"}


def read_splits(path: Path) -> Dataset:
    """Finds the layout from the files. A fault in one picture does not stop the rest."""
    if not path.exists() and (with_ending := Path(f"{path}.json")).is_file():
        path = with_ending
    if not path.exists():
        raise AffordanceError(f"{path}: no such file or folder")
    if not path.is_dir():
        if path.name.lower().endswith("_split.txt"):
            return read_umd(path.parent, umd_label_files(path.parent), path)
        return _read_json([path], None)
    if (own := locate(path, DATASET_FILE)).is_file():
        return _read_json([f for f in (own, locate(path, VALIDATION_FILE)) if f.is_file()], path)
    if maps := find_folder(path, iit.MAPS_FOLDER):
        return iit.read_iit(maps.parent)
    pictures = find_folder(path, voc.PICTURES_FOLDER)
    if pictures and locate(pictures.parent, "Annotations").is_dir():
        return voc.read_voc(pictures.parent)
    if root := osd_root(path):
        return read_osd(root)
    if files := umd_label_files(path):
        return read_umd(path, files)
    dataset = _read_json(find_files(path, {".json"}), path)
    if dataset == Dataset():
        raise AffordanceError(
            f"{path}: no LabelMe, COCO, IIT-AFF, VOC or UMD labels in this folder"
        )
    return dataset


def read_dataset(path: Path) -> list[ImageRecord]:
    """The pictures that are not held out, or all if there are no others. Any fault is an error."""
    dataset = read_splits(path).whole()
    if dataset.is_benchmark:
        raise AffordanceError(f"{path}: this benchmark is for `affordance evaluate` alone")
    return dataset.train or dataset.val


def read_photographs(path: Path, faults: list[AffordanceError] | None = None) -> list[ImageRecord]:
    """Reads a dataset, or a folder with no labels, where a picture's folder names its subject.

    Unreadable files are added to `faults`, if it is given.
    """
    if not path.is_dir() or find_files(path, {".json"}):
        return read_dataset(path)
    files = find_files(path, PICTURE_ENDINGS)
    if not files:
        raise AffordanceError(f"{path}: no pictures in this folder")
    pictures = []
    for file in files:
        try:
            subject = clean_name(file.absolute().parent.name)
            pictures.append(ImageRecord(file, *picture_size(file), subject=subject))
        except AffordanceError as error:
            if faults is None:
                raise
            faults.append(error)
    return pictures


def _read_json(files: list[Path], folder: Path | None) -> Dataset:
    """In a folder, names such as val/ or instances_val.json hold pictures out."""
    dataset, classes, from_labelme = Dataset(), set[str](), set[Path]()
    splits: dict[str, list[ImageRecord]] = {"train": [], "val": [], "test": []}
    for file in progress(files, "Reading labels") if len(files) > 1 else files:
        with dataset.reading(file):
            document, names = (
                json.loads(file.read_bytes()),
                file.parts[len((folder or file).parts) :],
            )
            keys = document[0] if isinstance(document, list) and document else document
            if "shapes" in keys:
                pictures, names = [parse_labelme(document, file)], names[:-1]
                classes |= {each.class_name for each in pictures[0].instances}
                from_labelme.add(file)
            elif "regions" in keys and isinstance(document, list):
                pictures = parse_regions(document, file)
            elif "images" in keys or "annotations" in keys or folder is None:
                coco = read_coco(document, file)
                pictures = coco.train
                dataset.faults += coco.faults
            else:
                continue  # a calibration, or some tool's settings
            splits[_split_of(names)] += pictures

    def completed(picture: ImageRecord) -> ImageRecord:
        is_labelme = picture.labels in from_labelme
        return replace(picture, complete_for=frozenset(classes)) if is_labelme else picture

    dataset.train = list(map(completed, splits["train"]))
    dataset.val = list(map(completed, splits["val"] or splits["test"]))
    return dataset


def _split_of(names: tuple[str, ...]) -> str:
    words = re.findall("[a-z]+", "/".join(names).lower())
    held_out = (n for n, known in _HELD_OUT.items() if any(re.fullmatch(known, w) for w in words))
    return "train" if "train" in words else next(held_out, "train")
