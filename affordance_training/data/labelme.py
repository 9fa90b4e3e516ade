"""LabelMe files: polygons, rectangles, circles and masks."""

import base64
import io
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from affordance_perception.structures.arrays import Array
from affordance_training.data.labelme_names import Drawing, Shape, drawings
from affordance_training.data.masks import Mask
from affordance_training.data.paths import find_picture, locate
from affordance_training.data.records import ImageRecord, Instance, PartAnnotation, picture_side


def parse_labelme(document: dict[str, Any], path: Path) -> ImageRecord:
    height, width = picture_side(document["imageHeight"]), picture_side(document["imageWidth"])
    shapes = [_shape(entry, height, width) for entry in document["shapes"]]
    file = find_picture(document["imagePath"], [path.parent])
    if not file.is_file() and (renamed := locate(path.parent, path.stem + file.suffix)).is_file():
        file = renamed
    embedded = not file.is_file() and bool(document.get("imageData"))
    instances = tuple(map(_instance, drawings(shapes)))
    return ImageRecord(file, width, height, instances, labels=path, embedded=embedded)


def _instance(drawing: Drawing) -> Instance:
    masks = defaultdict(list)
    for affordance, shape in drawing.parts:
        masks[affordance].append(shape.mask)
    drawn = {name: Mask.union(each) for name, each in masks.items()}
    # People draw a handle on top of the whole tool, so the smaller part takes shared pixels.
    by_size = sorted(drawn, key=lambda name: drawn[name].area)
    parts = tuple(
        PartAnnotation(
            (name,), mask.without([drawn[other] for other in by_size[: by_size.index(name)]])
        )
        for name, mask in drawn.items()
    )
    box = Mask.union([*drawn.values(), *(shape.mask for shape in drawing.whole)]).box
    surface = [*drawn.values(), *(s.mask for s in drawing.whole if not s.is_rectangle)]
    return Instance(
        drawing.class_name, box, Mask.union(surface) if surface else None, parts or None
    )


def _shape(entry: dict[str, Any], height: int, width: int) -> Shape:
    label, kind = entry["label"], entry.get("shape_type") or "polygon"
    points = np.array(entry["points"], float).reshape(-1, 2)
    if not np.isfinite(points).all() or np.abs(points).max(initial=0) > 10 * max(height, width):
        raise ValueError(f"{label!r} has a point far outside the picture")
    if kind == "mask":
        canvas = Image.new("L", (width, height))
        patch = Image.open(io.BytesIO(base64.b64decode(entry["mask"]))).convert("L")
        canvas.paste(patch, (int(points[0][0]), int(points[0][1])))
        mask = Mask.encode(np.asarray(canvas) > 0)
    else:
        # LabelMe counts from pixel centres, COCO from pixel corners.
        mask = Mask.from_coco(
            [(_corners(label, kind, points).ravel() + 0.5).tolist()], height, width
        )
    if not mask.area:
        raise ValueError(f"the mask of {label!r} is empty")
    return Shape(label, entry.get("group_id"), mask, kind == "rectangle")


def _corners(label: str, kind: str, points: Array) -> Array:
    if kind == "rectangle":
        (x0, y0), (x1, y1) = points.min(0), points.max(0)
        return np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1)])
    if kind == "circle":
        angles, radius = np.linspace(0, 2 * np.pi, 64), np.linalg.norm(points[1] - points[0])
        return points[0] + radius * np.stack([np.cos(angles), np.sin(angles)], 1)
    if kind not in ("polygon", "oriented_rectangle"):
        raise ValueError(f"{label!r} is a {kind}; use a polygon, a rectangle, a circle or a mask")
    return points
