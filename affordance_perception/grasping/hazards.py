"""What a gripper must avoid besides the measured depth: blades, and objects that a filter keeps
out of the results."""

from dataclasses import replace

import cv2
import numpy as np

from affordance_perception.geometry.oriented_boxes import oriented_boxes
from affordance_perception.geometry.surfaces import Surface, measure
from affordance_perception.model.vocabulary import BLADE
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Result

_BLADED_CLASSES = "knife", "scissors"
_LONGEST_HANDLE_M, _LEAST_PIECE = 0.13, 0.15


def blade_pixels(result: Result) -> Array:
    """bool [height, width]: where any detection may have a blade, whether it is reported or not."""
    blades = np.zeros((result.height, result.width), bool)
    if BLADE in result.affordances:
        for each in (*result.objects, *result.unreported):
            blade = _joined_up(each.mask == result.affordances.index(BLADE))
            blades[each.window] |= (each.mask > 0) & (blade | has_unmarked_blade(each, result))
    return blades


def has_unmarked_blade(detected: DetectedObject, result: Result) -> bool:
    """Whether it is a knife or scissors on which the model found no blade.

    If it is no longer than a handle, its blade is taken to be out of sight, as in a knife block.
    """
    box = detected.oriented_box
    return (
        detected.class_name in _BLADED_CLASSES
        and BLADE in result.affordances
        and all(part.affordance != BLADE for part in detected.parts)
        and (box is None or max(box.size) > _LONGEST_HANDLE_M)
    )


def _joined_up(blade: Array) -> Array:
    """Adds what lies between the large pieces of one object's blade, whatever its label."""
    if not blade.any():
        return blade
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(blade.view(np.uint8))
    areas = stats[1:, cv2.CC_STAT_AREA]
    large = 1 + np.flatnonzero(areas >= _LEAST_PIECE * areas.max())
    if len(large) == 1:
        return blade
    hull = cv2.convexHull(cv2.findNonZero(np.isin(pieces, large).view(np.uint8)))
    return cv2.fillConvexPoly(blade.astype(np.uint8), hull, (1,)).view(bool)


def with_unreported(result: Result, depth: DepthImage) -> Result:
    """Appends the unreported objects, with their boxes, to a result from `with_scene`.

    A second detection of an object that is already there is left out.
    """
    if not result.unreported:
        return result
    owners, added = result.instances.copy(), list[DetectedObject]()
    areas = {each.instance: np.count_nonzero(each.mask) for each in result.objects}
    for each in result.unreported:
        under, own = owners[each.window], each.mask > 0
        overlaps = zip(*np.unique(under[own & (under > 0)], return_counts=True), strict=True)
        area = np.count_nonzero(own)
        if not area or any(2 * count > min(area, areas[other]) for other, count in overlaps):
            continue
        instance, mask = max(areas, default=0) + 1, each.mask * (under == 0)
        under[mask > 0], areas[instance] = instance, area
        x, y = each.box[:2]
        parts = tuple(p for p in each.parts if mask[p.pixel[1] - y, p.pixel[0] - x])
        added.append(replace(each, instance=instance, mask=mask, parts=parts, opening=None))

    merged = replace(result, objects=(*result.objects, *added))
    measurements = [measure(each, merged, depth) for each in added]
    surfaces = [list[Surface]() for _ in result.objects] + [each.surfaces for each in measurements]
    boxes = oriented_boxes(merged, surfaces, depth)[len(result.objects) :]
    boxed = (
        replace(each, oriented_box=box, no_box=measurement.fault)
        for each, box, measurement in zip(added, boxes, measurements, strict=True)
    )
    return replace(result, objects=(*result.objects, *boxed))
