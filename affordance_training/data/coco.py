"""COCO instance files, extended with parts and partial labels (docs/datasets.md)."""

import json
import math
import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_training.data.dataset import Dataset
from affordance_training.data.masks import Mask
from affordance_training.data.names import affordance_name
from affordance_training.data.paths import find_picture, locate
from affordance_training.data.records import (
    ImageRecord,
    Instance,
    PartAnnotation,
    clean_name,
    picture_side,
)

FORMAT_VERSION = 1


def read_coco(document: dict[str, Any], path: Path) -> Dataset:
    """A picture with a faulty annotation is left out whole."""
    version = document.get("affordance_format", FORMAT_VERSION)
    if version > FORMAT_VERSION:
        raise ValueError(f"it has format {version}, which needs a newer affordance_perception")
    names = {category["id"]: clean_name(category["name"]) for category in document["categories"]}
    images = {image["id"]: image for image in document["images"]}
    if len(images) < len(document["images"]):
        raise ValueError("two images have the same id")
    dataset, annotations = Dataset(), defaultdict(list)
    for each in document["annotations"]:
        annotations[each["image_id"]].append(each)
    for id_ in sorted(annotations.keys() - images.keys(), key=str):
        dataset.faults.append(f"{path}: an annotation has the unknown image id {id_!r}")

    folders = _picture_folders(path)
    for id_, image in images.items():
        with dataset.reading(f"{path}: {image.get('file_name')}"):
            height, width = picture_side(image["height"]), picture_side(image["width"])
            complete = image.get("complete_for", names.values())
            dataset.train.append(
                ImageRecord(
                    find_picture(image["file_name"], folders),
                    width,
                    height,
                    tuple(_instance(each, names, height, width) for each in annotations[id_]),
                    None if complete == "all" else frozenset(map(clean_name, complete)),
                    labels=path,
                )
            )
    return dataset


def _picture_folders(path: Path) -> list[Path]:
    """Beside the file, then where COCO and its tools keep them: ``instances_val.json`` to val/."""
    split = path.stem.rpartition("_")[2]
    names = ".", f"images/{split}", split, "images"
    folders = [locate(path.parent, f"{up}{name}") for up in ("", "../") for name in names]
    return [folder for folder in folders if folder.is_dir()]


def parse_part(entry: dict[str, Any], height: int, width: int) -> PartAnnotation:
    names = entry["affordances"] if "affordances" in entry else [entry["affordance"]]
    return PartAnnotation(
        tuple(map(affordance_name, names)), Mask.from_coco(entry["segmentation"], height, width)
    )


def _instance(
    annotation: dict[str, Any], names: dict[Any, str], height: int, width: int
) -> Instance:
    def mask(key: str) -> Mask | None:
        return Mask.from_coco(annotation[key], height, width) if annotation.get(key) else None

    if (category := annotation["category_id"]) not in names:
        raise ValueError(
            f"annotation {annotation.get('id')} has the unknown category id {category!r}"
        )
    x, y, box_width, box_height = map(float, annotation["bbox"])
    if not math.isfinite(x + y + box_width + box_height) or min(box_width, box_height) < 0:
        raise ValueError(f"annotation {annotation.get('id')} has the box {annotation['bbox']}")
    parts = annotation.get("parts")
    return Instance(
        names[category],
        (x, y, x + box_width, y + box_height),
        mask("segmentation"),
        None if parts is None else tuple(parse_part(part, height, width) for part in parts),
        mask("doubtful"),
        bool(annotation.get("iscrowd")),
    )


def check_replaceable(path: Path, description: str) -> None:
    """A command may write its own file again, but never over someone else's labels."""
    if path.exists() and json.dumps({"description": description}).encode() not in path.read_bytes():
        raise AffordanceError(f"{path} exists and is not from this command; choose another folder")


def write_coco(path: Path, pictures: Sequence[ImageRecord], description: str) -> None:
    names = sorted({each.class_name for picture in pictures for each in picture.instances})
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image_id, picture in enumerate(pictures, 1):
        if picture.embedded:  # COCO cannot hold it, so it becomes a file
            file = path.parent / "pictures" / f"{path.stem}_{image_id}_{picture.path.name}"
            write_atomically(file, picture.content())
            picture = replace(picture, path=file)
        complete = picture.complete_for
        images.append(
            {
                "id": image_id,
                "file_name": Path(os.path.relpath(picture.path, path.parent)).as_posix(),
                "width": picture.width,
                "height": picture.height,
                "complete_for": "all" if complete is None else sorted(complete),
            }
        )
        for instance in picture.instances:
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
