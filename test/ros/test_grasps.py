"""The scene, grasps and the robot's frame, from one node that sees the example table."""

import json
import sys
import time
from array import array

import numpy as np
import pytest
from geometry_msgs.msg import PoseArray
from rclpy.serialization import deserialize_message, serialize_message
from rclpy.time import Time
from sensor_msgs.msg import CameraInfo, CompressedImage, Image, PointCloud2
from vision_msgs.msg import Detection3DArray
from visualization_msgs.msg import MarkerArray

from affordance_perception.messages.geometry import pose_from, vector_from
from affordance_perception.messages.scene import camera_pose_from
from affordance_perception.msg import AffordanceObjectArray, GraspArray, Scene
from affordance_perception.ros.conversion import camera_info_message
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.sources.image_files import read_depth_image, read_image
from affordance_perception.sources.image_messages import decode_colour, stamp_ns
from affordance_perception.srv import PlanGrasps
from affordance_perception.structures.transform import Transform
from examples import planner
from support import bags
from tools.harness import ROOT, Process, probe, start_node, wait_for

TABLE, PLAN = ROOT / "examples/table", (PlanGrasps, "affordance/plan_grasps")
POSE = Transform(**json.loads((TABLE / "camera_poses.json").read_text())[0])
RGB, DEPTH = read_image(TABLE / "images/0.jpg"), read_depth_image(TABLE / "depth/0.png")
LENS, KNIFE_HANDLE = read_intrinsics(TABLE / "camera.json"), (0.33, 0.0, 0.01)


class Rig:
    def __init__(self, ros):
        self.ros, self.results = ros, ros.listen(AffordanceObjectArray, "affordance/objects")
        self.topics = [ros.publisher(CompressedImage, name) for name in ("depth", "image")]
        self.info = ros.publisher(CameraInfo, "camera_info")
        ros.broadcast("base", "fixed", POSE)
        ros.broadcast("base", "elbow", POSE, 1)  # so that /tf is connected

    def send(self, frame_id="fixed", header=None):
        header = header or self.ros.header(frame_id)
        self.info.publish(camera_info_message(LENS, header))
        # Compressed, as this process has no large-image profile and would deliver raw ones late.
        for publisher, file in zip(self.topics, ("depth/0.png", "images/0.jpg"), strict=True):
            data = array("B", (TABLE / file).read_bytes())
            publisher.publish(CompressedImage(header=header, format=file[-3:], data=data))
        return header

    def answers(self, *requests, frame_id="fixed"):
        calls = [self.ros.ask(*PLAN, timeout=80.0, **fields) for fields in requests]
        while not all(call.done() for call in calls):
            time.sleep(0.5)
            at(self.send(frame_id), self.results)
        return [call.result() for call in calls]


def at(header, messages):
    return wait_for(lambda: [m for m in list(messages) if m.header.stamp == header.stamp])[0]


def named(message, class_name):
    return next(each for each in message.objects if each.class_name == class_name)


def handle_in(objects):
    handle = next(part for part in named(objects, "knife").parts if part.affordance == "grasp")
    return vector_from(handle.pose.position)


@pytest.fixture(scope="module")
def rig():
    parameters = "target_frame:=/base", "gripper:=opening=0.085"
    with start_node("grasps", *parameters) as node, probe("grasps") as ros:
        node.wait_to_say("Active", 300)
        yield Rig(ros)
        assert "Traceback" not in node.log


def test_metric_topics_are_in_the_target_frame_and_pixels_in_the_images(rig):
    metric = {"scene": Scene, "grasps": GraspArray, "grasp_poses": PoseArray}
    metric["detections_3d"] = Detection3DArray
    pixels = {"labels": Image, "cloud": PointCloud2, "overlay/compressed": CompressedImage}
    with probe("grasps") as ros:
        heard = {t: ros.listen(kind, f"affordance/{t}") for t, kind in (metric | pixels).items()}
        drawn = [ros.listen(MarkerArray, f"affordance/{t}") for t in ("markers", "grasp_markers")]
        header = rig.send()
        got = {topic: at(header, messages) for topic, messages in heard.items()}
        markers = [marker for each in drawn for marker in wait_for(each.copy)[0].markers]
    objects = at(header, rig.results)
    assert {m.header.frame_id for m in (objects, *map(got.get, metric), *markers)} == {"base"}
    assert all(got[topic].header == header for topic in pixels)
    assert decode_colour(got["overlay/compressed"]).shape == RGB.shape
    assert {"support", "boxes", "extents", "grippers"} <= {marker.ns for marker in markers}

    scene, best = got["scene"], named(got["grasps"], "knife").grasps[0]
    assert scene.support.pose.position.z == pytest.approx(0, abs=0.003)
    assert camera_pose_from(scene).translation == pytest.approx(POSE.translation)
    assert named(scene, "cup").opening_normal.z > 0.95
    assert handle_in(objects) == pytest.approx(KNIFE_HANDLE, abs=0.02)
    assert vector_from(best.pose.position) == pytest.approx(KNIFE_HANDLE, abs=0.05)
    assert best.pose in got["grasp_poses"].poses
    assert named(scene, "knife").pose in [d.bbox.center for d in got["detections_3d"].detections]
    assert got["grasps"].gripper.opening == 0.085


