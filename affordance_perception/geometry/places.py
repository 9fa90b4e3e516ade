"""Where tracked objects are in the target frame, so that they are found again after a move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from affordance_perception.geometry.fitting import median
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject
from affordance_perception.structures.transform import Transform

_TOLERANCE_M, _TOLERANCE_IN_SIZES = 0.02, 0.15
_MOST_SIZE_RATIO, _BORDER_SHARE = 1.35, 0.005


@dataclass(frozen=True, eq=False)
class Place:
    position: Array
    """The object's centre in the target frame, in metres."""
    optical_position: Array
    """The same point in the optical frame of the image that showed it."""
    size_m: float
    """The diagonal of its box."""
    is_whole: bool
    """False if the image's border cuts the object, so that it may be larger."""


def agreement(old: Place | None, new: Place | None) -> float:
    """From 1 for the same position down to 0, where it cannot be one object that stood still."""
    if old is None or new is None:
        return 0.0
    smaller, larger = (old, new) if old.size_m < new.size_m else (new, old)
    if smaller.is_whole and larger.size_m > _MOST_SIZE_RATIO * smaller.size_m:
        return 0.0
    tolerance_m = _TOLERANCE_M + _TOLERANCE_IN_SIZES * larger.size_m
    if not (old.is_whole and new.is_whole):  # the visible piece's centre is not the object's
        tolerance_m = _TOLERANCE_M + larger.size_m / 2
    return max(1 - math.dist(old.position, new.position) / tolerance_m, 0.0)


@dataclass(frozen=True, eq=False)
class Viewpoint:
    """A frame that has both depth and the camera's pose in the target frame."""

    pose: Transform
    depth: DepthImage
    image_size: tuple[int, int]
    """Width and height of the colour image, whose pixels all methods use."""

    def place_of(self, detected: DetectedObject) -> Place | None:
        """An object with no 3D box, such as glass, is placed at the depth seen through it."""
        (x0, y0, x1, y1), (width, height) = detected.box, self.image_size
        is_whole = min(x0, y0, width - x1, height - y1) > _BORDER_SHARE * width
        if box := detected.oriented_box:
            centre, size_m = np.array(box.position), math.hypot(*box.size)
        else:
            x0, y0, x1, y1 = (math.ceil(each * self._scale) for each in detected.box)
            step = 1 + max(x1 - x0, y1 - y0) // 16
            window = self.depth.depth_m[y0:y1:step, x0:x1:step]
            if not len(ranges_m := window[window > 0]):
                return None
            lens = self.depth.intrinsics
            centre = lens.ray((x0 + x1) / 2, (y0 + y1) / 2) * median(ranges_m)
            size_m = math.hypot(x1 - x0, y1 - y0) * centre[2] / lens.fx
        return Place(self.pose.apply(centre), centre, size_m, is_whole)

    def project(self, places: Sequence[Place]) -> tuple[Array, Array]:
        """Pixels, [places, 2], which are NaN outside the image, and ranges along the z axis."""
        points = self._in_optical_frame(places)
        pixels = np.column_stack(self.depth.intrinsics.project(points)) / self._scale
        pixels[~((pixels >= 0) & (pixels < self.image_size)).all(1)] = np.nan
        return pixels, points[:, 2]

    def shows(self, places: Sequence[Place]) -> Array:
        """Whether each place is inside the image, with nothing measured in front of it."""
        points = self._in_optical_frame(places)
        pixels, in_view = self.depth.intrinsics.pixels_at(points)
        fronts_m = points[:, 2] - [place.size_m for place in places]
        return np.asarray(in_view & ~(self.depth.depth_m.take(pixels) < fronts_m))

    @property
    def _scale(self) -> float:
        return self.depth.intrinsics.width / self.image_size[0]

    def _in_optical_frame(self, places: Sequence[Place]) -> Array:
        positions = np.array([place.position for place in places]).reshape(-1, 3)
        return np.asarray((positions - self.pose.translation) @ self.pose.axes)
