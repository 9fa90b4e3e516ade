"""RGB-D cameras as their drivers publish them. Only the two image topics are remapped."""

import time
from dataclasses import replace

import pytest
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header

from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.parameters import Parameters
from affordance_perception.ros.conversion import camera_info_message, image_message
from affordance_perception.srv import DetectAffordances
from support.coffee import cup_depth
from support.coffee_lens import LENS
from tools.harness import NODE, probe, start_node, wait_for

BARREL = replace(LENS, distortion=(-1.2, 0.0, 0.0, 0.0, 0.0))
IMAGES = "image:=color/image_raw", "depth:=aligned/image_raw"


def remapped(namespace, *rules):
    words = [word for rule in rules for word in ("-r", rule)]
    return start_node(namespace, "model:=fast", program=(NODE, "--ros-args", *words, "--"))


@pytest.fixture(scope="module")
def node():
    with remapped("cameras", *IMAGES) as process:
        process.wait_to_say("Active")
        yield process
        assert "Traceback" not in process.log


@pytest.fixture
def ros(node):
    names = "optical_frame", "depth_scale", "region", "rectified"
    defaults = [Parameter(n, value=getattr(Parameters, n)).to_parameter_msg() for n in names]
    with probe("cameras") as made:
        yield made
        made.call(SetParameters, "affordance/set_parameters", parameters=defaults)
        assert made.transition("deactivate") and made.transition("activate")  # forgets the camera


class Driver:
    def __init__(self, ros, rgb, infos, frame_id="camera", info_frame_id=None):
        """`infos` are Intrinsics by topic."""
        self.ros, self.rgb, self.frame_id = ros, rgb, frame_id
        self.results = ros.listen(AffordanceObjectArray, "affordance/objects")
        self.colour, self.depth = (
            ros.publisher(Image, f"{n}/image_raw") for n in ("color", "aligned")
        )
        header = Header(frame_id=info_frame_id or frame_id)
        self.infos = [
            (ros.publisher(CameraInfo, topic), camera_info_message(lens, header))
            for topic, lens in infos.items()
        ]

    def shoot(self, units=800, header=None):
        """The poses' positions. With `units` of None, no depth is sent."""
        header, count = header or self.ros.header(self.frame_id), len(self.results)
        for publisher, info in self.infos:
            publisher.publish(info)
        if units:
            self.depth.publish(image_message(cup_depth(units), header))
        self.colour.publish(image_message(self.rgb, header))
        (found,) = wait_for(lambda: self.results[count:])
        assert found.objects
        return positions(found)

    def reason(self):
        return self.ros.diagnostics()["depth"]


def positions(message):
    return [part.pose.position for each in message.objects for part in each.parts if part.has_pose]


@pytest.mark.parametrize(
    "topics",
    [("color/camera_info", "aligned/camera_info"), ("aligned/camera_info",), ("camera_info",)],
)
def test_camera_info_is_found_beside_its_image_or_under_its_own_name(ros, small_coffee, topics):
    driver = Driver(ros, small_coffee, dict.fromkeys(topics, LENS))
    assert driver.shoot(400)[0].z == pytest.approx(0.4)


@pytest.mark.parametrize(
    ("colour", "depth", "frames", "reason"),
    [
        (LENS, replace(LENS, fx=150, fy=150), (), "depth_camera_info"),
        (BARREL, LENS, (), "distortion"),
        (LENS, LENS, ("camera", "head"), "for the frame 'head'"),
    ],
    ids=["unaligned", "oak", "another camera's"],
)
def test_a_pose_that_may_be_wrong_is_withheld(ros, small_coffee, colour, depth, frames, reason):
    infos = {"color/camera_info": colour, "aligned/camera_info": depth}
    driver = Driver(ros, small_coffee, infos, *frames)
    assert not driver.shoot()
    assert reason in driver.reason()


def test_gazebos_frame_gets_poses_only_under_an_optical_one(ros, small_coffee, change):
    driver = Driver(ros, small_coffee, {"color/camera_info": LENS}, "arm/wrist_link/rgbd")
    assert not driver.shoot()
    assert "optical_frame" in driver.reason()
    assert change(ros, optical_frame="wrist_optical").successful
    assert driver.shoot()
    assert driver.results[-1].header.frame_id == "wrist_optical"
    other = image_message(small_coffee, ros.header("head_optical"))
    response = ros.call(DetectAffordances, "affordance/detect", image=other, timeout=60.0)
    assert response.result.header == other.header


def test_a_camera_that_has_gone_takes_its_depth_calibration_along(ros, small_coffee):
    first = Driver(ros, small_coffee, {"color/camera_info": LENS, "aligned/camera_info": LENS})
    assert first.shoot(400)
    ros.node.destroy_publisher(first.infos[1][0])
    second = Driver(ros, small_coffee, {"color/camera_info": replace(LENS, fx=300, fy=300)})
    assert wait_for(lambda: second.shoot(400), 20)


def test_stamps_of_zero_never_pair_with_old_depth(ros, small_coffee):
    driver, zero = Driver(ros, small_coffee, {"color/camera_info": LENS}), Header(frame_id="camera")
    # A busy machine may part the two messages by more than a pair is allowed.
    assert wait_for(lambda: driver.shoot(400, zero))[0].z == pytest.approx(0.4)
    time.sleep(0.5)
    assert not driver.shoot(None, zero)
    assert "stamps stand still" in driver.reason()


def test_depth_in_another_unit_is_named_in_diagnostics_and_to_a_caller(ros, small_coffee, change):
    driver = Driver(ros, small_coffee, {"color/camera_info": LENS})
    assert not driver.shoot(8000)
    assert "depth_scale" in driver.reason()
    header = ros.header()
    response = ros.call(
        DetectAffordances,
        "affordance/detect",
        image=image_message(small_coffee, header),
        depth=image_message(cup_depth(8000), header),
        camera_info=camera_info_message(LENS, header),
        timeout=60.0,
    )
    assert (positions(response.result), "depth_scale" in response.message) == ([], True)
    assert "depth_scale applies only to the node's own camera" in response.message
    assert change(ros, depth_scale=0.0001).successful
    assert driver.shoot(8000)[0].z == pytest.approx(0.8)


@pytest.mark.parametrize(
    "setting",
    [
        {"region": "150,100,201,134"},
        {"region": "0,0,1280,720"},
        {"depth_scale": 0.0005},
        {"rectified": "rectified"},
        {"optical_frame": "wrist_optical"},  # before the live camera's frame is known
    ],
    ids=str,
)
def test_a_supplied_image_takes_no_setting_of_the_live_camera(ros, small_coffee, change, setting):
    header = ros.header()
    request = {
        "image": image_message(small_coffee, header),
        "depth": image_message(cup_depth(800), header),
        "camera_info": camera_info_message(BARREL, header),
    }
    before = ros.call(DetectAffordances, "affordance/detect", timeout=60.0, **request)
    assert positions(before.result)[0].z == pytest.approx(0.8)
    assert change(ros, **setting).successful
    assert ros.call(DetectAffordances, "affordance/detect", timeout=60.0, **request) == before


def test_a_remapped_camera_info_wins_even_under_its_own_name():
    rules = "image:=color/image_raw", "depth:=color/depth", "camera_info:=camera_info"
    with remapped("remaps", *rules) as node, probe("remaps") as ros:
        node.wait_to_say("Active")
        ros.node.create_publisher(CameraInfo, "color/camera_info", 1)
        ros.publisher(CameraInfo, "camera_info")
        assert not ros.node.count_subscribers("/remaps/color/camera_info")
