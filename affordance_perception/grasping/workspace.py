"""One frame's objects as point clouds in a level frame, from which grasps are sampled."""

from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.geometry.completion import far_side
from affordance_perception.geometry.fitting import thinned, unit
from affordance_perception.geometry.surfaces import relief
from affordance_perception.grasping.collision import CollisionModel, GraspedObject
from affordance_perception.grasping.reasons import NoGrasp, Reason
from affordance_perception.grasping.shapes import (
    Ground,
    evenly_spaced,
    main_pieces,
    with_thin_parts,
)
from affordance_perception.grasping.stacking import (
    are_one,
    just_above,
    lies_across,
    overlaps,
    rests_on,
)
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import OrientedBox
from affordance_perception.structures.transform import Transform

SHELL = "w-grasp", "body", "contain"
"""The parts that make up an object's body. Its hidden side is completed by symmetry."""
LEAST_POINTS = 6
_PITCH_M, _MARGIN_M = 0.0025, 0.025
_DENSITIES = {"pound": 4.0, "engine": 2.0}
_SPILL_M, _LARGEST_M, _COARSEST_M, _LEANING_M = 0.008, 0.8, 0.007, 0.12
_KNIFE_M, _CROWDED, _NEARLY_ALL, _WIDEST_M = 0.15, 0.02, 0.9, 0.35
_SQUARE = np.ones((7, 7), np.uint8)


@dataclass(frozen=True, eq=False)
class Target:
    """One object and its surroundings. Points are [N, 3], in the workspace's frame."""

    grasped: GraspedObject
    """As the collision model takes it."""
    points: Array
    labels: Array
    """Each point's affordance id."""
    shape: Array
    """The points, followed by those that are assumed on the hidden side."""
    others: Array
    """The nearby points of other detected objects, and those that leaked into this one's mask."""
    ground: Ground | None
    bottom_m: float
    """The height of what the object rests on."""
    girth_m: float
    """Its shorter level side."""
    centre_of_mass: Array
    area_m2: float
    """Of its surface, weighted by density. It stands for the object's weight."""
    occluded: float
    """The share of its outline at which another object is in front of it."""
    overlaid_m: float
    """The length of its outline at which that object is close enough to lean on it."""
    solid_m: float
    """The shortest side of its box, or 0 for a vessel. A narrower grasp holds only an edge."""
    hides_its_handle: bool
    """It is a vessel whose handle is only glimpsed, so the rest of that may be behind it."""
    is_slender: bool
    """It has the proportions of a knife or a saw."""
    is_crowded: bool
    """Another object adjoins it in the image, so its mask may include a piece of that object."""
    sight: Array
    """The unit vector from the camera to its centre of mass."""


