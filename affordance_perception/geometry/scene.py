"""All that depth adds to a Result: the support, part poses, boxes and openings."""

from dataclasses import replace
from functools import cached_property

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
    return SceneSteps(result, depth, up).whole


class SceneSteps:
    """`with_scene` in two steps, so that part poses can be published before the rest is known."""

    def __init__(self, result: Result, depth: DepthImage, up: Vector | None) -> None:
        result = replace(result, support=find_support(result, depth, up))
        self._depth = depth
        self._measurements = [measure(each, result, depth) for each in result.objects]
        self.posed = replace(result, objects=tuple(posed(result, self._measurements, depth)))
        """With the support and the part poses."""

    @cached_property
    def whole(self) -> Result:
        """Also with the openings and the oriented boxes."""
        result, depth = self.posed, self._depth
        surfaces = [each.surfaces for each in self._measurements]
        objects = tuple(
            replace(
                each, no_box=found.fault, opening=find_opening(each, found.surfaces, result, depth)
            )
            for each, found in zip(result.objects, self._measurements, strict=True)
        )
        boxes = oriented_boxes(replace(result, objects=objects), surfaces, depth)
        boxed = (replace(each, oriented_box=box) for each, box in zip(objects, boxes, strict=True))
        return replace(result, objects=tuple(boxed))


def with_boxes_of(source: Result, result: Result) -> Result:
    """Copies the oriented boxes and the openings between two results that have the same objects."""
    objects = (
        replace(each, oriented_box=other.oriented_box, no_box=other.no_box, opening=other.opening)
        for each, other in zip(result.objects, source.objects, strict=True)
    )
    return replace(result, objects=tuple(objects))
