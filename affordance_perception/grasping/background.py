"""The blank area beyond the end of a depth image: out of range, cropped, or outside its lens.

It is treated like the outside of the image, and only where nothing suggests a dark obstacle.
"""

import cv2
import numpy as np

from affordance_perception.geometry.fitting import axes_about
from affordance_perception.grasping.occupancy import UNKNOWN
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.scene import SupportPlane

_RAGGED_M, _OUTLINE_M = 0.02, 0.01
_STEP, _SPILL = 4, 15  # pixels


def blank_background(unknown: Array, owners: Array, pixel_m: float) -> Array | None:
    """bool image: the unknown pixels outside the convex hull of the measured surroundings.

    None unless that area runs from one side of the image to the other. Also None if a hole reaches
    from it into the hull, since the rest of that dark obstacle could be anywhere in it.
    """
    sides = unknown[0], unknown[-1], unknown[:, 0], unknown[:, -1]
    if not any(side.all() for side in sides):
        return None
    margin = 2 * round(_RAGGED_M / pixel_m / _STEP) + 1
    square, holes = np.ones((margin, margin), np.uint8), unknown[::_STEP, ::_STEP]
    near_objects = cv2.dilate((owners[::_STEP, ::_STEP] > 0).view(np.uint8), square).view(bool)
    if (points := cv2.findNonZero((~holes & ~near_objects).view(np.uint8))) is None:
        return None
    hull = cv2.fillConvexPoly(np.zeros(holes.shape, np.uint8), cv2.convexHull(points), (1,))
    inside = cv2.erode(hull, square)
    # A block counts if any of its pixels does, so that a thin rod stays connected.
    blocks = cv2.dilate(unknown.view(np.uint8), np.ones((_STEP, _STEP), np.uint8))
    labels = cv2.connectedComponents(np.ascontiguousarray(blocks[::_STEP, ::_STEP]))[1]
    outer, inner = labels[hull == 0], labels[inside > 0]
    if np.isin(inner[inner > 0], outer).any():
        return None
    outside = (inside == 0).repeat(_STEP, 0).repeat(_STEP, 1)[: len(unknown), : unknown.shape[1]]
    # A mask may spill over its object's edge, but a hole deep inside it is the object.
    in_objects = cv2.erode((owners > 0).view(np.uint8), np.ones((_SPILL, _SPILL), np.uint8))
    return np.asarray(outside & unknown & (in_objects == 0))


def end_of_support(rays: Array, on_plane: Array, points: Array, support: SupportPlane) -> Array:
    """For rays, [N, 3], 1 / z where each leaves the space above the support's measured `points`.

    `on_plane` is 1 / z where each meets the support. A ray that never enters that space is UNKNOWN.
    """
    axes = axes_about(np.array(support.normal))[:, :2]
    hull = cv2.convexHull((points @ axes).astype(np.float32))
    corners = cv2.approxPolyDP(hull, _OUTLINE_M, True)[:, 0]
    outward = (np.roll(corners, -1, 0) - corners)[:, ::-1] * (1, -1)
    outward *= np.sign(((corners - corners.mean(0)) * outward).sum(1))[:, None]
    offsets = (outward * corners).sum(1)
    crossings = (outward / offsets[:, None] @ axes.T).astype(np.float32) @ rays.T
    ahead = offsets > 0  # the edges that have the camera on their inner side
    leaves = np.maximum(crossings[ahead].max(0, initial=0), on_plane)
    return np.where(crossings[~ahead].min(0, initial=UNKNOWN) > leaves, leaves, UNKNOWN)
