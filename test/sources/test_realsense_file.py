"""Recordings by the RealSense Viewer, laid out as librealsense's ros_writer lays them out."""

import struct

import numpy as np
import pytest
from rosbags import rosbag1
from rosbags.typesys import Stores, get_typestore

from affordance_perception.messages.typestore import serialise, typestore
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.replay import Excerpt, Replay
from affordance_perception.sources.pairing import DepthRules
from support.bags import image, info

DEPTH, COLOUR = "/device_0/sensor_0/Depth_0", "/device_0/sensor_1/Color_0"
RGB = np.random.default_rng(0).integers(0, 256, (120, 160, 3), np.uint8)


def recording(path, version, units_m):
    """A post, 0.5 m straight ahead of the depth lens, and a wall at 1 m."""
    depth = np.full((120, 160), round(1 / units_m), np.uint16)
    depth[:, 78:83] //= 2
    *depth_record, fields = image(f"{DEPTH}/image/data", depth, 0, frame_id=version)
    option = "/device_0/sensor_0/option/Depth Units/value"
    records = [
        (1, "/file_version", "std_msgs/msg/UInt32", {"data": 4}),
        (1, option, "std_msgs/msg/Float32", {"data": units_m if version == "0" else 0.5}),
        (1, f"{DEPTH}/tf/0", "geometry_msgs/msg/Transform", {}),
        (1, f"{COLOUR}/tf/0", "geometry_msgs/msg/Transform", {"translation": {"x": 0.015}}),
        info(f"{DEPTH}/info/camera_info", 160, 120, 140, ""),
        info(f"{COLOUR}/info/camera_info", 160, 120, 200, ""),
        (*depth_record, fields | {"encoding": "mono16"}),
        image(f"{COLOUR}/image/data", RGB, 0, frame_id=version),
    ]
    with rosbag1.Writer(path) as writer:
        store = get_typestore(Stores.ROS1_NOETIC)
        for time_ns, topic, kind, fields in records:
            data = bytes(typestore().cdr_to_ros1(serialise(kind, fields), kind))
            if version == "1" and topic.endswith("image/data"):
                data += struct.pack("<f", units_m * topic.startswith(DEPTH))
            writer.write(writer.add_connection(topic, kind, typestore=store), time_ns, data)
    return path


@pytest.mark.parametrize("version", ["0", "1"])
@pytest.mark.parametrize("units_m", [0.001, 0.0001])
def test_depth_is_registered_in_metres(tmp_path, version, units_m):
    with Bag(recording(tmp_path / "viewer.bag", version, units_m)) as bag:
        (frame,) = Replay(bag, Excerpt())
        assert bag.loss == ""
    assert (frame.rgb == RGB).all()
    row = frame.depth.points[60]
    assert row[row[:, 2] < 0.7].mean(0)[::2] == pytest.approx([0.015, 0.5], abs=0.003)


def test_a_real_d435s_extrinsics_put_its_colour_lens_left_of_the_depth(real_data):
    with Bag(real_data / "bags/librealsense/single_depth_color_640x480.bag") as bag:
        links = bag.deserialise("/tf_static", next(bag.records("/tf_static"))[1]).transforms
        (frame,) = Replay(bag, Excerpt(rules=DepthRules(tolerance_s=0.2)))
    (colour,) = (each for each in links if each.child_frame_id == frame.frame_id)
    assert colour.transform.translation.x == pytest.approx(-0.0143, abs=0.0005)
    assert np.isfinite(frame.depth.depth_m).mean() > 0.8
