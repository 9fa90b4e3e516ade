"""Which depth pixels under a mask really lie on the part."""

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array

_LEAST_PIXELS, _LEAST_SHARE = 12, 0.4
_EDGE_PIXELS = 2


def surface_pixels(mask: Array, depth_m: Array) -> tuple[Array, Array] | None:
    """The trusted core of the surface, and all of it. None where depth is too sparse to tell.

    At a mask's edge, depth belongs to the background or flies between the two. So the core, away
    from the edge, decides which range of depths is the part.
    """
    inset = cv2.distanceTransform(np.pad(mask, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    core = inset > min(_EDGE_PIXELS + 0.5, 0.5 * np.percentile(inset[mask], 90))
    measured = core & np.isfinite(depth_m)
    if measured.sum() < _LEAST_PIXELS:
        return None

    step_m = 0.008 + 0.008 * float(np.median(depth_m[measured])) ** 2  # stereo noise grows so
    smooth = mask & np.isfinite(depth_m) & (_relief(depth_m) <= 2 * step_m)
    depths = np.sort(depth_m[core & smooth])
    layer = max(np.split(depths, np.flatnonzero(np.diff(depths) > step_m) + 1), key=len)
    if len(layer) < max(_LEAST_PIXELS, _LEAST_SHARE * core.sum()):
        return None
    surface = smooth & (depth_m >= layer[0] - step_m / 2) & (depth_m <= layer[-1] + step_m / 2)
    return surface & core, surface


def _relief(depth_m: Array) -> Array:
    """The range of the valid depths among each pixel and its four neighbours."""
    cross, holes = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3)), np.isnan(depth_m)
    far = cv2.dilate(np.where(holes, np.float32(0), depth_m), cross)
    near = cv2.erode(np.where(holes, np.float32(1e6), depth_m), cross)
    return far - near
