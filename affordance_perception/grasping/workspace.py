"""One frame as a gripper must respect it: what is solid, what is seen free, and what is hidden."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.geometry.completion import far_side
from affordance_perception.geometry.fitting import median, quantiles, thinned
from affordance_perception.geometry.surfaces import relief
from affordance_perception.grasping.reasons import NoGrasp, Reason
from affordance_perception.grasping.stacking import lies_across, rests_on
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import OrientedBox
from affordance_perception.structures.transform import Transform

_PITCH_M, _WIDE_HOLE_M, _HOLE_HEIGHT_M, _BLADE_MARGIN_M = 0.002, 0.035, 0.1, 0.01
_LEAST_FLOOR_M, _SPILL_M, _LARGEST_M, _COARSEST_M = 0.0015, 0.008, 0.8, 0.007


@dataclass(frozen=True, eq=False)
class Target:
    """One object and its surroundings. Points are [N, 3], in the workspace's frame."""

    instance: int
    points: Array
    labels: Array
    """Each point's affordance id."""
    far_side: Array
    """Assumed, not measured."""
    obstacles: Array
    """All that stands on the support nearby, with the object itself."""
    is_other: Array
    """Whether each obstacle is another detected object's."""
    floor_m: float
    """How low the gripper may go. Minus infinity with no support."""
    bottom_m: float
    """The height of what the object rests on."""
    girth_m: float
    """Its lesser level side."""


