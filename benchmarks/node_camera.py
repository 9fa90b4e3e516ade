"""A 30 Hz RGB-D camera that shows the example table, and times the node's answers to it."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
from sensor_msgs.msg import CameraInfo, Image

from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import camera_info_message, image_message
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.sources.image_files import read_depth_image, read_image
from affordance_perception.sources.image_messages import stamp_ns
from tools.harness import ROOT, Probe

RATE_HZ = 30
PAN_PIXELS = [*range(-40, 40, 4), *range(40, -40, -4)]
"""The horizontal shift of each frame in one sweep to the right and back."""
_TABLE = ROOT / "examples/table"


class Camera:
    def __init__(self, ros: Probe) -> None:
        self._ros, header = ros, ros.header()
        info = camera_info_message(read_intrinsics(_TABLE / "camera.json"), header)
        depth, rgb = (
            read_depth_image(_TABLE / "depth/0.png"),
            read_image(_TABLE / "images/0.jpg"),
        )
        self._frames = {
            shift: {
                "camera_info": info,
                "depth": image_message(np.roll(depth, shift, 1), header),
                "image": image_message(np.roll(rgb, shift, 1), header),
            }
            for shift in set(PAN_PIXELS)
        }
        self._publishers = {"image": ros.publisher(Image, "image")}
        self._sent_at: dict[int, float] = {}
        self.results: dict[str, list[tuple[float, int]]] = {}
        """By topic: each message's age in seconds, and its number of objects."""

    def listen(self, topic: str, kind: Any = AffordanceObjectArray) -> None:
        def note(message: Any) -> None:
            if sent_at := self._sent_at.get(stamp_ns(message)):
                self.results[topic].append((time.monotonic() - sent_at, len(message.objects)))

        self.results[topic] = []
        self._ros.node.create_subscription(kind, f"affordance/{topic}", note, 30)

    def add_depth(self) -> None:
        for kind, topic in (Image, "depth"), (CameraInfo, "camera_info"):
            self._publishers[topic] = self._ros.publisher(kind, topic)

    def send(self, shift: int) -> None:
        header = self._ros.header()
        self._sent_at[stamp_ns(Image(header=header))] = time.monotonic()
        for topic, message in self._frames[shift].items():
            if topic in self._publishers:
                message.header = header
                self._publishers[topic].publish(message)

    def measure(
        self, seconds: float, pans: bool, cpu_s: Callable[[], dict[str, float]]
    ) -> dict[str, float]:
        """Prints each topic's rate and age. Returns the CPU seconds a second, by `cpu_s`'s keys."""
        self.film(2, pans)
        before = cpu_s()
        seconds = self.film(seconds, pans)
        cores = {name: (value - before.get(name, 0)) / seconds for name, value in cpu_s().items()}
        time.sleep(0.3)
        for topic, results in self.results.items():
            ages_s, objects = np.array(results or [(np.nan, 0)]).T
            median_ms, worst_ms = np.percentile(ages_s, (50, 99)) * 1000
            print(
                f"  ~/{topic}: {len(results) / seconds:.1f} Hz, {objects.mean():.1f} objects, "
                f"median age {median_ms:.1f} ms, 99th percentile {worst_ms:.0f} ms"
            )
        return cores

    def film(self, seconds: float, pans: bool) -> float:
        """Keeps only the results of these frames. Returns the time that it really took."""
        self._sent_at = {}
        self.results = {topic: [] for topic in self.results}
        started = time.monotonic()
        for step in range(round(seconds * RATE_HZ)):
            self.send(PAN_PIXELS[step % len(PAN_PIXELS)] * pans)
            time.sleep(max(0, started + (step + 1) / RATE_HZ - time.monotonic()))
        return time.monotonic() - started
