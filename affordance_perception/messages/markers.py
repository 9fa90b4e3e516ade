"""Parts, the scene and grippers as RViz markers."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.messages import Fields
from affordance_perception.messages.geometry import Posed, pose_fields, xyz
from affordance_perception.structures.result import Result
from affordance_perception.structures.transform import Transform, as_vector
from affordance_perception.visualization.drawing import Colour, colour_of

_ARROW, _CUBE, _TEXT, _DELETE_ALL = 0, 1, 9, 3
_LIFETIME_S = 5  # so that a stopped camera leaves no objects on show
_THINNEST_M = 0.002
_GREY, _WHITE = (150, 150, 150), (255, 255, 255)


def markers_fields(result: Result, header: Fields) -> Fields:
    return _array([*_parts(result), *_scene(result)], header)


def gripper_markers_fields(result: Result, gripper: Gripper, header: Fields) -> Fields:
    """The open gripper at each object's best grasp."""
    markers = []
    for grasp in (each.grasps[0] for each in result.objects if each.grasps):
        hand, colour = Transform(grasp.position, grasp.orientation), colour_of(grasp.affordance)
        for (low, high), alpha in zip(gripper.boxes(grasp.width), (0.9, 0.9, 0.3), strict=True):
            centred = replace(grasp, position=as_vector(hand.apply((low + high) / 2)))
            markers.append(_marker("grippers", _CUBE, centred, high - low, colour, alpha))
    return _array(markers, header)


def _parts(result: Result) -> Iterator[Fields]:
    for each in result.objects:
        for part in each.parts:
            if pose := part.pose:
                colour, extents = colour_of(part.affordance), pose.extents
                name = f"{each.class_name}#{each.track_id}:{part.affordance}"
                yield _marker("extents", _CUBE, pose, extents, colour, 0.35)
                yield _marker("axes", _ARROW, pose, (extents[0] / 2, 0.005, 0.005), colour, 1.0)
                yield _marker("names", _TEXT, pose, (0, 0, 0.015), colour, 1.0) | {"text": name}


def _scene(result: Result) -> Iterator[Fields]:
    if plane := result.support:
        yield _marker("support", _CUBE, plane, (*plane.size, 0), _GREY, 0.3)
    for box in (each.oriented_box for each in result.objects if each.oriented_box):
        yield _marker("boxes", _CUBE, box, box.size, _WHITE, 0.15)


def _marker(
    group: str, kind: int, posed: Posed, scale: Iterable[float], colour: Colour, alpha: float
) -> Fields:
    return {
        "ns": group,
        "type": kind,
        "pose": pose_fields(posed),
        "scale": xyz(scale if kind == _TEXT else (max(side, _THINNEST_M) for side in scale)),
        "color": dict(zip("rgba", (*(value / 255 for value in colour), alpha), strict=True)),
        "lifetime": {"sec": _LIFETIME_S},
    }


def _array(markers: list[Fields], header: Fields) -> Fields:
    every = [{"action": _DELETE_ALL}, *markers]
    return {"markers": [each | {"header": header, "id": id_} for id_, each in enumerate(every)]}
