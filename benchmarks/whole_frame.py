"""Every step of an RGB-D frame in the node, from the bytes that arrive to the bytes that leave.

tools/ros-env python -m benchmarks.whole_frame [MODEL]
"""

import sys

from rclpy.serialization import deserialize_message, serialize_message
from sensor_msgs.msg import Image
from std_msgs.msg import Header

from affordance_perception.inference import Detector
from affordance_perception.messages.topics import TOPIC_TYPES, topic_fields
from affordance_perception.pipeline import Pipeline
from affordance_perception.ros.conversion import camera_info_message, image_message, to_message
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.sources.image_messages import decode_colour
from affordance_perception.sources.pairing import INFO, DepthPairer, DepthRules
from affordance_perception.sources.pictures import read_depth_picture, read_picture
from affordance_perception.timing.stages import Stopwatch, spread
from tools.harness import ROOT

_TABLE, _FRAMES = ROOT / "examples/table", 30


def main(model: str) -> None:
    detector, pairer, laps = Detector.load(model), DepthPairer(), []
    pipeline = Pipeline(detector)
    pictures = read_picture(_TABLE / "images/0.jpg"), read_depth_picture(_TABLE / "depth/0.png")
    header = Header(frame_id="camera")
    pairer.calibrate(INFO, camera_info_message(read_intrinsics(_TABLE / "camera.json"), header))
    for number in range(_FRAMES):
        header.stamp.sec = 1 + number
        sent = [serialize_message(image_message(pixels, header)) for pixels in pictures]
        lap = Stopwatch(detector.device)
        colour, depth = (deserialize_message(each, Image) for each in sent)
        pairer.expect(colour, 0)
        pairer.add(depth, 0)
        frame = pairer.frame("", decode_colour(colour), DepthRules())
        lap("decoding")
        result = pipeline.locate(detector(frame.rgb, lap), frame)
        lap("3D and tracking")
        for topic, kind in TOPIC_TYPES.items():
            if fields := topic_fields(topic, frame, result):
                serialize_message(to_message(kind, fields))
            lap(f"~/{topic}")
        laps.append(lap.ms)
    for name in laps[0]:
        print(f"| {name} | {spread([each[name] for each in laps])['median_ms']:.1f} |")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "default")
