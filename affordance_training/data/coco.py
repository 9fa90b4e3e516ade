"""COCO instance files, extended with parts and partial labels (docs/datasets.md)."""

import json
import math
import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_perception.sources.image_files import image_size
from affordance_perception.structures.boxes import Box
from affordance_training.data.dataset import Dataset
from affordance_training.data.fields import declared_size, flag, identifier
from affordance_training.data.masks import Mask
from affordance_training.data.names import affordance_name
from affordance_training.data.paths import find_image, locate
from affordance_training.data.records import (
    IGNORED,
    ImageRecord,
    Instance,
    PartAnnotation,
    category_name,
    clean_name,
)

FORMAT_VERSION = 1


def read_coco(document: dict[str, Any], path: Path) -> Dataset:
    """An image with a faulty annotation is left out whole."""
    version = document.get("affordance_format", FORMAT_VERSION)
    if float(version) > FORMAT_VERSION:
        raise ValueError(f"it has format {version}, which needs a newer affordance_perception")
    categories = {(identifier(c["id"]), category_name(c["name"])) for c in document["categories"]}
    names, images = dict(categories), {identifier(each["id"]): each for each in document["images"]}
    if len(images) < len(document["images"]) or len(names) < len(categories):
        raise ValueError("two images or two categories have the same id")
    dataset, annotations = Dataset(), defaultdict(list)
    for each in document["annotations"]:
        annotations[identifier(each["image_id"])].append(each)
    for id_ in sorted(annotations.keys() - images.keys()):
        dataset.faults.append(f"{path}: an annotation has the unknown image id {id_}")

    folders, named = _image_folders(path), dict[Path, str]()
    is_label_studio = path.name == "result.json" or "Label Studio" in str(document.get("info"))
    for id_, image in images.items():
        with dataset.reading(f"{path}: {image.get('file_name')}"):
            file = find_image(name := image["file_name"], folders)
            if named.setdefault(file, name) != name:
                raise ValueError(f"it and {named[file]} both lead to {file}")
            width, height = _size(image, file, annotations[id_], is_label_studio)
            complete = _names(image.get("complete_for", list(names.values())))
            dataset.train.append(
                ImageRecord(
                    file,
                    width,
                    height,
                    tuple(_instance(each, names, height, width) for each in annotations[id_]),
                    None if complete == ["all"] else frozenset(complete),
                    labels=path,
                )
            )
    return dataset


def _names(given: str | list[str]) -> list[str]:
    return [clean_name(name) for name in (given.split(",") if isinstance(given, str) else given)]


def _size(
    image: dict[str, Any], file: Path, annotations: list[dict[str, Any]], is_label_studio: bool
) -> tuple[int, int]:
    """Label Studio draws on the upright image, but gives its size before the EXIF turn.

    Other tools that give that size also draw unturned, so their files are left to fail the check.
    """
    size = declared_size(image.get("width"), image.get("height")) or image_size(file)
    if is_label_studio and file.is_file() and (upright := image_size(file)) == size[::-1]:
        boxes = [list(map(float, each["bbox"])) for each in annotations if each.get("bbox")]
        fits = all(x + w <= upright[0] + 1 and y + h <= upright[1] + 1 for x, y, w, h in boxes)
        with Image.open(file) as stored:
            return upright if fits and stored.size == size else size
    return size


def _image_folders(path: Path) -> list[Path]:
    """Beside the file, then where COCO and its tools keep them: ``instances_val.json`` to val/."""
    split = path.stem.rpartition("_")[2]
    names = ".", f"images/{split}", split, "images"
    folders = [locate(path.parent, f"{up}{name}") for up in ("", "../") for name in names]
    return [folder for folder in folders if folder.is_dir()]


def parse_part(entry: dict[str, Any], height: int, width: int) -> PartAnnotation:
    names = _names(entry.get("affordances") or [entry["affordance"]])
    return PartAnnotation(
        tuple(map(affordance_name, names)), Mask.from_coco(entry["segmentation"], height, width)
    )


