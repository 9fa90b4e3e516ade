"""The one collision model: a gripper may only occupy space that the camera measured as free.

A ray is free from the camera up to its pixel's depth. Everything behind that is occupied, and a
pixel with no depth is occupied along its whole ray. The rule covers the open gripper, its straight
approach, and the fingertips as they close.

These are the only assumptions. `docs/grasping.md` repeats them for users.

1. From above, a fingertip may pass up to 20 mm behind the object that it grasps, outside that
   object's completed shape. Nothing else is taken to be hidden there.
2. A hole beside a depth step, no wider than the stereo shadows at the image's other steps, shows
   the further surface.
3. A hole that is no longer than the image's speckle (10 to 80 mm), or lies in the mask of an object
   that was mostly measured, belongs to the surface around it. It stands out from that by less than
   twice its width. A lattice of one-pixel holes comes from registration.
4. A single pixel that is nearer than all its neighbours is noise. So is a height above the support
   within three standard deviations of the support's noise.
5. The palm and the approach may leave the image, or pass behind the robot's own pixels, where only
   the support plane is known. Such a grasp is not fully checked, and ranks below all that are.
6. Where the depth ends all along one side of the image, as it does beyond a sensor's range, the
   blank area counts as outside the image, but only directly above the measured support.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import cv2
import numpy as np

from affordance_perception.geometry.fitting import median
from affordance_perception.grasping.background import blank_background, end_of_support
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.holes import with_cracks_closed, with_holes_filled
from affordance_perception.grasping.occupancy import OPEN, SOLID, SURFACE, UNKNOWN, Boxes, Occupancy
from affordance_perception.grasping.reasons import Reason
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import SupportPlane

APPROACH_M = 0.1
"""How far back along its approach a grasp is checked."""
DIP_M = 0.02
BLADE_MARGIN_M, PERSON_MARGIN_M = 0.01, 0.03
_FRINGE_M, _FRINGE_DEPTH_M, _CONTACT_M, _LEAST_NOISE_M = 0.008, 0.015, 0.003, 0.0015
_BESIDE_SHAPE_M, _ABOVE_SHAPE_M = 0.004, 0.001
"""How far a finger stays from the points of the grasped object, which lie a few mm apart."""
_MOST_PIXELS = 500_000
_RING = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], np.uint8)
_PALM, _TIPS, _CLOSING = 2, slice(3, 5), slice(5, 7)
"""Indices into the boxes of `_swept`."""
_TIP_PROBES, _FINGER_PROBES, _OUTLINE_PROBES = slice(0, 8), slice(0, 16), 24
"""Indices into the points of `_probes`, and how many at their end outline the palm."""
_SCREEN_SLACK_M = 0.001


@dataclass(frozen=True, eq=False)
class GraspPoses:
    """N grasps in the optical frame, with any orientations. Rows index together."""

    positions: Array
    axes: Array
    """[N, 3, 3]. The columns are a grasp's x axis, its closing direction and its approach."""
    widths: Array
    """The opening during the approach."""
    thicknesses: Array
    """The opening once the fingers touch the object."""
    may_dip: Array
    """Whether the object's hidden side is known well enough for the first assumption."""


@dataclass(frozen=True, eq=False)
class GraspedObject:
    """What the model needs to know of the object that is to be grasped."""

    pixels: Array
    """From `CollisionModel.pixels_of`."""
    shape: Array
    """[N, 3], in the optical frame: its measured points, and those that complete its shape."""
    floor_m: float
    """The gripper's least height above the support, as that is measured around it."""


@dataclass(frozen=True, eq=False)
class Screening:
    """What a few points of the gripper show, for N grasps."""

    faults: dict[Reason, Array]
    """For each fault, bool [N]. A grasp with none still needs the exact test."""
    hidden: Array
    """About how much of the fingertips relies on the first assumption."""
    seen: Array
    """[N, 2]: how much of the palm lies in the image, at the grasp and where its approach starts.
    A grasp can only be fully checked if both are 1."""


