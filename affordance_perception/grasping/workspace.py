"""One frame as point clouds in a level frame, from which grasps are proposed."""

from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.geometry.completion import far_side
from affordance_perception.geometry.fitting import quantiles, thinned
from affordance_perception.geometry.surfaces import relief
from affordance_perception.grasping.collision import CollisionModel, GraspedObject
from affordance_perception.grasping.reasons import NoGrasp, Reason
from affordance_perception.grasping.stacking import are_one, lies_across, overlaps, rests_on
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import OrientedBox
from affordance_perception.structures.transform import Transform

_PITCH_M = 0.002
_DENSITIES = {"pound": 4.0, "engine": 2.0}
_LEAST_FLOOR_M, _SPILL_M, _LARGEST_M, _COARSEST_M = 0.0015, 0.008, 0.8, 0.007


@dataclass(frozen=True, eq=False)
class Target:
    """One object and its surroundings. Points are [N, 3], in the workspace's frame."""

    grasped: GraspedObject
    """As the collision model takes it."""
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
    centre_of_mass: Array


class Workspace:
    """Its frame is the support's, with z up, or else the camera's turned so that z faces it."""

    def __init__(self, result: Result, collisions: CollisionModel) -> None:
        self.collisions, depth = collisions, collisions.surface
        support = self._support = result.support
        self.frame = Transform(rotation=(1, 0, 0, 0))
        if support:
            self.frame = Transform(support.position, support.orientation)
        self._from_camera = self.frame.inverse()
        self.eye = np.array(self._from_camera.translation)

        height, width = depth.depth_m.shape
        step = min(max(1, round(_PITCH_M / collisions.pixel_m)), max(1, width // 160))
        size = round(width / step), round(height / step)
        self._view = depth.intrinsics.at_size(*size)
        self._pixel_m = collisions.pixel_m * width / size[0]
        measured = self._measured = DepthImage(_resampled(depth.depth_m, size), self._view)
        self._owners, self._labels = map(measured.sample, (result.instances, result.labels))
        self._densities = np.array([_DENSITIES.get(name, 1.0) for name in result.affordances])
        self._scale = size[0] / result.width
        self._boxes = {
            e.instance: self._level(e.oriented_box) for e in result.objects if e.oriented_box
        }

        self._front = measured.depth_m
        matrix = np.column_stack([self._from_camera.axes, self._from_camera.translation])
        self._points = cv2.transform(DepthImage(self._front, self._view).points, matrix)
        solid = np.flatnonzero(self._points[..., 2] > (_LEAST_FLOOR_M if support else -np.inf))
        self._solid = self._points.reshape(-1, 3).take(solid, axis=0)
        self._solid_owners = self._owners.take(solid)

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
        neighbours = self._neighbours(detected) if is_standing else {}
        lids = [instance for instance, other in neighbours.items() if are_one(other, box)]
        is_other = ~np.isin(owners, [0, detected.instance, *lids], kind="sort")
        neighbours = {key: other for key, other in neighbours.items() if key not in lids}
        if self._is_covered(detected, found, neighbours, obstacles, owners):
            raise NoGrasp(Reason.COVERED)
        bottom_m = pose.translation[2] - box.size[2] / 2 if self.is_level else -np.inf
        return Target(
            GraspedObject(self.collisions.pixels_of(detected), self.frame.apply(hidden), floor_m),
            found,
            labels,
            hidden,
            obstacles,
            is_other,
            floor_m,
            bottom_m,
            min(box.size[:2]),
            self._centre_of_mass(found, labels, hidden) if len(found) else np.array(box.position),
        )

    def _centre_of_mass(self, points: Array, labels: Array, far_side: Array) -> Array:
        """That of the completed surface, in which a hammer's head or a motor weighs more."""
        weights = self._densities[labels]
        total = weights @ points + weights.mean() * far_side.sum(0)
        return np.asarray(total / (weights.sum() + weights.mean() * len(far_side)))

    def _level(self, box: OrientedBox) -> OrientedBox:
        pose = self._from_camera @ Transform(box.position, box.orientation)
        return OrientedBox(pose.translation, pose.rotation, box.size)

    def _neighbours(self, detected: DetectedObject) -> dict[int, OrientedBox]:
        """The boxes that overlap this object's as seen from above, by instance."""
        box = self._boxes[detected.instance]
        return {
            instance: other
            for instance, other in self._boxes.items()
            if other is not box and overlaps(other, box)
        }

    def _is_covered(
        self,
        detected: DetectedObject,
        own: Array,
        neighbours: dict[int, OrientedBox],
        obstacles: Array,
        owners: Array,
    ) -> bool:
        """What is inside a vessel travels with it, so only what lies on its top counts."""
        is_vessel = any(part.affordance == "contain" for part in detected.parts)
        return any(
            rests_on(other, self._boxes[detected.instance])
            or (not is_vessel and lies_across(obstacles[owners == instance], other, own))
            for instance, other in neighbours.items()
        )

    def _floor_m(self, heights: Array) -> float:
        """Above the support as it is measured about the object: no table is quite flat."""
        assert self._support
        noise = self._support.noise
        heights = thinned(heights[np.abs(heights) < 0.003 + 3 * noise], 500)
        if len(heights) < 30:
            return _LEAST_FLOOR_M + noise
        low, middle = quantiles(heights, 0.16, 0.5)  # from below, where no object adds to it
        return float(max(2 * middle - low, _LEAST_FLOOR_M))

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
