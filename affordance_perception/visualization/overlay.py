"""A Result drawn over its picture."""

from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.result import Result
from affordance_perception.visualization.drawing import annotate, colour_of, tint


def draw_overlay(rgb: Rgb, result: Result) -> Rgb:
    canvas, shown = rgb.copy(), set()
    for each in result.objects:
        for part in each.parts:
            pixels = each.mask == result.affordances.index(part.affordance)
            tint(canvas[each.window], pixels, colour_of(part.affordance))
            shown.add(part.affordance)
    boxes = [(f"{each.class_name} {each.score:.2f}", each.box) for each in reversed(result.objects)]
    return annotate(canvas, boxes, sorted(shown))
