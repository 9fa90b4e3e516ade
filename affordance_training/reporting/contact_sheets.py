"""Contact sheets: many labelled pictures at a glance."""

from collections.abc import Collection, Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from affordance_perception.structures.arrays import Rgb
from affordance_perception.visualization.drawing import annotate, colour_of, tint
from affordance_training.data.masks import Mask
from affordance_training.data.omissions import SHEET_FILES
from affordance_training.data.records import ImageRecord

PICTURES_A_SHEET = 30
_TILE, _CAPTION, _COLUMNS = 256, 14, 6
_GREY = (150, 150, 150)


def write_sheets(folder: Path, pictures: Sequence[ImageRecord], classes: Collection[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob(SHEET_FILES):
        stale.unlink()
    for number, first in enumerate(range(0, len(pictures), PICTURES_A_SHEET), 1):
        sheet = draw_sheet(pictures[first : first + PICTURES_A_SHEET], classes)
        sheet.save(folder / f"sheet_{number:04d}.jpg", quality=88)


def draw_sheet(pictures: Sequence[ImageRecord], classes: Collection[str] | None) -> Image.Image:
    rows, font = -(-len(pictures) // _COLUMNS), ImageFont.load_default(_CAPTION - 3)
    sheet = Image.new("RGB", (_COLUMNS * _TILE, rows * (_TILE + _CAPTION)))
    for place, picture in enumerate(pictures):
        x, y = place % _COLUMNS * _TILE, place // _COLUMNS * (_TILE + _CAPTION)
        tile = draw_labels(picture, picture.read(), classes, _TILE - 2)
        sheet.paste(Image.fromarray(tile), (x, y + _CAPTION))
        ImageDraw.Draw(sheet).text((x, y), picture.path.name[-42:], font=font)
    return sheet


def draw_labels(
    picture: ImageRecord, rgb: Rgb, classes: Collection[str] | None, long_side: int
) -> Rgb:
    """Parts in their colours, pixels of unknown affordance in grey, unsure objects with a "?"."""
    scale = long_side / max(picture.width, picture.height)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    canvas = cv2.resize(rgb, size, interpolation=cv2.INTER_AREA)

    def paint(mask: Mask | None, colour: tuple[int, int, int]) -> None:
        if mask:
            tint(canvas, cv2.resize(mask.decode().view(np.uint8), size) > 0, colour)

    boxes = []
    for region in picture.regions if not picture.instances else ():
        paint(region.part.mask, colour_of(region.part.affordances[-1]))
    for part in picture.loose_parts:
        paint(part.mask, colour_of(part.affordances[0]))
    for each in (i for i in picture.instances if classes is None or i.class_name in classes):
        paint(each.outline if each.parts is None else each.doubtful, _GREY)
        for part in each.parts or ():
            paint(
                part.mask, colour_of(part.affordances[0]) if len(part.affordances) == 1 else _GREY
            )
        x0, y0, x1, y1 = (scale * value for value in each.box)
        boxes.append((each.class_name + "?" * each.ignore, (x0, y0, x1, y1)))
    return annotate(canvas, boxes)
