"""Depth in the wrong unit, told by the sizes that it gives to familiar objects."""

import numpy as np

from affordance_perception.geometry.fitting import median
from affordance_perception.structures.boxes import long_side
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import DetectedObject, Result

# The long side of a large but ordinary one. Monitors, boxes and nameless things come in any size.
_USUAL_SIZE_M = {
    "bottle": 0.24,
    "bowl": 0.18,
    "can": 0.12,
    "cup": 0.12,
    "drill": 0.24,
    "fork": 0.18,
    "hammer": 0.30,
    "knife": 0.24,
    "pan": 0.40,
    "pen": 0.14,
    "pitcher": 0.24,
    "plate": 0.24,
    "pliers": 0.18,
    "pot": 0.30,
    "racket": 0.50,
    "scissors": 0.18,
    "screwdriver": 0.20,
    "spatula": 0.30,
    "spoon": 0.18,
    "wrench": 0.20,
}
# Wrong units are 4, 5, 10 or 1000 times off. One object alone may be a bucket taken for a cup,
# or glass with a wall behind it, so it must be further off. Occlusion only makes things smaller.
_TOO_LARGE, _TOO_LARGE_ALONE, _TOO_SMALL, _TOO_SMALL_ALONE = 2.5, 5.0, 1 / 6, 1 / 8
_AGREEING = 0.75
_NEAREST_M, _FURTHEST_M = 0.01, 100.0
_CURE = "set depth_scale (--depth-scale) to the metres in one depth unit"


class DepthScaleCheck:
    """For one camera. What several objects showed holds until another familiar one is seen."""

    def __init__(self) -> None:
        self._frame_id, self._standing = "", ""

    def __call__(self, result: Result, frame: Frame) -> str:
        """Why the frame's depth cannot be in metres, or nothing."""
        assert frame.depth
        if frame.frame_id != self._frame_id:
            self._frame_id, self._standing = frame.frame_id, ""
        ranges_m = [(each, _range_m(each, result, frame.depth)) for each in result.objects]
        ranges_m = [(each, range_m) for each, range_m in ranges_m if range_m]
        focal = frame.depth.intrinsics.fx * result.width / frame.depth.intrinsics.width
        sizes_m = [
            (each.class_name, long_side(each.box) * range_m / focal)
            for each, range_m in ranges_m
            if each.class_name in _USUAL_SIZE_M
        ]
        if sizes_m:
            fault = _impossible(sizes_m)
            self._standing = fault if len(sizes_m) > 1 or self._standing else ""
            return fault
        if ranges_m and not any(_NEAREST_M < range_m < _FURTHEST_M for _, range_m in ranges_m):
            return f"the depth puts an object {ranges_m[0][1]:.3g} m away; {_CURE}"
        return self._standing


def _range_m(detected: DetectedObject, result: Result, depth: DepthImage) -> float:
    """The median depth on its mask, or 0 where it has none."""
    step = 1 + int(sum(part.area for part in detected.parts) ** 0.5) // 25
    y, x = (index * step for index in detected.mask[::step, ::step].nonzero())
    rows, columns = depth.depth_m.shape
    found = depth.depth_m[
        (y + detected.box[1]) * rows // result.height,
        (x + detected.box[0]) * columns // result.width,
    ]
    found = found[np.isfinite(found)]
    return median(found) if len(found) else 0.0


def _impossible(sizes_m: list[tuple[str, float]]) -> str:
    ratios = np.array([size_m / _USUAL_SIZE_M[name] for name, size_m in sizes_m])
    large, small = (
        (_TOO_LARGE, _TOO_SMALL) if len(ratios) > 1 else (_TOO_LARGE_ALONE, _TOO_SMALL_ALONE)
    )
    if max((ratios > large).mean(), (ratios < small).mean()) < _AGREEING:
        return ""
    name, size_m = sizes_m[ratios.argsort()[len(ratios) // 2]]
    return f"the depth makes a {name} {size_m:.2g} m long; {_CURE}"
