"""`affordance benchmark`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from affordance_perception import defaults
from affordance_perception.cli import options


def benchmark(
    image: Annotated[
        Path | None, Argument(help="The image to time. By default, a built-in table scene.")
    ] = None,
    model: options.Model = defaults.MODEL,
    device: options.Device = defaults.DEVICE,
    runtime: options.Runtime = defaults.RUNTIME,
    frames: Annotated[int, Option(min=1, help="The number of frames to time.")] = 50,
    width: Annotated[int | None, Option(min=1, max=16384, help="Resize the image first.")] = None,
    height: Annotated[int | None, Option(min=1, max=16384)] = None,
    json_file: Annotated[
        Path | None, Option("--json", help="Write all results to this new JSON file.")
    ] = None,
) -> None:
    """Time each stage of inference. Also prints the peak memory and the hardware."""
    import cv2

    from affordance_perception.files import refuse_to_replace, write_atomically
    from affordance_perception.inference.loading import Loading
    from affordance_perception.sources.image_files import read_image

    refuse_to_replace(json_file)
    options.refuse_missing(image)
    loading = Loading(model, device, runtime)
    from affordance_perception.inference import Detector
    from affordance_perception.inference.runtimes.parity import TABLE
    from affordance_perception.timing.stages import report_lines, time_stages

    rgb = read_image(image or TABLE)
    rgb = cv2.resize(rgb, (width or rgb.shape[1], height or rgb.shape[0]))
    detector = Detector(loading)
    report = {"model": model} | time_stages(detector, rgb, frames)
    print(*report_lines(report), sep="\n")
    if json_file:
        write_atomically(json_file, json.dumps(report, indent=1).encode())
