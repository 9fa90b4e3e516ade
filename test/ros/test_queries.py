"""Text queries and pointing, through a node with the real image-text model."""

import time
from array import array

import pytest
from sensor_msgs.msg import CameraInfo, CompressedImage

from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import camera_info_message, image_message
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.sources.image_files import read_image
from affordance_perception.srv import DetectAffordances, PlanGrasps
from tools.harness import ROOT, probe, start_node, wait_for

TABLE = ROOT / "examples/table"
DETECT, PLAN = (DetectAffordances, "affordance/detect"), (PlanGrasps, "affordance/plan_grasps")


class Table:
    def __init__(self, ros):
        self.ros, self.results = ros, ros.listen(AffordanceObjectArray, "affordance/objects")
        self.topics = [ros.publisher(CompressedImage, name) for name in ("depth", "image")]
        self.info = ros.publisher(CameraInfo, "camera_info")

    def shoot(self):
        header = self.ros.header()
        self.info.publish(camera_info_message(read_intrinsics(TABLE / "camera.json"), header))
        for publisher, file in zip(self.topics, ("depth/0.png", "images/0.jpg"), strict=True):
            data = array("B", (TABLE / file).read_bytes())
            publisher.publish(CompressedImage(header=header, format=file[-3:], data=data))
        return wait_for(lambda: [each for each in list(self.results) if each.header == header])[0]

    def answer(self, service, **fields):
        call = self.ros.ask(*service, timeout=80.0, **fields)
        while not call.done():
            time.sleep(0.1)
            self.shoot()
        return call.result()


def names(result):
    return [each.class_name for each in result.objects]


@pytest.fixture(scope="module")
def table():
    with start_node("words", "model:=fast", "open_vocabulary:=true") as node, probe("words") as ros:
        node.wait_to_say("Active", 600)
        yield Table(ros)


def test_a_phrase_gives_grasps_on_its_object_and_the_scene_keeps_the_others(table):
    response = table.answer(PLAN, objects=["the black mug"])
    assert (response.success, names(response.result)) == (True, ["cup"])
    assert list(response.pick_order) == [response.result.objects[0].instance]
    assert len(response.scene.objects) == 7


def test_a_phrase_that_fits_nothing_gives_nothing(table):
    response = table.answer(DETECT, objects=["red mug"])
    assert (response.success, names(response.result)) == (True, [])


def test_a_supplied_image_takes_phrases_too(table):
    image = image_message(read_image(TABLE / "images/0.jpg"), table.ros.header())
    response = table.ros.call(*DETECT, objects=["white bowl"], image=image, timeout=80.0)
    assert names(response.result) == ["bowl"]


def test_the_classes_parameter_takes_a_phrase(table, change):
    assert change(table.ros, classes="white bowl, knife").successful
    try:
        wait_for(lambda: sorted(names(table.shoot())) == ["bowl", "knife"])
    finally:
        change(table.ros, classes="")
    assert "unconfigured" in change(table.ros, open_vocabulary=False).reason


def test_a_request_may_point(table):
    assert names(table.answer(DETECT, pixel=[140, 160]).result) == ["bowl"]
    assert names(table.answer(DETECT, box=[260, 330, 520, 440]).result) == ["knife"]
    (hammer,) = (each for each in table.shoot().objects if each.class_name == "hammer")
    assert names(table.answer(PLAN, track_ids=[hammer.track_id]).result) == ["hammer"]
    assert "outside the 640x480 image" in table.answer(DETECT, pixel=[640, 0]).message


@pytest.mark.parametrize("region", ["", "20,20,620,470"])
def test_pointing_finds_an_object_that_was_not_detected(table, change, region):
    assert change(table.ros, score_threshold=1.0, region=region).successful
    try:
        assert not table.shoot().objects
        response = table.answer(PLAN, pixel=[430, 372])
        (knife,), (planned,) = response.result.objects, response.grasps.objects
        assert {part.affordance for part in knife.parts if part.has_pose} == {"cut", "grasp"}
        assert planned.grasps[0].affordance == "grasp"
        assert knife.instance in [each.instance for each in response.scene.objects]
        assert names(table.answer(DETECT, box=[260, 330, 520, 440]).result) == ["knife"]
        assert names(table.answer(DETECT, pixel=[60, 440]).result) == []  # the bare table
    finally:
        change(table.ros, score_threshold=0.0, region="")