class Workspace:
    """Its frame is the support's, with z up. With no support, z points at the camera."""

    def __init__(self, result: Result, collisions: CollisionModel) -> None:
        self.collisions, self._support = collisions, result.support
        self.frame = Transform(rotation=(1, 0, 0, 0))
        if support := result.support:
            self.frame = Transform(support.position, support.orientation)
        self._from_camera = self.frame.inverse()
        self._matrix = np.column_stack([self._from_camera.axes, self._from_camera.translation])
        self.eye = np.array(self._from_camera.translation)
        self._depth = depth = collisions.surface
        self._owners, self._labels = map(depth.sample, (result.instances, result.labels))
        self._densities = np.array([_DENSITIES.get(name, 1.0) for name in result.affordances])
        self._is_shell = np.array([name in SHELL for name in result.affordances])
        self._boxes = {
            e.instance: self._level(e.oriented_box) for e in result.objects if e.oriented_box
        }

    @property
    def is_level(self) -> bool:
        return self._support is not None

    def target(self, detected: DetectedObject) -> Target:
        """Raises NoGrasp if the object cannot be grasped at all."""
        assert detected.oriented_box
        box = self._boxes[detected.instance]
        pixel_m = detected.oriented_box.position[2] / self._depth.intrinsics.fx
        handles = [part for part in detected.parts if part.affordance == "grasp"]
        if max(box.size) > _LARGEST_M or (min(box.size[:2]) > _WIDEST_M and not handles):
            raise NoGrasp(Reason.TOO_LARGE)
        if pixel_m > _COARSEST_M:
            raise NoGrasp(Reason.TOO_FAR)
        if self.is_level and box.position[2] < -_SPILL_M:
            raise NoGrasp(Reason.BELOW_SUPPORT)

        step = max(1, round(_PITCH_M / pixel_m))
        window, pixel_m = self.collisions.window(detected, _MARGIN_M), pixel_m * step
        depth_m = _resampled(self._depth.depth_m[window], step)
        rays, owners, labels = (
            each[window][::step, ::step] for each in (self._depth.rays, self._owners, self._labels)
        )
        image = cv2.transform(rays * depth_m[..., None], self._matrix)
        near, far = relief(depth_m)
        # At an edge, depth flies between the two surfaces.
        is_sound = np.minimum(depth_m - near, far - depth_m) <= 0.003 + 3 * pixel_m
        own, ground = is_sound & (owners == detected.instance), None
        if self._support:
            ground = Ground.around(image[..., 2], owners == 0, self._support.noise, pixel_m)
            image, own = with_thin_parts(image, own, self.eye, ground, pixel_m)
            is_sound &= image[..., 2] > ground.height_m + 0.001 + 2 * ground.noise_m
        points, labels = image[own], labels[own]
        pose = Transform(box.position, box.orientation)
        beyond = np.abs((points - pose.translation) @ pose.axes) - np.array(box.size) / 2
        inside = np.flatnonzero((beyond < _SPILL_M).all(1))
        chosen, side_m = evenly_spaced(points[inside])
        if len(chosen) < LEAST_POINTS:
            raise NoGrasp(Reason.TOO_FLAT)
        points, labels = points[inside[chosen]], labels[inside[chosen]]
        is_main = main_pieces(points, self._is_shell[labels])
        points, labels, loose = points[is_main], labels[is_main], points[~is_main]

        neighbours = self._neighbours(box) if ground else {}
        for instance, other in list(neighbours.items()):
            if are_one(other, box):  # a lid that was detected by itself
                is_sound &= owners != instance
                del neighbours[instance]
        is_other = is_sound & (owners > 0) & (owners != detected.instance)
        others, other_owners = image[is_other], owners[is_other]
        # What is inside a vessel travels with it, so only what lies on its top counts.
        is_vessel = any(part.affordance == "contain" for part in detected.parts)
        for instance, other in neighbours.items():
            if rests_on(other, box) and not self._is_free(just_above(box, other)):
                raise NoGrasp(Reason.COVERED)
            if not is_vessel and lies_across(others[other_owners == instance], other, image[own]):
                raise NoGrasp(Reason.COVERED)

        hidden, body = np.zeros((0, 3)), points[self._is_shell[labels]]
        if ground and len(body) >= LEAST_POINTS:
            hidden = far_side(body, self.frame, self._depth, self._owners, detected.instance)
        shape = np.vstack([points, hidden], dtype=np.float32)
        weights = np.append(self._densities[labels], np.ones(len(hidden)))
        centre_of_mass = weights @ shape / weights.sum()
        floor_m = ground.floor_m if ground else -np.inf
        avoided = self.frame.apply(np.vstack([shape, loose]))
        in_front_m = _steps_to_others(own, is_other, depth_m)
        return Target(
            GraspedObject(self.collisions.pixels_of(detected), avoided, floor_m),
            points,
            labels,
            shape,
            np.vstack([thinned(others, 1500), loose]),
            ground,
            box.position[2] - box.size[2] / 2 if ground else -np.inf,
            min(box.size[:2]),
            centre_of_mass,
            weights.sum() * side_m**2,
            float(np.mean(in_front_m > 0.003)),
            np.count_nonzero((in_front_m > 0.003) & (in_front_m < _LEANING_M)) * pixel_m,
            min(box.size) * (not is_vessel),
            is_vessel and bool(handles) and not any(part.pose for part in handles),
            max(box.size[:2]) > max(_KNIFE_M, 4 * min(box.size[:2])),
            bool(np.isfinite(in_front_m).mean() > _CROWDED),
            unit(centre_of_mass - self.eye),
        )

    def _is_free(self, points: Array) -> bool:
        """Whether the camera sees past nearly all of these points.

        A box can be much larger than its object, so two boxes that touch prove little.
        """
        points = self.frame.apply(points)
        pixels, in_view = self._depth.intrinsics.pixels_at(points)
        is_free = in_view & (self._depth.depth_m.take(pixels) > points[:, 2] + _SPILL_M)
        return bool(np.count_nonzero(is_free) >= _NEARLY_ALL * len(points))

    def _level(self, box: OrientedBox) -> OrientedBox:
        pose = self._from_camera @ Transform(box.position, box.orientation)
        return OrientedBox(pose.translation, pose.rotation, box.size)

    def _neighbours(self, box: OrientedBox) -> dict[int, OrientedBox]:
        """The boxes that overlap this one as seen from above, by instance."""
        return {
            instance: other
            for instance, other in self._boxes.items()
            if other is not box and overlaps(other, box)
        }


def _steps_to_others(own: Array, others: Array, depth_m: Array) -> Array:
    """For each pixel of a mask's outline, how much nearer the other objects beside it are."""
    nearest_m = cv2.erode(np.where(others, depth_m, np.float32("inf")), _SQUARE)
    inside = cv2.erode(own.view(np.uint8), _SQUARE[:3, :3], borderValue=(0,)).view(bool)
    return np.asarray((depth_m - nearest_m)[own & ~inside])


def _resampled(depth_m: Array, step: int) -> Array:
    """Without lone wrong pixels. Holes count as far, so that no edge grows."""
    smooth = cv2.medianBlur(cv2.patchNaNs(depth_m.copy(), 1e6), 3)[::step, ::step]
    return np.where(smooth < 1e6, smooth, depth_m[::step, ::step])
