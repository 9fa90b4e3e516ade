"""One way from a path to labelled pictures, whatever the layout."""

import json
from dataclasses import replace
from pathlib import Path

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.pictures import PICTURE_ENDINGS, picture_size
from affordance_training.data.coco import parse_coco
from affordance_training.data.labelme import parse_labelme
from affordance_training.data.records import Picture, clean_name
from affordance_training.data.regions import parse_regions

DATASET_FILE = "instances.json"


def read_dataset(path: Path) -> list[Picture]:
    """Reads a label file, a folder with ``instances.json``, or a folder of LabelMe files."""
    if not path.is_dir():
        with_ending = Path(f"{path}.json")
        return _read_file(with_ending if with_ending.is_file() and not path.exists() else path)
    if (path / DATASET_FILE).is_file():
        return _read_file(path / DATASET_FILE)
    files = find_files(path, {".json"})
    if not files:
        raise AffordanceError(f"{path}: no COCO or LabelMe file in this folder")
    if len(files) == 1:
        return _read_file(files[0])
    pictures = [picture for file in files for picture in _read_file(file, labelme_only=True)]
    classes = frozenset(each.class_name for picture in pictures for each in picture.instances)
    return [replace(picture, complete_for=classes) for picture in pictures]


def read_photographs(path: Path, faults: list[AffordanceError] | None = None) -> list[Picture]:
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
            pictures.append(Picture(file, *picture_size(file), subject=subject))
        except AffordanceError as error:
            if faults is None:
                raise
            faults.append(error)
    return pictures


def _read_file(path: Path, labelme_only: bool = False) -> list[Picture]:
    try:
        document = json.loads(path.read_bytes())
        if isinstance(document, dict) and "shapes" in document:
            picture = parse_labelme(document, path)
            classes = frozenset(each.class_name for each in picture.instances)
            return [replace(picture, complete_for=classes)]
        if labelme_only:  # reading train.json and val.json as one would spoil every score
            raise ValueError("its folder holds several label files; name the one to read")
        if isinstance(document, list):
            return parse_regions(document, path)
        return parse_coco(document, path)
    except KeyError as error:
        raise AffordanceError(f"{path}: an entry lacks the key {error}") from error
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise AffordanceError(f"{path}: cannot read the labels: {error}") from error
