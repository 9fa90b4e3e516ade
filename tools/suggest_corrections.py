"""Compares a dataset's labels with a model's detections, and suggests corrections to review.

    python -m tools.suggest_corrections DATA/work/tools out/suggestions --model large

Each suggestion is a numbered line of suggestions.yaml, and a tile on a contact sheet with the label
on the left and the detection on the right. Copy the lines that are right into the corrections file.
"""

import argparse
import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np
import torch
from PIL import Image, ImageDraw
from torchvision.ops import box_iou

from affordance_perception.inference import Detector
from affordance_perception.model.vocabulary import BODY, OBJECT, Vocabulary
from affordance_perception.progress import progress
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import long_side
from affordance_perception.structures.result import DetectedObject
from affordance_training.data.readers import read_splits
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.labelling.corrections import Correction
from affordance_training.labelling.teachers import crop_window
from affordance_training.reporting.contact_sheets import draw_labels

_LEAST_SCORE, _LEAST_SIDE, _SAME_IOU, _APART_IOU = 0.5, 32, 0.7, 0.3
_LEAST_AGREEMENT, _MOST_LABELLED = 0.65, 0.3
_TILE, _COLUMNS, _ROWS = 170, 4, 5


@dataclass(frozen=True)
class Suggestion:
    reason: str
    image: ImageRecord
    correction: Correction
    labelled: Instance | None = None

    def line(self) -> str:
        """In YAML's flow style, with whole pixels."""
        keys = self.correction.model_dump(mode="json", exclude_defaults=True)
        return json.dumps(json.loads(json.dumps(keys), parse_float=_whole)).replace('"', "")


def suggestions(
    image: ImageRecord, detections: Sequence[DetectedObject], vocabulary: Vocabulary
) -> Iterator[Suggestion]:
    boxes = torch.tensor([each.box for each in image.instances]).reshape(-1, 4)
    for found in detections:
        if found.score < _LEAST_SCORE or long_side(found.box) < _LEAST_SIDE:
            continue
        labels = np.zeros((image.height, image.width), np.uint8)
        labels[found.window] = found.mask
        names = vocabulary.affordances
        parts = {names[id_]: _polygons(labels == id_) for id_ in np.unique(found.mask) if id_}
        if not (parts := {name: polygons for name, polygons in parts.items() if polygons}):
            continue
        overlaps = box_iou(torch.tensor([found.box]), boxes)[0]
        if not (overlaps >= _APART_IOU).any():
            if _labelled_share(labels > 0, image.instances) < _MOST_LABELLED:
                new = Correction(
                    box=found.box, name=found.class_name, new=True, traced=True, parts=parts
                )
                yield Suggestion("unlabelled", image, new)
            continue
        given = image.instances[int(overlaps.argmax())]
        if given.ignore or overlaps.max() < _SAME_IOU:
            continue
        if reason := _disagreement(given, found, labels, vocabulary):
            name = found.class_name if reason == "name" else None
            changed = Correction(box=given.box, name=name, traced=not given.outline, parts=parts)
            yield Suggestion(reason, image, changed, given)


def _disagreement(
    given: Instance, found: DetectedObject, labels: Array, vocabulary: Vocabulary
) -> str | None:
    if found.class_name not in (OBJECT, given.class_name):
        return "name"
    if not given.outline:
        return "outline"
    if not (body := given.body):
        return "unknown parts"
    allowed = body.decode() & _is_any(labels, [BODY], vocabulary)
    for part in given.parts or ():
        allowed |= part.mask.decode() & _is_any(labels, part.affordances, vocabulary)
    if given.doubtful:
        allowed |= given.doubtful.decode()
    both = given.outline.decode() & (labels > 0)
    return "other parts" if allowed[both].sum() < _LEAST_AGREEMENT * both.sum() else None


def _is_any(labels: Array, names: Collection[str], vocabulary: Vocabulary) -> Array:
    return np.array([each in names for each in vocabulary.affordances])[labels]


def _labelled_share(pixels: Array, instances: Sequence[Instance]) -> float:
    covered = np.zeros_like(pixels)
    for each in instances:
        if each.outline:
            covered |= each.outline.decode()
        else:
            covered[crop_window(each.box, pixels.shape, 0)] = True
    return float(covered[pixels].mean())


def _polygons(pixels: Array) -> list[list[float]]:
    """One for each patch. A hole is joined to its outer edge by a cut of no width."""
    doubled = pixels.repeat(2, 0).repeat(2, 1)  # contours run through the centres of edge pixels
    contours, tree = cv2.findContours(doubled.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    rings = [(cv2.approxPolyDP(each, 1.6, True)[:, 0] + 1) // 2 for each in contours]
    polygons = []
    for index, ring in enumerate(rings):
        if tree[0, index, 3] < 0 and len(ring) >= 3:
            holes = [each for n, each in enumerate(rings) if tree[0, n, 3] == index]
            loops = [points for hole in holes for points in (ring[:1], hole, hole[:1])]
            polygons.append(np.concatenate([*loops, ring]).ravel().tolist())
    return polygons


def _whole(number: str) -> int:
    return round(float(number))


def write_sheets(out: Path, found: Sequence[Suggestion]) -> None:
    for first in range(0, len(found), _COLUMNS * _ROWS):
        sheet = Image.new("RGB", (_COLUMNS * (2 * _TILE + 6), _ROWS * _TILE))
        for place, each in enumerate(found[first : first + _COLUMNS * _ROWS]):
            image, correction, rgb = each.image, each.correction, each.image.read()
            rows, columns = crop_window(correction.box, rgb.shape, 0.12)
            window = columns.start, rows.start, columns.stop, rows.stop
            after = correction.applied_to(each.labelled or Instance("", correction.box), image)
            x, y = place % _COLUMNS * (2 * _TILE + 6), place // _COLUMNS * _TILE
            for side, instance in enumerate((each.labelled, after)):
                alone = replace(image, instances=(instance,) if instance else ())
                tile = draw_labels(alone, rgb, None, _TILE - 2, window)
                sheet.paste(Image.fromarray(tile), (x + side * _TILE, y))
            corner = x, y + _TILE - 20
            ImageDraw.Draw(sheet).text(
                corner, str(first + place), "yellow", font_size=16, stroke_width=2, stroke_fill=0
            )
        sheet.save(out / f"sheet_{first:04d}.png")


def write_suggestions(file: Path, found: Sequence[Suggestion]) -> None:
    lines = ["images:"]
    for path, group in groupby(enumerate(found), key=lambda pair: pair[1].image.path):
        lines.append(f"  {json.dumps('/'.join(path.parts[-2:]))}:")
        lines += [f"    - {each.line()}  # {number}: {each.reason}" for number, each in group]
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--model", default="large")
    options = parser.parse_args()
    detector, found = Detector.load(options.model), list[Suggestion]()
    for image in progress(read_splits(options.dataset).train, "Detecting"):
        found += suggestions(image, detector(image.read()).objects, detector.spec.vocabulary)
    options.out.mkdir(parents=True, exist_ok=True)
    write_suggestions(options.out / "suggestions.yaml", found)
    write_sheets(options.out, found)
    print(f"Wrote {len(found)} suggestions to {options.out}")


if __name__ == "__main__":
    main()
