"""A Result drawn over its image."""

from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.camera import Intrinsics
from affordance_perception.structures.result import Result
from affordance_perception.visualization.drawing import PERSON, annotate, colour_of, tint
from affordance_perception.visualization.wireframes import draw_wireframes


def draw_overlay(rgb: Rgb, result: Result, intrinsics: Intrinsics | None = None) -> Rgb:
    """With `intrinsics`, also the parts' axes and each object's best grasp."""
    canvas, shown = rgb.copy(), set()
    if result.people is not None and result.people.any():
        tint(canvas, result.people, colour_of(PERSON))
        shown.add(PERSON)
    for each in result.objects:
        for name in dict.fromkeys(part.affordance for part in each.parts):
            tint(canvas[each.window], each.mask == result.affordances.index(name), colour_of(name))
            shown.add(name)
    if intrinsics:
        draw_wireframes(canvas, result, intrinsics)
    boxes = [
        (f"{o.instance} {o.class_name} {o.score:.2f}", o.box) for o in reversed(result.objects)
    ]
    return annotate(canvas, boxes, sorted(shown))
