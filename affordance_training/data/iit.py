"""IIT-AFF: boxes, and one map of affordances for the whole image."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from affordance_perception.progress import progress
from affordance_perception.sources.folders import find_files
from affordance_perception.sources.image_files import image_size
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import Box, window_of
from affordance_training.data.dataset import Dataset
from affordance_training.data.label_maps import IIT_AFFORDANCES, check_map, outline_and_parts
from affordance_training.data.paths import listed_stems, locate, read_lines
from affordance_training.data.records import ImageRecord, Instance

MAPS_FOLDER = "affordances_labels"
_USUAL_PARTS = {  # in the order of the class ids, which count from 0
    "bowl": {"contain"},
    "tvm": {"display"},
    "pan": {"contain", "grasp"},
    "hammer": {"grasp", "pound"},
    "knife": {"cut", "grasp"},
    "cup": {"contain", "grasp", "w-grasp"},
    "drill": {"engine", "grasp"},
    "racket": {"grasp", "hit"},
    "spatula": {"grasp", "support"},
    "bottle": {"contain", "grasp", "w-grasp"},
}


def read_iit(root: Path) -> Dataset:
    """Trains on train_and_val.txt and scores on test.txt. val.txt is a part of the first."""
    dataset = Dataset()
    rgb, maps, boxes = (_folder(root, name) for name in ("rgb", MAPS_FOLDER, "object_labels"))
    train, test = locate(root, "train_and_val.txt"), locate(root, "test.txt")
    val_stems = listed_stems(test) if test.is_file() else []
    held_out = set(val_stems)
    train_stems = (
        listed_stems(train)
        if train.is_file()
        else [file.stem for file in find_files(maps, {".txt"}) if file.stem not in held_out]
    )
    for stems, images in ((train_stems, dataset.train), (val_stems, dataset.val)):
        for stem in progress(stems, "Reading IIT-AFF"):
            path, objects = locate(rgb, f"{stem}.jpg"), None
            with dataset.reading(file := locate(boxes, f"{stem}.txt")):
                width, height = image_size(path)
                objects = [_object(line, width, height) for line in read_lines(file)]
            if objects is None:
                continue
            with dataset.reading(file := locate(maps, f"{stem}.txt")):
                ids = np.loadtxt(file, np.float32, encoding="utf-8-sig", ndmin=2)
                check_map(ids, IIT_AFFORDANCES, width, height)
                instances = _instances(objects, ids.astype(np.uint8))
                for each in instances:
                    ids[window_of(each.box)] = 0
                loose = outline_and_parts(ids, IIT_AFFORDANCES)[1]
                image = ImageRecord(path, width, height, instances, frozenset(_USUAL_PARTS))
                images.append(replace(image, labels=file, loose_parts=loose))
    return dataset


def inclusive_box(corners: Sequence[float], width: int, height: int) -> Box:
    """From xmin, ymin, xmax, ymax, which name pixels from 0 and may pass the image's edge."""
    x0, y0, x1, y1 = np.clip(np.add(corners, (0, 0, 1, 1)), 0, [width, height] * 2).tolist()
    if not (x1 > x0 and y1 > y0):
        raise ValueError(f"the box {list(corners)} holds no pixel of the image")
    return x0, y0, x1, y1


def _folder(root: Path, name: str) -> Path:
    """Some copies double a folder."""
    doubled = locate(root, f"{name}/{name}")
    return doubled if doubled.is_dir() else locate(root, name)


def _object(line: str, width: int, height: int) -> tuple[str, Box]:
    class_id, *corners = map(float, line.split())
    if len(corners) != 4:
        raise ValueError(f"the line {line!r} is not: class xmin ymin xmax ymax")
    if class_id not in range(len(_USUAL_PARTS)):
        raise ValueError(f"unknown class id {class_id:g}; the ids run from 0 to 9")
    return list(_USUAL_PARTS)[int(class_id)], inclusive_box(corners, width, height)


def _instances(objects: Sequence[tuple[str, Box]], ids: Array) -> tuple[Instance, ...]:
    """Where boxes overlap, a pixel goes to a class that has its affordance, then to the box that
    holds more of its patch, then to the smaller box."""
    owners, claims = np.full(ids.shape, -1, np.int16), np.zeros(ids.shape, np.float32)
    by_size = sorted(range(len(objects)), key=lambda index: ids[window_of(objects[index][1])].size)
    for id_ in np.unique(ids[ids > 0]):
        _, patches, stats, _ = cv2.connectedComponentsWithStats((ids == id_).view(np.uint8))
        for index in by_size:
            name, window = objects[index][0], window_of(objects[index][1])
            inside = patches[window]
            held = np.bincount(inside.ravel(), minlength=len(stats)) / stats[:, 4].clip(1)
            fit = 1 + 2 * (IIT_AFFORDANCES[id_ - 1] in _USUAL_PARTS[name]) + held.round(1)
            wins = (inside > 0) & (fit.astype(np.float32)[inside] > claims[window])
            owners[window][wins], claims[window][wins] = index, fit[inside[wins]]
    return tuple(
        Instance(name, box, *outline_and_parts(ids * (owners == index), IIT_AFFORDANCES))
        for index, (name, box) in enumerate(objects)
    )
