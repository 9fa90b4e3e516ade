"""Which depth pixels under a mask really lie on the part."""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from affordance_perception.geometry.fitting import median, quantiles, thinned
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Part, Result

_LEAST_PIXELS, _LEAST_SHARE, _DETACHED_SHARE = 12, 0.4, 0.1
_SPECK_PIXELS, _EDGE_PIXELS, _ENOUGH_PIXELS = 64, 2, 400
_STANDING_M, _BESIDE_PIXELS = 0.01, 10
_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
_SEE_THROUGH = "its depth is that of what lies behind it, as with glass"


@dataclass(frozen=True, eq=False)
class Surface:
    """A part's measured points, [N, 3], in the optical frame."""

    part: Part
    points: Array
    core: Array
    """Those away from the mask's edge."""
    detached: Array
    """Large patches at other depths, such as a bowl's near wall. They are not among the points."""


@dataclass(frozen=True, eq=False)
class Measurement:
    surfaces: list[Surface]
    """Of the parts whose depth can be trusted."""
    valid_depth: list[float]
    """For every part."""
    fault: str
    """Why there is no surface."""


def measure(detected: DetectedObject, result: Result, depth: DepthImage) -> Measurement:
    names = {part.affordance for part in detected.parts}
    is_vessel = bool(names & {"contain", "w-grasp"})
    surfaces, shares, fault = [], [], "too few of its pixels have depth"
    # The angle that the object fills, and so about its size at a distance of 1 m.
    size = max(detected.mask.shape) * depth.intrinsics.width / depth.intrinsics.fx / result.width
    for part in detected.parts:
        pixels, depth_m, rays, step = _sampled(detected, part, result, depth)
        valid = pixels & np.isfinite(depth_m)
        shares.append(_count(valid) / max(_count(pixels), 1))
        is_speck = part.area < _SPECK_PIXELS
        found = None if is_speck else _surface_pixels(pixels, valid, depth_m, step, size)
        if found is None:
            continue
        core, surface, other = (each.ravel() for each in found)
        planes = (rays * depth_m).reshape(3, -1)
        raised = _raised(planes.T, result)
        raised_core, whole_core = _count(raised & core), _count(core)
        # A blade or a plate lies as flat as the support. A vessel's wall and handle cannot.
        if is_vessel and part.affordance != "contain":
            is_opaque, surface = (
                raised_core >= max(_LEAST_PIXELS, 0.2 * whole_core),
                surface & raised,
            )
            if part.affordance == "w-grasp" and is_opaque:
                is_opaque = _stands_out(planes[2][surface], detected, result, depth)
            if not is_opaque:
                fault = _SEE_THROUGH
                continue
        elif raised_core > 0.8 * whole_core:  # so what is level with the support is mask's spill
            if part.affordance != "body":  # unless it slopes down there, as a blade does
                raised = raised | _joined(core.reshape(pixels.shape), raised)
            surface = surface & raised
        chosen = surface, surface & core, other & raised if result.support else other[:0]
        surfaces.append(Surface(part, *(planes.compress(each, 1).T for each in chosen)))

    if fault == _SEE_THROUGH:  # so the rest may be glass too, but a cap or a label is not
        surfaces = [e for e in surfaces if _stands_out(e.core[:, 2], detected, result, depth)]
    if is_vessel and surfaces and result.support:
        raised = np.concatenate([_raised(each.core, result) for each in surfaces])
        if _count(raised) < 0.1 * len(raised):
            surfaces, fault = [], _SEE_THROUGH
    surfaces = _connected(surfaces, size)
    return Measurement(surfaces, shares, "" if surfaces else fault)


def relief(depth_m: Array) -> tuple[Array, Array]:
    """The nearest and furthest valid depth among each pixel and its four neighbours."""
    near, far = cv2.patchNaNs(depth_m.copy(), 1e6), cv2.patchNaNs(depth_m.copy(), 0)
    return cv2.erode(near, _CROSS), cv2.dilate(far, _CROSS)


def depth_window(
    detected: DetectedObject, result: Result, depth: DepthImage, margin: int
) -> tuple[tuple[slice, slice], Array]:
    """The depth pixels in and round its box, and whether each is the object's."""
    x0, y0, x1, y1 = detected.box
    rows, under_rows = _covered(y0 - margin, y1 + margin, result.height, len(depth.depth_m), 0)
    columns, under = _covered(x0 - margin, x1 + margin, result.width, depth.depth_m.shape[1], 0)
    padded = cv2.copyMakeBorder(detected.mask, margin, margin, margin, margin, cv2.BORDER_CONSTANT)
    return (rows, columns), padded[under_rows][:, under] > 0


def _sampled(
    detected: DetectedObject, part: Part, result: Result, depth: DepthImage
) -> tuple[Array, Array, Array, int]:
    """The part's mask, depth and rays on a grid that is no finer than it needs, and its step."""
    if sum(each.affordance == part.affordance for each in detected.parts) > 1:
        pixels = detected.pixels_of(part)
    else:
        pixels = detected.mask == result.affordances.index(part.affordance)
    x, y, width, height = cv2.boundingRect(pixels.view(np.uint8))
    depth_height, depth_width = depth.depth_m.shape
    scale = depth_width / result.width
    thickness = part.area / max(width + height, 1)  # a thin part must keep a few pixels across
    step = max(1, int(scale * min((part.area / _ENOUGH_PIXELS) ** 0.5, thickness / 7)))
    left, top = detected.box[0] + x, detected.box[1] + y
    rows, under_rows = _covered(top, top + height, result.height, depth_height, step)
    columns, under_columns = _covered(left, left + width, result.width, depth_width, step)
    depth_m = np.ascontiguousarray(depth.depth_m[rows, columns], np.float32)
    pixels = np.ascontiguousarray(pixels[y:, x:][under_rows][:, under_columns])
    return pixels, depth_m, depth.ray_planes[:, rows, columns], step


