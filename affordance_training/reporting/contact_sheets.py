"""Contact sheets: many labelled images on one page."""

from collections.abc import Collection, Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from affordance_perception.model.vocabulary import BODY
from affordance_perception.progress import progress
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.boxes import window_of
from affordance_perception.visualization.drawing import annotate, colour_of, tint
from affordance_training.data.masks import Mask
from affordance_training.data.omissions import SHEET_FILES
from affordance_training.data.records import ImageRecord, Instance

_IMAGES_A_SHEET, _TILE, _CAPTION, _COLUMNS = 12, 512, 20, 4
_MARGIN, _MOST_ENLARGEMENT = 0.25, 4
_GREY = (150, 150, 150)
_Window = tuple[int, int, int, int]


def write_sheets(folder: Path, images: Sequence[ImageRecord], classes: Collection[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob(SHEET_FILES):
        stale.unlink()
    starts = range(0, len(images), _IMAGES_A_SHEET)
    for number, first in enumerate(progress(starts, "Contact sheets"), 1):
        sheet = draw_sheet(images[first : first + _IMAGES_A_SHEET], classes, close_up=True)
        sheet.save(folder / f"sheet_{number:04d}.jpg", quality=88)


def draw_sheet(
    images: Sequence[ImageRecord], classes: Collection[str] | None, close_up: bool = False
) -> Image.Image:
    """With `close_up`, each tile is enlarged to show only the surroundings of the labels."""
    rows, font = -(-len(images) // _COLUMNS), ImageFont.load_default(_CAPTION - 5)
    sheet = Image.new("RGB", (_COLUMNS * _TILE, rows * (_TILE + _CAPTION)))
    for place, image in enumerate(images):
        x, y = place % _COLUMNS * _TILE, place // _COLUMNS * (_TILE + _CAPTION)
        window = _labelled_window(image, classes) if close_up else None
        tile = draw_labels(image, image.read(), classes, _TILE - 2, window)
        sheet.paste(Image.fromarray(tile), (x, y + _CAPTION))
        ImageDraw.Draw(sheet).text((x, y), image.path.name[-60:], font=font)
    return sheet


def _labelled_window(image: ImageRecord, classes: Collection[str] | None) -> _Window | None:
    """A square around the labelled objects, cut to the image. None if there are no objects."""
    boxes = np.array([each.box for each in _shown(image, classes)])
    if not len(boxes):
        return None
    low, high, size = boxes[:, :2].min(0), boxes[:, 2:].max(0), (image.width, image.height)
    side = np.minimum(max((high - low).max() * (1 + 2 * _MARGIN), _TILE / _MOST_ENLARGEMENT), size)
    start = np.clip((low + high - side) / 2, 0, size - side)
    return int(start[0]), int(start[1]), int(start[0] + side[0]), int(start[1] + side[1])


def _shown(image: ImageRecord, classes: Collection[str] | None) -> list[Instance]:
    return [each for each in image.instances if classes is None or each.class_name in classes]


def draw_labels(
    image: ImageRecord,
    rgb: Rgb,
    classes: Collection[str] | None,
    long_side: int,
    window: _Window | None = None,
) -> Rgb:
    """Parts in their colours, pixels of unknown affordance in grey, ignored objects with a "?"."""
    left, top, right, bottom = window = window or (0, 0, image.width, image.height)
    scale, crop = long_side / max(right - left, bottom - top), window_of(window)
    size = max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale))
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    canvas, legend = cv2.resize(rgb[crop], size, interpolation=method), set[str]()

    def paint(mask: Mask | None, colour: tuple[int, int, int]) -> None:
        if mask:
            tint(canvas, cv2.resize(mask.decode()[crop].astype(np.uint8), size) > 0, colour)

    boxes = []
    for region in image.regions if not image.instances else ():
        paint(region.part.mask, colour_of(region.part.affordances[-1]))
    for part in image.loose_parts:
        paint(part.mask, colour_of(part.affordances[0]))
    for each in _shown(image, classes):
        paint(each.outline if each.parts is None else each.doubtful, _GREY)
        if (body := each.body) and body.area:
            paint(body, colour_of(BODY))
            legend.add(BODY)
        for part in each.parts or ():
            is_known = len(part.affordances) == 1
            paint(part.mask, colour_of(part.affordances[0]) if is_known else _GREY)
            legend.update(part.affordances * is_known)
        x0, y0, x1, y1 = scale * np.subtract(each.box, (left, top, left, top))
        boxes.append((each.class_name + "?" * each.ignore, (x0, y0, x1, y1)))
    return annotate(canvas, boxes, sorted(legend))