def test_64_callers_each_get_their_own_part_and_the_whole_scene(rig):
    head, blade = {"objects": ["hammer"], "affordances": ["pound"]}, {"affordances": ["cut"]}
    asked_ns = rig.ros.node.get_clock().now().nanoseconds
    by_head, by_blade, *knives = rig.answers(head, blade, *[{"objects": ["knife"]}] * 62)
    assert {grasp.affordance for grasp in by_head.grasps.objects[0].grasps} == {"pound"}
    assert not by_blade.success and "'cut'" in by_blade.message
    for each in knives:
        assert stamp_ns(each.grasps) > asked_ns
        assert each.result.header == each.grasps.header == each.scene.header
        assert {found.class_name for found in each.result.objects} == {"knife"}
        assert each.grasps.objects[0].grasps[0].affordance == "grasp"
        assert named(each.scene, "cup").has_box
        assert list(each.pick_order) == [each.grasps.objects[0].instance]


def test_with_no_transform_nothing_has_a_pose_and_all_say_why(rig):
    (answer,) = rig.answers({}, frame_id="adrift")
    knife = named(answer.grasps, "knife")
    assert answer.success and not knife.grasps and not answer.scene.has_support
    assert not any(part.has_pose for each in answer.result.objects for part in each.parts)
    for reason in (answer.message, answer.scene.no_poses, knife.no_grasp):
        assert "TF has no frame 'adrift'" in reason


def test_a_wrist_cameras_pose_is_that_at_the_images_stamp(rig):
    header = rig.ros.header("wrist")
    for step in (-1, 1):
        passing = Transform((0.1 * step, 0, 0)) @ POSE
        rig.ros.broadcast(
            "base", "wrist", passing, Time.from_msg(header.stamp).nanoseconds + step * 10**8
        )
    assert handle_in(at(rig.send(header=header), rig.results)) == pytest.approx(
        KNIFE_HANDLE, abs=0.02
    )


def test_the_pick_client_gives_moveit_the_pads_pose_and_the_obstacles(rig):
    (answer,) = rig.answers({"objects": ["knife"]})
    knife = answer.grasps.objects[0]
    pick, obstacles = planner.picks(knife, answer.scene)[0], planner.collision_objects(answer.scene)
    for message in (pick.target_pose, pick.ik_frame, pick.approach, *obstacles):
        assert deserialize_message(serialize_message(message), type(message)) == message

    assert (pick.target_pose.header.frame_id, pick.target_pose.pose) == (
        "base",
        knife.grasps[0].pose,
    )
    wanted = Transform(*pose_from(knife.grasps[0].pose))
    assert vector_from(pick.approach.vector) == pytest.approx(wanted.axes[:, 2], abs=1e-6)
    assert (pick.lift.header.frame_id, pick.lift.vector.z) == ("base", pytest.approx(1, abs=0.01))
    assert pick.open_joints == {"panda_finger_joint1": knife.grasps[0].width / 2}
    assert pick.object_id in {each.id for each in obstacles}
    table = obstacles[-1]
    top = table.pose.position.z + table.primitive_poses[0].position.z
    assert top + table.primitives[0].dimensions[2] / 2 == pytest.approx(0, abs=0.003)

    command = sys.executable, planner.__file__, "cup", "--ros-args", "-r", "__ns:=/grasps"
    with Process(*command) as client:
        while client.popen.poll() is None:
            at(rig.send(), rig.results)
            time.sleep(1)
        assert client.popen.returncode == 0 and "in base:" in client.log, client.log


def test_the_robotiq_is_open_at_zero_and_closes_along_its_base_links_x_axis():
    hand = planner.ROBOTIQ_2F_85
    (opened,), (half,), (closed,) = (hand.joints(width).values() for width in (0.085, 0.04, 0))
    assert (opened, closed) == (0, 0.7929)
    # The fingertip's joint in robotiq_2f_85_macro.urdf.xacro, relative to the knuckle's.
    x, z = 0.03152616 + 0.00563134, 0.04718515 - 0.00376347
    assert 0.085 - 2 * (x - x * np.cos(half) + z * np.sin(half)) == pytest.approx(0.04, abs=1e-4)
    closing = Transform(*pose_from(hand.ik_frame.pose)).axes[:, 1]
    assert np.abs(closing) == pytest.approx([1, 0, 0], abs=1e-6)


def test_play_brings_a_bags_transforms_and_the_node_registers_its_depth(rig, tmp_path):
    """The depth sensor is mounted upside down, at the colour camera's place. It runs last."""
    for publisher in (*rig.topics, rig.info):
        rig.ros.node.destroy_publisher(publisher)
    turned = Transform(rotation=(0, 0, 1, 0))
    records = [
        bags.tf("lens", "sensor", turned),
        bags.info("/cam/color/camera_info", 640, 480, LENS.fx, "lens"),
        bags.info("/cam/depth/camera_info", 640, 480, LENS.fx, "sensor"),
        *(bags.tf("base", "lens", POSE, number) for number in (0.5, 1.5, 2.5)),
    ]
    for number in (1, 2):
        records.append(bags.image("/cam/depth/image", DEPTH[::-1, ::-1], number, frame_id="sensor"))
        records.append(bags.image("/cam/color/image", RGB, number, frame_id="lens"))
    bag = bags.write_bag(tmp_path / "a.bag", sorted(records, key=lambda each: each[0]), "ros1")
    with Process("affordance", "play", bag, "--topic", "/grasps/image", "--rate", "0.5") as play:
        assert play.popen.wait(120) == 0, play.log
    wait_for(lambda: stamp_ns(rig.results[-1]) == records[-1][0])
    assert handle_in(rig.results[-1]) == pytest.approx(KNIFE_HANDLE, abs=0.02)