class CollisionModel:
    """One frame's free space, for batches of grasps."""

    def __init__(
        self, result: Result, depth: DepthImage, blades: Array, robot: Array | None = None
    ) -> None:
        """Takes every object with its scene, and bool images of blades and of the robot itself."""
        measured = _inverse_depth(depth.depth_m)
        view = depth.intrinsics.at_size(*measured.shape[::-1])
        grid = DepthImage(measured, view)
        self._view, self._support = view, result.support
        self._owners, self._scale = grid.sample(result.instances), view.width / result.width
        range_m = median([e.oriented_box.position[2] for e in result.objects if e.oriented_box])
        self.pixel_m = range_m / view.fx
        """The size of a pixel at the objects' distance."""

        for each in result.objects:
            if not each.oriented_box:  # its depth is not its own, as with glass
                window = self.window(each, 0)
                measured[window][self._owners[window] == each.instance] = 0
        filled = with_holes_filled(measured, self._owners, view.fx, self.pixel_m)
        self._blocked = filled
        self._background: Array | None = None
        if result.support:
            self._add_support(result.support, grid, filled)
        self.surface = DepthImage(np.where(filled < UNKNOWN, 1 / filled, np.float32("nan")), view)
        """The measured depth, with the holes filled that safely can be."""
        self._blade_mask = grid.sample(blades.view(np.uint8))
        self._blades = self._occupancy_of(self._blade_mask)
        self._people = self._robot = self._robot_mask = None
        if result.people is not None:
            self._people = self._occupancy_of(_covering(result.people, view))
        if robot is not None:
            self._robot_mask = _covering(robot, view).view(bool)
            self._robot = self._occupancy_of(self._robot_mask)
            self._blocked = self._blocked * ~self._robot_mask
            self.surface.depth_m[self._robot_mask] = np.nan
        self._space = Occupancy(self._blocked, view)

    def pixels_of(self, detected: DetectedObject) -> Array:
        """bool image: the object's mask, and the fringe where its depth spills over the edge."""
        window = self.window(detected, _FRINGE_M)
        owners, depth_m = self._owners[window], self.surface.depth_m[window]
        is_own = owners == detected.instance
        side = 2 * max(1, round(_FRINGE_M / self.pixel_m / 2)) + 1
        own_m = np.where(is_own & np.isfinite(depth_m), depth_m, np.float32("inf"))
        beside_m = cv2.erode(own_m, np.ones((side, side), np.uint8))
        pixels = np.zeros(self._owners.shape, bool)
        pixels[window] = (is_own | (owners == 0)) & (depth_m > beside_m - _FRINGE_DEPTH_M)
        return pixels

    def screened(self, grasps: GraspPoses, gripper: Gripper, grasped: GraspedObject) -> Screening:
        """A quick test, which rules out most of the grasps that `faults` would."""
        fixed, travel = _probes(gripper)
        frames = np.dstack([grasps.axes, grasps.positions, grasps.axes[:, :, 1]])
        frames[:, :, 4] *= grasps.widths[:, None]
        planes = frames.transpose(1, 0, 2).astype(np.float32) @ np.vstack([fixed, travel])
        pixels, in_view = self._view.pixels_at(np.moveaxis(planes, 0, 2))
        is_blocked = in_view & ((planes[2] - _SCREEN_SLACK_M) * self._blocked.take(pixels) > 1)
        for unseen in (self._background, self._robot_mask):
            if unseen is not None:
                in_view &= ~unseen.take(pixels)
        is_own = grasped.pixels.take(pixels[:, _TIP_PROBES])
        hidden = is_blocked[:, _TIP_PROBES] & is_own
        is_blocked[:, _TIP_PROBES] &= ~(is_own & grasps.may_dip[:, None])
        at_fingers = is_blocked[:, _FINGER_PROBES].any(1) | ~in_view[:, _TIP_PROBES].all(1)
        at_palm = is_blocked[:, _FINGER_PROBES.stop :].any(1)
        faults = {Reason.HIDDEN: at_fingers, Reason.NO_PALM_ROOM: at_palm & ~at_fingers}
        if support := self._support:
            normal = np.array(support.normal, np.float32)
            heights = np.tensordot(normal, planes, 1).min(1) - normal @ support.position
            faults[Reason.AT_SUPPORT] = heights < grasped.floor_m - 1e-4
        if self._people:  # here too, so that the exact test is spent on grasps that may pass
            faults[Reason.AT_PERSON] = self._near_people(grasps, gripper)
        seen = in_view[:, -_OUTLINE_PROBES:].reshape(len(pixels), 2, -1).mean(2)
        return Screening(faults, hidden.mean(1), seen)

    def avoid_robot(self, grasps: GraspPoses, gripper: Gripper) -> Array:
        """bool [N]: whether the robot's own pixels hide no part of the gripper or its approach."""
        if not self._robot:
            return np.ones(len(grasps.widths), bool)
        boxes = Boxes.at(grasps.positions, grasps.axes, _swept(grasps, gripper)[:, : _PALM + 1])
        return np.asarray(~self._robot.hits(boxes).any(1))

    def faults(
        self, grasps: GraspPoses, gripper: Gripper, grasped: GraspedObject
    ) -> dict[Reason, Array]:
        """For each fault, bool [N]: the grasps that have it. A grasp with none is free."""
        boxes = Boxes.at(grasps.positions, grasps.axes, _swept(grasps, gripper))
        corners, faults = boxes.corners, dict[Reason, Array]()
        if support := self._support:
            heights = (corners - support.position) @ support.normal
            faults[Reason.AT_SUPPORT] = heights.min((1, 2)) < grasped.floor_m - 1e-4
        if self._blades and self._is_near_a_blade(grasps.positions, gripper):
            jaws = Boxes.at(grasps.positions, grasps.axes, _jaws(grasps.widths, gripper))
            faults[Reason.AT_BLADE] = self._blades.hits(jaws)[:, 0]
        if self._people:
            faults[Reason.AT_PERSON] = self._near_people(grasps, gripper)
        access = np.full(boxes.centres.shape[:2], SOLID)
        access[grasps.may_dip, _TIPS], access[:, _CLOSING] = SURFACE, OPEN
        hits = self._space.hits(boxes, grasped.pixels, access)
        tips_in_view = self._in_view(corners[:, _TIPS]).all((1, 2))
        if self._robot:
            jaws = Boxes.at(grasps.positions, grasps.axes, _jaws(grasps.widths, gripper, 0))
            tips_in_view &= ~self._robot.hits(jaws)[:, 0]
        faults[Reason.HIDDEN] = np.asarray(np.delete(hits, _PALM, 1).any(1) | ~tips_in_view)
        faults[Reason.NO_PALM_ROOM] = hits[:, _PALM] & ~faults[Reason.HIDDEN]
        rows = np.flatnonzero(~hits.any(1))
        faults[Reason.HIDDEN][rows] |= _tips_meet(grasped.shape, grasps, rows, gripper)
        return faults

    def _near_people(self, grasps: GraspPoses, gripper: Gripper) -> Array:
        """bool [N]: whether the gripper or its approach comes within the margin of a person."""
        assert self._people
        margin = np.array([[-PERSON_MARGIN_M], [PERSON_MARGIN_M]])
        palm = gripper.boxes(grasps.widths)[:, _PALM:] + margin
        bounds = np.hstack([_jaws(grasps.widths, gripper, PERSON_MARGIN_M), palm])
        bounds[:, :, 0, 2] -= APPROACH_M
        return np.asarray(self._people.hits(Boxes.at(grasps.positions, grasps.axes, bounds)).any(1))

    def _occupancy_of(self, mask: Array) -> Occupancy | None:
        """The space in and behind a mask's pixels."""
        return Occupancy(self._blocked * mask, self._view) if mask.any() else None

    def _add_support(self, support: SupportPlane, measured: DepthImage, filled: Array) -> None:
        """Makes the fourth and sixth assumptions, and lifts filled holes out of the support."""
        normal = np.array(support.normal, np.float32)
        eye_m = -float(normal @ support.position)
        on_plane = cv2.transform(measured.rays, -normal[None] / eye_m)
        np.maximum(filled, on_plane, out=filled, where=measured.depth_m == 0)
        band = max(3 * support.noise, _LEAST_NOISE_M) / eye_m
        is_noise = (filled * (1 - band) < on_plane) & (filled * (1 + band) > on_plane)
        self._blocked = np.where(is_noise, on_plane, filled)

        unknown, grid = filled >= UNKNOWN, np.s_[::6, ::6]
        background = blank_background(unknown, self._owners, self.pixel_m)
        if background is not None and (on_it := is_noise[grid]).any():
            self._background = background
            points = measured.rays[grid][on_it] / on_plane[grid][on_it, None]
            blank = np.flatnonzero(background)
            rays = measured.rays.reshape(-1, 3).take(blank, 0)
            self._blocked.ravel()[blank] = end_of_support(
                rays, on_plane.take(blank), points, support
            )

    def _is_near_a_blade(self, positions: Array, gripper: Gripper) -> bool:
        """A quick test that saves the exact one for most objects."""
        reach_m = float(np.linalg.norm(_jaws(gripper.opening, gripper), axis=-1).max())
        bounds = np.stack([positions.min(0) - reach_m, positions.max(0) + reach_m])
        columns, rows = self._view.project(np.array(list(product(*bounds.T))))
        if np.isnan(columns).any() or any(self._view.distortion):
            return True
        x0, x1, y0, y1 = (max(int(f(v)), 0) for v in (columns, rows) for f in (min, max))
        return bool(self._blade_mask[y0 : y1 + 2, x0 : x1 + 2].any())

    def _in_view(self, points: Array) -> Array:
        pixels, in_view = self._view.pixels_at(points)
        return in_view if self._background is None else in_view & ~self._background.take(pixels)

    def window(self, detected: DetectedObject, margin_m: float) -> tuple[slice, slice]:
        """The object's box with a margin, as an index into `surface`."""
        margin = 1 + margin_m / self.pixel_m
        corners = np.array(detected.box) * self._scale + [-margin, -margin, margin, margin]
        x0, y0, x1, y1 = corners.clip(0).astype(int)
        return slice(y0, y1 + 1), slice(x0, x1 + 1)


