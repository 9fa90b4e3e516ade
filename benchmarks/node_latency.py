"""What the node adds to `Detector`, its memory, and its time to a first result.

tools/ros-env python -m benchmarks.node_latency [MODEL]
"""

import queue
import sys
import time
from pathlib import Path

import numpy as np
from sensor_msgs.msg import Image

from affordance_perception.inference import Detector
from affordance_perception.inference.runtimes.parity import TABLE
from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import image_message
from affordance_perception.sources.image_files import read_image
from tools.harness import isolate, probe, start_node

_FRAMES = 80


def main(model: str) -> None:
    isolate()
    rgb, detector = read_image(TABLE), Detector.load(model)  # this also fills the cache
    arrivals: queue.Queue[float] = queue.Queue()
    with probe("latency") as ros:
        ros.node.create_subscription(
            AffordanceObjectArray,
            "affordance/objects",
            lambda _: arrivals.put(time.perf_counter()),
            5,
        )
        camera, started = ros.node.create_publisher(Image, "image", 1), time.perf_counter()
        with start_node("latency", f"model:={model}") as node:
            while arrivals.empty():
                if node.popen.poll() is not None:
                    sys.exit(node.log)
                camera.publish(image_message(rgb, ros.header()))
                time.sleep(0.25)
            print(f"First result after {arrivals.get() - started:.1f} s")
            time.sleep(3)
            arrivals.queue.clear()

            times = []
            for _ in range(_FRAMES):  # in turn, so that both meet the same machine
                rgb = rgb[:, ::-1].copy()  # the network would rest on an image that stayed
                message = image_message(rgb, ros.header())
                time.sleep(0.05)
                sent = time.perf_counter()
                camera.publish(message)
                through_node = arrivals.get(timeout=30) - sent
                time.sleep(0.05)
                sent = time.perf_counter()
                detector(rgb)
                times.append((through_node, time.perf_counter() - sent))
            report = ros.diagnostics()
            status = Path(f"/proc/{node.popen.pid}/status").read_text()

    node_ms, alone_ms = 1000 * np.median(times, axis=0)
    print(
        f"Node {node_ms:.1f} ms, Detector alone {alone_ms:.1f} ms: {node_ms - alone_ms:.1f} ms more"
    )
    inside_ms = float(report["latency_p50_ms"]) - float(report["inference_p50_ms"])
    print(f"Inside the node, besides inference: {inside_ms:.1f} ms")
    print(f"Peak memory: {int(status.partition('VmHWM:')[2].split()[0]) * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "default")
