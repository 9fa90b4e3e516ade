"""The service and the parameters."""

import time
from importlib.util import find_spec

import pytest
from rcl_interfaces.srv import DescribeParameters, SetParameters
from rclpy.parameter import Parameter
from sensor_msgs.msg import Image

from affordance_perception.ros.conversion import image_message
from affordance_perception.sources.image_messages import stamp_ns
from affordance_perception.srv import DetectAffordances
from tools.harness import probe, start_node, wait_for

DETECT = DetectAffordances, "affordance/detect"


@pytest.fixture(scope="module")
def node():
    with start_node("control", "score_treshold:=0.5") as process:
        process.wait_to_say("Active")
        yield process


def change(ros, **values):
    parameters = [Parameter(name, value=value).to_parameter_msg() for name, value in values.items()]
    return ros.call(SetParameters, "affordance/set_parameters", parameters=parameters).results[0]


@pytest.fixture
def ros(node):
    with probe("control") as made:
        yield made
        change(made, on_demand=False, classes="", score_threshold=0.0, publish_tf=False)


def test_on_demand_computes_only_for_a_request_and_from_a_newer_frame(ros, camera_on):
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
    (cup,) = response.result.objects
    assert {part.affordance for part in cup.parts} == {"contain"}
    assert set(cup.mask) == {0, response.result.affordances.index("contain")}


def test_a_supplied_image_is_answered_and_not_published(ros, camera_on):
    camera = camera_on(ros)
    image = image_message(camera.rgb, ros.header("elsewhere"))
    response = ros.call(*DETECT, image=image, objects=["cup"], timeout=60.0)
    assert (response.success, response.message) == (True, "2D only: no depth has arrived")
    assert (response.result.header, len(response.result.objects)) == (image.header, 1)
    assert stamp_ns(camera.shoot()) == stamp_ns(*camera.results)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"objects": ["mug"]}, "unknown object 'mug'; this model has: bowl, tvm"),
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


def test_parameters_apply_at_run_time(ros, camera_on):
    camera = camera_on(ros)
    assert change(ros, classes=["hammer"]).successful
    assert not camera.shoot().objects
    assert change(ros, classes="hammer, cup").successful
    assert [each.class_name for each in camera.shoot().objects] == ["cup"]
    assert change(ros, score_threshold=1.0).successful
    assert not camera.shoot().objects
    assert change(ros, priority=["cut", "grasp"]).successful


def test_faulty_parameters_are_refused_and_change_nothing(ros, camera_on):
    for values, reason in [
        ({"classes": ["mug"]}, "this model has"),
        ({"priority": "grab"}, "this model has"),
        ({"priority": 3}, "list of names"),
        ({"score_threshold": 1.5}, "out of range"),
        ({"score_threshold": float("nan")}, ""),
        ({"depth_tolerance": float("nan")}, ""),
        ({"model": "other"}, "unconfigured"),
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


def test_tf_frames_need_tf2_msgs_and_carry_the_images_stamp(ros, camera_on):
    outcome = change(ros, publish_tf=True)
    if not find_spec("tf2_msgs"):
        assert (outcome.successful, "tf2_msgs" in outcome.reason) == (False, True)
        return
    from tf2_msgs.msg import TFMessage

    camera, frames = camera_on(ros), ros.listen(TFMessage, "/tf")
    found = camera.shoot("camera")
    (cup,) = [each for each in found.objects if each.class_name == "cup"]
    by_name = {each.child_frame_id: each for each in wait_for(lambda: frames)[0].transforms}
    frame = by_name[f"control_affordance_cup_{cup.track_id}_w_grasp"]
    assert (frame.header, frame.transform.translation.z) == (found.header, pytest.approx(0.8))
