"""``~/tracked`` through the node at 30 Hz, and what a still scene costs.

tools/ros-env python -m benchmarks.tracked_rate [MODEL]

The camera runs on the same cores. An age is from publishing a frame to receiving its result.
"""

import sys

import psutil

from affordance_perception.ros.middleware import configure_middleware
from benchmarks.node_camera import Camera
from tools.harness import isolate, probe, start_node

_SECONDS = 8


def main(model: str) -> None:
    isolate()
    configure_middleware()
    with start_node("rate", f"model:={model}") as node, probe("rate") as ros:
        node.wait_to_say("Active", 600)
        camera, process = Camera(ros), psutil.Process(node.popen.pid)

        def measure(title: str, pans: bool) -> None:
            print(title)
            cores = camera.measure(_SECONDS, pans, lambda: {"node": sum(process.cpu_times()[:2])})
            print(f"  The node takes {cores['node']:.2f} cores")

        camera.listen("objects")
        measure("Still, without ~/tracked", pans=False)
        camera.listen("tracked")
        measure("Panning", pans=True)
        camera.add_depth()
        measure("Panning, with depth", pans=True)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "default")