def _swept(grasps: GraspPoses, gripper: Gripper) -> Array:
    """[N, 7, 2, 3]: the two fingers and the palm with their approach, the two fingertips, and the
    space that each fingertip crosses as it closes."""
    bounds = gripper.boxes(grasps.widths)[:, [0, 1, 2, 0, 1, 0, 1]]
    dip_m = min(DIP_M, gripper.finger_length)
    bounds[:, :3, 0, 2] -= APPROACH_M
    bounds[:, :2, 1, 2] -= dip_m
    bounds[:, 3:, 0, 2] = gripper.fingertip - dip_m
    gap = np.column_stack([grasps.thicknesses / 2 + _CONTACT_M, grasps.widths / 2])
    gap[:, 0] = gap.min(1)
    bounds[:, 5, :, 1], bounds[:, 6, :, 1] = -gap[:, ::-1], gap
    return bounds


@lru_cache(maxsize=4)
def _probes(gripper: Gripper) -> tuple[Array, Array]:
    """Points of the closed gripper as homogeneous columns, and how far each moves along y for each
    metre of opening. They are on the tips, the fingers, the palm's face and the palm's outline."""
    base, dip_m = gripper.fingertip - gripper.finger_length, min(DIP_M, gripper.finger_length)
    half, thickness = gripper.finger_width / 2, gripper.finger_thickness
    fingers = [
        (x, side * y, z, side / 2)
        for z in (gripper.fingertip, gripper.fingertip - dip_m)
        for x, y, side in product((-half, half), (0, thickness), (-1, 1))
    ]
    x, y = gripper.palm_thickness / 2, gripper.palm_width / 2
    face = [
        *product((-x, x), (-y / 2, y / 2), [base]),
        *product([0], (-y, -y / 2, y / 2, y), [base]),
    ]
    depths = base - np.array([0, gripper.palm_length]) - [[0], [APPROACH_M]]
    outline = [(a, b, z) for z in depths.ravel() for a in (-x, x) for b in (-y, 0, y)]
    table = np.array([*fingers, *((*each, 0) for each in (*face, *outline))], np.float32).T
    return np.vstack([table[:3], np.ones_like(table[:1])]), table[3:]


