import threading

import numpy as np
import pytest

from affordance_perception.sources.calibration import intrinsics_of
from affordance_perception.sources.pairing import DEPTH_INFO, INFO, DepthPairer, DepthRules
from affordance_perception.structures.camera import NoDepth
from support.messages import camera_info, header, raw


def depth(seconds, millimetres=1000, frame_id="camera", shape=(48, 64)):
    return raw(np.full(shape, millimetres, np.uint16), "16UC1", header=header(seconds, frame_id))


RGB, BARREL = np.zeros((480, 640, 3), np.uint8), [-0.2, 0.05, 0, 0, 0]


def paired(pairer, seconds, *later, arrived_s=0, frame_id="camera", **rules):
    """The `later` depth messages arrive with the colour frame."""
    pairer.expect(depth(seconds, frame_id=frame_id), round(arrived_s * 1e9))
    for message in later:
        pairer.add(message, round(arrived_s * 1e9))
    frame = pairer.frame("", RGB, DepthRules(**rules))
    if frame.depth is None:
        raise NoDepth(frame.no_depth)
    return frame.depth


def calibrated(infos=None, *topics):
    pairer = DepthPairer(*topics or ("/color/image_raw", "/aligned_depth_to_color/image_raw"))
    for role, info in ({INFO: camera_info()} | (infos or {})).items():
        pairer.calibrate(role, info)  # its stamp is 0, as some drivers leave it
    return pairer


@pytest.fixture
def pairer():
    return calibrated()


def test_the_nearest_depth_pairs_even_after_a_long_inference(pairer):
    pairer.add(depth(9.985, 500), 0)
    later = [depth(10.005 + number / 30, 600 + number) for number in range(100)]
    found = paired(pairer, 10, *later)
    assert found.depth_m[0, 0] == pytest.approx(0.6)
    assert (found.intrinsics.fx, found.intrinsics.cx) == pytest.approx((60, 31.5))


def test_depth_from_before_a_jump_back_is_not_reused(pairer):
    for seconds in (10, 10.1, 10.2):
        assert paired(pairer, seconds, depth(seconds))
    with pytest.raises(NoDepth):
        paired(pairer, 10)
    assert paired(pairer, 10.1, depth(10.1, 700)).depth_m[0, 0] == pytest.approx(0.7)


@pytest.mark.parametrize(
    ("message", "infos", "reason"),
    [
        (depth(10.03), {}, "within 20 ms"),
        (depth(10, frame_id="depth_frame"), {}, "not aligned.*depth_frame"),
        (depth(10), {DEPTH_INFO: camera_info(focal=590)}, "intrinsics differ.*depth_camera_info"),
        (depth(10), {INFO: camera_info(header=header(0, "head"))}, "'head'.*camera_info"),
        (depth(10), {INFO: None, DEPTH_INFO: camera_info(header=header(0, "ir"))}, "'ir'"),
        (
            depth(10),
            {INFO: camera_info(d=BARREL), DEPTH_INFO: camera_info()},
            "distortion.*rectified",
        ),
        (depth(10, shape=(48, 85)), {}, "not a scaled copy"),
        (depth(10), {INFO: None}, "no camera_info"),
        (depth(10), {INFO: camera_info(k=[0] * 9, p=[0] * 12)}, "not calibrated"),
        (depth(10), {INFO: camera_info(d=[0.1] * 4, distortion_model="omni")}, "'omni'"),
        (raw(np.zeros((2, 2), np.uint8), "mono8", header=header(10)), {}, "bad depth frame"),
    ],
)
def test_doubtful_depth_is_withheld_with_the_reason(message, infos, reason):
    with pytest.raises(NoDepth, match=reason):
        paired(calibrated(infos), 10, message)


@pytest.mark.parametrize(
    "infos",
    [
        {DEPTH_INFO: camera_info(320, 240, 300)},
        {INFO: None, DEPTH_INFO: camera_info(320, 240, 300)},
        {INFO: camera_info(d=BARREL), DEPTH_INFO: camera_info(d=BARREL)},
        {INFO: camera_info(d=[0.005, 0, 0, 0, 0]), DEPTH_INFO: camera_info()},
        {INFO: camera_info(header=header(0, ""))},
        {DEPTH_INFO: camera_info(k=[0] * 9, p=[0] * 12)},
    ],
    ids=["half size", "only the depth's", "both raw", "slight", "no frame", "uncalibrated"],
)
def test_the_same_view_is_aligned(infos):
    found = paired(calibrated(infos), 10, depth(10, frame_id="/camera"))
    assert (found.intrinsics.fx, found.intrinsics.cx) == pytest.approx((60, 31.5))


def test_a_calibration_that_is_on_its_way_is_not_done_without(pairer):
    pairer.announced = INFO, DEPTH_INFO
    with pytest.raises(NoDepth, match="no depth_camera_info has arrived"):
        paired(pairer, 10, depth(10))


