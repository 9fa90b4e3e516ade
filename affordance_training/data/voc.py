"""The AffordanceNet authors' repack of IIT-AFF: Pascal VOC, with a pickled mask for each object."""

from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

from affordance_perception.errors import AffordanceError
from affordance_perception.progress import progress
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.image_files import image_size
from affordance_training.data.array_pickles import read_pickled_array
from affordance_training.data.dataset import Dataset, blaming
from affordance_training.data.fields import flag
from affordance_training.data.iit import inclusive_box
from affordance_training.data.label_maps import IIT_AFFORDANCES, check_map, outline_and_parts
from affordance_training.data.paths import listed_stems, locate
from affordance_training.data.records import ImageRecord, Instance, clean_name

IMAGES_FOLDER = "JPEGImages"


def read_voc(root: Path) -> Dataset:
    """`root` holds JPEGImages."""
    dataset, masks = Dataset(), _mask_files(root)
    for stems, images in zip(_splits(root), (dataset.train, dataset.val), strict=True):
        for stem in progress(stems, "Reading VOC"):
            with dataset.reading(file := locate(root, f"Annotations/{stem}.xml")):
                images.append(_image(root, file, masks))
    classes = frozenset(i.class_name for p in dataset.train + dataset.val for i in p.instances)
    for images in (dataset.train, dataset.val):
        images[:] = [replace(image, complete_for=classes) for image in images]
    return dataset


def _splits(root: Path) -> tuple[list[str], list[str]]:
    files = {
        n: locate(root, f"ImageSets/Main/{n}.txt") for n in ("train", "trainval", "val", "test")
    }
    lists = {name: listed_stems(file) for name, file in files.items() if file.is_file()}
    val = lists.get("test") or lists.get("val") or []
    train = (lists.get("test") and lists.get("trainval")) or lists.get("train")
    if not train:
        every, held_out = find_files(locate(root, "Annotations"), {".xml"}), set(val)
        train = [s for s in lists.get("trainval") or (f.stem for f in every) if s not in held_out]
    return train, val


def _mask_files(root: Path) -> dict[str, Path]:
    """The cache folder lies beside VOCdevkit2012."""
    for folder in (root.absolute(), *root.absolute().parents[:2]):
        if files := find_files(locate(folder, "cache"), {".sm"}):
            return {file.name.lower().lstrip("0"): file for file in files}
    raise AffordanceError(f"{root}: no masks; cache/GTsegmask_*/ID_K_segmask.sm is expected nearby")


def _image(root: Path, file: Path, masks: dict[str, Path]) -> ImageRecord:
    path = locate(root, f"{IMAGES_FOLDER}/{file.stem}.jpg")
    width, height = image_size(path)
    instances, number = [], 0
    for entry in ElementTree.fromstring(file.read_bytes()).findall("object"):
        corners = [entry.findtext(f"bndbox/{key}", "") for key in ("xmin", "ymin", "xmax", "ymax")]
        name = clean_name(entry.findtext("name", ""))
        box = inclusive_box(list(map(float, corners)), width, height)
        if flag(entry.findtext("difficult")):
            instances.append(Instance(name, box, ignore=True))
            continue
        number += 1
        mask_name = f"{file.stem.lower().lstrip('0')}_{number}_segmask.sm"
        if mask_name not in masks:
            raise ValueError(f"the mask {mask_name} of its {name} is missing")
        with blaming(masks[mask_name]):
            ids = read_pickled_array(masks[mask_name])
            check_map(ids, IIT_AFFORDANCES, width, height)
            instances.append(Instance(name, box, *outline_and_parts(ids, IIT_AFFORDANCES)))
    return ImageRecord(path, width, height, tuple(instances), labels=file)
