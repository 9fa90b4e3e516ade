"""A pick client: asks the node for grasps, and builds what MoveIt Task Constructor needs.

    python3 examples/planner.py knife
    python3 examples/planner.py hammer pound    # by its head, to hand it over

Start the node with your gripper, and with your planning frame as target_frame. Nothing moves.
docs/planners.md shows the stages that take these messages.
"""

import math
import sys
from collections.abc import Callable
from dataclasses import dataclass

import rclpy
from geometry_msgs.msg import Point, Pose, PoseStamped, Quaternion, Vector3, Vector3Stamped
from moveit_msgs.msg import CollisionObject
from rclpy.utilities import remove_ros_args
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header

from affordance_perception import msg
from affordance_perception.srv import PlanGrasps

TABLE_THICKNESS_M = 0.02


@dataclass(frozen=True)
class Hand:
    """How a gripper's URDF relates to a grasp's frame, which lies between the finger pads."""

    link: str
    pads_m: float
    """How far the centre of the pads is along the link's z axis."""
    yaw: float
    """The rotation about z that points the link's y axis along the closing direction."""
    joints: Callable[[float], dict[str, float]]
    """The joint positions for an opening in metres."""

    @property
    def ik_frame(self) -> PoseStamped:
        rotation = Quaternion(z=math.sin(self.yaw / 2), w=math.cos(self.yaw / 2))
        pose = Pose(position=Point(z=self.pads_m), orientation=rotation)
        return PoseStamped(header=Header(frame_id=self.link), pose=pose)


def franka_joints(opening_m: float) -> dict[str, float]:
    """Each finger slides by half the opening. The second joint mimics the first."""
    return {"panda_finger_joint1": opening_m / 2}


def robotiq_joints(opening_m: float) -> dict[str, float]:
    """The joint is 0 when the gripper is open. It swings a link 57 mm long inwards."""
    length_m, offset_when_open_m, closed = 0.05715, 0.03716, 0.7929
    offset_m = offset_when_open_m - (0.085 - opening_m) / 2
    angle = math.asin(offset_when_open_m / length_m) - math.asin(offset_m / length_m)
    return {"robotiq_85_left_knuckle_joint": min(angle, closed)}


FRANKA_HAND = Hand("panda_hand", 0.1034, 0.0, franka_joints)
ROBOTIQ_2F_85 = Hand("robotiq_85_base_link", 0.144, math.pi / 2, robotiq_joints)


@dataclass(frozen=True)
class Pick:
    """The inputs of the stages for one grasp."""

    object_id: str
    """The collision object that the hand may touch, and that is then attached to it."""
    target_pose: PoseStamped
    ik_frame: PoseStamped
    """ComputeIK brings this frame of the hand to the target pose."""
    open_joints: dict[str, float]
    approach: Vector3Stamped
    lift: Vector3Stamped
    """Unit vectors, for MoveRelative."""


def picks(found: msg.ObjectGrasps, scene: msg.Scene, hand: Hand = FRANKA_HAND) -> list[Pick]:
    """Best first."""

    def direction(pose: Pose, sign: int) -> Vector3Stamped:
        x, y, z = (sign * value for value in z_axis(pose))
        return Vector3Stamped(header=scene.header, vector=Vector3(x=x, y=y, z=z))

    return [
        Pick(
            name_of(found),
            PoseStamped(header=scene.header, pose=grasp.pose),
            hand.ik_frame,
            hand.joints(grasp.width),
            direction(grasp.pose, 1),
            direction(scene.support.pose, 1) if scene.has_support else direction(grasp.pose, -1),
        )
        for grasp in found.grasps
    ]


def collision_objects(scene: msg.Scene) -> list[CollisionObject]:
    found = [
        box(scene.header, name_of(each), each.pose, [each.size.x, each.size.y, each.size.z])
        for each in scene.objects
        if each.has_box
    ]
    if scene.has_support:
        plane = scene.support
        table = box(
            scene.header, "support", plane.pose, [plane.size_x, plane.size_y, TABLE_THICKNESS_M]
        )
        table.primitive_poses[0].position.z = -TABLE_THICKNESS_M / 2
        found.append(table)
    return found


def box(header: Header, name: str, pose: Pose, size: list[float]) -> CollisionObject:
    return CollisionObject(
        header=header,
        id=name,
        pose=pose,
        primitives=[SolidPrimitive(type=SolidPrimitive.BOX, dimensions=size)],
        primitive_poses=[Pose()],
        operation=CollisionObject.ADD,
    )


def name_of(found: msg.ObjectGrasps | msg.SceneObject) -> str:
    return f"{found.class_name}_{found.track_id or found.instance}"


def z_axis(pose: Pose) -> tuple[float, float, float]:
    q = pose.orientation
    return 2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x), 1 - 2 * (q.x**2 + q.y**2)


def main(object_name: str = "knife", *parts: str) -> None:
    rclpy.init()
    node = rclpy.create_node("planner")
    client = node.create_client(PlanGrasps, "affordance/plan_grasps")
    if not client.wait_for_service(timeout_sec=30.0):
        sys.exit("The affordance node is not running.")
    call = client.call_async(
        PlanGrasps.Request(objects=[object_name], affordances=parts, timeout=60.0)
    )
    rclpy.spin_until_future_complete(node, call, timeout_sec=70.0)
    response = call.result()
    if response is None or not response.success:
        sys.exit(response.message if response else "The node did not answer.")

    candidates = response.grasps.objects  # the highest score first
    found = next((each for each in candidates if each.grasps), None)
    if found is None:
        reasons = "; ".join(each.no_grasp for each in candidates) or "none is in view"
        sys.exit(f"No grasp on the {object_name}: {reasons}.")
    targets, obstacles = picks(found, response.scene), collision_objects(response.scene)

    best, frame = found.grasps[0], response.grasps.header.frame_id
    p, approach = best.pose.position, ", ".join(f"{value:.2f}" for value in z_axis(best.pose))
    print(f"The {object_name}, by its {best.affordance} part, in {frame}:")
    print(f"  at ({p.x:.3f}, {p.y:.3f}, {p.z:.3f}) m, along ({approach}), {best.width:.3f} m open")
    print(f"  for MoveIt: {len(targets)} target poses; {', '.join(e.id for e in obstacles)}")


if __name__ == "__main__":
    main(*remove_ros_args()[1:])
