"""A vessel's opening: the circle of its rim."""

import cv2
import numpy as np

from affordance_perception.geometry.fitting import (
    axes_about,
    fit_plane,
    median,
    moments,
    principal_axes,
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
_ROUNDNESS, _MOST_REACH, _UPRIGHT = 0.12, 1.35, np.cos(np.radians(20))


def find_opening(
    detected: DetectedObject, surfaces: list[Surface], result: Result, depth: DepthImage
) -> Opening | None:
    """None where no round rim is seen."""
    if not any(each.part.affordance == "contain" for each in surfaces):
        return None
    shell = [each for each in surfaces if each.part.affordance != "grasp"]
    walls = np.vstack([points for each in shell for points in (each.points, each.detached)])
    if result.support is None:
        return _tilted(detected, walls, result, depth, None, 0)
    up = np.array(result.support.normal)
    heights = walls @ up
    top = quantiles(heights, 0.99)[0]
    highest = walls[np.abs(heights - top) < _RIM_M]
    return (
        _circle(highest, up, top)  # if it stands upright, its highest points form a ring
        or _tilted(detected, walls, result, depth, up, top)
        or _outlined(detected, highest, result, depth, up, top)
    )


def _tilted(
    detected: DetectedObject,
    walls: Array,
    result: Result,
    depth: DepthImage,
    up: Array | None,
    top: float,
) -> Opening | None:
    """From the depth along the inside's outline."""
    rim = _measured_outline(detected, result, depth, quantiles(walls[:, 2], 0, 1))
    if len(rim) < _LEAST_POINTS:
        return None
    for share in (0.85, 0.85, 1):
        centre, normal = fit_plane(rim)
        misfit = np.abs((rim - centre) @ normal)
        rim = rim[misfit <= quantiles(misfit, share)]
    if median(misfit) > _RIM_M / 2 or -normal @ unit(centre) < 0.15:
        return None
    if up is not None and normal @ up > _UPRIGHT:
        opening = _circle(rim, up, top)
    else:
        opening = _circle(rim, normal, float(centre @ normal))
    if opening is None:
        return None
    # Where the near rim has no depth, the far wall behind it may pass for a smaller, tilted ring.
    x, y = _outline(detected, result, depth)
    reach_m = np.linalg.norm(depth.rays[y, x] * opening.centre[2] - opening.centre, axis=1).max()
    return opening if reach_m < _MOST_REACH * opening.radius else None


def _outlined(
    detected: DetectedObject,
    highest: Array,
    result: Result,
    depth: DepthImage,
    up: Array,
    top: float,
) -> Opening | None:
    """Fallback for a thin rim with little depth: projects the inside's outline to the top's height.

    The result must be circular, and must pass through the points that were measured at the top.
    """
    x, y = _outline(detected, result, depth)
    rays = depth.rays[y, x]
    descents = -(rays @ up)
    if top >= 0 or descents.min() < 0.15:
        return None
    rim = rays * (-top / descents)[:, None]
    narrow, wide = sorted(np.ptp(rim @ principal_axes(rim)[2][:, 1:], axis=0))
    if wide > (1 + _ROUNDNESS) * narrow or not (cast := _circle(rim, up, top)):
        return None
    # A few millimetres of height move it far along the rays, so the measured points settle that.
    scales = 1 + np.linspace(-1.5, 1.5, 13) * _RIM_M / top
    offsets = thinned(highest, 100)[:, None] - np.outer(scales, cast.centre)
    misfits = quantiles(np.abs(np.linalg.norm(offsets, axis=2) - scales * cast.radius), 0.5)[0]
    if misfits.min() > _ROUNDNESS * cast.radius:
        return None
    scale = float(scales[misfits.argmin()])
    return Opening(as_vector(np.multiply(cast.centre, scale)), cast.normal, cast.radius * scale)


def _outline(detected: DetectedObject, result: Result, depth: DepthImage) -> Array:
    """The depth's columns and rows round the inside."""
    inside = (detected.mask == result.affordances.index("contain")).view(np.uint8)
    contours = cv2.findContours(inside, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    outline = thinned(max(contours, key=len)[:, 0], 120) + detected.box[:2]
    scale = np.divide(depth.depth_m.shape[::-1], (result.width, result.height))
    return np.asarray(((outline + 0.5) * scale).astype(int).T)


def _measured_outline(
    detected: DetectedObject, result: Result, depth: DepthImage, span_m: Array
) -> Array:
    """The nearest point about each pixel of the inside's outline, as the rim is before the rest."""
    (x, y), (height, width) = _outline(detected, result, depth), depth.depth_m.shape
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
        _, covariance = moments(np.column_stack([flat, (flat * flat) @ (0.5, 0.5)]))
        is_solved, centre = cv2.solve(covariance[:2, :2], covariance[:2, 2:])
        if not is_solved:
            return None
        centre = centre[:, 0]
        radii = np.hypot(*(flat - centre).T)
        misfit = np.abs(radii - (radius := median(radii)))
        flat = flat[misfit <= quantiles(misfit, share)]
    turns = np.arctan2(*(flat - centre).T) / (2 * np.pi) % 1
    sectors = np.count_nonzero(np.bincount((turns * _SECTORS).astype(int)))
    if sectors < _LEAST_SECTORS or quantiles(misfit, 0.8)[0] > _ROUNDNESS * radius:
        return None
    return Opening(as_vector(axes @ [*centre, offset_m]), as_vector(normal), radius)
