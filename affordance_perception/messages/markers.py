"""Parts as RViz markers."""

from affordance_perception.messages import Fields
from affordance_perception.messages.objects import pose_fields, xyz
from affordance_perception.structures.result import Result
from affordance_perception.visualization.drawing import colour_of

_ARROW, _CUBE, _TEXT, _DELETE_ALL = 0, 1, 9, 3
_LIFETIME_S = 5  # so that a stopped camera leaves no objects on show


def markers_fields(result: Result, header: Fields) -> Fields:
    markers: list[Fields] = [{"header": header, "action": _DELETE_ALL}]
    for each in result.objects:
        for part in each.parts:
            if part.pose is None:
                continue
            red, green, blue = (value / 255 for value in colour_of(part.affordance))
            extents = tuple(max(side, 0.002) for side in part.pose.extents)
            name = f"{each.class_name}#{each.track_id}:{part.affordance}"
            for group, kind, scale, alpha in (
                ("extents", _CUBE, extents, 0.35),
                ("axes", _ARROW, (extents[0] / 2, 0.005, 0.005), 1.0),
                ("names", _TEXT, (0.0, 0.0, 0.015), 1.0),
            ):
                marker = {"header": header, "ns": group, "id": len(markers), "type": kind}
                marker |= {"pose": pose_fields(part.pose), "scale": xyz(scale)}
                marker["color"] = {"r": red, "g": green, "b": blue, "a": alpha}
                marker |= {"lifetime": {"sec": _LIFETIME_S}, "text": name if kind == _TEXT else ""}
                markers.append(marker)
    return {"markers": markers}
