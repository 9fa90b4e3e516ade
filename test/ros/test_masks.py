"""The robot's own pixels and those of people, through the node and `predict`."""

import json
import subprocess

import numpy as np
import pytest
from PIL import Image
from sensor_msgs.msg import Image as ImageMessage
from skimage.data import astronaut

from affordance_perception.messages.objects import result_from
from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import image_message
from affordance_perception.sources.image_files import read_image
from affordance_perception.srv import DetectAffordances
from tools.harness import ROOT, probe, start_node, wait_for

TABLE = ROOT / "examples/table/images/0.jpg"
RGB, BOWL = read_image(TABLE), (160, 140)
ROBOT = np.zeros((480, 640), bool)
ROBOT[60:250, 40:240] = True  # over the whole bowl


@pytest.fixture(scope="module")
def mask(tmp_path_factory):
    path = tmp_path_factory.mktemp("robot") / "wrist camera.png"
    Image.fromarray(ROBOT[::2, ::2]).save(path)
    return path


@pytest.fixture(scope="module")
def ros(mask):
    parameters = "runtime:=torch", f"robot_mask:={mask}"
    with start_node("masks", *parameters) as node, probe("masks") as ros:
        node.wait_to_say("Active", 600)
        yield ros


@pytest.fixture
def camera(ros, camera_on):
    camera = camera_on(ros)
    camera.rgb = RGB
    return camera


def test_the_robot_is_left_out_of_every_topic_but_not_of_a_supplied_image(ros, camera, change):
    tracked = ros.listen(AffordanceObjectArray, "affordance/tracked")
    assert "no such file" in change(ros, robot_mask="absent.png").reason
    found = result_from(camera.shoot())
    wait_for(lambda: camera.result_for(camera.send(), tracked).objects)
    for each in (found, result_from(tracked[-1])):
        assert len(each.objects) >= 5
        assert not each.labels[ROBOT].any()
    image = image_message(RGB, ros.header())
    supplied = ros.call(DetectAffordances, "affordance/detect", image=image, timeout=80.0)
    assert result_from(supplied.result).labels[BOWL]


@pytest.mark.parametrize("region", ["", "0,400,120,512"])
def test_people_are_published_for_the_whole_image(ros, camera, change, mask, region):
    people = ros.listen(ImageMessage, "affordance/people")

    def share_of_people(rgb, window):
        camera.rgb = rgb
        message = camera.result_for(camera.send(), people)
        assert (message.encoding, message.height, message.width) == ("mono8", *rgb.shape[:2])
        return (np.reshape(message.data, rgb.shape[:2])[window] == 255).mean()

    try:
        assert change(ros, robot_mask="").successful
        assert share_of_people(RGB, np.s_[:]) == 0
        assert change(ros, region=region).successful
        assert share_of_people(astronaut(), np.s_[80:160, 190:260]) > 0.5  # her face
    finally:
        change(ros, region="", robot_mask=str(mask))


def test_predict_takes_the_mask_too(mask, tmp_path):
    command = "affordance", "predict", TABLE, "--model", "fast", "--runtime", "torch"
    subprocess.run([*command, "--robot-mask", mask, "--out", tmp_path], check=True)
    objects = json.loads((tmp_path / "0.json").read_text())["objects"]
    assert [each["instance"] for each in objects] == list(range(1, len(objects) + 1))
    labels = np.asarray(Image.open(tmp_path / "0.affordance.png"))
    assert (labels[ROBOT].any(), labels.any()) == (False, True)
