"""Checks a GPU machine: every runtime against fp32, each stage's time, the peers, and training.

    python -m benchmarks.gpu [--device cuda:N] [--model NAME_OR_DIR] [--yolo FILE.pt]

It needs no ROS, and connects nowhere: give it an exported model, or one whose backbone is cached.
With `--device cpu` it checks a processor's runtimes. The exit status is 1 if anything fails.
"""

import argparse
import json
import os
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import torch

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector, Result
from affordance_perception.inference.devices import choose_device
from affordance_perception.inference.runtimes.choice import runtime_choices
from affordance_perception.inference.runtimes.parity import TABLE
from affordance_perception.model.folder import find_model
from affordance_perception.sources.image_files import read_image
from affordance_perception.structures.arrays import Rgb
from affordance_perception.timing.hardware import describe_hardware
from affordance_perception.timing.stages import report_lines, spread, time_stages
from benchmarks import peers, verbs

LEAST_AGREEMENT = 0.99


def agreement(found: list[Result], wanted: list[Result]) -> float:
    """Of the pixels that either labels, the share that both label alike."""
    first, second = (np.concatenate([r.labels.ravel() for r in each]) for each in (found, wanted))
    labelled = (first > 0) | (second > 0)
    return float((first == second)[labelled].mean()) if labelled.any() else 1.0


def images() -> list[Rgb]:
    """Few objects, many, none, and another shape."""
    table = read_image(TABLE)
    crowd = cv2.resize(np.tile(table, (2, 2, 1)), (640, 480), interpolation=cv2.INTER_AREA)
    return [table, crowd, np.full_like(table, 150), cv2.resize(table[40:400], (1280, 720))]


def check_runtime(model: str, device: str, runtime: str, frames: int, wanted: list[Result]) -> bool:
    detector = Detector.load(model, device=device, runtime=runtime)
    detector.warm_up()
    share = agreement([detector(rgb) for rgb in images()], wanted)
    print(*report_lines({"model": model} | time_stages(detector, images()[0], frames)), sep="\n")
    time_whole(lambda: detector, frames)
    print(f"The same labels as fp32 on the CPU on {share:.2%} of labelled pixels")
    return share >= LEAST_AGREEMENT


def time_whole(make: Callable[[], Callable[[Rgb], object]], frames: int) -> bool:
    """With no wait for the device between stages. Each ends with its masks on the host."""
    run, rgb, times_ms = make(), read_image(TABLE), []
    for _ in range(frames + 2):
        start = time.perf_counter()
        run(rgb)
        times_ms.append(1000 * (time.perf_counter() - start))
    print(
        "Image to masks: {median_ms:.1f} ms, 99th percentile {p99_ms:.1f}".format(
            **spread(times_ms[2:])
        )
    )
    return True


def check_training(model: str, device: str, steps: int) -> bool:
    """Retrains a copy on the example. A loss or a gradient that is not finite ends the run."""
    with TemporaryDirectory() as name:
        solver = {"steps": steps, "pictures_per_step": 2}
        sources = [{"path": str(verbs.TABLE / "instances.json")}]
        recipe: dict[str, object] = {"init": str(find_model(model).resolve()), "sources": sources}
        recipe |= {"retrain": True, "solver": solver}
        Path(name, "recipe.yaml").write_text(json.dumps(recipe))
        program = sys.executable, "-c", "from affordance_perception.cli.main import main; main()"
        arguments = "train", f"{name}/recipe.yaml", "--out", f"{name}/model", "--device", device
        start = time.perf_counter()
        status = subprocess.run([*program, *arguments]).returncode
    print(f"{time.perf_counter() - start:.0f} s, with the start and the scoring")
    return status == 0


def passes(title: str, check: Callable[[], bool]) -> bool:
    print(f"\n== {title}", flush=True)
    try:
        return check()
    except Exception:  # one broken runtime must not hide the others
        traceback.print_exc()
        return False


def main() -> None:
    os.environ["HF_HUB_OFFLINE"] = os.environ["YOLO_OFFLINE"] = "1"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--model", default=defaults.MODEL)
    parser.add_argument("--yolo", type=Path, help="weights for ultralytics, if that is installed")
    parser.add_argument("--frames", type=int, default=50, help="to time each runtime and peer on")
    parser.add_argument("--steps", type=int, default=20, help="of training")
    given = parser.parse_args()
    try:
        device = choose_device(given.device)
        reference = Detector.load(given.model, device="cpu", runtime="torch")
    except AffordanceError as error:
        sys.exit(f"error: {error}")
    print(f"{describe_hardware(device)}; torch {torch.__version__}, CUDA {torch.version.cuda}")
    wanted, setting = [reference(rgb) for rgb in images()], (given.model, str(device))

    checks: dict[str, Callable[[], bool]] = {
        f"The runtime {name}": partial(check_runtime, *setting, name, given.frames, wanted)
        for name, _ in runtime_choices("auto", str(device))
    }
    others = {"Mask R-CNN R50-FPN, eager fp32": partial(peers.mask_rcnn, device)}
    if given.yolo:
        others[given.yolo.name] = partial(peers.ultralytics, given.yolo, device)
    checks |= {name: partial(time_whole, make, given.frames) for name, make in others.items()}
    checks[f"{given.steps} steps of training"] = partial(check_training, *setting, given.steps)
    failed = [title for title, check in checks.items() if not passes(title, check)]
    if failed:
        sys.exit(f"\nFailed: {'; '.join(failed)}")
    print("\nAll passed")


if __name__ == "__main__":
    main()
