import time

import cv2
import numpy as np
import pytest
from PIL import Image as PilImage
from sensor_msgs.msg import CompressedImage, Image, PointCloud2
from vision_msgs.msg import Detection2DArray
from visualization_msgs.msg import Marker, MarkerArray

from affordance_perception.inference import Detector
from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import image_message
from affordance_perception.sources.image_messages import decode_colour, stamp_ns
from support.coffee import cup_depth
from tools.harness import ROOT, Process, probe, start_node, wait_for


@pytest.fixture(scope="module")
def node():
    with start_node("topics", "model:=fast") as process:
        process.wait_to_say("Active")
        yield process
        assert process.popen.poll() is None
        assert "Traceback" not in process.log


@pytest.fixture
def ros(node):
    with probe("topics") as made:
        yield made


def test_silence_is_explained_with_the_topics_that_exist(node, ros):
    ros.node.create_publisher(Image, "/other/image_raw", 1)
    node.wait_to_say("Image topics that do exist: /other/image_raw")
    assert "No frames on /topics/image. Its publishers: none" in node.log


def test_every_output_has_the_source_header_and_the_detectors_result(ros, camera_on):
    detector = Detector.load("fast")  # in this machine's precision, as the node
    camera = camera_on(ros)
    images = [
        ros.listen(Image, f"affordance/{name}") for name in ("labels", "instances", "overlay")
    ]
    header = camera.send()
    found, expected = camera.result_for(header), detector(camera.rgb)
    labels, instances, overlay = (camera.result_for(header, each) for each in images)

    assert [each.encoding for each in (labels, instances, overlay)] == ["mono8", "mono16", "rgb8"]
    assert (found.width, found.height, tuple(found.affordances)) == (201, 134, expected.affordances)
    assert "cup" in [each.class_name for each in found.objects]
    assert bytes(labels.data) == expected.labels.tobytes()
    assert bytes(instances.data) == expected.instances.tobytes()
    assert (decode_colour(overlay) != camera.rgb).any()
    for message, each in zip(found.objects, expected.objects, strict=True):
        box = message.box
        assert (
            box.x_offset,
            box.y_offset,
            box.x_offset + box.width,
            box.y_offset + box.height,
        ) == each.box
        assert bytes(message.mask) == each.mask.tobytes()
        assert not any(part.has_pose for part in message.parts)


def test_an_empty_frame_gets_an_empty_message(ros, camera_on):
    camera = camera_on(ros)
    camera.rgb = np.zeros((48, 64, 3), np.uint8)
    assert list(camera.shoot().objects) == []


