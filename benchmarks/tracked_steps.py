"""The processor time of each step of ``~/tracked``, on one thread, for few objects and for many.

python -m benchmarks.tracked_steps

The objects are marked out on a panning image, so no model is needed.
"""

import time
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

from affordance_perception.propagation.propagator import Moment, Propagator
from affordance_perception.propagation.views import View
from affordance_perception.sources.image_files import read_image
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.result import DetectedObject, Part, Pose, Result

_IMAGE = Path(__file__).parents[1] / "examples/table/images/0.jpg"
_FRAMES, _EVERY, _RANGE_M = 60, 10, 0.8


def _detected(count: int, lens: Intrinsics, shift: int) -> Result:
    width, height = lens.width // 8, lens.height // 8
    x_ratios, y_ratios = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    mask = (np.hypot(x_ratios, y_ratios) <= 1).astype(np.uint8) << (x_ratios < 0)
    objects = []
    for index in range(count):
        x, y = index % 5 * lens.width // 6 + shift, index // 5 * lens.height // 5 + 10
        parts = []
        for id_, name in enumerate(("cut", "grasp"), 1):
            pixel = x + width * (3 - id_) // 3, y + height // 2
            position = tuple(lens.rays(*map(np.array, pixel)) * _RANGE_M)
            pose = Pose(position, (1, 0, 0, 0), (0.05, 0.05, 0))
            parts.append(Part(name, 1.0, int((mask == id_).sum()), pixel, pose))
        box = x, y, x + width, y + height
        objects.append(DetectedObject(index + 1, 1, "knife", 1.0, box, mask, tuple(parts)))
    return Result(lens.width, lens.height, ("background", "cut", "grasp"), tuple(objects))


def measure(width: int, height: int, count: int) -> dict[str, float]:
    image, lens = (
        cv2.resize(read_image(_IMAGE), (width, height)),
        Intrinsics(width, height, width, width, width / 2, height / 2),
    )
    depth = DepthImage(np.full((height, width), _RANGE_M, np.float32), lens)
    propagator, moments, times, last = Propagator(), list[Moment](), defaultdict(list), 0.0

    def lap(name: str) -> None:
        nonlocal last
        times[name].append(time.process_time() - last)
        last = time.process_time()

    for number in range(_FRAMES):
        rgb, source = np.roll(image, number, 1), number - _EVERY
        detected = _detected(count, lens, source) if source >= 0 and number % _EVERY == 0 else None
        last = time.process_time()
        if detected:
            propagator.take(detected, moments[source], depth)
            lap("each detection")
        moments.append(Moment(View.of(rgb), number))
        propagator.follow(moments[-1])
        if source >= 0:
            lap("flow and motion")
            propagator.result(None)
            lap("masks")
            result = propagator.result(depth)
            lap("masks and poses")
            assert result and len(result.objects) == count
    return {name: 1000 * float(np.median(each)) for name, each in times.items()}


if __name__ == "__main__":
    cv2.setNumThreads(1)
    for case in (640, 480, 5), (640, 480, 25), (1280, 720, 25):
        steps = ", ".join(f"{name} {ms:.1f}" for name, ms in measure(*case).items())
        print("{}x{}, {} objects, in ms:".format(*case), steps)
