"""The node's rate and latency when the network is as fast as on a GPU. It needs no GPU.

tools/ros-env python -m benchmarks.node_replay [--checkout FOLDER]

The real node runs in a process of its own and gets a panning 640x480 camera at 30 Hz over DDS.
Only the detector is replaced: see node_replayed_detector.py. An age is the time from publishing
a frame's first message to receiving its result.
"""

import argparse
from collections import Counter
from pathlib import Path

import psutil

from affordance_perception.msg import Scene
from affordance_perception.ros.middleware import configure_middleware
from benchmarks.node_camera import PAN_PIXELS, RATE_HZ, Camera
from tools.harness import ROOT, isolate, probe, start_node, wait_for


def _cpu_by_thread_s(pid: int) -> dict[str, float]:
    seconds = Counter[str]()
    for thread in psutil.Process(pid).threads():
        name = Path(f"/proc/{pid}/task/{thread.id}/comm").read_text().strip()
        seconds[name] += thread.user_time + thread.system_time
    return dict(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkout", type=Path, default=ROOT, help="A built checkout to measure.")
    parser.add_argument("--model", default="default")
    parser.add_argument("--network-ms", type=float, default=4.0)
    parser.add_argument("--seconds", type=float, default=10.0, help="For each measurement.")
    given = parser.parse_args()
    isolate()
    configure_middleware()
    script = Path(__file__).with_name("node_replayed_detector.py")
    # Without this checkout's paths, so that the node imports the other's package.
    environment = "env", "-u", "PYTHONPATH", given.checkout / "tools/ros-env"
    program = *environment, "python", script, given.network_ms
    with (
        start_node("replay", f"model:={given.model}", program=program) as node,
        probe("replay") as ros,
    ):
        node.wait_to_say("Active", 600)
        camera = Camera(ros)
        camera.listen("objects")
        for shift in sorted(set(PAN_PIXELS)):  # the real network sees each image once
            camera.send(shift)
            wait_for(camera.results["objects"].copy)
            camera.results["objects"].clear()

        def measure(title: str) -> None:
            print(title)
            cores = camera.measure(given.seconds, True, lambda: _cpu_by_thread_s(node.popen.pid))
            threads = ", ".join(
                f"{name} {1000 * share / RATE_HZ:.1f}"
                for name, share in Counter(cores).most_common()
                if share > 0.002
            )
            print(f"  The node takes {sum(cores.values()):.2f} cores. CPU ms per frame: {threads}")

        measure("Without depth")
        camera.add_depth()
        camera.listen("scene", Scene)
        measure("With depth and ~/scene")
        camera.listen("tracked")
        measure("With depth, ~/scene and ~/tracked")


if __name__ == "__main__":
    main()
