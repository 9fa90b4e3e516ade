"""The time that the scene and the grasps take at 640x480, on the example table.

python -m benchmarks.grasp_speed
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2

from affordance_perception.geometry.poses import with_poses
from affordance_perception.geometry.registration import register
from affordance_perception.geometry.scene import with_scene
from affordance_perception.grasping.planner import with_grasps
from affordance_perception.inference import Detector
from affordance_perception.sources.pictures import read_picture
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.transform import Transform
from affordance_perception.timing.hardware import describe_hardware
from affordance_perception.timing.stages import spread
from benchmarks.grasp_clearance import read_depth

_TABLE, _REPEATS = Path(__file__).parents[1] / "examples/table", 25


def times_ms(step: Callable[[DepthImage], object], depth: DepthImage) -> list[float]:
    laps = []
    for _ in range(_REPEATS + 1):
        fresh, start = DepthImage(depth.depth_m, depth.intrinsics), time.perf_counter()
        step(fresh)  # nothing that it cached is carried over
        laps.append(1000 * (time.perf_counter() - start))
    return laps[1:]


if __name__ == "__main__":
    cv2.setNumThreads(2)
    detector, laps = Detector.load("default"), dict[str, list[float]]()
    for picture in sorted(_TABLE.glob("images/*.jpg")):
        depth = read_depth(_TABLE / f"depth/{picture.stem}.png", _TABLE / "camera.json")
        found, aside = detector(read_picture(picture)), Transform((0.05, 0, 0))
        steps: dict[str, Callable[[DepthImage], object]] = {
            "registration": partial(register, colour=depth.intrinsics, colour_from_depth=aside),
            "part poses alone": partial(with_poses, found),
            "scene, with part poses": partial(with_scene, found),
            "grasps, for each object": partial(with_grasps, with_scene(found, depth)),
        }
        for name, step in steps.items():
            share = len(found.objects) if name.startswith("grasps") else 1
            laps.setdefault(name, []).extend(each / share for each in times_ms(step, depth))
    print(f"{describe_hardware(detector.device)}; {len(found.objects)} objects")
    for name, times in laps.items():
        print(
            "{:<25}{median_ms:6.1f} ms, 99th percentile {p99_ms:.1f}".format(name, **spread(times))
        )
