"""All that depth adds to a Result: the support, part poses, boxes and openings."""

from dataclasses import replace

from affordance_perception.geometry.openings import find_opening
from affordance_perception.geometry.oriented_boxes import oriented_boxes
from affordance_perception.geometry.poses import posed
from affordance_perception.geometry.support import find_support
from affordance_perception.geometry.surfaces import measure
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import Result
from affordance_perception.structures.transform import Vector


def with_scene(result: Result, depth: DepthImage, up: Vector | None = None) -> Result:
    """In the optical frame. Give it every object, before any filter: they rest on each other.

    `up` is against gravity, in the optical frame, as `up_from` gives it. It settles
    whether a plane that faces the camera is a table or a wall.
    """
    result = replace(result, support=find_support(result, depth, up))
    measurements = [measure(each, result, depth) for each in result.objects]
    objects = tuple(
        replace(
            each,
            no_box=measurement.fault,
            opening=find_opening(each, measurement.surfaces, result, depth),
        )
        for each, measurement in zip(posed(result, measurements, depth), measurements, strict=True)
    )
    result = replace(result, objects=objects)
    boxes = oriented_boxes(result, [each.surfaces for each in measurements], depth)
    boxed = (replace(each, oriented_box=box) for each, box in zip(objects, boxes, strict=True))
    return replace(result, objects=tuple(boxed))
