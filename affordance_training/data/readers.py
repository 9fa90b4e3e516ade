"""One way from a path to labelled images, whatever the layout."""

import logging
from pathlib import Path

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.image_files import IMAGE_ENDINGS, image_size
from affordance_training.data import iit, voc
from affordance_training.data.dataset import Dataset
from affordance_training.data.json_labels import read_json_labels
from affordance_training.data.omissions import omissions, unlabelled_images
from affordance_training.data.osd import osd_root, read_osd
from affordance_training.data.paths import find_folder, locate
from affordance_training.data.records import ImageRecord, clean_name
from affordance_training.data.umd import read_umd, umd_label_files
from affordance_training.data.yolo import is_yolo, read_yolo

DATASET_FILE, VALIDATION_FILE = "instances.json", "val.json"

_log = logging.getLogger(__name__)


def read_splits(path: Path) -> Dataset:
    """Finds the layout from the files, and logs what it leaves out.

    A fault in one image does not stop the rest.
    """
    if not path.exists() and (with_ending := Path(f"{path}.json")).is_file():
        path = with_ending
    if not path.exists():
        raise AffordanceError(f"{path}: no such file or folder")
    dataset = _read_folder(path) if path.is_dir() else _read_file(path)
    if not dataset.val:
        dataset.val, dataset.test = dataset.test, []
    dataset.notes += omissions(dataset, path)
    for note in dataset.notes:
        _log.warning("%s", note)
    return dataset


def _read_file(path: Path) -> Dataset:
    if path.name.lower().endswith("_split.txt"):
        return read_umd(path.parent, umd_label_files(path.parent), path)
    if is_yolo(path):
        return read_yolo(path)
    return read_json_labels([path], None)


def _read_folder(path: Path) -> Dataset:
    if (own := locate(path, DATASET_FILE)).is_file():
        files = [file for file in (own, locate(path, VALIDATION_FILE)) if file.is_file()]
        return read_json_labels(files, own.parent)
    if maps := find_folder(path, iit.MAPS_FOLDER):
        return iit.read_iit(maps.parent)
    images = find_folder(path, voc.IMAGES_FOLDER)
    if images and locate(images.parent, "Annotations").is_dir():
        return voc.read_voc(images.parent)
    if files := umd_label_files(path):
        return read_umd(path, files)
    dataset = read_json_labels(find_files(path, {".json"}), path)
    if not (dataset.images or dataset.faults):
        if (beside := Path(f"{path}.json")).is_file():  # val/ holds the images of val.json
            return _read_file(beside)
        if root := osd_root(path):
            return read_osd(root)
        if not is_yolo(path):
            raise AffordanceError(
                f"{path}: no LabelMe, COCO, YOLO, IIT-AFF, VOC, UMD or OSD labels in this folder"
            )
        dataset = read_yolo(path)
    dataset.notes += unlabelled_images(dataset, path)
    return dataset


def read_dataset(path: Path) -> list[ImageRecord]:
    """The images that are not held out, or all if there are no others. Any fault is an error."""
    dataset = read_splits(path).whole()
    if dataset.is_benchmark:
        raise AffordanceError(f"{path}: this benchmark is for `affordance evaluate` alone")
    return dataset.train or dataset.val


def read_photographs(path: Path, faults: list[AffordanceError] | None = None) -> list[ImageRecord]:
    """Reads a dataset, or a folder with no labels, where an image's folder names its subject.

    Unreadable files are added to `faults`, if it is given.
    """
    if not path.is_dir() or find_files(path, {".json"}) or is_yolo(path):
        return read_dataset(path)
    files = find_files(path, IMAGE_ENDINGS)
    if not files:
        raise AffordanceError(f"{path}: no images in this folder")
    images = []
    for file in files:
        try:
            subject = clean_name(file.absolute().parent.name)
            images.append(ImageRecord(file, *image_size(file), subject=subject))
        except AffordanceError as error:
            if faults is None:
                raise
            faults.append(error)
    return images
