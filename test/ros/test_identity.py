"""Track ids from a node with a wrist camera that sees the example table."""

import json
from array import array

import cv2
import numpy as np
from rclpy.time import Time
from sensor_msgs.msg import CameraInfo, CompressedImage

from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import camera_info_message
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.sources.image_files import read_image
from affordance_perception.structures.transform import Transform
from tools.harness import ROOT, probe, start_node, wait_for

TABLE = ROOT / "examples/table"
HOME = Transform(**json.loads((TABLE / "camera_poses.json").read_text())[0])
ELSEWHERE = Transform((0, 1.5, 0)) @ HOME
RGB, DEPTH_PNG = read_image(TABLE / "images/0.jpg"), (TABLE / "depth/0.png").read_bytes()
LENS = read_intrinsics(TABLE / "camera.json")


def test_a_wrist_camera_finds_its_ids_again_but_not_for_a_replaced_object():
    with (
        start_node("identity", "model:=fast", "target_frame:=base") as node,
        probe("identity") as ros,
    ):
        node.wait_to_say("Active", 300)
        results = ros.listen(AffordanceObjectArray, "affordance/objects")
        colour, depth = (ros.publisher(CompressedImage, name) for name in ("image", "depth"))
        info = ros.publisher(CameraInfo, "camera_info")
        ros.broadcast("base", "wrist", HOME, 1)  # so that /tf is connected

        def look(pose, rgb):
            header = ros.header("wrist")
            ros.broadcast("base", "wrist", pose, Time.from_msg(header.stamp).nanoseconds)
            info.publish(camera_info_message(LENS, header))
            # Compressed, as this process has no large-image profile and would lose raw images.
            jpeg = cv2.imencode(".jpg", rgb[..., ::-1])[1].tobytes()
            for publisher, kind, data in ((depth, "png", DEPTH_PNG), (colour, "jpeg", jpeg)):
                publisher.publish(
                    CompressedImage(header=header, format=kind, data=array("B", data))
                )
            (found,) = wait_for(
                lambda: [m for m in list(results) if m.header.stamp == header.stamp]
            )
            assert any(part.has_pose for each in found.objects for part in each.parts), node.log
            return found.objects

        def ids(objects):
            return {each.track_id for each in objects}

        first = look(HOME, RGB)
        assert len(first) >= 3
        assert not ids(look(ELSEWHERE, RGB)) & ids(first)
        assert ids(look(HOME, RGB)) == ids(first)

        cup, repainted = next(each for each in first if each.class_name == "cup"), RGB.copy()
        x, y, width, height = cup.box.x_offset, cup.box.y_offset, cup.box.width, cup.box.height
        own, window = (
            np.reshape(cup.mask, (height, width)) > 0,
            np.s_[y : y + height, x : x + width],
        )
        repainted[window][own] = RGB[window][own] // 2 + (120, 0, 0)
        look(ELSEWHERE, RGB)
        last = look(HOME, repainted)
        (other,) = (o for o in last if abs(o.box.x_offset - x) + abs(o.box.y_offset - y) < 20)
        assert other.track_id not in ids(first)
        assert ids(first) - ids(last) == {cup.track_id}
        assert "Traceback" not in node.log
