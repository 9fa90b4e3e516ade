"""The node with a point cloud for depth, and with a TF tree that contradicts itself."""

import time

import numpy as np
import pytest
from sensor_msgs.msg import CameraInfo, Image, PointCloud2

from affordance_perception.messages.interchange import TF_TYPE, transform_fields
from affordance_perception.messages.sensors import header_fields
from affordance_perception.msg import AffordanceObjectArray, Scene
from affordance_perception.ros.conversion import (
    camera_info_message,
    image_message,
    message_class,
    to_message,
)
from affordance_perception.ros.transforms import TF_QOS
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.transform import Transform
from support.bags import cloud
from support.coffee import cup_depth
from tools.harness import probe, start_node, wait_for

LENS = Intrinsics(201, 134, 200, 200, 100, 67)


class CloudCamera:
    """Sees a cup 0.4 m away."""

    def __init__(self, ros, rgb):
        self._ros, self._rgb = ros, rgb
        self._results = ros.listen(AffordanceObjectArray, "affordance/objects")
        self._scenes = ros.listen(Scene, "affordance/scene")
        self._info = ros.publisher(CameraInfo, "camera_info")
        self._depth, self._colour = (
            ros.publisher(PointCloud2, "depth"),
            ros.publisher(Image, "image"),
        )

    def shoot(self):
        """The z of a part's pose, or the reason that there is none."""
        header, count = self._ros.header(), len(self._scenes)
        depth_m = np.where(cup_depth(1), np.float32(0.4), np.float32(np.nan))
        points = to_message(*cloud("", DepthImage(depth_m, LENS).points)[2:])
        points.header = header
        self._info.publish(camera_info_message(LENS, header))
        self._depth.publish(points)
        self._colour.publish(image_message(self._rgb, header))
        (scene,) = wait_for(lambda: self._scenes[count:])
        (found,) = wait_for(lambda: [x for x in self._results if x.header.stamp == header.stamp])
        parts = [part for each in found.objects for part in each.parts if part.has_pose]
        return round(parts[0].pose.position.z, 2) if parts else scene.no_poses


@pytest.fixture(scope="module")
def ros():
    with start_node("set_up", "model:=fast") as node, probe("set_up") as made:
        node.wait_to_say("Active", 300)
        yield made
        assert "Traceback" not in node.log


@pytest.fixture(scope="module")
def camera(ros, small_coffee):
    return CloudCamera(ros, small_coffee)


def latch(ros, parent, child, height_m):
    publisher = ros.node.create_publisher(
        message_class(TF_TYPE), "/tf_static", TF_QOS["/tf_static"]
    )
    link = transform_fields(header_fields(0, parent), child, Transform((0.0, 0.0, height_m)))
    publisher.publish(to_message(TF_TYPE, {"transforms": [link]}))
    return publisher


def test_a_point_cloud_serves_as_depth(camera):
    assert wait_for(lambda: camera.shoot() == 0.4)


def test_poses_return_once_a_second_parents_publisher_has_stopped(ros, camera, change):
    assert change(ros, target_frame="stand").successful
    latch(ros, "stand", "camera", 1.0)
    assert wait_for(lambda: camera.shoot() == 1.4)
    second = latch(ros, "mount", "camera", 0.1)
    assert wait_for(lambda: "'mount' and 'stand'" in str(camera.shoot()))
    recheck_at = time.monotonic() + 7  # two checks of /tf_static keep both live publishers
    while time.monotonic() < recheck_at:
        assert "two parents" in str(camera.shoot())
    ros.node.destroy_publisher(second)
    assert wait_for(lambda: camera.shoot() == 1.4)
    ros.broadcast("stand", "camera", Transform(), ros.node.get_clock().now().nanoseconds)
    assert wait_for(lambda: "both /tf and /tf_static" in str(camera.shoot()))
