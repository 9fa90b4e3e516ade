"""Our models and their peers, in turn within one run, so that all meet the same machine.

python -m benchmarks.speed [--yolo FILE.onnx...] [--runtime NAME] [--rounds N]
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

from affordance_perception import defaults
from affordance_perception.inference import Detector
from affordance_perception.inference.devices import choose_device
from affordance_perception.inference.runtimes.parity import TABLE
from affordance_perception.sources.image_files import read_image
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.result import Result
from affordance_perception.timing.hardware import describe_hardware
from affordance_perception.timing.stages import spread
from benchmarks import peers

BASELINE, _TURN_S, _CROWD = "Mask R-CNN R50-FPN, eager fp32", 0.5, 30


def crowded(table: Rgb) -> Rgb:
    """The table's cup, thirty times."""
    cups = np.tile(table[135:248, 245:375], (5, 6, 1))
    return cv2.resize(cups, (640, 480), interpolation=cv2.INTER_AREA)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--yolo", type=Path, nargs="+", default=[], help="from benchmarks/export_yolo.py"
    )
    parser.add_argument("--device", default=defaults.DEVICE)
    parser.add_argument("--runtime", default=defaults.RUNTIME)
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    device, table = choose_device(given.device), read_image(TABLE)

    entries: dict[str, tuple[peers.Contender, Rgb]] = {
        BASELINE: (peers.mask_rcnn(device), table),
        "`affordancenet` preset": (peers.affordancenet(device, given.runtime), table),
    }
    for file in given.yolo:
        entries[file.stem] = peers.yolo(file, given.runtime == "openvino-fp32"), table
    for name in ("large", "default", "fast"):
        detector = Detector.load(name, device=given.device, runtime=given.runtime)
        entries[f"`{name}`"] = detector, table
        entries[f"`{name}`, 1920x1080"] = detector, cv2.resize(table, (1920, 1080))
        entries[f"`{name}`, {_CROWD} cups"] = detector.with_rules(0.3), crowded(table)
        entries[f"`{name}`, eager fp32"] = Detector(detector.network), table

    found = {name: run(rgb) for name, (run, rgb) in entries.items()}
    times = defaultdict(list)
    for _ in range(given.rounds):
        for name, (run, rgb) in entries.items():
            until = time.perf_counter() + _TURN_S
            while (started := time.perf_counter()) < until:
                run(rgb)
                times[name].append(1000 * (time.perf_counter() - started))

    print(f"{describe_hardware(device)}; {detector.runtime}\n")
    print("| | Objects | Median, ms | 99th percentile | Times as fast as the baseline |")
    print("|---|---|---|---|---|")
    for name, result in found.items():
        median, p99 = spread(times[name]).values()
        count = len(result.objects if isinstance(result, Result) else result)  # type: ignore[arg-type]
        ratio = np.median(times[BASELINE]) / median
        print(f"| {name} | {count} | {median:.0f} | {p99:.0f} | {ratio:.1f} |")


if __name__ == "__main__":
    main()
