"""Which holes in a depth image can be filled safely, and with what.

A pixel with no depth is unknown along its whole ray, unless its surroundings explain it as a stereo
shadow, as speckle, or as part of an object that was mostly measured. The module `collision` lists
the assumptions that this makes.
"""

import cv2
import numpy as np

from affordance_perception.geometry.fitting import quantiles
from affordance_perception.grasping.occupancy import UNKNOWN
from affordance_perception.structures.arrays import Array

_WIDEST_M = 0.035
"""No stereo shadow is wider than this."""
_BASELINE_M = 0.12
"""More than the baseline of common depth cameras, as they also lose the pixels on an edge."""
_EDGE_PIXELS, _CLEAR_EDGE_PIXELS, _SOME_PATCHES = 3, 8, 8
_SPECKLE_LENGTH_M, _SPECKLE_WIDTH_M = (0.01, 0.08), (0.006, 0.02)
"""What counts as speckle in an image with no other holes, and in the noisiest image."""
_REGROWTH_M = 0.012
_LEAST_MEASURED_SHARE, _LATTICE_SHARE = 0.4, 0.15
_NEIGHBOURS = np.ones((3, 3), np.uint8)


def with_cracks_closed(inverse_depth: Array) -> Array:
    """Fills the lattice of thin holes that registering depth to a finer image leaves.

    An image with few such holes is returned as it is, because there they may be a dark wire.
    """
    measured = (inverse_depth > 0).view(np.uint8)
    cracks = cv2.morphologyEx(measured, cv2.MORPH_CLOSE, _NEIGHBOURS) > measured
    if np.count_nonzero(cracks) < _LATTICE_SHARE * np.count_nonzero(measured):
        return inverse_depth
    return np.where(cracks, cv2.dilate(inverse_depth, _NEIGHBOURS), inverse_depth)


def with_holes_filled(inverse_depth: Array, owners: Array, focal: float, pixel_m: float) -> Array:
    """Takes 1 / z with 0 at holes, and the instance image. Holes that remain become UNKNOWN.

    `pixel_m` is the size of a pixel at the objects' distance.
    """
    holes = inverse_depth == 0
    if not holes.any():
        return inverse_depth
    widest = _WIDEST_M / pixel_m
    shadows, bridged = _along_rows(inverse_depth, owners, widest, focal)
    down = _along_rows(cv2.transpose(inverse_depth), owners.T, widest, focal)
    shadows, bridged = (
        cv2.max(shadows, cv2.transpose(down[0])),
        cv2.max(bridged, cv2.transpose(down[1])),
    )
    in_masks = np.flatnonzero(holes & (owners > 0))
    surfaces = _object_surfaces(inverse_depth, owners, in_masks)
    shadows.ravel()[in_masks[surfaces.take(in_masks) == 0]] = 0  # a dark object is no shadow

    filled = inverse_depth + shadows
    patches = holes & (shadows == 0)
    unknown = _beyond_speckle(patches & (surfaces == 0), pixel_m)
    np.copyto(filled, bridged, where=patches)
    np.copyto(filled, surfaces, where=surfaces > 0)

    if unknown.any():
        # Where a dark rod crosses a mask, it is still the rod.
        unknown = _joined(patches, unknown)
        # Where it crosses an object's edge, a short piece of it looks like a stereo shadow.
        for _ in range(round(_REGROWTH_M / pixel_m)):
            unknown = cv2.dilate(unknown.view(np.uint8), _NEIGHBOURS).view(bool) & holes
        patches &= ~unknown
    if len(pixels := np.flatnonzero(patches & (filled > 0))):
        stands_m = 2 * _widths_beyond_speckle(patches, pixels, pixel_m)
        filled.ravel()[pixels] = 1 / np.maximum(1 / filled.take(pixels) - stands_m, 1 / UNKNOWN)
    filled[unknown | (filled == 0)] = UNKNOWN
    return np.asarray(filled)


