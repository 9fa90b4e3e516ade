"""Finds depth that was not registered to the colour image, from the two images alone.

Objects stand out from the planes around them. If what stands out in the depth matches the objects'
masks much better after it is scaled and shifted, the depth is from another lens. One flat object
beside an undetected tall one could look the same. So several objects must each match better, or
else the colour image's edges must confirm it.
"""

import cv2
import numpy as np

from affordance_perception.geometry.fitting import fit_plane, thinned
from affordance_perception.geometry.planes import survey, tolerance_m
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import Result

_GRID_CELLS = 80 * 60
_SCALES, _MOST_SHIFT = 1.08 ** np.arange(-6, 8), 0.12  # the shift is a share of the width
_LEAST_FLAT_SHARE = 0.2
_LEAST_MATCH, _LEAST_MATCH_ALONE, _LEAST_GAIN = 0.55, 0.75, 0.2  # correlation coefficients
_LEAST_OBJECT_GAIN, _LEAST_EDGE_GAIN = 0.1, 1.25


def misalignment(result: Result, rgb: Rgb, depth: DepthImage) -> str:
    """A message if the depth does not line up with the image; otherwise empty."""
    found = survey(result, depth)
    if not found.planes or not result.objects:
        return ""
    planes = [fit_plane(thinned(each, 400)) for each in found.planes]
    on_objects = found.grid[~found.unclaimed & np.isfinite(found.grid[..., 2])]
    if (~_is_raised(on_objects, planes)).sum() <= _LEAST_FLAT_SHARE * len(on_objects):
        return ""

    shrink = (_GRID_CELLS / (result.width * result.height)) ** 0.5
    size = max(1, round(result.width * shrink)), max(1, round(result.height * shrink))
    fine = 2 * size[0], 2 * size[1]
    points = _sampled(depth.rays, fine) * _sampled(depth.depth_m, fine)[..., None]
    owners, is_measured = _sampled(result.instances, fine), np.isfinite(points[..., 2])
    raised = np.where(is_measured, _is_raised(points, planes), np.nan).astype(np.float32)
    masks = owners > 0
    if not is_measured[masks].any():
        return ""
    neutral = float(raised[is_measured].mean())  # so that holes count neither for nor against
    filled = np.where(is_measured, raised, np.float32(neutral))
    coarse_raised, coarse_masks = (
        cv2.resize(each.astype(np.float32), size, interpolation=cv2.INTER_AREA)
        for each in (filled, masks)
    )
    unmoved = float(cv2.matchTemplate(coarse_raised, coarse_masks, cv2.TM_CCOEFF_NORMED)[0, 0])
    match, scale, shift = max(_best_shift(coarse_raised, coarse_masks, s, neutral) for s in _SCALES)
    if match < max(_LEAST_MATCH, unmoved + _LEAST_GAIN):
        return ""
    fine_shift = 2 * shift[0], 2 * shift[1]
    change = _warped(filled, scale, fine_shift, neutral) - filled
    gains = [change[owners == instance].mean() for instance in np.unique(owners[masks])]
    improved = sum(gain > _LEAST_OBJECT_GAIN for gain in gains)
    if improved < max(2, len(gains) / 2) and (
        match < _LEAST_MATCH_ALONE or _edge_gain(raised, rgb, scale, fine_shift) < _LEAST_EDGE_GAIN
    ):
        return ""
    return (
        "depth and colour do not line up: the objects in the depth image match those in the colour "
        f"image when scaled by {scale:.1f} and moved by {np.hypot(*shift) / shrink:.0f} pixels; "
        "use depth that is aligned (registered) to the colour camera, and check its calibration"
    )


def _sampled(image: Array, size: tuple[int, int]) -> Array:
    return cv2.resize(image, size, interpolation=cv2.INTER_NEAREST_EXACT)


def _is_raised(points: Array, planes: list[tuple[Array, Array]]) -> Array:
    """Whether each point is clear of every plane, a centre and a normal, and in front of one."""
    heights = np.stack([points @ normal - centre @ normal for centre, normal in planes])
    return np.asarray((np.abs(heights).min(0) > 1.5 * tolerance_m(points)) & (heights.max(0) > 0))


def _warped(
    image: Array, scale: float, shift: tuple[int, int], fill: float, border: int = 0
) -> Array:
    """Scaled about its centre and then shifted, with a border of that many pixels."""
    height, width = image.shape
    offset = (np.array([width, height]) - 1) / 2 * (1 - scale) + shift + border
    matrix, size = np.column_stack([np.eye(2) * scale, offset]), np.add((width, height), 2 * border)
    return cv2.warpAffine(image, matrix, size.tolist(), borderValue=(fill,))


def _best_shift(
    raised: Array, masks: Array, scale: float, fill: float
) -> tuple[float, float, tuple[int, int]]:
    """The best correlation at this scale, the scale, and the shift that gives it."""
    border = round(_MOST_SHIFT * raised.shape[1])
    scores = cv2.matchTemplate(
        _warped(raised, scale, (0, 0), fill, border), masks, cv2.TM_CCOEFF_NORMED
    )
    _, best, _, (x, y) = cv2.minMaxLoc(scores)
    return best, scale, (border - x, border - y)


def _edge_gain(raised: Array, rgb: Rgb, scale: float, shift: tuple[int, int]) -> float:
    """How many times stronger the colour's edges are on the depth's outlines, once it is moved."""
    kernel = np.ones((3, 3), np.uint8)
    colour = cv2.resize(rgb, raised.shape[::-1], interpolation=cv2.INTER_AREA)
    edges = cv2.morphologyEx(colour, cv2.MORPH_GRADIENT, kernel).max(2) ** 0.5
    near_raised, near_flat = (cv2.dilate((raised == v).view(np.uint8), kernel) for v in (1, 0))
    outlines = np.minimum(near_raised, near_flat).astype(np.float32)
    moved = _warped(outlines, scale, shift, 0)
    before, after = (float((edges * each).sum() / (each.sum() + 1)) for each in (outlines, moved))
    return after / max(before, 1e-6)
