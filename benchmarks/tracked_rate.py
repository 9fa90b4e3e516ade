"""``~/tracked`` through the node at 30 Hz, and what a still scene costs.

tools/ros-env python -m benchmarks.tracked_rate [MODEL]

The camera runs on the same cores. An age is from publishing a frame to receiving its result.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import psutil
from sensor_msgs.msg import CameraInfo, Image

from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import camera_info_message, image_message
from affordance_perception.ros.middleware import configure_middleware
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.sources.image_messages import stamp_ns
from affordance_perception.sources.pictures import read_depth_picture, read_picture
from tools.harness import ROOT, Probe, isolate, probe, start_node

_TABLE = ROOT / "examples/table"
_RATE_HZ, _SETTLING_S, _SECONDS, _PAN_PIXELS = 30, 2, 8, 40


class Camera:
    def __init__(self, ros: Probe) -> None:
        self._ros, self._lens = ros, read_intrinsics(_TABLE / "camera.json")
        self._pixels = {
            "depth": read_depth_picture(_TABLE / "depth/0.png"),
            "image": read_picture(_TABLE / "images/0.jpg"),
        }
        self._publishers = {"image": ros.publisher(Image, "image")}
        self._sent_at: dict[int, float] = {}
        self.results: dict[str, list[tuple[float, int]]] = {}
        """By topic: each one's age, and its number of objects."""

    def listen(self, topic: str) -> None:
        def note(message: Any) -> None:
            if sent_at := self._sent_at.get(stamp_ns(message)):
                self.results[topic].append((time.monotonic() - sent_at, len(message.objects)))

        self.results[topic] = []
        self._ros.node.create_subscription(AffordanceObjectArray, f"affordance/{topic}", note, 30)

    def add_depth(self) -> None:
        for kind, topic in (Image, "depth"), (CameraInfo, "camera_info"):
            self._publishers[topic] = self._ros.publisher(kind, topic)

    def film(self, seconds: float, pans: bool) -> None:
        """Only this stretch's results are kept."""
        self._sent_at = {}
        self.results = {topic: [] for topic in self.results}
        started = time.monotonic()
        for step in range(round(seconds * _RATE_HZ)):
            header = self._ros.header()
            shift = round(_PAN_PIXELS * np.sin(2 * np.pi * step / (2 * _RATE_HZ))) * pans
            messages = {"camera_info": camera_info_message(self._lens, header)} | {
                topic: image_message(np.roll(pixels, shift, 1), header)
                for topic, pixels in self._pixels.items()
                if topic in self._publishers
            }
            time.sleep(max(0, started + step / _RATE_HZ - time.monotonic()))
            self._sent_at[stamp_ns(messages["image"])] = time.monotonic()
            for topic, message in messages.items():
                if topic in self._publishers:
                    self._publishers[topic].publish(message)


def _measure(title: str, camera: Camera, pans: bool, cpu_s: Callable[[], float]) -> None:
    camera.film(_SETTLING_S, pans)
    before_s, started = cpu_s(), time.monotonic()
    camera.film(_SECONDS, pans)
    seconds = time.monotonic() - started
    print(f"{title}: the node takes {(cpu_s() - before_s) / seconds:.2f} cores")
    time.sleep(0.2)
    for topic, results in camera.results.items():
        ages_s, objects = np.reshape(results, (-1, 2)).T
        median_ms, worst_ms = np.percentile(ages_s, (50, 99)) * 1000 if results else (np.nan,) * 2
        print(
            f"  ~/{topic}: {len(results) / seconds:.1f} Hz, {objects.mean():.1f} objects, "
            f"median age {median_ms:.0f} ms, 99th percentile {worst_ms:.0f} ms"
        )


def main(model: str) -> None:
    isolate()
    configure_middleware()
    with start_node("rate", f"model:={model}") as node, probe("rate") as ros:
        node.wait_to_say("Active", 600)
        camera, process = Camera(ros), psutil.Process(node.popen.pid)

        def cpu_s() -> float:
            return float(sum(process.cpu_times()[:2]))

        camera.listen("objects")
        _measure("Still, without ~/tracked", camera, False, cpu_s)
        camera.listen("tracked")
        _measure("Panning", camera, True, cpu_s)
        camera.add_depth()
        _measure("Panning, with depth", camera, True, cpu_s)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "default")
