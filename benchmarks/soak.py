"""The node under a rough camera at 30 Hz, then through lifecycle cycles.

tools/ros-env python -m benchmarks.soak [MINUTES]
"""

import itertools
import sys
import time
from typing import Any

import cv2
import numpy as np
import psutil
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header

from affordance_perception.msg import AffordanceObjectArray, GraspArray
from affordance_perception.ros.conversion import camera_info_message, image_message
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.sources.image_files import read_depth_image, read_image
from affordance_perception.sources.image_messages import stamp_ns
from tools.harness import ROOT, Probe, isolate, probe, start_node

_TABLE = ROOT / "examples/table"
_SIZES = (640, 480), (320, 240), (640, 480), (1280, 960)
_SHIFTS = [*range(30), *range(30, 0, -1)]  # each image pans there and back, and then is cut
_RATE_HZ, _RESTART_S, _LOOP_S, _BAD_EVERY, _CYCLES = 30, 30, 47, 97, 20


class Camera:
    """Restarts with another size and reliability, loops its clock, and sends some bad frames."""

    def __init__(self, ros: Probe) -> None:
        self._ros, self._frame = ros, 0
        self._sent_at: dict[int, float] = {}
        self.ages_s: list[float] = []
        ros.node.create_subscription(
            AffordanceObjectArray, "affordance/objects", self._answered, 10
        )
        self.tracked_ages_s: list[float] = []
        ros.node.create_subscription(AffordanceObjectArray, "affordance/tracked", self._tracked, 10)
        ros.node.create_subscription(GraspArray, "affordance/grasps", lambda _: None, 1, raw=True)
        ros.node.create_subscription(Image, "affordance/overlay", lambda _: None, 1, raw=True)

    def run_once(self, number: int) -> None:
        size, node = _SIZES[number % len(_SIZES)], self._ros.node
        topics = (CameraInfo, "camera_info"), (Image, "depth"), (Image, "image")
        publishers = [
            self._ros.publisher(kind, name, reliable=number % 3 > 0) for kind, name in topics
        ]
        info = camera_info_message(read_intrinsics(_TABLE / "camera.json").at_size(*size), Header())
        frames = []
        for file in sorted((_TABLE / "images").iterdir()):
            depth = read_depth_image(_TABLE / f"depth/{file.stem}.png")
            pixels = (
                cv2.resize(depth, size, interpolation=cv2.INTER_NEAREST),
                cv2.resize(read_image(file), size),
            )
            frames += [(pixels, shift * size[0] // 320) for shift in _SHIFTS]

        started = time.monotonic()
        for step, (pixels, shift) in zip(range(_RESTART_S * _RATE_HZ), itertools.cycle(frames)):
            messages = [info, *(image_message(np.roll(p, shift, 1), Header()) for p in pixels)]
            time.sleep(max(0, started + step / _RATE_HZ - time.monotonic()))
            self._frame += 1
            header = Header(frame_id="camera")
            seconds, part = divmod(self._frame % (_LOOP_S * _RATE_HZ), _RATE_HZ)
            header.stamp.sec, header.stamp.nanosec = seconds, part * 10**9 // _RATE_HZ
            if self._frame % _BAD_EVERY == 0:
                messages = [*messages[:2], Image(width=640, height=480, encoding="rgb8")]
            for publisher, message in zip(publishers, messages, strict=True):
                message.header = header
                self._sent_at[stamp_ns(message)] = time.monotonic()
                publisher.publish(message)
        for publisher in publishers:
            node.destroy_publisher(publisher)

    def _answered(self, message: Any) -> None:
        self.ages_s.append(time.monotonic() - self._sent_at[stamp_ns(message)])

    def _tracked(self, message: Any) -> None:
        self.tracked_ages_s.append(time.monotonic() - self._sent_at[stamp_ns(message)])


def main(minutes: float) -> None:
    isolate()
    with start_node("soak") as node, probe("soak") as ros:
        node.wait_to_say("Active")
        process, camera = psutil.Process(node.popen.pid), Camera(ros)
        memory_mb, inference_ms = [], []
        for number in range(round(minutes * 60 / _RESTART_S)):
            camera.run_once(number)
            memory_mb.append(process.memory_info().rss / 1e6)
            report = ros.diagnostics()
            inference_ms.append(float(report["inference_p50_ms"]))
            print(f"{number + 1}: {memory_mb[-1]:.0f} MB, {len(camera.ages_s)} results", flush=True)

        # One lap of the sizes is the warm-up, and later laps compare like with like.
        laps = [
            max(memory_mb[first : first + len(_SIZES)])
            for first in range(0, len(memory_mb), len(_SIZES))
        ]
        settled = laps[1:] or laps
        print(f"Memory by lap, MB: {np.round(laps)}")
        print(f"Its spread after the first lap: {np.ptp(settled) / min(settled):.1%}")
        age_ms, usual_ms = np.percentile(camera.ages_s, 99) * 1000, np.median(inference_ms)
        print(f"Result age, 99th percentile: {age_ms:.0f} ms")
        print(f"That is {age_ms / usual_ms:.2f} inferences of {usual_ms:.0f} ms")
        tracked_ms = np.percentile(camera.tracked_ages_s, (50, 99)).round(3) * 1000
        print(
            f"{len(camera.tracked_ages_s)} tracked; median and 99th percentile age: {tracked_ms} ms"
        )
        print({name: value for name, value in report.items() if name.endswith("_frames")})

        for cycle in range(1, _CYCLES + 1):
            assert all(map(ros.transition, ("deactivate", "cleanup")))
            if cycle in (1, 2, _CYCLES // 2, _CYCLES):
                held = f"{process.memory_info().rss / 1e6:.0f} MB, {process.num_threads()} threads"
                print(f"After cleanup {cycle}: {held}, {process.num_fds()} files")
            assert all(map(ros.transition, ("configure", "activate")))
        print("Still running" if node.popen.poll() is None else f"Crashed:\n{node.log}")


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 20)
