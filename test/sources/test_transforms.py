"""A bag's TF, as far as the frames that it gives."""

import threading

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from affordance_perception.messages.typestore import serialise, typestore
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.replay import Excerpt, Replay
from affordance_perception.sources.pairing import DepthRules
from affordance_perception.sources.transforms import TransformListener
from affordance_perception.structures.transform import BODY_FROM_OPTICAL, NoTransform, Transform
from support.bags import START_NS, image, info, rgbd, tf, write_bag

RGB, DEPTH = np.zeros((60, 80, 3), np.uint8), np.full((60, 80), 800, np.uint16)
RGBD = {"/aligned/image": DEPTH, "/color/image": RGB}


def x(metres):
    return Transform((metres, 0.0, 0.0))


def frames(folder, records, target_frame="base"):
    with Bag(write_bag(folder / "bag", sorted(records, key=lambda each: each[0]))) as bag:
        return list(Replay(bag, Excerpt(rules=DepthRules(target_frame=target_frame))))


def test_no_pose_is_extrapolated(tmp_path):
    moves = [tf("base", "camera", x(number), number) for number in (0.5, 1.5)]
    early, between, late = frames(tmp_path, rgbd([RGB] * 3) + moves)
    assert between.camera_pose.translation[0] == pytest.approx(1)
    assert (early.camera_pose, late.camera_pose) == (None, None)
    assert "0.050 s earlier" in late.no_camera_pose


def test_a_static_link_holds_from_the_start_until_it_is_sent_anew(tmp_path):
    mounts = [tf("/base", "/camera", x(n), late_ns=n * 10**8 - 1) for n in (1, 2)]
    found = frames(tmp_path, rgbd([RGB] * 3) + mounts)
    assert [each.camera_pose.translation[0] for each in found] == [1, 1, 2]


@pytest.mark.parametrize(("robots", "has_pose"), [(["/left"], True), (["/left", "/right"], False)])
def test_a_namespaced_tf_serves_only_if_it_is_alone(tmp_path, robots, has_pose):
    at, topic, *rest = tf("base", "camera", x(1))
    (frame,) = frames(tmp_path, rgbd([RGB]) + [(at, name + topic, *rest) for name in robots])
    assert bool(frame.camera_pose) == has_pose


def test_frozen_stamps_get_no_pose_from_a_moving_link(tmp_path):
    records = [info("/color/camera_info", 80, 60)]
    for number in range(2):
        records.append(tf("base", "camera", x(number), number))
        for topic, pixels in (("/aligned/image", DEPTH), ("/color/image", RGB)):
            records.append(image(topic, pixels, number, stamp_ns=START_NS))
    assert "stand still" in frames(tmp_path, records)[1].no_camera_pose


BODY_FRAME = Transform(rotation=tuple(Rotation.from_euler("y", 90, degrees=True).as_quat()))


@pytest.mark.parametrize(
    ("folder", "info_frame", "mount", "cause"),
    [
        ("/depth", "depth", x(0.05), ""),
        ("/depth", "depth", None, "there are no transforms"),
        ("/depth", "camera", x(0.05), "no CameraInfo for that frame"),
        ("/depth", "depth", BODY_FRAME, "not a z-forward optical frame"),
        ("/aligned", "depth", x(0.05), "say that it is aligned"),
    ],
)
def test_depth_is_registered_only_where_that_is_sure(tmp_path, folder, info_frame, mount, cause):
    records = [
        info("/color/camera_info", 80, 60),
        info(f"{folder}/camera_info", 80, 60, frame_id=info_frame),
        image("/color/image", RGB, 0),
        image(f"{folder}/image", DEPTH, 0, frame_id="depth"),
    ]
    (frame,) = frames(tmp_path, records + ([tf("camera", "depth", mount)] if mount else []), "")
    assert cause in frame.no_depth and bool(frame.depth) == (not cause)
    if frame.depth:  # 50 mm at 800 mm is 12.5 pixels
        assert np.isnan(frame.depth.depth_m[30]).sum() in (12, 13)


def test_a_late_transform_is_waited_for_and_a_dead_stream_only_once():
    listener = TransformListener()

    def send(number):
        _, _, kind, fields = tf("base", "camera", x(0), number)
        listener.add(typestore().deserialize_cdr(serialise(kind, fields), kind), is_static=False)

    def fault():
        try:
            listener.buffer.lookup("base", "camera", START_NS)
        except NoTransform as error:
            return error

    send(-2)
    listener.wait(fault, 0.01)
    listener.wait(fault, 3600)  # nothing has come since, so this returns
    send(-1)
    threading.Timer(0.05, send, [1]).start()
    listener.wait(fault, 60)
    assert not fault()


@pytest.mark.parametrize("stamps_ns", [None, 0], ids=["running stamps", "frozen stamps"])
def test_a_conflict_that_is_recorded_after_the_first_image_is_found(tmp_path, stamps_ns):
    records = [info("/color/camera_info", 80, 60), tf("base", "camera", x(1))]
    records += [image(topic, pixels, 0, stamp_ns=stamps_ns) for topic, pixels in RGBD.items()]
    (frame,) = frames(tmp_path, [*records, tf("base", "camera", x(2), 5)])
    assert "both /tf and /tf_static" in frame.no_camera_pose


def test_a_frame_with_an_optical_frame_below_it_is_x_forward(tmp_path):
    (frame,) = frames(tmp_path, [*rgbd([RGB]), tf("camera", "eye_optical", BODY_FROM_OPTICAL)], "")
    assert "x-forward" in frame.no_depth and "'eye_optical'" in frame.no_depth