def _covering(mask: Array, view: Intrinsics) -> Array:
    """uint8, at the view's size: the pixels that overlap any pixel of a bool mask."""
    image = mask.view(np.uint8)
    if image.shape != (view.height, view.width):
        size = view.width, view.height
        image = (cv2.resize(image * 255, size, interpolation=cv2.INTER_AREA) > 0).view(np.uint8)
    return image


def _tips_meet(points: Array, grasps: GraspPoses, rows: Array, gripper: Gripper) -> Array:
    """For these grasps, whether a fingertip comes near any point of the object's shape."""
    if not len(rows):
        return np.zeros(0, bool)
    positions, axes = grasps.positions[rows], grasps.axes[rows]
    x, y, z = (
        (axes[:, :, i] @ points.T - (axes[:, :, i] * positions).sum(1)[:, None]) for i in range(3)
    )
    beyond = np.abs(y) - grasps.widths[rows, None] / 2
    meets = (np.abs(x) < gripper.finger_width / 2 + _BESIDE_SHAPE_M) & (
        z < gripper.fingertip + _ABOVE_SHAPE_M
    )
    return np.asarray(
        (meets & (beyond > 0) & (beyond < gripper.finger_thickness + _BESIDE_SHAPE_M)).any(1)
    )


def _jaws(widths: Array | float, gripper: Gripper, margin_m: float = BLADE_MARGIN_M) -> Array:
    """[..., 1, 2, 3]: both fingers and all that lies between them, with a margin."""
    fingers = gripper.boxes(widths)
    low, high = fingers[..., :1, 0, :], fingers[..., 1:2, 1, :]
    return np.stack([low - margin_m, high + margin_m], -2)


def _inverse_depth(depth_m: Array) -> Array:
    """1 / z with 0 at holes, and without lone near pixels.

    A large image is reduced. Each block then takes its nearest pixel, and a hole is nearest of all.
    """
    with np.errstate(divide="ignore"):
        inverse = cv2.patchNaNs(1 / np.asarray(depth_m, np.float32), 0)
    inverse[(inverse < 0) | (inverse >= UNKNOWN)] = 0
    inverse = with_cracks_closed(inverse)
    inverse = cv2.min(inverse, cv2.dilate(inverse, _RING))
    if (step := int(np.ceil((inverse.size / _MOST_PIXELS) ** 0.5))) > 1:
        inverse[inverse == 0] = UNKNOWN
        height, width = inverse.shape
        inverse = cv2.dilate(inverse, np.ones((step, step), np.uint8))
        size = round(width / step), round(height / step)
        inverse = cv2.resize(inverse, size, interpolation=cv2.INTER_NEAREST_EXACT)
        inverse[inverse == UNKNOWN] = 0
    return np.asarray(inverse)
