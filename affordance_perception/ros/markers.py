"""Parts as RViz markers."""

from geometry_msgs.msg import Vector3
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from affordance_perception.drawing import colour_of
from affordance_perception.inference import Result
from affordance_perception.ros.objects import pose_message, xyz

_LIFETIME_S = 5  # so that a stopped camera leaves no objects on show


def markers_message(result: Result, header: Header) -> MarkerArray:
    markers = [Marker(header=header, action=Marker.DELETEALL)]
    for each in result.objects:
        for part in each.parts:
            if part.pose is None:
                continue
            red, green, blue = (value / 255 for value in colour_of(part.affordance))
            extents = tuple(max(side, 0.002) for side in part.pose.extents)
            for group, kind, scale, alpha in (
                ("extents", Marker.CUBE, extents, 0.35),
                ("axes", Marker.ARROW, (extents[0] / 2, 0.005, 0.005), 1.0),
                ("names", Marker.TEXT_VIEW_FACING, (0.0, 0.0, 0.015), 1.0),
            ):
                marker = Marker(header=header, ns=group, id=len(markers), type=kind)
                marker.pose, marker.scale = pose_message(part.pose), xyz(Vector3, scale)
                marker.color = ColorRGBA(r=red, g=green, b=blue, a=alpha)
                marker.lifetime.sec = _LIFETIME_S
                if kind == Marker.TEXT_VIEW_FACING:
                    marker.text = f"{each.class_name}#{each.track_id}:{part.affordance}"
                markers.append(marker)
    return MarkerArray(markers=markers)
