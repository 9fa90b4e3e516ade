import json
import threading

import numpy as np
import pytest

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.calibration import intrinsics_of, read_intrinsics
from affordance_perception.sources.pairing import DepthPairer, DepthRules
from affordance_perception.structures.camera import NoDepth
from support.messages import camera_info, header, raw


def depth(seconds, millimetres=1000, frame_id="camera", shape=(48, 64)):
    return raw(np.full(shape, millimetres, np.uint16), "16UC1", header=header(seconds, frame_id))


def paired(pairer, seconds, *later):
    colour = depth(seconds)
    pairer.expect(colour)
    for message in later:
        pairer.add(message)
    frame = pairer.frame("", colour, np.zeros((480, 640, 3), np.uint8), DepthRules())
    if frame.depth is None:
        raise NoDepth(frame.no_depth)
    return frame.depth


@pytest.fixture
def pairer():
    pairer = DepthPairer()
    pairer.info = camera_info()  # its stamp is 0, as some drivers leave it
    return pairer


def test_the_nearest_depth_pairs_even_after_a_long_inference(pairer):
    pairer.add(depth(9.985, 500))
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
        (depth(10), {"depth_info": camera_info(focal=590)}, "intrinsics differ"),
        (depth(10, shape=(48, 85)), {}, "not a scaled copy"),
        (depth(10), {"info": None}, "no camera_info"),
        (depth(10), {"info": camera_info(k=[0] * 9, p=[0] * 12)}, "not calibrated"),
        (depth(10), {"info": camera_info(d=[0.1] * 4, distortion_model="omni")}, "'omni'"),
        (raw(np.zeros((2, 2), np.uint8), "mono8", header=header(10)), {}, "bad depth frame"),
    ],
)
def test_doubtful_depth_is_withheld_with_the_reason(pairer, message, infos, reason):
    vars(pairer).update(infos)
    with pytest.raises(NoDepth, match=reason):
        paired(pairer, 10, message)


def test_the_same_view_at_half_the_size_is_aligned(pairer):
    pairer.depth_info = camera_info(320, 240, 300)
    assert paired(pairer, 10, depth(10, frame_id="/camera"))


def test_k_and_p_stand_in_for_each_other():
    for rectified in (False, True):
        assert intrinsics_of(camera_info(k=[0] * 9), rectified).fx == 600
        assert intrinsics_of(camera_info(p=[0] * 12), rectified).fx == 600


def test_a_rectified_image_uses_p_and_no_distortion():
    info = camera_info(d=[0.2, 0, 0, 0, 0], p=camera_info(focal=550).p)
    raw_image, rectified = intrinsics_of(info), intrinsics_of(info, rectified=True)
    assert (raw_image.fx, raw_image.distortion[0]) == (600, 0.2)
    assert (rectified.fx, rectified.distortion) == (550, ())


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(
            {"width": 640, "height": 480, "intrinsic_matrix": [600, 0, 0, 0, 610, 0, 320, 250, 1]},
            indent="\t",
        ),
        json.dumps({"width": 640, "height": 480, "K": [[600, 0, 320], [0, 610, 250], [0, 0, 1]]}),
        "image_width: 640\r\nimage_height: 480\r\n"
        "camera_matrix: {data: [6e2, 0, 320, 0, 610, 250, 0, 0, 1]}",
        "width: 640\nheight: 480\nk: [600, 0, 320, 0, 610, 250, 0, 0, 1]\n---\n",
    ],
    ids=["open3d", "nested", "camera_calibration", "ros2 topic echo"],
)
def test_calibration_files(tmp_path, text):
    path = tmp_path / ("camera.json" if text[0] == "{" else "camera.yaml")
    path.write_text(text, encoding="utf-8-sig")
    found = read_intrinsics(path)
    assert (found.width, found.height, found.fx, found.fy, found.cx, found.cy) == (
        640,
        480,
        600,
        610,
        320,
        250,
    )


def test_a_calibration_without_a_matrix_names_the_keys(tmp_path):
    (tmp_path / "camera.yaml").write_text("width: 640")
    with pytest.raises(AffordanceError, match="nine numbers under k"):
        read_intrinsics(tmp_path / "camera.yaml")


def test_a_wait_ends_when_the_depth_comes_and_a_dead_stream_is_waited_for_once(pairer):
    def waits_for_late_depth(seconds):
        pairer.expect(colour := depth(seconds))
        late = threading.Timer(0.3, pairer.add, [depth(seconds)])
        late.start()
        pairer.wait(DepthRules(), 30)
        frame = pairer.frame("", colour, np.zeros((480, 640, 3), np.uint8), DepthRules())
        late.join()
        return frame.depth is not None

    assert waits_for_late_depth(10)
    pairer.expect(depth(11))
    pairer.wait(DepthRules(), 0.01)
    assert [waits_for_late_depth(12), waits_for_late_depth(13)] == [False, True]
