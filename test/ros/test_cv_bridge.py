"""The real cv_bridge as the oracle. It runs under the system's Python, where its NumPy is."""

import json
import subprocess

import numpy as np
import pytest
from std_msgs.msg import Header

from affordance_perception.ros.conversion import image_message
from affordance_perception.sources.image_messages import decode_colour
from support.messages import raw

SYSTEM_PYTHON = "/usr/bin/python3"
ORACLE = """
import json, sys
from cv_bridge import CvBridge
from sensor_msgs.msg import Image
answers = []
for fields, wanted in json.load(sys.stdin):
    message = Image(**dict(fields, data=bytes(fields["data"])))
    answers.append(CvBridge().imgmsg_to_cv2(message, wanted).tolist())
json.dump(answers, sys.stdout)
"""


def cv_bridge(messages, wanted):
    names = "width", "height", "encoding", "step", "is_bigendian"
    jobs = [({n: getattr(m, n) for n in names} | {"data": list(m.data)}, wanted) for m in messages]
    done = subprocess.run(
        [SYSTEM_PYTHON, "-I", "-c", ORACLE],
        input=json.dumps(jobs),
        capture_output=True,
        text=True,
        env={},
    )
    if "ModuleNotFoundError" in done.stderr:
        pytest.skip("Debian's python3-cv-bridge is not installed")
    assert done.returncode == 0, done.stderr
    return [np.array(answer) for answer in json.loads(done.stdout)]


def test_the_decoder_agrees_with_cv_bridge():
    rng = np.random.default_rng(0)
    channels = {"rgb": 3, "bgr": 3, "rgba": 4, "bgra": 4, "mono": 1}
    channels |= {f"bayer_{pattern}": 1 for pattern in ("rggb", "bggr", "gbrg", "grbg")}
    messages = [
        raw(rng.integers(0, 2**bits, (6, 8, count), f"uint{bits}"), f"{name}{bits}", big_endian=big)
        for name, count in channels.items()
        for bits, big in ((8, False), (16, False), (16, True))
    ]
    messages.append(raw(rng.integers(0, 256, (6, 8, 2), np.uint8), "yuv422"))
    for message, expected in zip(messages, cv_bridge(messages, "rgb8"), strict=True):
        assert np.abs(decode_colour(message) - expected).max() <= 1, message.encoding


def test_cv_bridge_reads_what_we_publish():
    numbers = np.arange(60).reshape(4, 5, 3)
    images = [
        numbers.astype(np.uint8),
        numbers[..., 0].astype(np.uint8),
        1000 * numbers[..., 1].astype(np.uint16),
    ]
    read = cv_bridge([image_message(each, Header()) for each in images], "passthrough")
    assert all(np.array_equal(*pair) for pair in zip(images, read, strict=True))
