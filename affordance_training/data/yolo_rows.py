"""The rows of a YOLO label file: boxes, oriented boxes and polygons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from affordance_perception.structures.arrays import Array
from affordance_training.data.masks import Mask
from affordance_training.data.records import Instance

_LARGEST_COORDINATE = 1.5  # exporters let a box pass the edge a little; pixels would be far beyond
_CORNER_TOLERANCE_PX = 0.5


@dataclass(frozen=True)
class Row:
    """Two rows are equal if they give one class and one shape, whatever their scores."""

    class_name: str
    points: tuple[tuple[float, float], ...]
    """In pixels: the two opposite corners of a box, or the vertices of a polygon."""

    @classmethod
    def parse(
        cls, line: str, names: Mapping[int, str], keypoint_values: int, width: int, height: int
    ) -> "Row":
        """Raises ValueError. Keypoints after a box, and a last score or track id, are ignored."""
        class_id, *values = map(float, line.split())
        if class_id not in names:
            raise ValueError(f"unknown class id {class_id:g}")
        if len(values) - keypoint_values in (4, 5):
            values = values[:4]
        elif len(values) % 2 and (0 <= values[-1] <= 1 or values[-1].is_integer()):
            values = values[:-1]
        if len(values) < 4 or len(values) % 2 or not np.abs(values).max() <= _LARGEST_COORDINATE:
            raise ValueError(f"the line {line[:60]!r} is not a box or a polygon, from 0 to 1")
        points = np.reshape(values, (-1, 2)) * (width, height)
        if len(points) == 2:
            points = points[0] + np.outer((-0.5, 0.5), points[1])
        elif len(points) == 5 and (points[0] == points[-1]).all():  # a closed quadrilateral
            points = points[:4]
        return cls(names[int(class_id)], tuple(map(tuple, points.tolist())))

    def instance(self, width: int, height: int, is_oriented_box: bool) -> Instance:
        """An oriented box becomes the upright box around it. It is not the object's outline."""
        points = np.array(self.points)
        if len(points) > 2 and not (is_oriented_box or _is_rotated_rectangle(points)):
            outline = Mask.from_coco([points.ravel().tolist()], height, width)
            return Instance(self.class_name, outline.box, outline)
        corners = points if len(points) == 2 else np.array([points.min(0), points.max(0)])
        x0, y0, x1, y1 = corners.clip(0, (width, height)).round(2).ravel().tolist()
        return Instance(self.class_name, (x0, y0, x1, y1))


def are_oriented_boxes(rows: Sequence[Row]) -> bool:
    """Whether these rows, which are a whole dataset's, are in the oriented box (OBB) format.

    One such row looks like a polygon with four vertices. Resizing an image skews its rectangles
    into parallelograms, and some exporters clip the corners that lie outside the image.
    """
    if not rows or any(len(row.points) != 4 for row in rows):
        return False
    return 2 * sum(_is_parallelogram(np.array(row.points)) for row in rows) >= len(rows)


def _is_parallelogram(corners: Array) -> bool:
    first, second, third, fourth = corners
    return bool(np.abs(first + third - second - fourth).max() / 2 <= _CORNER_TOLERANCE_PX)


def _is_rotated_rectangle(points: Array) -> bool:
    """A drawn outline is never this exact, so such a polygon is a box in any dataset."""
    if len(points) != 4 or not _is_parallelogram(points):
        return False
    diagonals = np.linalg.norm(points[:2] - points[2:], axis=1)
    is_rotated = np.abs(points[1] - points[0]).min() > _CORNER_TOLERANCE_PX
    return bool(is_rotated and np.ptp(diagonals) <= _CORNER_TOLERANCE_PX)