def _along_rows(
    inverse_depth: Array, owners: Array, widest: float, focal: float
) -> tuple[Array, Array]:
    """Two images that fill the short runs of holes that have depth at both ends, and are else 0.

    The first has the further end's value, where the step between the ends is great enough to cast
    a stereo shadow of that length. The second interpolates between the ends, but leaves out
    a nearer end that is in a mask, since the mask shows where that surface stops.
    """
    flat, width = inverse_depth.ravel(), inverse_depth.shape[1]
    holes = flat == 0
    changes = np.flatnonzero(holes[1:] != holes[:-1])[int(holes[0]) :]
    after = changes[1::2] + 1
    before = changes[::2][: len(after)]
    is_short = (after - before - 1 <= widest) & (before // width == after // width)
    before, after = before[is_short], after[is_short]
    lengths, first, last = after - before - 1, flat[before], flat[after]
    # The longest shadow that each step could cast, in pixels. Its sign is the side that it is on.
    longest = focal * _BASELINE_M * (last - first)
    rows = inverse_depth[::4]
    unshadowed = (focal * _BASELINE_M * np.diff(rows))[(rows[:, 1:] > 0) & (rows[:, :-1] > 0)]
    shares = [_shadow_share(side * longest, lengths, side * unshadowed) for side in (1, -1)]
    usual = np.abs(longest) * np.where(longest > 0, *shares) + _EDGE_PIXELS
    is_shadow = lengths <= np.minimum(usual, np.abs(longest))

    in_mask = owners[np.divmod(np.where(first > last, before, after), width)] > 0
    first, last = np.where(in_mask, np.minimum(first, last), [first, last])
    run = np.repeat(np.arange(len(lengths)), lengths)
    steps = np.arange(len(run)) - (np.cumsum(lengths) - lengths)[run] + 1
    shadows, bridged = np.zeros((2, *inverse_depth.shape), np.float32)
    shadows.ravel()[before[run] + steps] = (np.minimum(first, last) * is_shadow)[run]
    bridged.ravel()[before[run] + steps] = (
        first[run] + steps * ((last - first) / (lengths + 1))[run]
    )
    return shadows, bridged


def _shadow_share(longest: Array, lengths: Array, unshadowed: Array) -> float:
    """How much of the longest possible shadow this camera casts on one side of an edge.

    A camera that casts shadows does so at most edges. `unshadowed` are from every fourth row.
    """
    is_clear = longest > _CLEAR_EDGE_PIXELS
    zeros = np.zeros(4 * np.count_nonzero(unshadowed > _CLEAR_EDGE_PIXELS) + 1)
    return 2 * float(quantiles(np.append(lengths[is_clear] / longest[is_clear], zeros), 0.8)[0])


def _object_surfaces(inverse_depth: Array, owners: Array, in_masks: Array) -> Array:
    """At the holes of each well-measured object, the value of its closest pixel. Elsewhere 0."""
    surfaces = np.zeros_like(inverse_depth)
    for instance in np.unique(owners.take(in_masks)):
        mask = owners == instance
        x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
        window = np.s_[y : y + height, x : x + width]
        own, values = mask[window], inverse_depth[window]
        measured = own & (values > 0)
        if np.count_nonzero(measured) >= _LEAST_MEASURED_SHARE * np.count_nonzero(own):
            closest = cv2.distanceTransformWithLabels(
                (~measured).view(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
            )[1]
            missing = own & ~measured
            surfaces[window][missing] = values[measured][closest[missing] - 1]
    return surfaces


def _beyond_speckle(mask: Array, pixel_m: float) -> Array:
    """The connected components that are too long to be this image's speckle.

    One that touches the image's border is taken to go on as far again.
    """
    contours = cv2.findContours(mask.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    boxes = np.array([cv2.boundingRect(each) for each in contours]).reshape(-1, 4)
    lengths_m = boxes[:, 2:].max(1) * pixel_m
    usual_m = _usual(lengths_m[lengths_m < _SPECKLE_LENGTH_M[1]])
    longest_m = np.clip(2 * usual_m, *_SPECKLE_LENGTH_M)
    at_border = ((boxes[:, :2] == 0) | (boxes[:, :2] + boxes[:, 2:] == mask.shape[::-1])).any(1)
    marked = mask.astype(np.uint8)
    for index in np.flatnonzero(lengths_m * (1 + at_border) > longest_m):
        x, y = contours[index][0, 0].tolist()
        if marked[y, x] == 1:
            cv2.floodFill(marked, None, (x, y), (2,), flags=8)  # type: ignore[call-overload]
    return np.asarray(marked == 2)


def _components(mask: Array) -> tuple[int, Array]:
    return cv2.connectedComponents(mask.view(np.uint8))


def _joined(mask: Array, seeds: Array) -> Array:
    """The connected components that contain a seed."""
    count, labels = _components(mask)
    is_joined = np.zeros(count, bool)
    is_joined[labels[seeds]] = True
    return np.asarray(is_joined.take(labels))


def _widths_beyond_speckle(mask: Array, pixels: Array, pixel_m: float) -> Array:
    """For these pixels, how much wider their connected component is than the image's speckle."""
    count, labels = _components(mask)
    insets = cv2.distanceTransform(mask.view(np.uint8), cv2.DIST_L2, 3).take(pixels)
    radii, labels = np.zeros(count, np.float32), labels.take(pixels)
    np.maximum.at(radii, labels, insets)
    widths_m = (2 * radii - 1) * pixel_m
    return np.asarray(
        (widths_m - np.clip(1.5 * _usual(widths_m), *_SPECKLE_WIDTH_M)).clip(0)[labels]
    )


def _usual(sizes: Array) -> float:
    """The greatest size that several holes reach."""
    return float(np.sort(np.append(sizes, np.zeros(_SOME_PATCHES)))[-_SOME_PATCHES])
