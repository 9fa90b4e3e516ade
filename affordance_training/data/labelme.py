"""Files from LabelMe, AnyLabeling and X-AnyLabeling: polygons, boxes, circles and masks."""

import base64
import io
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from affordance_perception.sources.image_files import IMAGE_ENDINGS, image_size, read_image
from affordance_perception.structures.arrays import Array
from affordance_training.data.fields import declared_size, flag, identifier, points_near
from affordance_training.data.labelme_names import Drawing, Shape, drawings
from affordance_training.data.masks import Mask
from affordance_training.data.paths import find_image, locate
from affordance_training.data.records import (
    IGNORED,
    ImageRecord,
    Instance,
    PartAnnotation,
    clean_name,
)

_MOST_SHAPES = 2000
_BOXES = "rectangle", "oriented_rectangle", "rotation", "cuboid"
_UNSURE_FLAGS = "difficult", "ignore", "crowd", "iscrowd"


def parse_labelme(document: dict[str, Any], path: Path) -> ImageRecord:
    image = _image(document, path)
    if len(document["shapes"]) > _MOST_SHAPES:
        raise ValueError(f"it has over {_MOST_SHAPES} shapes, which is the limit")
    drawn = [_shape(entry, image.height, image.width) for entry in document["shapes"]]
    shapes = [_with_holes(drawn, n) for n, each in enumerate(drawn) if not _is_hole(each)]
    named = [each for each in shapes if clean_name(each.label) != IGNORED]
    ignored = [each.mask for each in shapes if clean_name(each.label) == IGNORED]
    regions = (Instance(IGNORED, mask.box, mask, ignore=True) for mask in ignored)
    return replace(image, instances=(*map(_instance, drawings(named)), *regions))


def _image(document: dict[str, Any], path: Path) -> ImageRecord:
    """Its size is checked here, before any mask of that size is made."""
    file = find_image(document.get("imagePath") or f"{path.stem}.jpg", [path.parent])
    renamed = (locate(path.parent, path.stem + e) for e in (file.suffix, *sorted(IMAGE_ENDINGS)))
    file = file if file.is_file() else next(filter(Path.is_file, renamed), file)
    embedded = not file.is_file() and bool(document.get("imageData"))
    size = declared_size(document.get("imageWidth"), document.get("imageHeight"))
    if size is None and embedded:
        height, width = read_image(file, base64.b64decode(document["imageData"])).shape[:2]
        size = width, height
    image = ImageRecord(file, *(size or image_size(file)), labels=path, embedded=embedded)
    if file.is_file():
        image.check_size(*image_size(file))
    return image


def _is_hole(shape: Shape) -> bool:
    return clean_name(shape.label).strip("_") == "background"


def _with_holes(shapes: list[Shape], index: int) -> Shape:
    """`_background_` cuts the shapes drawn before it, and one that holds all of it."""
    shape = shapes[index]
    holes = [
        each.mask
        for place, each in enumerate(shapes)
        if _is_hole(each)
        and each.group in (None, shape.group)
        and (place > index or not each.mask.without([shape.mask]).area)
    ]
    if not (mask := shape.mask.without(holes)).area:
        raise ValueError(f"a background shape covers all of {shape.label!r}")
    return replace(shape, mask=mask)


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
    outline, shapes = Mask.union(surface) if surface else None, [s for _, s in drawing.parts]
    is_unsure = any(shape.is_unsure for shape in (*shapes, *drawing.whole))
    return Instance(drawing.class_name, box, outline, parts or None, ignore=is_unsure)


def _shape(entry: dict[str, Any], height: int, width: int) -> Shape:
    label, kind = entry["label"], clean_name(entry.get("shape_type") or "polygon")
    label = str(label) if isinstance(label, int) else label or ""
    if label.startswith("AUTOLABEL_"):
        raise ValueError(f"{label!r} is an unfinished automatic label; finish it or delete it")
    points = points_near(entry["points"], width, height)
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
    marks = [entry.get("difficult"), *map((entry.get("flags") or {}).get, _UNSURE_FLAGS)]
    group = None if entry.get("group_id") in (None, "") else identifier(entry["group_id"])
    return Shape(label, group, mask, kind in _BOXES, any(map(flag, marks)))


def _corners(label: str, kind: str, points: Array) -> Array:
    if kind in ("rectangle", "cuboid"):
        (x0, y0), (x1, y1) = points.min(0), points.max(0)
        return np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1)])
    if kind == "circle":
        angles, radius = np.linspace(0, 2 * np.pi, 64), np.linalg.norm(points[1] - points[0])
        return points[0] + radius * np.stack([np.cos(angles), np.sin(angles)], 1)
    if kind not in ("polygon", "quadrilateral", *_BOXES):
        raise ValueError(f"{label!r} is a {kind}; use a polygon, a rectangle, a circle or a mask")
    return points
