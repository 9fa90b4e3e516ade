"""Points and poses as the fields of ``geometry_msgs``, and back."""

from collections.abc import Iterable
from typing import Any

from affordance_perception.messages import Fields
from affordance_perception.structures.result import Pose
from affordance_perception.structures.scene import Grasp, OrientedBox, SupportPlane
from affordance_perception.structures.transform import Quaternion, Vector

Posed = Pose | OrientedBox | SupportPlane | Grasp


def xyz(values: Iterable[float]) -> Fields:
    """A Point, Vector3 or Quaternion."""
    return dict(zip("xyzw", map(float, values), strict=False))


def pose_fields(posed: Posed) -> Fields:
    return {"position": xyz(posed.position), "orientation": xyz(posed.orientation)}


def vector_from(message: Any) -> Vector:
    return message.x, message.y, message.z


def quaternion_from(message: Any) -> Quaternion:
    return message.x, message.y, message.z, message.w


def pose_from(message: Any) -> tuple[Vector, Quaternion]:
    return vector_from(message.position), quaternion_from(message.orientation)
