"""The memory of a second camera, and the longest gap in results while the model changes.

tools/ros-env python -m benchmarks.node_models [MODEL [NEXT_MODEL]]
"""

import itertools
import sys
import time
from contextlib import ExitStack

import numpy as np
import psutil
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter

from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.middleware import configure_middleware
from benchmarks.node_camera import Camera
from tools.harness import NODE, Probe, isolate, probe, start_node, wait_for

_SECONDS, _USUAL_RESULTS = 4, 8


def _swap(ros: Probe, camera: Camera, model: str) -> None:
    arrivals = [time.monotonic()]
    ros.node.create_subscription(
        AffordanceObjectArray, "affordance/objects", lambda _: arrivals.append(time.monotonic()), 5
    )
    while len(arrivals) < _USUAL_RESULTS:
        camera.film(2, pans=True)
    wanted = [Parameter("model", value=model).to_parameter_msg()]
    call, count = (
        ros.ask(SetParameters, "affordance/set_parameters", parameters=wanted),
        len(arrivals),
    )
    while not call.done():
        camera.film(2, pans=True)
    took_s = time.monotonic() - arrivals[count - 1]
    camera.film(2, pans=True)
    gaps_s = [later - earlier for earlier, later in itertools.pairwise(arrivals)]
    print(f"To {model}: {call.result().results[0].reason or 'done'}, within {took_s:.0f} s")
    usual_s, longest_s = np.median(gaps_s[: count - 1]), max(gaps_s[count - 1 :])
    print(f"Between results: {usual_s:.2f} s before, and at most {longest_s:.2f} s meanwhile")


def main(model: str = "default", next_model: str = "fast") -> None:
    isolate()
    configure_middleware()
    for names in ["one"], ["left", "right"]:
        program = NODE, *(word for name in names for word in ("--camera", f"/{name}"))
        with ExitStack() as stack:
            node = stack.enter_context(start_node("rig", f"model:={model}", program=program))
            wait_for(lambda: node.log.count("Active") == len(names), 600)  # noqa: B023
            for name in names:
                camera = Camera(ros := stack.enter_context(probe(name)))
                camera.add_depth()
                camera.listen("tracked")
                camera.film(_SECONDS, pans=True)
            memory_mb = psutil.Process(node.popen.pid).memory_info().rss / 1e6
            print(f"{len(names)} x RGB-D at 640x480, with ~/tracked: {memory_mb:.0f} MB")
            if len(names) > 1:
                _swap(ros, camera, next_model)


if __name__ == "__main__":
    main(*sys.argv[1:])
