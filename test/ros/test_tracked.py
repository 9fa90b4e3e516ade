"""``~/tracked``, and what a still scene costs."""

import itertools
import time

import cv2
import numpy as np
import pytest
from sensor_msgs.msg import CameraInfo, Image

from affordance_perception.messages.objects import result_from
from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import camera_info_message, image_message
from affordance_perception.sources.image_messages import stamp_ns
from affordance_perception.srv import DetectAffordances
from affordance_perception.structures.transform import Transform
from support.coffee import cup_depth
from support.coffee_lens import LENS
from tools.harness import probe, start_node, wait_for


@pytest.fixture(scope="module")
def node():
    with start_node("follow", "model:=fast", "runtime:=torch") as process:
        process.wait_to_say("Active")
        yield process
        assert "failed on a frame" not in process.log


@pytest.fixture
def ros(node, change):
    with probe("follow") as made:
        yield made
        change(made, target_frame="", classes="", on_demand=False)
        assert made.transition("deactivate") and made.transition("activate")


class Panning:
    """Sends the cup, moved to the right, with depth."""

    def __init__(self, ros, camera):
        self.ros, self.camera = ros, camera
        self.depth = ros.publisher(Image, "depth")
        self.info = ros.publisher(CameraInfo, "camera_info")

    def send(self, shift=0, millimetres=800, rgb=None):
        header, rgb = self.ros.header(), self.camera.rgb if rgb is None else rgb
        self.info.publish(camera_info_message(LENS, header))
        self.depth.publish(image_message(np.roll(cup_depth(millimetres), shift, 1), header))
        time.sleep(0.1)  # on a busy machine, the image would overtake its depth
        self.camera.colour.publish(image_message(np.roll(rgb, shift, 1), header))
        return header

    def shoot(self, messages, *shown, **named):
        stamp = self.send(*shown, **named).stamp
        return wait_for(lambda: [each for each in list(messages) if each.header.stamp == stamp])[0]


def position(message):
    point = next(part for part in message.objects[0].parts if part.has_pose).pose.position
    return np.array([point.x, point.y, point.z])


def is_moved(detected, tracked, pixels):
    wanted, given = np.roll(result_from(detected).labels, pixels, 1), result_from(tracked).labels
    metres = position(tracked)[0] - position(detected)[0]
    is_placed = metres == pytest.approx(pixels * 0.8 / LENS.fx, abs=0.004)
    return is_placed and (wanted == given)[(wanted | given) > 0].mean() > 0.9


def first_with_a_pose(panning, tracked):
    def attempt():
        found = panning.shoot(tracked)
        return any(part.has_pose for each in found.objects for part in each.parts) and found

    return wait_for(attempt)


def test_every_frame_gets_the_objects_where_they_are_now(ros, camera_on):
    panning = Panning(ros, camera_on(ros))
    detected = panning.shoot(panning.camera.results)
    assert ros.diagnostics()["tracked_frames"] == "0"
    tracked = ros.listen(AffordanceObjectArray, "affordance/tracked")
    first, labels = first_with_a_pose(panning, tracked), result_from(detected).labels
    assert first.objects[0].track_id == detected.objects[0].track_id
    np.testing.assert_array_equal(result_from(first).labels, labels)

    shifts = {stamp_ns(first): 0}
    for shift in range(3, 19, 3):
        found = panning.shoot(tracked, shift, 800 - shift)
        shifts[stamp_ns(found)] = shift
        assert position(found)[2] == pytest.approx(0.8 - shift / 1000, abs=1e-4)
        # The network's masks vary as the cup moves, and any earlier one may have been carried.
        assert any(
            is_moved(each, found, shift - shifts.get(stamp_ns(each), 0))
            for each in list(panning.camera.results)
        )
    assert not panning.shoot(tracked, rgb=np.zeros_like(panning.camera.rgb)).objects


def test_it_keeps_to_the_target_frame_the_classes_and_on_demand(ros, camera_on, change):
    assert change(ros, target_frame="base").successful
    panning = Panning(ros, camera_on(ros))
    tracked = ros.listen(AffordanceObjectArray, "affordance/tracked")
    ros.broadcast("base", "camera", Transform((0, 0, 2)))
    found = first_with_a_pose(panning, tracked)
    assert (found.header.frame_id, position(found)[2]) == ("base", pytest.approx(2.8))

    assert change(ros, target_frame="nowhere").successful
    (cup, *_) = panning.shoot(tracked).objects
    assert not any(part.has_pose for part in cup.parts)
    assert change(ros, classes="hammer").successful
    assert not panning.shoot(tracked).objects

    assert change(ros, on_demand=True).successful
    count = len(tracked)
    panning.send()
    time.sleep(1)
    assert len(tracked) == count


def test_a_still_frame_spares_the_network_and_has_its_own_depth(ros, camera_on):
    panning = Panning(ros, camera_on(ros))
    results, ranges = panning.camera.results, itertools.count(700, 5)

    def still_frames():
        return int(ros.diagnostics()["still_frames"])

    def shoot_a_few():
        for millimetres in itertools.islice(ranges, 3):
            assert position(panning.shoot(results, 0, millimetres))[2] == pytest.approx(
                millimetres / 1000
            )
        return still_frames()

    wait_for(shoot_a_few)
    panning.shoot(results)
    count = still_frames()

    call = ros.ask(DetectAffordances, "affordance/detect", timeout=60.0)
    time.sleep(1)
    assert panning.shoot(results).header == wait_for(call.result).result.header
    speck = cv2.circle(panning.camera.rgb.copy(), (20, 110), 2, (255, 255, 255), -1)
    panning.shoot(results, rgb=speck)
    assert still_frames() == count


def test_a_slow_drift_is_noticed(ros, camera_on):
    camera = camera_on(ros)
    image = camera.rgb
    for step in range(8):  # each step alone is within a camera's noise
        camera.rgb = cv2.add(image, (3 * step,) * 4)
        camera.shoot()
    report = ros.diagnostics()
    assert int(report["published_frames"]) - int(report["still_frames"]) >= 3
