"""Choosing an object by its track id, a pixel or a box. Nothing here needs torch."""

from dataclasses import dataclass, replace

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.geometry.occlusion import remainder
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject, Result

_LEAST_IOU, _MOST_TAKEN = 0.3, 0.5


@dataclass(frozen=True)
class Pointing:
    """An object is chosen if it is one of the tracks, or at the pixel, or in the box."""

    track_ids: tuple[int, ...] = ()
    pixel: tuple[int, ...] = ()
    box: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if len(self.pixel) not in (0, 2):
            raise AffordanceError(f"pixel must be empty or [x, y], not {list(self.pixel)}")
        box = self.box
        if box and not (len(box) == 4 and box[0] < box[2] and box[1] < box[3]):
            raise AffordanceError(
                f"box must be empty or [x0, y0, x1, y1] with x0 < x1 and y0 < y1, not {list(box)}"
            )
        if 0 in self.track_ids:
            raise AffordanceError("0 is no track id: it marks an object that is not tracked")

    def __bool__(self) -> bool:
        return bool(self.track_ids or self.pixel or self.box)

    def instances(self, result: Result) -> list[int]:
        by_track = {each.track_id: each.instance for each in result.objects}
        chosen = [by_track.get(each, 0) for each in self.track_ids]
        if self.pixel:
            x, y = self.pixel
            if not (0 <= x < result.width and 0 <= y < result.height):
                raise AffordanceError(
                    f"the pixel {x},{y} is outside the {result.width}x{result.height} image"
                )
            chosen.append(int(result.instances[y, x]))
        if self.box and result.objects:
            best = max(result.objects, key=self._iou)
            chosen.append(best.instance * (self._iou(best) >= _LEAST_IOU))
        return list(dict.fromkeys(filter(None, chosen)))

    def unanswered(self, result: Result) -> list[tuple[int, ...]]:
        """Those of the pixel and the box that no detected object fits."""
        alone = Pointing(pixel=self.pixel), Pointing(box=self.box)
        return [each.pixel or each.box for each in alone if each and not each.instances(result)]

    def _iou(self, detected: DetectedObject) -> float:
        (x0, y0, x1, y1), (left, top, right, bottom) = self.box, detected.box
        width, height = min(x1, right) - max(x0, left), min(y1, bottom) - max(y0, top)
        common = max(0, width) * max(0, height)
        return common / ((x1 - x0) * (y1 - y0) + (right - left) * (bottom - top) - common)


def with_added(result: Result, found: DetectedObject, robot: Array | None) -> Result:
    """Appends an object that was found by pointing, unless it is mostly something already known.

    The detected objects, people and the robot keep their pixels.
    """
    taken = result.instances[found.window] > 0
    for others in (robot, result.people):
        if others is not None:
            taken |= others[found.window]
    is_new = np.count_nonzero(found.mask[taken]) <= _MOST_TAKEN * np.count_nonzero(found.mask)
    if not (is_new and (rest := remainder(found, taken, ~taken, result.affordances))):
        return result
    instance = 1 + max((e.instance for e in (*result.objects, *result.unreported)), default=0)
    return replace(result, objects=(*result.objects, replace(rest, instance=instance)))
