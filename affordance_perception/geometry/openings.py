"""A vessel's opening: the circle of its rim."""

import cv2
import numpy as np

from affordance_perception.geometry.fitting import (
    axes_about,
    fit_plane,
    median,
    quantiles,
    thinned,
    unit,
)
from affordance_perception.geometry.surfaces import Surface
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Result
from affordance_perception.structures.scene import Opening
from affordance_perception.structures.transform import as_vector

_RIM_M, _SECTORS, _LEAST_SECTORS, _LEAST_POINTS = 0.007, 12, 7, 16
_ROUNDNESS, _UPRIGHT = 0.12, np.cos(np.radians(20))


def find_opening(
    detected: DetectedObject, surfaces: list[Surface], result: Result, depth: DepthImage
) -> Opening | None:
    """None where no round rim is seen."""
    if not any(each.part.affordance == "contain" for each in surfaces):
        return None
    shell = [each for each in surfaces if each.part.affordance != "grasp"]
    walls = np.vstack([points for each in shell for points in (each.points, each.detached)])
    up = np.array(result.support.normal) if result.support else None
    if up is not None:  # if it stands upright, its highest points form a ring
        heights = walls @ up
        top = quantiles(heights, 0.99)[0]
        if opening := _circle(walls[np.abs(heights - top) < _RIM_M], up, top):
            return opening

    rim = _outline(detected, result, depth, quantiles(walls[:, 2], 0, 1))
    if len(rim) < _LEAST_POINTS:
        return None
    for share in (0.85, 0.85, 1):
        centre, normal = fit_plane(rim)
        misfit = np.abs((rim - centre) @ normal)
        rim = rim[misfit <= quantiles(misfit, share)]
    if median(misfit) > _RIM_M / 2 or -normal @ unit(centre) < 0.15:
        return None
    if up is not None and normal @ up > _UPRIGHT:
        return _circle(rim, up, top)
    return _circle(rim, normal, float(centre @ normal))


def _outline(detected: DetectedObject, result: Result, depth: DepthImage, span_m: Array) -> Array:
    """The nearest point about each pixel of the inside's outline, as the rim is before the rest."""
    inside = (detected.mask == result.affordances.index("contain")).view(np.uint8)
    contours = cv2.findContours(inside, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    outline = thinned(max(contours, key=len)[:, 0], 120) + detected.box[:2]
    height, width = depth.depth_m.shape
    x, y = ((outline + 0.5) * width / result.width).astype(int).T
    across, down = (np.mgrid[-2:3, -2:3] * max(1, round(width / 400))).reshape(2, -1)
    x, y = (x[:, None] + across).clip(0, width - 1), (y[:, None] + down).clip(0, height - 1)
    found = depth.depth_m[y, x]
    found = np.where((found > span_m[0] - _RIM_M) & (found < span_m[1] + _RIM_M), found, np.inf)
    nearest = np.arange(len(x)), found.argmin(1)
    measured = np.isfinite(found[nearest])
    return np.asarray(depth.rays[y[nearest], x[nearest]][measured] * found[nearest][measured, None])


def _circle(points: Array, normal: Array, offset_m: float) -> Opening | None:
    """In the plane `offset_m` along the normal. None unless the points go most of the way round."""
    if len(points) < _LEAST_POINTS:
        return None
    axes = axes_about(normal)
    flat = thinned(points, 400) @ axes[:, :2]
    for share in (0.85, 1):
        terms = np.column_stack([2 * flat, np.ones(len(flat))])
        centre = np.linalg.lstsq(terms, (flat**2).sum(1), rcond=None)[0][:2]
        radii = np.hypot(*(flat - centre).T)
        misfit = np.abs(radii - (radius := median(radii)))
        flat = flat[misfit <= quantiles(misfit, share)]
    turns = np.arctan2(*(flat - centre).T) / (2 * np.pi) % 1
    sectors = np.count_nonzero(np.bincount((turns * _SECTORS).astype(int)))
    if sectors < _LEAST_SECTORS or quantiles(misfit, 0.8)[0] > _ROUNDNESS * radius:
        return None
    return Opening(as_vector(axes @ [*centre, offset_m]), as_vector(normal), radius)
