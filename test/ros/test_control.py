"""The service and the parameters."""

import time

import numpy as np
import pytest
from rcl_interfaces.srv import DescribeParameters
from rclpy.qos import QoSProfile
from sensor_msgs.msg import Image
from tf2_msgs.msg import TFMessage

from affordance_perception.ros.conversion import image_message
from affordance_perception.sources.image_messages import stamp_ns
from affordance_perception.srv import DetectAffordances
from tools.harness import probe, start_node, wait_for

DETECT = DetectAffordances, "affordance/detect"


@pytest.fixture(scope="module")
def node():
    with start_node("control", "model:=fast", "score_treshold:=0.5") as process:
        process.wait_to_say("Active")
        yield process


@pytest.fixture
def ros(node, change):
    with probe("control") as made:
        yield made
        change(made, on_demand=False, classes="", region="", score_threshold=0.0, publish_tf=False)


def test_on_demand_computes_only_for_a_request_and_from_a_newer_frame(ros, camera_on, change):
    assert change(ros, on_demand=True).successful
    camera = camera_on(ros)
    before = camera.send()
    call = ros.ask(*DETECT, objects=["Cup"], affordances=["contain"], timeout=60.0)
    time.sleep(0.5)
    camera.colour.publish(image_message(camera.rgb, before))  # taken before, delivered after
    time.sleep(1)
    assert (call.done(), camera.results) == (False, [])

    after = camera.send("camera")
    response = wait_for(call.result)
    assert (response.success, response.result.header) == (True, after)
    cup = response.result.objects[0]  # its saucer may be taken for a second cup
    assert {part.affordance for part in cup.parts} == {"contain"}
    assert set(cup.mask) == {0, response.result.affordances.index("contain")}


def test_a_supplied_image_is_answered_and_not_published(ros, camera_on):
    camera = camera_on(ros)
    image = image_message(camera.rgb, ros.header("elsewhere"))
    response = ros.call(*DETECT, image=image, objects=["cup"], timeout=60.0)
    assert (response.success, response.message) == (True, "2D only: no depth has arrived")
    assert response.result.header == image.header
    assert {each.class_name for each in response.result.objects} == {"cup"}
    assert stamp_ns(camera.shoot()) == stamp_ns(*camera.results)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"objects": ["yak"]}, "unknown object 'yak'; this model has: bowl, tvm"),
        ({"affordances": ["hold"]}, "unknown affordance 'hold'; this model has: contain"),
        ({"timeout": 0.3}, "timed out after 0.3 s: No frames on /control/image"),
        ({"timeout": float("nan")}, "the timeout must be"),
        ({"image": Image(width=2, height=2, encoding="rgb8")}, "step is 0"),
    ],
)
def test_a_request_fails_with_its_reason(ros, fields, reason):
    response = ros.call(*DETECT, **fields)
    assert not response.success
    assert reason in response.message


def test_a_camera_on_another_clock_is_never_taken_for_new(ros, camera_on):
    camera, call = camera_on(ros), ros.ask(*DETECT, timeout=1.5)
    while not call.done():
        header = ros.header()
        header.stamp.sec -= 100
        camera.colour.publish(image_message(camera.rgb, header))
        time.sleep(0.2)
    assert "behind the node's clock" in call.result().message


def test_a_leading_camera_clock_does_not_pass_an_old_frame_off_as_new(ros, camera_on, change):
    assert change(ros, on_demand=True).successful
    camera = camera_on(ros)

    def taken_now():
        header = ros.header()
        header.stamp.sec += 30
        return image_message(camera.rgb, header)

    before, call = taken_now(), ros.ask(*DETECT, timeout=60.0)
    asked_ns = stamp_ns(taken_now())
    time.sleep(0.5)
    camera.colour.publish(before)
    while not call.done():
        time.sleep(0.5)
        camera.colour.publish(taken_now())
    assert call.result().success
    assert stamp_ns(call.result().result) > asked_ns
    assert ros.transition("deactivate") and ros.transition("activate")  # forgets that clock


def answered(calls, camera):
    def have_ended():
        camera.send()
        time.sleep(0.3)
        return all(call.done() for call in calls)

    wait_for(have_ended)
    return [call.result() for call in calls]


def test_64_callers_at_once_each_get_an_answer(ros, camera_on):
    # Each client gets all 64 answers, and on a busy machine one executor cannot keep up with them.
    clients = [ros.node.create_client(*DETECT, qos_profile=QoSProfile(depth=64)) for _ in range(64)]
    camera = camera_on(ros)
    wait_for(lambda: all(client.service_is_ready() for client in clients))
    time.sleep(1)
    calls = [client.call_async(DetectAffordances.Request(timeout=60.0)) for client in clients]
    assert [response.success for response in answered(calls, camera)] == [True] * 64


