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
5. The palm and the approach may leave the image, where only the support plane is known. Such a
   grasp is not fully checked, and the planner ranks it below all that are.
6. Where the depth ends all along one side of the image, as it does beyond a sensor's range, the
   blank area counts as outside the image, but only directly above the measured support.
"""

from dataclasses import dataclass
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
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import SupportPlane

APPROACH_M = 0.1
"""How far back along its approach a grasp is checked."""
DIP_M = 0.02
BLADE_MARGIN_M = 0.01
_FRINGE_M, _FRINGE_DEPTH_M, _CONTACT_M, _LEAST_NOISE_M = 0.008, 0.015, 0.003, 0.0015
_SHAPE_M = 0.002
"""How far apart the points of a completed shape are."""
_MOST_PIXELS = 500_000
_RING = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], np.uint8)
_PALM, _TIPS, _CLOSING = 2, slice(3, 5), slice(5, 7)
"""Indices into the boxes of `_swept`."""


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
    far_side: Array
    """[N, 3], in the optical frame: the points that complete its shape."""
    floor_m: float
    """The gripper's least height above the support, as that is measured around it."""


class CollisionModel:
    """One frame's free space, for batches of grasps."""

    def __init__(self, result: Result, depth: DepthImage, blades: Array) -> None:
        """Takes every object with its scene, and a bool image of the pixels of blades."""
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
                window = self._window(each, 0)
                measured[window][self._owners[window] == each.instance] = 0
        filled = with_holes_filled(measured, self._owners, view.fx, self.pixel_m)
        self._blocked = filled
        self._background: Array | None = None
        if result.support:
            self._add_support(result.support, grid, filled)
        self.surface = DepthImage(np.where(filled < UNKNOWN, 1 / filled, np.float32("nan")), view)
        """The measured depth, with the holes filled that safely can be."""
        self._space = Occupancy(self._blocked, view)
        self._blade_mask = grid.sample(blades.view(np.uint8))
        self._blades = self.occupancy_of(blades)

    def occupancy_of(self, mask: Array) -> Occupancy | None:
        """The space in and behind a mask's pixels, to test enlarged boxes against for a margin."""
        if not mask.any():
            return None
        return Occupancy(self._blocked * self.surface.sample(mask.view(np.uint8)), self._view)

    def pixels_of(self, detected: DetectedObject) -> Array:
        """bool image: the object's mask, and the fringe where its depth spills over the edge."""
        window = self._window(detected, _FRINGE_M)
        owners, depth_m = self._owners[window], self.surface.depth_m[window]
        is_own = owners == detected.instance
        side = 2 * max(1, round(_FRINGE_M / self.pixel_m / 2)) + 1
        own_m = np.where(is_own & np.isfinite(depth_m), depth_m, np.float32("inf"))
        beside_m = cv2.erode(own_m, np.ones((side, side), np.uint8))
        pixels = np.zeros(self._owners.shape, bool)
        pixels[window] = (is_own | (owners == 0)) & (depth_m > beside_m - _FRINGE_DEPTH_M)
        return pixels

    def seen_shares(self, positions: Array, axes: Array, gripper: Gripper) -> Array:
        """[N, 2]: how much of the palm lies in the image, at the grasp and where its approach
        starts. A grasp is fully checked if both are 1."""
        base, length = gripper.fingertip - gripper.finger_length, gripper.palm_length
        depths = base - np.array([0, length, APPROACH_M, length + APPROACH_M])
        across = np.multiply.outer([gripper.palm_thickness, gripper.palm_width], [-0.5, 0, 0.5])
        local = np.array([(x, y, z) for z in depths for x in across[0, ::2] for y in across[1]])
        points = local @ axes.transpose(0, 2, 1) + positions[:, None]
        return np.asarray(self._in_view(points).reshape(len(axes), 2, -1).mean(2))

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
        access = np.full(boxes.centres.shape[:2], SOLID)
        access[grasps.may_dip, _TIPS], access[:, _CLOSING] = SURFACE, OPEN
        hits = self._space.hits(boxes, grasped.pixels, access)
        tips_in_view = self._in_view(corners[:, _TIPS]).all((1, 2))
        faults[Reason.HIDDEN] = np.asarray(np.delete(hits, _PALM, 1).any(1) | ~tips_in_view)
        faults[Reason.NO_PALM_ROOM] = hits[:, _PALM] & ~faults[Reason.HIDDEN]
        rows = np.flatnonzero(grasps.may_dip & ~hits.any(1))
        faults[Reason.HIDDEN][rows] |= _tips_meet(grasped.far_side, grasps, rows, gripper)
        return faults

    def hidden_share(self, grasps: GraspPoses, gripper: Gripper) -> Array:
        """About how much of the fingertips relies on the first assumption, from samples."""
        depths = gripper.fingertip - np.array([0, DIP_M / 2])
        across = np.array([-0.5, 0, 0.5]) * gripper.finger_width
        local = np.array(list(product(across, (0.001, gripper.finger_thickness), depths)))
        local = local + np.outer(grasps.widths / 2, [0, 1, 0])[:, None]
        local = np.hstack([local, local * (1, -1, 1)])
        points = local @ grasps.axes.transpose(0, 2, 1) + grasps.positions[:, None]
        front_m = self.surface.depth_m.take(self._view.pixels_at(points)[0])
        return np.asarray((points[..., 2] > front_m + _CONTACT_M).mean(1))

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

    def _window(self, detected: DetectedObject, margin_m: float) -> tuple[slice, slice]:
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


def _tips_meet(points: Array, grasps: GraspPoses, rows: Array, gripper: Gripper) -> Array:
    """For these grasps, whether a fingertip comes near any point of a completed shape."""
    if not len(rows):
        return np.zeros(0, bool)
    positions, axes = grasps.positions[rows], grasps.axes[rows]
    x, y, z = (
        (axes[:, :, i] @ points.T - (axes[:, :, i] * positions).sum(1)[:, None]) for i in range(3)
    )
    beyond = np.abs(y) - grasps.widths[rows, None] / 2
    meets = (np.abs(x) < gripper.finger_width / 2 + _SHAPE_M) & (z < gripper.fingertip + _SHAPE_M)
    return np.asarray(
        (meets & (beyond > 0) & (beyond < gripper.finger_thickness + _SHAPE_M)).any(1)
    )


def _jaws(widths: Array | float, gripper: Gripper) -> Array:
    """[..., 1, 2, 3]: both fingers and all that lies between them, with the margin for blades."""
    fingers = gripper.boxes(widths)
    low, high = fingers[..., :1, 0, :], fingers[..., 1:2, 1, :]
    return np.stack([low - BLADE_MARGIN_M, high + BLADE_MARGIN_M], -2)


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