def test_depth_gives_poses_a_cloud_and_markers_only_while_it_is_aligned(node, ros, camera_on):
    camera = camera_on(ros)
    clouds, markers = (
        ros.listen(PointCloud2, "affordance/cloud"),
        ros.listen(MarkerArray, "affordance/markers"),
    )
    found = camera.shoot("camera")
    parts = [part for each in found.objects for part in each.parts if part.has_pose]
    assert parts
    assert [part.pose.position.z for part in parts] == pytest.approx([0.8] * len(parts))
    cloud = camera.result_for(found.header, clouds)
    assert {field.name for field in cloud.fields} == {
        "x",
        "y",
        "z",
        "rgb",
        "affordance",
        "instance",
    }
    depths = np.frombuffer(cloud.data, np.float32)[2 :: cloud.point_step // 4]
    assert np.nan_to_num(depths) == pytest.approx(cup_depth(800).ravel() / 1000)
    first, *drawn = wait_for(lambda: markers)[-1].markers
    assert (first.action, [each.ns for each in drawn].count("axes")) == (
        Marker.DELETEALL,
        len(parts),
    )

    for later in (camera.shoot("depth_camera"), camera.shoot()):
        assert [each.track_id for each in later.objects] == [
            each.track_id for each in found.objects
        ]
        assert not any(part.has_pose for each in later.objects for part in each.parts)
    node.wait_to_say("2D only: depth is not aligned")


def test_a_fast_camera_is_answered_from_its_newest_frame(ros, camera_on):
    camera = camera_on(ros)
    for _ in range(60):
        last = camera.send()
        time.sleep(0.003)
    camera.result_for(last)
    stamps = [stamp_ns(each) for each in camera.results]
    assert stamps == sorted(set(stamps))
    assert len(stamps) < 30


def test_bad_frames_are_counted_named_once_and_survived(node, ros, camera_on):
    camera = camera_on(ros)
    for _ in range(3):
        camera.colour.publish(Image(width=4, height=4, step=12, encoding="rgb8"))
        time.sleep(0.2)
    report = ros.diagnostics()
    assert (report["bad_frames"], report["level"], report["device"] in ("cpu", "cuda")) == (
        "3",
        1,
        True,
    )
    assert camera.shoot().objects
    assert len(camera.results) == node.log.count("data has 0 bytes") == 1


def test_an_encoding_without_colours_is_mentioned_once(node, ros, camera_on):
    camera = camera_on(ros)
    for _ in range(2):
        message = image_message(camera.rgb[..., ::-1], ros.header())
        message.encoding = "8UC3"
        camera.colour.publish(message)
        assert camera.result_for(message.header).objects
    assert node.log.count("taking it as bgr8") == 1


def test_it_follows_a_camera_that_restarts_with_another_reliability_and_type(node, small_coffee):
    jpeg = cv2.imencode(".jpg", small_coffee[..., ::-1])[1].tobytes()
    for kind, reliable in ((Image, False), (CompressedImage, True), (Image, True)):
        with probe("topics") as ros:
            results = ros.listen(AffordanceObjectArray, "affordance/objects")
            camera = ros.publisher(kind, "image", reliable)

            def follows(ros=ros, camera=camera):
                offers = ros.node.get_subscriptions_info_by_topic("/topics/image")
                return [each.qos_profile.reliability for each in offers] == [
                    camera.qos_profile.reliability
                ]

            wait_for(follows)
            while not results:
                header = ros.header()
                raw = image_message(small_coffee, header)
                camera.publish(
                    raw if kind is Image else kind(header=header, format="jpeg", data=jpeg)
                )
                time.sleep(0.3)
            assert "cup" in [each.class_name for each in results[0].objects]


def test_play_delivers_a_single_image_and_exits(ros, small_coffee, tmp_path):
    PilImage.fromarray(small_coffee).save(tmp_path / "cup.png")
    results = ros.listen(AffordanceObjectArray, "affordance/objects")
    with Process(
        "affordance", "play", tmp_path, "--topic", "/topics/image", "--frame-id", "eye"
    ) as play:
        assert play.popen.wait(60) == 0
    assert wait_for(lambda: [each for each in results if each.header.frame_id == "eye"])[0].objects


def test_vision_msgs_detections(ros, camera_on):
    camera, detections = camera_on(ros), ros.listen(Detection2DArray, "affordance/detections")
    found = camera.shoot()
    first, detection = found.objects[0], camera.result_for(found.header, detections).detections[0]
    assert (detection.id, detection.results[0].hypothesis.class_id) == (
        str(first.track_id),
        first.class_name,
    )
    assert detection.bbox.center.position.x == first.box.x_offset + first.box.width / 2


def test_play_of_rgbd_leaves_no_frame_without_poses(ros):
    table, results = (
        ROOT / "examples/table",
        ros.listen(AffordanceObjectArray, "affordance/objects"),
    )
    depth = "--depth", table / "depth", "--intrinsics", table / "camera.json"
    camera = "--topic", "/topics/image", "--frame-id", "played", "--loop"
    with Process("affordance", "play", table / "images", *depth, *camera):
        wait_for(lambda: len(results) >= 6)
        played = results[:6]
    assert all(any(p.has_pose for each in result.objects for p in each.parts) for result in played)
    assert ros.transition("deactivate") and ros.transition("activate")  # forgets that camera
