"""Two cameras in one process, and a new model for a running one."""

import json
import shutil
import time

import psutil
import pytest
from rcl_interfaces.srv import GetParameters, SetParameters, SetParametersAtomically
from rclpy.parameter import Parameter
from sensor_msgs.msg import Image

from affordance_perception.model.folder import find_model
from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import image_message
from affordance_perception.srv import DetectAffordances
from tools.harness import NODE, probe, start_node, wait_for

FIRST = "fast"
CAMERAS = "--camera", "left", "--camera", "/right", "image=/wrist/color"


@pytest.fixture(scope="module")
def node():
    with start_node(
        "rig", f"model:={FIRST}", "runtime:=torch", program=(NODE, *CAMERAS)
    ) as process:
        wait_for(lambda: process.log.count("Active") == 2 or process.popen.poll() is not None)
        yield process
        assert "Traceback" not in process.log


@pytest.fixture
def ros(node):
    with probe("rig/left") as made:
        yield made


def retrain(folder, cup):
    """A model in which the cup has another name."""
    shutil.copytree(find_model(FIRST), folder, dirs_exist_ok=True)
    spec = folder / "model.json"
    spec.write_text(spec.read_text().replace('"cup"', json.dumps(cup)))
    return str(folder)


def messages(**values):
    return [Parameter(name, value=value).to_parameter_msg() for name, value in values.items()]


def model_of(ros):
    return (
        ros.call(GetParameters, "affordance/get_parameters", names=["model"]).values[0].string_value
    )


def test_each_camera_has_its_own_topics_and_parameters(node, ros, camera_on, change):
    left = camera_on(ros)
    with probe("right") as other:
        results = other.listen(AffordanceObjectArray, "affordance/objects")
        assert change(other, classes="hammer").successful
        header = other.header("wrist")
        other.publisher(Image, "/wrist/color").publish(image_message(left.rgb, header))
        found = left.shoot()
        assert not left.result_for(header, results).objects
        assert (len(results), left.results) == (1, [found])
        assert found.objects[0].class_name == "cup"

        # Only a model that the process does not have yet is tried in a second one.
        assert other.transition("deactivate") and other.transition("cleanup")
        before = psutil.Process(node.popen.pid).cpu_times().children_user
        assert other.transition("configure") and other.transition("activate")
        assert psutil.Process(node.popen.pid).cpu_times().children_user == before


def test_a_model_that_does_not_load_leaves_the_old_one(ros, camera_on, change, tmp_path):
    folder = retrain(tmp_path, "beaker")
    (tmp_path / "weights.safetensors").write_bytes(b"cut off")
    outcome = change(ros, model=folder)
    assert not outcome.successful
    assert f"Keeping the model {FIRST}" in outcome.reason and "cannot load" in outcome.reason
    assert (model_of(ros), camera_on(ros).shoot().objects[0].class_name) == (FIRST, "cup")


def test_results_go_on_while_a_model_loads_and_a_retrained_folder_is_read_again(
    ros, camera_on, change, tmp_path
):
    camera, folder = camera_on(ros), retrain(tmp_path, "beaker")
    call = ros.ask(SetParameters, "affordance/set_parameters", parameters=messages(model=folder))
    wait_for(lambda: ros.diagnostics()["loading_model"] or call.done())
    meanwhile = []
    while not call.done():
        meanwhile.append(camera.shoot().objects[0])
        time.sleep(0.5)
    assert (call.result().results[0].successful, meanwhile[0].class_name) == (True, "cup")
    assert camera.shoot().objects[0].class_name == "beaker"
    assert ros.diagnostics()["model"] == model_of(ros) == folder
    with probe("right") as other:
        assert model_of(other) == FIRST

    waiting = ros.ask(DetectAffordances, "affordance/detect", objects=["beaker"], timeout=600.0)
    assert change(ros, model=retrain(tmp_path, "goblet")).successful
    assert camera.shoot().objects[0].class_name == "goblet"
    assert "unknown object 'beaker'" in wait_for(waiting.result).message

    assert change(ros, classes="goblet").successful
    outcome = change(ros, model=FIRST)
    assert not outcome.successful and "unknown class 'goblet'" in outcome.reason
    assert camera.shoot().objects[0].class_name == "goblet"
    both = messages(model=FIRST, classes="cup")
    service = SetParametersAtomically, "affordance/set_parameters_atomically"
    assert ros.call(*service, parameters=both).result.successful
    assert camera.shoot().objects[0].class_name == "cup"


def test_a_signal_while_a_model_loads_answers_the_change_and_leaves_no_process(node, ros, tmp_path):
    wanted = messages(model=retrain(tmp_path, "beaker"))
    call = ros.ask(SetParameters, "affordance/set_parameters", parameters=wanted)
    (child,) = wait_for(psutil.Process(node.popen.pid).children)
    node.popen.terminate()
    assert (node.popen.wait(60), child.is_running()) == (0, False)
    (outcome,) = wait_for(call.result, 10).results
    assert (outcome.successful, "shutting down" in outcome.reason) == (False, True)


def test_two_cameras_in_one_namespace_are_refused():
    with start_node("rig", program=(NODE, "--camera", "a", "--camera", "/rig/a")) as node:
        assert node.popen.wait(90) == 1
        assert "a namespace of its own" in node.log
