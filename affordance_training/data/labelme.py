"""LabelMe files whose shapes are named like ``1_hammer_grasp``: instance, class, affordance."""

import base64
import io
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from affordance_training.data.coco import picture_path
from affordance_training.data.masks import Mask
from affordance_training.data.records import Instance, Part, Picture, clean_name

_LABEL = re.compile(r"(?:(\d+)_)?(.+)_([^_]+)")


def parse_labelme(document: dict[str, Any], path: Path) -> Picture:
    height, width = document["imageHeight"], document["imageWidth"]
    objects = defaultdict(list)
    for shape in document["shapes"]:
        match = _LABEL.fullmatch(shape["label"].strip())
        if match is None:
            raise ValueError(f"the label {shape['label']!r} is not like 1_hammer_grasp")
        number, class_name, affordance = match.groups()
        key = (number, shape.get("group_id"), clean_name(class_name))
        objects[key].append(Part((clean_name(affordance),), _mask(shape, height, width)))
    instances = []
    for (_, _, class_name), parts in objects.items():
        outline = Mask.union([part.mask for part in parts])
        instances.append(Instance(class_name, outline.box, outline, tuple(parts)))
    return Picture(picture_path(path, document["imagePath"]), width, height, tuple(instances))


def _mask(shape: dict[str, Any], height: int, width: int) -> Mask:
    kind, points = shape.get("shape_type") or "polygon", shape["points"]
    if kind == "mask":
        canvas = Image.new("L", (width, height))
        patch = Image.open(io.BytesIO(base64.b64decode(shape["mask"]))).convert("L")
        canvas.paste(patch, (int(points[0][0]), int(points[0][1])))
        return Mask.encode(np.asarray(canvas) > 0)
    if kind == "rectangle":
        (x0, y0), (x1, y1) = np.min(points, axis=0), np.max(points, axis=0)
        points = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
    elif kind != "polygon":
        raise ValueError(f"{shape['label']!r} is a {kind}; use a polygon, a rectangle or a mask")
    # LabelMe counts from pixel centres, COCO from pixel corners.
    return Mask.from_coco([(np.ravel(points) + 0.5).tolist()], height, width)