class Workspace:
    """Its frame is the support's, with z up, or else the camera's turned so that z faces it."""

    def __init__(self, result: Result, depth: DepthImage) -> None:
        support = self._support = result.support
        self.frame = Transform(rotation=(1, 0, 0, 0))
        if support:
            self.frame = Transform(support.position, support.orientation)
        self._from_camera = self.frame.inverse()
        self.eye = np.array(self._from_camera.translation)

        range_m = median([e.oriented_box.position[2] for e in result.objects if e.oriented_box])
        height, width = depth.depth_m.shape
        step = min(max(1, round(_PITCH_M * depth.intrinsics.fx / range_m)), max(1, width // 160))
        size = round(width / step), round(height / step)
        self._view = depth.intrinsics.at_size(*size)
        self._pixel_m = range_m / self._view.fx
        measured = self._measured = DepthImage(_resampled(depth.depth_m, size), self._view)
        self._owners, self._labels = map(measured.sample, (result.instances, result.labels))
        self._scale = size[0] / result.width
        self._boxes = {
            e.instance: self._level(e.oriented_box) for e in result.objects if e.oriented_box
        }

        self._front, self._is_blank = self._filled(result)
        matrix = np.column_stack([self._from_camera.axes, self._from_camera.translation])
        self._points = cv2.transform(DepthImage(self._front, self._view).points, matrix)
        solid = np.flatnonzero(self._points[..., 2] > (_LEAST_FLOOR_M if support else -np.inf))
        self._solid = self._points.reshape(-1, 3).take(solid, axis=0)
        self._solid_owners = self._owners.take(solid)
        for each in result.objects:
            if not each.oriented_box:
                self._block(each)
        cut = result.affordances.index("cut") if "cut" in result.affordances else -1
        blades = (self._labels == cut).view(np.uint8)
        self._is_blade = cv2.dilate(blades, self._square(2 * _BLADE_MARGIN_M)).view(bool)

    @property
    def is_level(self) -> bool:
        return self._support is not None

    def target(self, detected: DetectedObject, reach_m: float) -> Target:
        assert detected.oriented_box
        box = self._boxes[detected.instance]
        if max(box.size) > _LARGEST_M:
            raise NoGrasp(Reason.TOO_LARGE)
        if detected.oriented_box.position[2] / self._view.fx > _COARSEST_M:
            raise NoGrasp(Reason.TOO_FAR)
        window = self._window(detected, 0.03)
        points, depth_m = self._points[window], np.ascontiguousarray(self._front[window])
        near, far = relief(depth_m)
        flies = np.minimum(depth_m - near, far - depth_m) > 0.003 + 3 * self._pixel_m
        own = (self._owners[window] == detected.instance) & ~flies
        pose = Transform(box.position, box.orientation)
        found, labels = points[own], self._labels[window][own]
        beyond = np.abs((found - pose.translation) @ pose.axes) - np.array(box.size) / 2
        inside = np.maximum(np.maximum(beyond[:, 0], beyond[:, 1]), beyond[:, 2]) < _SPILL_M
        floor_m = -np.inf
        is_standing = self.is_level and pose.translation[2] > -_SPILL_M
        if is_standing:
            floor_m = self._floor_m(points[..., 2][self._owners[window] == 0])
        elif self.is_level:  # beyond the support's edge, where nothing was kept of the cloud
            raise NoGrasp(Reason.BELOW_SUPPORT)
        inside &= found[:, 2] > floor_m + 0.001
        found, labels, hidden = found[inside], labels[inside], np.zeros((0, 3))
        if is_standing and len(found):
            hidden = far_side(found, self.frame, self._measured, self._owners, detected.instance)

        (x, y, z), reach_m = self._solid.T, reach_m + float(np.hypot(*box.size[:2])) / 2
        x0, y0, _ = pose.translation
        close = np.flatnonzero((abs(x - x0) < reach_m) & (abs(y - y0) < reach_m) & (z > floor_m))
        owners = np.append(self._solid_owners.take(close), np.zeros(len(hidden), int))
        obstacles = np.vstack([self._solid.take(close, axis=0), hidden], dtype=np.float32)
        is_other = (owners != 0) & (owners != detected.instance)
        if is_standing and self._is_covered(detected, found, obstacles[is_other], owners[is_other]):
            raise NoGrasp(Reason.COVERED)
        bottom_m = pose.translation[2] - box.size[2] / 2 if self.is_level else -np.inf
        return Target(
            detected.instance,
            found,
            labels,
            hidden,
            obstacles,
            is_other,
            floor_m,
            bottom_m,
            min(box.size[:2]),
        )

    def look(self, points: Array, instance: int) -> tuple[Array, Array, Array, Array]:
        """For points, [..., 3]: whether each is in view, hidden, hidden by any but this object,
        and in line with a blade."""
        in_camera = self.frame.apply(points)
        pixels, in_view = self._view.pixels_at(in_camera)
        behind = in_view & (in_camera[..., 2] > self._front.take(pixels) + 0.003)
        blank = in_view & self._is_blank.take(pixels) & (points[..., 2] < _HOLE_HEIGHT_M)
        blank &= self.is_level
        # Depth spills over a mask's edge, so the object's outline counts as its own.
        own = cv2.dilate((self._owners == instance).view(np.uint8), self._square(_SPILL_M))
        by_own = own.view(bool).take(pixels) & np.isin(self._owners.take(pixels), (0, instance))
        at_blade = in_view & self._is_blade.take(pixels)
        return in_view, behind | blank, (behind & ~by_own) | blank, at_blade

    def _level(self, box: OrientedBox) -> OrientedBox:
        pose = self._from_camera @ Transform(box.position, box.orientation)
        return OrientedBox(pose.translation, pose.rotation, box.size)

    def _is_covered(
        self, detected: DetectedObject, own: Array, others: Array, owners: Array
    ) -> bool:
        """What is inside a vessel travels with it, so only what lies on its top counts."""
        box = self._boxes[detected.instance]
        if any(part.affordance == "contain" for part in detected.parts):
            others, owners = others[:0], owners[:0]
        for instance, other in self._boxes.items():
            reach_m = (math.hypot(*box.size[:2]) + math.hypot(*other.size[:2])) / 2
            if other is box or math.dist(box.position[:2], other.position[:2]) > reach_m:
                continue
            if rests_on(other, box) or lies_across(others[owners == instance], other, own):
                return True
        return False

    def _filled(self, result: Result) -> tuple[Array, Array]:
        """Depth with its holes closed, and the holes that are too wide for that."""
        front = self._measured.depth_m.copy()
        holes, square = np.isnan(front), self._square(_WIDE_HOLE_M)
        bare = holes & (self._owners == 0)
        is_blank = cv2.morphologyEx(bare.view(np.uint8), cv2.MORPH_OPEN, square).view(bool)
        # A narrow hole outside the objects is mostly a stereo shadow, on the further surface.
        furthest = cv2.patchNaNs(front.copy(), 0)
        for kernel in (np.ones((3, 3), np.uint8), self._square(_WIDE_HOLE_M / 3), square):
            furthest = np.where(furthest > 0, furthest, cv2.dilate(furthest, kernel))
        if self._support:  # which is no further than the support
            normal = np.array(self._support.normal)
            nearness = cv2.transform(self._measured.rays, normal[None] / -self.eye[2])
            furthest = np.minimum(furthest, 1 / np.maximum(nearness, 1e-6))
        np.copyto(front, furthest, where=bare & ~is_blank & (furthest > 0))
        for each in result.objects:
            window = self._window(each)
            own, missing = self._owners[window] == each.instance, holes[window]
            known = own & ~missing
            if each.oriented_box and known.any() and (own & missing).any():
                nearest = cv2.distanceTransformWithLabels(
                    (~known).view(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
                )[1]
                front[window][own & missing] = front[window][known][nearest[own & missing] - 1]
        return front, is_blank

    def _block(self, detected: DetectedObject) -> None:
        """An object of unknown shape hides as much space before it as it is large."""
        window = self._window(detected, 0.01)
        own, front = self._owners[window] == detected.instance, self._front[window]
        around = front[np.isfinite(front)]
        size_m = max(detected.mask.shape) * self._scale * self._pixel_m
        front[own] = quantiles(around, 0.1)[0] - size_m if len(around) else 0

    def _floor_m(self, heights: Array) -> float:
        """Above the support as it is measured about the object: no table is quite flat."""
        assert self._support
        noise = self._support.noise
        heights = thinned(heights[np.abs(heights) < 0.003 + 3 * noise], 500)
        if len(heights) < 30:
            return _LEAST_FLOOR_M + noise
        low, middle = quantiles(heights, 0.16, 0.5)  # from below, where no object adds to it
        return float(max(2 * middle - low, _LEAST_FLOOR_M))

    def _square(self, side_m: float) -> Array:
        side = 2 * min(max(1, round(side_m / self._pixel_m / 2)), 30) + 1
        return np.ones((side, side), np.uint8)

    def _window(self, detected: DetectedObject, margin_m: float = 0) -> tuple[slice, slice]:
        margin = 1 + margin_m / self._pixel_m
        corners = np.array(detected.box) * self._scale + [-margin, -margin, margin, margin]
        x0, y0, x1, y1 = corners.clip(0).astype(int)
        return slice(y0, y1 + 1), slice(x0, x1 + 1)


def _resampled(depth_m: Array, size: tuple[int, int]) -> Array:
    """Without lone wrong pixels. Holes count as far, so that no edge grows."""
    depth_m = np.asarray(depth_m, np.float32)
    smooth = cv2.medianBlur(cv2.patchNaNs(depth_m.copy(), 1e6), 3)
    smooth, raw = (
        cv2.resize(d, size, interpolation=cv2.INTER_NEAREST_EXACT) for d in (smooth, depth_m)
    )
    return np.where(smooth < 1e6, smooth, raw)