def _instance(
    annotation: dict[str, Any], names: dict[str, str], height: int, width: int
) -> Instance:
    def mask(key: str) -> Mask | None:
        given = annotation.get(key)
        return Mask.from_coco(given, height, width) if given and any(given) else None

    if (category := identifier(annotation["category_id"])) not in names:
        raise ValueError(
            f"annotation {annotation.get('id')} has the unknown category id {category}"
        )
    outline, parts = mask("segmentation"), annotation.get("parts")
    return Instance(
        names[category],
        outline.box if outline and not annotation.get("bbox") else _box(annotation, outline),
        outline,
        None if parts is None else tuple(parse_part(part, height, width) for part in parts),
        mask("doubtful"),
        names[category] == IGNORED or _is_ignored(annotation),
    )


def _box(annotation: dict[str, Any], outline: Mask | None) -> Box:
    x, y, width, height = given = list(map(float, annotation["bbox"]))
    if not math.isfinite(sum(given)) or min(width, height) < 0 or 0 < max(given) < 1:
        raise ValueError(
            f"annotation {annotation.get('id')} has the box {annotation['bbox']}; "
            "give x, y, width and height in pixels"
        )
    # CVAT gives a turned box as it was before turning about its centre.
    if not outline and (degrees := float(_attributes(annotation).get("rotation") or 0)):
        cos, sin = (abs(each(math.radians(degrees))) for each in (math.cos, math.sin))
        wide, high = width * cos + height * sin, width * sin + height * cos
        x, y, width, height = x + (width - wide) / 2, y + (height - high) / 2, wide, high
    return x, y, x + width, y + height


def _attributes(annotation: dict[str, Any]) -> dict[str, Any]:
    given = annotation.get("attributes")
    return given if isinstance(given, dict) else {}


def _is_ignored(annotation: dict[str, Any]) -> bool:
    """CVAT, known by its `occluded`, sets iscrowd on every mask that is drawn with a brush."""
    attributes = _attributes(annotation)
    is_brushed = "occluded" in attributes and isinstance(annotation.get("segmentation"), dict)
    marks = [annotation.get("ignore"), attributes.get("is_crowd"), attributes.get("iscrowd")]
    return any(map(flag, marks)) or (flag(annotation.get("iscrowd")) and not is_brushed)


def check_replaceable(path: Path, description: str) -> None:
    """A command may write its own file again, but never over someone else's labels."""
    if path.exists() and json.dumps({"description": description}).encode() not in path.read_bytes():
        raise AffordanceError(f"{path} exists and is not from this command; choose another folder")


def write_coco(path: Path, records: Sequence[ImageRecord], description: str) -> None:
    names = sorted({each.class_name for image in records for each in image.instances})
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image_id, image in enumerate(records, 1):
        if image.embedded:  # COCO cannot hold it, so it becomes a file
            file = path.parent / "pictures" / f"{path.stem}_{image_id}_{image.path.name}"
            write_atomically(file, image.content())
            image = replace(image, path=file)
        complete = image.complete_for
        images.append(
            {
                "id": image_id,
                "file_name": Path(os.path.relpath(image.path, path.parent)).as_posix(),
                "width": image.width,
                "height": image.height,
                "complete_for": "all" if complete is None else sorted(complete),
            }
        )
        for instance in image.instances:
            category_id = names.index(instance.class_name) + 1
            ids = {"id": len(annotations) + 1, "image_id": image_id, "category_id": category_id}
            annotations.append(ids | _annotation(instance))
    document = {
        "affordance_format": FORMAT_VERSION,
        "info": {"description": description},
        "categories": [{"id": number, "name": name} for number, name in enumerate(names, 1)],
        "images": images,
        "annotations": annotations,
    }
    write_atomically(path, json.dumps(document).encode())


def _annotation(instance: Instance) -> dict[str, Any]:
    x0, y0, x1, y1 = instance.box
    entry: dict[str, Any] = {
        "bbox": [round(value, 2) for value in (x0, y0, x1 - x0, y1 - y0)],
        "area": instance.outline.area if instance.outline else (x1 - x0) * (y1 - y0),
        "iscrowd": int(instance.ignore),
    }
    if instance.outline:
        entry["segmentation"] = instance.outline.to_coco()
    if instance.doubtful:
        entry["doubtful"] = instance.doubtful.to_coco()
    if instance.parts is not None:
        entry["parts"] = [_part_entry(part) for part in instance.parts]
    return entry


def _part_entry(part: PartAnnotation) -> dict[str, Any]:
    if len(part.affordances) == 1:
        return {"affordance": part.affordances[0], "segmentation": part.mask.to_coco()}
    return {"affordances": list(part.affordances), "segmentation": part.mask.to_coco()}