def _covered(
    start: int, end: int, size: int, depth_size: int, step: int
) -> tuple[slice, Array | slice]:
    """Along one axis: the depth pixels whose centres lie in a span, and the span's under them.

    A step of 0 picks one that gives about 40 of them.
    """
    first, last = (
        min(max(-((size - 2 * edge * depth_size) // (2 * size)), 0), depth_size)
        for edge in (start, end)
    )
    step = step or 1 + (last - first) // 40
    first += (last - first - 1) % step // 2
    if size == depth_size:
        return slice(first, last, step), slice(first - start, last - start, step)
    under = (2 * np.arange(first, last, step) + 1) * size // (2 * depth_size)
    return slice(first, last, step), under - start


def _surface_pixels(
    mask: Array, valid: Array, depth_m: Array, step: int, size: float
) -> tuple[Array, Array, Array] | None:
    """The surface's trusted core, all of it, and detached patches. None if depth is too sparse.

    At a mask's edge, depth belongs to the background or flies between the two. So the core, away
    from the edge, decides which range of depths is the part.
    """
    if (area := _count(mask)) < _LEAST_PIXELS:
        return None
    framed = cv2.copyMakeBorder(mask.view(np.uint8), 1, 1, 1, 1, cv2.BORDER_CONSTANT)
    inset = cv2.distanceTransform(framed, cv2.DIST_L2, 3)[1:-1, 1:-1].copy()
    edge = max((_EDGE_PIXELS + 0.5) / step, 1)
    if _count(inset >= 2 * edge) <= 0.1 * area + 1:  # a thin part keeps its middle
        edge = min(edge, 0.5 * quantiles(inset[mask], 0.9)[0])
    core = inset > edge
    if len(measured := depth_m[core & valid]) < _LEAST_PIXELS:
        return None

    step_m = 0.008 + 0.008 * median(measured) ** 2  # stereo noise grows so
    near, far = relief(depth_m)
    smooth = valid & (far - near <= 2 * step_m * step**0.5)
    depths = depth_m[core & smooth]
    depths.sort()
    gaps = (depths[1:] - depths[:-1] > step_m * step**0.5).nonzero()[0] + 1
    layers = [depths[start:end] for start, end in pairwise([0, *gaps.tolist(), len(depths)])]
    layer = max(layers, key=len)
    if len(layer) < max(_LEAST_PIXELS, _LEAST_SHARE * _count(core)):
        return None
    # Smoothed depth runs from an edge down to the background with no gap, but with few pixels.
    least, first, last, most = layer.take([0, len(layer) // 10, -1 - len(layer) // 10, -1]).tolist()
    slack_m = (last - first) / 2 + step_m / 2
    low, high = max(least, first - slack_m), min(most, last + slack_m)
    surface = smooth & (depth_m >= low - step_m / 2) & (depth_m <= high + step_m / 2)
    detached = np.zeros(core.shape, bool)
    for other in layers:
        if (
            other is not layer
            and len(other) > _DETACHED_SHARE * len(depths)
            and max(other[0] - last, first - other[-1]) < size * first
        ):
            detached |= core & smooth & (depth_m >= other[0]) & (depth_m <= other[-1])
    return surface & core, surface, detached


def _count(pixels: Array) -> int:
    return int(np.count_nonzero(pixels))


def _raised(points: Array, result: Result) -> Array:
    """Whether each point is told apart from the support."""
    if (support := result.support) is None:
        return np.ones(len(points), bool)
    offset_m = sum(a * b for a, b in zip(support.position, support.normal, strict=True))
    heights = np.array(support.normal, points.dtype).dot(points.T) - offset_m
    return np.asarray(np.abs(heights) > 0.002 + 2.5 * support.noise)


def _joined(pixels: Array, anchors: Array) -> Array:
    """Flattened: those patches of `pixels` that hold an anchor."""
    count, numbers = cv2.connectedComponents(pixels.view(np.uint8), connectivity=4)
    patches: Array = numbers.ravel()
    is_held = np.bincount(patches[anchors], minlength=count) > 0
    return np.asarray(is_held.take(patches) & pixels.ravel())


def _stands_out(wall_m: Array, detected: DetectedObject, result: Result, depth: DepthImage) -> bool:
    """Whether a vessel's wall is nearer than its surroundings, as glass before a wall is not."""
    window, own = depth_window(detected, result, depth, _BESIDE_PIXELS)
    around = depth.depth_m[window][~own]
    measured = around[np.isfinite(around)]
    if len(measured) <= len(around) / 2:
        return True
    return bool(quantiles(measured, 0.85)[0] - median(wall_m) > _STANDING_M)


def _connected(surfaces: list[Surface], size: float) -> list[Surface]:
    """Without the parts that lie far behind or before the rest of the object."""
    if len(surfaces) < 2:
        return surfaces
    spans = [quantiles(thinned(each.core[:, 2], 200), 0.02, 0.98).tolist() for each in surfaces]
    near, far = spans[surfaces.index(max(surfaces, key=lambda each: each.part.area))]
    gaps = (max(first - far, near - last) for first, last in spans)
    return [each for each, gap in zip(surfaces, gaps, strict=True) if gap < 0.03 + size * near / 2]
