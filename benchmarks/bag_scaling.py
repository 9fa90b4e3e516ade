"""How `affordance evaluate` grows with a bag's length, and what it adds to inference.

tools/ros-env python -m benchmarks.bag_scaling
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from affordance_perception.inference import Detector
from affordance_perception.messages.sensors import camera_info_fields, header_fields, image_fields
from affordance_perception.messages.typestore import serialise, typestore
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.sources.image_files import read_depth_image
from affordance_training.data.coco import write_coco
from affordance_training.data.readers import read_dataset
from affordance_training.evaluation.job import Job
from affordance_training.reporting.gallery import Galleries

_TABLE = Path(__file__).resolve().parents[1] / "examples/table"
_FRAMES = 16


def write_bag(folder: Path, frames: int) -> None:
    """The example RGB-D frames, to and fro, each with its true labels."""
    images, labels = read_dataset(_TABLE), []
    images += images[-2:0:-1]
    writer = Writer(folder / "bag", version=8, storage_plugin=StoragePlugin.MCAP)
    writer.set_compression(CompressionMode.STORAGE, CompressionFormat.ZSTD)
    kinds = {"/camera_info": "CameraInfo", "/depth": "Image", "/image": "Image"}
    with writer:
        connections = [
            writer.add_connection(t, f"sensor_msgs/msg/{k}", typestore=typestore())
            for t, k in kinds.items()
        ]
        for number in range(frames):
            image, stamp_ns = images[number % len(images)], number * 10**8
            labels.append(replace(image, path=folder / f"{stamp_ns}.png"))
            messages = (
                camera_info_fields(read_intrinsics(_TABLE / "camera.json")),
                image_fields(read_depth_image(_TABLE / f"depth/{image.path.stem}.png")),
                image_fields(image.read()),
            )
            for connection, fields in zip(connections, messages, strict=True):
                fields["header"] = header_fields(stamp_ns, "camera")
                writer.write(connection, stamp_ns, serialise(connection.msgtype, fields))
    write_coco(folder / "labels.json", labels, "")


def measure(folder: Path) -> dict[str, Any]:
    detector, images = Detector.load(), [each.read() for each in read_dataset(_TABLE)]
    for _ in range(2):  # the first round warms up
        started = time.perf_counter()
        for rgb in images:
            detector(rgb)
        detector_s = (time.perf_counter() - started) / len(images)
    started = time.perf_counter()
    report = Job(
        folder / "bag", [], lambda _: detector, folder / "labels.json", observer=Galleries()
    ).run()
    return {
        "seconds": time.perf_counter() - started,
        "detector_ms": detector_s * 1000,
        "inference_ms": report["runs"][0]["sequence"]["latency_p50_ms"],
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000,
    }


def main() -> None:
    for frames in (_FRAMES, 10 * _FRAMES):
        with tempfile.TemporaryDirectory() as folder:
            write_bag(Path(folder), frames)
            found = json.loads(
                subprocess.check_output([sys.executable, "-m", __spec__.name, folder])
            )
        frame_ms = found["seconds"] / frames * 1000
        inference_ms = found["inference_ms"]
        print(
            f"{frames} frames: {found['seconds']:.1f} s, peak {found['peak_mb']:.0f} MB. "
            f"A frame takes {frame_ms:.0f} ms, of which inference with 3D {inference_ms:.0f} ms: "
            f"reading and scoring add {frame_ms / inference_ms - 1:.0%}. "
            f"Detector alone: {found['detector_ms']:.0f} ms"
        )


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps(measure(Path(sys.argv[1]))))
    else:
        main()
