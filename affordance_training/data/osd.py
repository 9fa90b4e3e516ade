"""The Object Segmentation Database: an image of instance ids for each image, and no names."""

from pathlib import Path

import numpy as np
from PIL import Image

from affordance_perception.model.vocabulary import OBJECT
from affordance_perception.progress import progress
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.image_files import IMAGE_ENDINGS, image_size
from affordance_perception.structures.arrays import Array
from affordance_training.data.dataset import Dataset, blaming
from affordance_training.data.label_maps import check_size
from affordance_training.data.masks import Mask
from affordance_training.data.paths import locate
from affordance_training.data.records import ImageRecord, Instance


def osd_root(folder: Path) -> Path | None:
    """Given the dataset's folder, or its val/."""
    root = folder.absolute().parent if folder.absolute().name.lower() == "val" else folder
    has_folders = all(locate(root, name).is_dir() for name in ("val", "instances"))
    return root if has_folders and find_files(locate(root, "instances"), {".png"}) else None


def read_osd(root: Path) -> Dataset:
    """Every image is held out. Only pixels with depth are labelled."""
    dataset, depths = Dataset(is_benchmark=True), locate(root, "depth")
    for path in progress(find_files(locate(root, "val"), IMAGE_ENDINGS), "Reading OSD"):
        with dataset.reading(file := locate(root, f"instances/{path.stem}.png")):
            width, height = image_size(path)
            ids = _read_map(file, width, height)
            masks = (Mask.encode(ids == id_) for id_ in np.unique(ids[ids > 0]))
            objects = tuple(Instance(OBJECT, mask.box, mask) for mask in masks)
            void = None
            if depths.is_dir():
                void = Mask.encode(_read_map(locate(depths, file.name), width, height) == 0)
            dataset.val.append(
                ImageRecord(
                    path, width, height, objects, frozenset([OBJECT]), void=void, labels=file
                )
            )
    return dataset


def _read_map(path: Path, width: int, height: int) -> Array:
    with blaming(path), Image.open(path) as image:
        if len(image.getbands()) > 1:
            raise ValueError("it must hold one number a pixel, not colours")
        check_size((image.height, image.width), width, height)
        return np.array(image)
