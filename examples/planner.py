"""A pick client: asks the node for grasps once the arm has stopped, and builds MoveIt's messages.

    python3 examples/planner.py knife
    python3 examples/planner.py hammer pound    # by its head, to hand it over

Start the node with gripper:=franka_hand and your planning frame as target_frame. Nothing moves:
give the messages to your planning scene and your pick stage.
"""

import math
import sys

import rclpy
from geometry_msgs.msg import Point, Pose, PoseStamped, Quaternion, Vector3, Vector3Stamped
from moveit_msgs.msg import CollisionObject, Grasp, GripperTranslation
from rclpy.utilities import remove_ros_args
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from affordance_perception import msg
from affordance_perception.srv import PlanGrasps

# A Franka Hand. MoveIt wants the pose of the link that it is mounted on, panda_link8, which lies
# behind the finger pads and is turned about the approach.
FINGERS = ["panda_finger_joint1", "panda_finger_joint2"]
FLANGE_BEHIND_M, FLANGE_TURN = 0.1034, math.pi / 4
APPROACH_M, TABLE_THICKNESS_M = 0.1, 0.02


def moveit_grasps(found: msg.ObjectGrasps, scene: msg.Scene) -> list[Grasp]:
    def motion(pose: Pose, sign: int) -> GripperTranslation:
        x, y, z = (sign * value for value in z_axis(pose))
        direction = Vector3Stamped(header=scene.header, vector=Vector3(x=x, y=y, z=z))
        return GripperTranslation(
            direction=direction, desired_distance=APPROACH_M, min_distance=APPROACH_M
        )

    def posture(width: float) -> JointTrajectory:
        point = JointTrajectoryPoint(positions=[width / 2] * 2)
        point.time_from_start.sec = 1
        return JointTrajectory(joint_names=FINGERS, points=[point])

    return [
        Grasp(
            id=f"{name_of(found)}_{grasp.affordance}_{rank}",
            grasp_pose=PoseStamped(header=scene.header, pose=flange_pose(grasp.pose)),
            grasp_quality=grasp.score,
            pre_grasp_posture=posture(grasp.width),
            grasp_posture=posture(0.0),
            pre_grasp_approach=motion(grasp.pose, 1),
            post_grasp_retreat=(
                motion(scene.support.pose, 1) if scene.has_support else motion(grasp.pose, -1)
            ),
            allowed_touch_objects=[name_of(found)],
        )
        for rank, grasp in enumerate(found.grasps)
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


def flange_pose(pads: Pose) -> Pose:
    p, q = pads.position, pads.orientation
    x, y, z = (FLANGE_BEHIND_M * value for value in z_axis(pads))
    s, c = math.sin(FLANGE_TURN / 2), math.cos(FLANGE_TURN / 2)
    turned = Quaternion(
        x=q.x * c + q.y * s, y=q.y * c - q.x * s, z=q.z * c + q.w * s, w=q.w * c - q.z * s
    )
    return Pose(position=Point(x=p.x - x, y=p.y - y, z=p.z - z), orientation=turned)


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

    candidates = response.grasps.objects  # the surest first
    found = next((each for each in candidates if each.grasps), None)
    if found is None:
        reasons = "; ".join(each.no_grasp for each in candidates) or "none is in view"
        sys.exit(f"No grasp on the {object_name}: {reasons}.")
    grasps, obstacles = moveit_grasps(found, response.scene), collision_objects(response.scene)

    best, frame = found.grasps[0], response.grasps.header.frame_id
    p, approach = best.pose.position, ", ".join(f"{value:.2f}" for value in z_axis(best.pose))
    print(f"The {object_name}, by its {best.affordance} part, in {frame}:")
    print(f"  at ({p.x:.3f}, {p.y:.3f}, {p.z:.3f}) m, along ({approach}), {best.width:.3f} m open")
    print(f"  for MoveIt: {len(grasps)} Grasps; {', '.join(each.id for each in obstacles)}")


if __name__ == "__main__":
    main(*remove_ros_args()[1:])