@pytest.mark.parametrize("topic", ["/oak/rgb/image_rect", "/camera/color/image_undistorted"])
def test_undistorted_depth_goes_with_the_rectified_colour_topic(topic):
    pairer = calibrated({INFO: camera_info(d=BARREL), DEPTH_INFO: camera_info()}, topic)
    assert paired(pairer, 10, depth(10)).intrinsics.distortion == ()


def test_depth_that_is_rectified_by_its_name_does_not_go_with_raw_colour():
    pairer = calibrated({INFO: camera_info(d=BARREL)}, "/rgb/image_raw", "/registered/image_rect")
    with pytest.raises(NoDepth, match="distortion"):
        paired(pairer, 10, depth(10))
    assert paired(pairer, 11, depth(11), rectified="raw")


@pytest.mark.parametrize(
    ("frame_id", "is_optical"),
    [
        ("arm::wrist::rgbd", False),
        ("arm/wrist_3_link/rgbd", False),
        ("camera_link", False),
        ("camera_link_optical", True),
        ("robot1/camera_color_optical_frame", True),
        ("rgb_camera_link", True),
        ("hand_color_image_sensor", True),
    ],
)
def test_an_x_forward_frame_gets_no_poses_until_the_optical_one_is_named(frame_id, is_optical):
    pairer = calibrated({INFO: camera_info(header=header(0, frame_id))})
    pairer.add(depth(10, frame_id=frame_id), 0)
    pairer.expect(depth(10, frame_id=frame_id), 0)
    plain, named = (pairer.frame("", RGB, DepthRules(optical_frame=name)) for name in ("", "eye"))
    assert (bool(plain.depth), "optical_frame" not in plain.no_depth) == (is_optical, is_optical)
    assert (bool(named.depth), named.frame_id) == (True, "eye")


@pytest.mark.parametrize("stamp_s", [0, 10])
def test_stamps_that_stand_still_pair_by_arrival(pairer, stamp_s):
    pairer.add(depth(stamp_s, 500), 0)
    with pytest.raises(NoDepth, match="stamps stand still"):
        paired(pairer, stamp_s, arrived_s=5)
    for number in range(10):
        pairer.add(depth(stamp_s, 600 + number), 6 * 10**9 + number * 10**8)
    assert paired(pairer, stamp_s, arrived_s=6.41).depth_m[0, 0] == pytest.approx(0.604)
    with pytest.raises(NoDepth, match="within 50 ms"):
        paired(pairer, stamp_s, arrived_s=7)


def test_k_and_p_stand_in_for_each_other():
    for rectified in (False, True):
        assert intrinsics_of(camera_info(k=[0] * 9), rectified).fx == 600
        assert intrinsics_of(camera_info(p=[0] * 12), rectified).fx == 600


def test_a_rectified_image_uses_p_and_no_distortion():
    info = camera_info(d=[0.2, 0, 0, 0, 0], p=camera_info(focal=550).p)
    raw_image, rectified = intrinsics_of(info), intrinsics_of(info, rectified=True)
    assert (raw_image.fx, raw_image.distortion[0]) == (600, 0.2)
    assert (rectified.fx, rectified.distortion) == (550, ())


def test_a_wait_ends_when_the_depth_comes_and_a_dead_stream_is_waited_for_once(pairer):
    def waits_for_late_depth(seconds):
        pairer.expect(depth(seconds), 0)
        late = threading.Timer(0.3, pairer.add, [depth(seconds), 0])
        late.start()
        pairer.wait(DepthRules(), 30)
        frame = pairer.frame("", RGB, DepthRules())
        late.join()
        return frame.depth is not None

    assert waits_for_late_depth(10)
    pairer.expect(depth(11), 0)
    pairer.wait(DepthRules(), 0.01)
    assert [waits_for_late_depth(12), waits_for_late_depth(13)] == [False, True]


def second_camera(tx=0.0, ty=0.0):
    info = camera_info()
    info.p[[3, 7]] = tx, ty
    return info


@pytest.mark.parametrize(
    ("infos", "depth_topic", "is_refused"),
    [
        ({INFO: second_camera(-36), DEPTH_INFO: camera_info()}, "/left/depth", True),
        ({INFO: second_camera(0, -36)}, "/stereo/depth", True),
        ({DEPTH_INFO: second_camera(-36)}, "/stereo/depth", True),
        ({INFO: second_camera(-36), DEPTH_INFO: second_camera(-36)}, "/stereo/depth", False),
        ({INFO: second_camera(-36)}, "/right/depth", False),
    ],
)
def test_one_stereo_image_does_not_take_the_others_depth(infos, depth_topic, is_refused):
    pairer = calibrated(infos, "/right/image_rect", depth_topic)
    if is_refused:
        with pytest.raises(NoDepth, match="stereo pair, 60 mm apart"):
            paired(pairer, 1, depth(1))
    else:
        assert paired(pairer, 1, depth(1)).depth_m == pytest.approx(1)


def test_radial_depth_is_converted():
    points = paired(calibrated(), 1, depth(1), is_radial=True).points
    assert np.linalg.norm(points, axis=2) == pytest.approx(1, abs=1e-5)
