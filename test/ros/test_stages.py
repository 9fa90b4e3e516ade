"""The two overlapping stages of a frame, and ``~/tracked`` behind a quick or a slow network."""

import sys
import time

import numpy as np
import pytest

from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.detection_pace import DetectionPace
from affordance_perception.sources.image_messages import stamp_ns
from affordance_perception.srv import DetectAffordances
from tools.harness import probe, start_node, wait_for

# The network runs once for each image. Files in a folder hold a step up for as long as they exist.
INSTRUMENTED = """
import pathlib, sys, time
from affordance_perception.inference import Detector
from affordance_perception.pipeline import Pipeline
from affordance_perception.propagation.propagator import Propagator
from affordance_perception.ros.main import main

folder, detect, results = pathlib.Path(sys.argv.pop(1)), Detector.__call__, {}

def cached(self, rgb):
    if rgb.tobytes() not in results:
        results[rgb.tobytes()] = detect(self, rgb)
    return results[rgb.tobytes()]

def gated(name, step):
    def call(*arguments):
        print(f"<{name}>", flush=True)
        while (folder / name).exists():
            time.sleep(0.01)
        return step(*arguments)
    return call

Detector.__call__ = gated("detect", cached)
Pipeline.locate_in_steps = gated("locate", Pipeline.locate_in_steps)
Propagator.follow = gated("flow", Propagator.follow)
main()
"""


@pytest.fixture(scope="module")
def gates(tmp_path_factory):
    return tmp_path_factory.mktemp("gates")


@pytest.fixture(scope="module")
def node(gates):
    program = sys.executable, "-c", INSTRUMENTED, gates
    with start_node("stages", "model:=fast", program=program) as process:
        process.wait_to_say("Active")
        yield process
        assert "failed on a frame" not in process.log


@pytest.fixture
def ros(node, gates, change):
    with probe("stages") as made:
        yield made
        for gate in gates.iterdir():
            gate.unlink()
        change(made, on_demand=False)
        assert made.transition("deactivate") and made.transition("activate")


def send(camera, rgb, shift):
    camera.rgb = np.roll(rgb, shift, 1)
    return camera.send()


def test_the_network_runs_on_while_a_frame_is_located_and_the_newest_result_is_next(
    node, gates, ros, camera_on, small_coffee
):
    camera, headers, before = camera_on(ros), [], node.log.count("<detect>")
    (gates / "locate").touch()
    for count in range(1, 5):
        headers.append(send(camera, small_coffee, 4 * count))
        wait_for(lambda count=count: node.log.count("<detect>") == before + count)
    assert not camera.results
    (gates / "locate").unlink()
    camera.result_for(headers[-1])
    published = [each.header for each in camera.results]
    assert published in ([headers[0], headers[3]], [headers[0], *headers[2:]])


def test_on_demand_runs_the_network_once_for_a_request(node, gates, ros, camera_on, change):
    assert change(ros, on_demand=True).successful
    camera, before = camera_on(ros), node.log.count("<detect>")
    (gates / "locate").touch()
    call = ros.ask(DetectAffordances, "affordance/detect", timeout=60.0)
    for _ in range(8):
        time.sleep(0.2)
        camera.send()
    (gates / "locate").unlink()
    assert wait_for(call.result).success
    time.sleep(0.5)
    assert (node.log.count("<detect>") - before, len(camera.results)) == (1, 1)


def test_tracked_is_the_detection_while_that_keeps_up_and_is_carried_when_it_stalls(
    node, gates, ros, camera_on, small_coffee
):
    camera, tracked = camera_on(ros), ros.listen(AffordanceObjectArray, "affordance/tracked")

    def four_frames_need_no_flow():
        before, pairs = node.log.count("<flow>"), []
        for shift in (0, 4, 0, 4):
            time.sleep(0.1)
            header = send(camera, small_coffee, shift)
            pairs.append((camera.result_for(header), camera.result_for(header, tracked)))
        return node.log.count("<flow>") == before and pairs

    pairs = wait_for(four_frames_need_no_flow)
    assert all(detected.objects and detected == relayed for detected, relayed in pairs)

    (gates / "detect").touch()
    last = pairs[-1][0].objects[0]
    for shift in (7, 10):
        header = send(camera, small_coffee, shift)
        cup = camera.result_for(header, tracked).objects[0]
        assert cup.track_id == last.track_id
        assert cup.box.x_offset == pytest.approx(last.box.x_offset + shift - 4, abs=1)
    (gates / "detect").unlink()
    camera.result_for(header)
    camera.result_for(send(camera, small_coffee, 4), tracked)
    stamps = list(map(stamp_ns, tracked))
    assert stamps == sorted(set(stamps))


@pytest.mark.parametrize(
    ("rate_hz", "detecting_ms", "locating_ms", "keeps_up"),
    [
        (30, 4, 15, True),
        (30, 20, 20, True),  # the stages overlap
        (60, 4, 20, False),
        (30, 40, 1, False),
        (1, 200, 10, False),  # every frame is detected, but late
    ],
)
def test_detection_keeps_up_if_it_is_as_frequent_as_the_camera_and_prompt(
    rate_hz, detecting_ms, locating_ms, keeps_up
):
    pace = DetectionPace()
    for number in range(12):
        pace.note_frame(number / rate_hz)
        pace.note_detection(detecting_ms / 1000, locating_ms / 1000, locating_ms / 1000)
    assert pace.keeps_up == keeps_up
    pace.note_detection(1.0, 1.0, 1.0)  # one slow frame changes nothing
    assert pace.keeps_up == keeps_up


@pytest.mark.parametrize(("without_flow_s", "least", "most"), [(0.015, 0.98, 1), (0.06, 0, 0.1)])
def test_optical_flow_stops_if_it_alone_is_what_slows_detection_down(without_flow_s, least, most):
    pace, history = DetectionPace(), []
    for number in range(600):
        pace.note_frame(number / 30)
        pace.note_detection(0.004, without_flow_s if pace.keeps_up else 0.06, 0.015)
        history.append(pace.keeps_up)
    assert least <= np.mean(history) <= most
