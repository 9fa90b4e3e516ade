"""Objects that a filter keeps out of the results, but that a gripper must still avoid."""

from dataclasses import replace

import numpy as np

from affordance_perception.geometry.oriented_boxes import oriented_boxes
from affordance_perception.geometry.surfaces import Surface, measure
from affordance_perception.model.vocabulary import BLADE
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import DetectedObject, Result


def blade_pixels(result: Result) -> Array:
    """bool [height, width]: where any detection saw a blade, whether it is reported or not."""
    blades = np.zeros((result.height, result.width), bool)
    if BLADE in result.affordances:
        for each in (*result.objects, *result.unreported):
            blades[each.window] |= each.mask == result.affordances.index(BLADE)
    return blades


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
