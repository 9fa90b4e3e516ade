"""A detector's time, stage by stage."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch

from affordance_perception.inference import Detector
from affordance_perception.progress import progress
from affordance_perception.structures.arrays import Rgb
from affordance_perception.timing.hardware import describe_hardware, peak_memory_mb

_WARM_UP_FRAMES = 3


class Stopwatch:
    """Call it with a stage's name as the stage ends."""

    def __init__(self, device: torch.device) -> None:
        self.ms: dict[str, float] = defaultdict(float)
        self._device, self._last = device, time.perf_counter()

    def __call__(self, stage: str) -> None:
        if self._device.type == "cuda":
            torch.cuda.synchronize(self._device)
        last, self._last = self._last, time.perf_counter()
        self.ms[stage] += 1000 * (self._last - last)


def spread(times_ms: Sequence[float]) -> dict[str, float]:
    return {"median_ms": float(np.median(times_ms)), "p99_ms": float(np.percentile(times_ms, 99))}


def time_stages(detector: Detector, rgb: Rgb, frames: int) -> dict[str, Any]:
    for _ in range(_WARM_UP_FRAMES):
        result = detector(rgb)
    laps, on_gpu = [], detector.device.type == "cuda"
    for _ in progress(range(frames), "Timing"):
        watch = Stopwatch(detector.device)
        detector(rgb, watch)
        laps.append(watch.ms)
    return {
        "hardware": describe_hardware(detector.device),
        "runtime": detector.runtime,
        "width": result.width,
        "height": result.height,
        "objects": len(result.objects),
        "frames": frames,
        "stages": {name: spread([each[name] for each in laps]) for name in laps[0]},
        "total": spread([sum(each.values()) for each in laps]),
        "peak_memory_mb": peak_memory_mb(),
        "peak_gpu_memory_mb": torch.cuda.max_memory_reserved(detector.device) / 1e6
        if on_gpu
        else 0,
    }


def report_lines(report: dict[str, Any]) -> Iterator[str]:
    yield "{model} on {runtime}: {frames} frames of {width}x{height}, {objects} objects".format(
        **report
    )
    yield report["hardware"]
    yield f"\n{'Stage':<20}{'Median, ms':>12}{'99th percentile':>17}"
    for name, times in [*report["stages"].items(), ("total", report["total"])]:
        yield f"{name:<20}{times['median_ms']:>12.1f}{times['p99_ms']:>17.1f}"
    gpu = report["peak_gpu_memory_mb"]
    yield f"\nPeak memory: {report['peak_memory_mb']:.0f} MB" + (
        f", and {gpu:.0f} MB on the GPU" if gpu else ""
    )