def test_one_caller_gets_64_answers_and_a_refusal_for_each_call_beyond(ros, camera_on):
    camera, calls = camera_on(ros), [ros.ask(*DETECT, timeout=60.0) for _ in range(100)]
    wait_for(lambda: sum(call.done() for call in calls) == 36)
    messages = [each.message for each in answered(calls, camera) if not each.success]
    assert messages == ["64 requests are already waiting"] * 36


def test_between_requests_a_track_holds_only_while_the_view_does(ros, camera_on, change):
    assert change(ros, on_demand=True).successful
    camera, ids = camera_on(ros), []
    for shift in (0, 0, 20):
        camera.rgb = np.roll(camera.rgb, shift, 1)
        (response,) = answered([ros.ask(*DETECT, objects=["cup"], timeout=60.0)], camera)
        ids.append(response.result.objects[0].track_id)
    # A busy machine may take longer between two requests than any track lasts.
    assert ids[2] > ids[1] >= ids[0] > 0


def test_a_region_is_looked_at_and_one_off_the_image_is_an_error(ros, camera_on, change):
    camera = camera_on(ros)
    whole = camera.shoot().objects[0].box
    camera.rgb = np.pad(camera.rgb, ((300, 50), (500, 0), (0, 0)))
    assert change(ros, region=[500, 300, 701, 434]).successful
    found = camera.shoot()
    box = found.objects[0].box
    assert (found.width, box.x_offset, box.y_offset) == (
        701,
        whole.x_offset + 500,
        whole.y_offset + 300,
    )

    assert change(ros, region="0,0,900,400").successful
    (response,) = answered([ros.ask(*DETECT, timeout=2.0)], camera)
    assert not response.success
    assert "region 0,0,900,400 reaches outside the 701x484" in response.message


def test_parameters_apply_at_run_time(ros, camera_on, change):
    camera = camera_on(ros)
    assert change(ros, classes=["hammer"]).successful
    assert not camera.shoot().objects
    assert change(ros, classes="hammer, cup").successful
    assert {each.class_name for each in camera.shoot().objects} == {"cup"}
    assert change(ros, score_threshold=1.0).successful
    assert not camera.shoot().objects
    assert change(ros, priority=["cut", "grasp"]).successful


def test_faulty_parameters_are_refused_and_change_nothing(ros, camera_on, change):
    for values, reason in [
        ({"classes": ["yak"]}, "this model has"),
        ({"priority": "grab"}, "this model has"),
        ({"priority": 3}, "list of names"),
        ({"score_threshold": 1.5}, "out of range"),
        ({"score_threshold": float("nan")}, ""),
        ({"depth_tolerance": float("nan")}, ""),
        ({"region": "10,10,5,20"}, "x0 < x1"),
        ({"model": "other"}, "Keeping the model fast: no model 'other'"),
        ({"runtime": "torch"}, "unconfigured"),
    ]:
        outcome = change(ros, **values)
        assert not outcome.successful
        assert reason in outcome.reason
    assert camera_on(ros).shoot().objects


def test_parameters_are_described_and_a_misspelt_one_is_named(node, ros):
    (found,) = ros.call(
        DescribeParameters, "affordance/describe_parameters", names=["score_threshold"]
    ).descriptors
    assert ("score" in found.description, found.floating_point_range[0].to_value) == (True, 1.0)
    assert "Unknown parameters, ignored: score_treshold" in node.log


def test_tf_frames_carry_the_images_stamp(ros, camera_on, change):
    assert change(ros, publish_tf=True).successful
    camera, frames = camera_on(ros), ros.listen(TFMessage, "/tf")
    found = camera.shoot("camera")
    cup = next(each for each in found.objects if each.class_name == "cup")
    by_name = {each.child_frame_id: each for each in wait_for(lambda: frames)[0].transforms}
    part = next(part for part in cup.parts if part.has_pose)
    name = f"control_affordance_cup_{(cup.track_id - 1) % 64 + 1}_{part.affordance}"
    frame = by_name[name.replace("-", "_")]
    assert (frame.header, frame.transform.rotation) == (found.header, part.pose.orientation)
    assert frame.transform.translation.z == pytest.approx(0.8)
    assert len(by_name) == sum(part.has_pose for each in found.objects for part in each.parts)
