"""One bag through the live node and through `predict`."""

import json
import subprocess

import cv2
import numpy as np
import pytest
from mcap.reader import make_reader
from PIL import Image as PilImage
from rclpy.serialization import deserialize_message
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image

from affordance_perception.messages.objects import result_from
from affordance_perception.messages.topics import TOPIC_TYPES
from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import message_class
from affordance_perception.sources.image_messages import stamp_ns
from support.bags import PERIOD_NS, START_NS, image, info, rgbd, storage_file, write_bag
from support.coffee import cup_depth
from tools.harness import Process, probe, start_node, wait_for


@pytest.fixture(scope="module")
def folder(tmp_path_factory, small_coffee):
    folder = tmp_path_factory.mktemp("replay")
    write_bag(
        folder / "in.bag",
        rgbd(
            [np.roll(small_coffee, 4 * step, 1) for step in range(3)], lambda mm: cup_depth(mm // 2)
        ),
        "ros1",
    )
    outputs = "--out", "out", "--record", "results", "--video", "film.mp4", "--frames", "frames"
    subprocess.run(
        ["affordance", "predict", "in.bag", "--model", "fast", *outputs],
        cwd=folder,
        check=True,
    )
    return folder


def recorded(folder):
    with storage_file(folder / "results").open("rb") as file:
        for schema, channel, message in make_reader(file).iter_messages():
            assert (schema.encoding, channel.message_encoding) == ("ros2msg", "cdr")
            yield (
                channel.topic,
                schema,
                deserialize_message(message.data, message_class(schema.name)),
            )


def test_the_live_node_gives_the_labels_and_objects_that_predict_gives(folder):
    with (
        start_node("replay", "model:=fast", "use_sim_time:=true") as node,
        probe("replay") as ros,
    ):
        node.wait_to_say("Active")
        labels, objects = (
            ros.listen(Image, "affordance/labels"),
            ros.listen(AffordanceObjectArray, "affordance/objects"),
        )
        with Process(
            "affordance", "play", folder / "in.bag", "--topic", "/replay/image", "--rate", "0.1"
        ) as play:
            clock = ros.listen(Clock, "/clock")
            assert play.popen.wait(90) == 0, play.log
        wait_for(lambda: labels and stamp_ns(labels[-1]) == START_NS + 2 * PERIOD_NS)
        wait_for(lambda: len(objects) >= len(labels))
        assert len(objects) == 3, (ros.diagnostics(), node.log)

    for message in labels:
        assert (
            bytes(message.data)
            == PilImage.open(folder / f"out/{stamp_ns(message)}.affordance.png").tobytes()
        )
    offline = [message for topic, _, message in recorded(folder) if topic == "/affordance/objects"]
    assert any(part.has_pose for each in objects[0].objects for part in each.parts)
    assert objects == offline
    assert clock[-1].clock.nanosec == 2 * PERIOD_NS + 10**7


def test_a_result_bag_opens_with_the_generated_classes_and_holds_its_definitions(folder):
    messages = list(recorded(folder))
    has_people = (folder / f"out/{START_NS}.people.png").exists()
    names = [name for name in TOPIC_TYPES if name != "people" or has_people]
    assert [topic for topic, _, _ in messages] == [f"/affordance/{name}" for name in names] * 3
    _, schema, first = messages[0]
    assert b"MSG: affordance_perception/AffordancePart" in schema.data
    saved = json.loads((folder / f"out/{START_NS}.json").read_text())
    assert [(o.class_name, list(o.box), o.track_id) for o in result_from(first).objects] == [
        (o["class"], o["box"], o["track_id"]) for o in saved["objects"]
    ]


def test_the_film_and_the_frames_are_written_and_never_replaced(folder, small_coffee):
    film = cv2.VideoCapture(str(folder / "film.mp4"))
    assert (film.get(cv2.CAP_PROP_FRAME_COUNT), film.get(cv2.CAP_PROP_FPS)) == (3, 10)
    assert (np.array(PilImage.open(folder / f"frames/{START_NS}.png")) == small_coffee).all()
    for option in (("--video", "film.mp4"), ("--record", "results")):
        with Process(
            "affordance", "predict", folder / "in.bag", option[0], folder / option[1]
        ) as again:
            assert again.popen.wait(60) == 1
            assert "exists" in again.log


def test_play_names_a_message_that_it_cannot_send_and_plays_on(tmp_path, small_coffee):
    first, second = (image("/cam/image", small_coffee, number) for number in (0, 2))
    bag = write_bag(tmp_path / "a.bag", [first, (first[0] + 1, *first[1:3], None), second], "ros1")
    with probe("torn") as ros, Process("affordance", "play", bag, "--topic", "/torn/image") as play:
        frames = ros.listen(Image, "image")
        assert play.popen.wait(60) == 1
        assert "1 messages could not be decoded" in play.log
        wait_for(lambda: frames and stamp_ns(frames[-1]) == second[0])


def test_play_ends_only_once_the_last_frames_depth_is_delivered(tmp_path):
    bag = write_bag(tmp_path / "a.bag", rgbd([np.zeros((720, 1280, 3), np.uint8)] * 2), "ros1")
    with probe("tail") as ros:
        depths = []
        ros.node.create_subscription(Image, "depth", depths.append, 5)
        ros.node.create_subscription(Image, "image", lambda _: None, 5)
        for _ in range(3):  # a player that left at once would lose it in about half of its runs
            with Process("affordance", "play", bag, "--topic", "/tail/image") as play:
                assert play.popen.wait(60) == 0, play.log
            wait_for(lambda: depths and stamp_ns(depths[-1]) == START_NS + PERIOD_NS, 10)
            depths.clear()


@pytest.mark.parametrize("role", ["camera_info", "depth_camera_info"])
def test_play_keeps_a_rectified_camera_rectified_under_another_name(tmp_path, small_coffee, role):
    calibration = info("/cam/camera_info", 201, 134)
    calibration[3]["d"], calibration[3]["k"] = [-0.3, 0, 0, 0, 0], np.eye(3).ravel()
    records = [calibration, image("/cam/image_rect", small_coffee, 0)]
    records.append((START_NS, "/depth/camera_info", *calibration[2:]))
    bag = write_bag(tmp_path / "bag", [*records, image("/depth/image_rect", cup_depth(800), 0)])
    with probe("renamed") as ros:
        infos = []
        ros.node.create_subscription(CameraInfo, role, infos.append, 5)
        ros.node.create_subscription(Image, "image", lambda _: None, 5)
        with Process("affordance", "play", bag, "--topic", "/renamed/image") as play:
            assert play.popen.wait(60) == 0, play.log
        (found,) = wait_for(lambda: infos)
    assert (found.k[0], list(found.d)) == (200, [])
