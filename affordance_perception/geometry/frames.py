"""A whole Result in another coordinate frame."""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from affordance_perception.geometry.frame_names import is_gravity_aligned, is_robot_base
from affordance_perception.structures.result import DetectedObject, Pose, Result
from affordance_perception.structures.scene import Grasp, Opening, OrientedBox, SupportPlane
from affordance_perception.structures.transform import Transform, Vector, as_vector

_Posed = TypeVar("_Posed", Pose, OrientedBox, SupportPlane, Grasp)


class TrueUp(NamedTuple):
    """A unit vector against gravity that holds however the robot is mounted."""

    x: float
    y: float
    z: float


def up_from(target_frame: str, camera_pose: Transform | None) -> Vector | None:
    """The target frame's z axis in the optical frame, if its name says that it points up.

    A tool's or a camera's z axis may point anywhere.
    """
    if camera_pose and is_gravity_aligned(target_frame):
        return TrueUp(*as_vector(camera_pose.axes[2]))
    return as_vector(camera_pose.axes[2]) if camera_pose and is_robot_base(target_frame) else None


def transformed(result: Result, transform: Transform, target_frame: str) -> Result:
    """Moves the part poses, the scene and the grasps. Do it last: depth stays where it was."""

    every: list[Pose | OrientedBox | SupportPlane | Grasp | None] = [result.support]
    for each in result.objects:
        every += [each.oriented_box, *(part.pose for part in each.parts), *(each.grasps or ())]
    orientations = [posed.orientation for posed in every if posed]
    rotated = dict(zip(orientations, transform.rotated(orientations), strict=True))

    def moved(posed: _Posed) -> _Posed:
        position = as_vector(transform.apply(posed.position))
        return replace(posed, position=position, orientation=rotated[posed.orientation])

    def moved_opening(opening: Opening) -> Opening:
        centre, normal = transform.apply(opening.centre), transform.axes @ opening.normal
        return Opening(as_vector(centre), as_vector(normal), opening.radius)

    def moved_object(each: DetectedObject) -> DetectedObject:
        return replace(
            each,
            parts=tuple(replace(part, pose=part.pose and moved(part.pose)) for part in each.parts),
            oriented_box=each.oriented_box and moved(each.oriented_box),
            opening=each.opening and moved_opening(each.opening),
            grasps=each.grasps and tuple(moved(grasp) for grasp in each.grasps),
        )

    return replace(
        result,
        objects=tuple(map(moved_object, result.objects)),
        support=result.support and moved(result.support),
        target_frame=target_frame,
    )


def without_geometry(result: Result, reason: str) -> Result:
    """The 2D result alone, for a frame that has no depth or no transform."""
    objects = (
        replace(
            each,
            parts=tuple(replace(part, pose=None) for part in each.parts),
            oriented_box=None,
            no_box=reason,
            opening=None,
            grasps=None if each.grasps is None else (),
            no_grasp="" if each.grasps is None else reason,
        )
        for each in result.objects
    )
    return replace(result, objects=tuple(objects), support=None, no_depth=reason)
