"""`affordance predict`."""

import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from affordance_perception import defaults
from affordance_perception.cli import options
from affordance_perception.errors import AffordanceError

_log = logging.getLogger(__name__)


def predict(
    inputs: Annotated[list[Path], Argument(help="Pictures, videos, or folders of them.")],
    out: Annotated[Path, Option(file_okay=False, help="The folder for the results.")],
    model: options.Model = defaults.MODEL,
    priority: Annotated[
        str, Option(metavar="NAME,NAME,...", help="Affordances that win overlaps, best first.")
    ] = "",
    threshold: options.Threshold = None,
    device: options.Device = defaults.DEVICE,
    depth: options.Depth = None,
    intrinsics: options.IntrinsicsFile = None,
    depth_scale: options.DepthScale = 0.0,
) -> None:
    """Write objects, label images and an overlay for every frame."""
    from affordance_perception.geometry.poses import with_poses
    from affordance_perception.geometry.tracking import Tracker
    from affordance_perception.inference import Detector
    from affordance_perception.inference.saving import save_result
    from affordance_perception.sources.inputs import list_inputs, read_frames, unique_names

    files, faults = list_inputs(inputs)
    for fault in faults:
        _log.error("error: %s", fault)
    if not files:
        raise Exit(1)
    depth_files = options.depth_files(depth, intrinsics, depth_scale, files)
    detector = Detector.load(model, device=device, score_threshold=threshold, priority=priority)
    out.mkdir(parents=True, exist_ok=True)

    for file, name in zip(files, unique_names(files), strict=True):
        track = Tracker()
        try:
            for frame in read_frames(file, name, depth_files):
                result = detector(frame.rgb)
                if frame.depth:
                    result = with_poses(result, frame.depth)
                if frame.stamp_ns is not None:
                    result = track(result, frame.stamp_ns)
                save_result(out, frame.name, frame.rgb, result, file)
                found = ", ".join(f"{each.class_name} {each.score:.2f}" for each in result.objects)
                print(f"{frame.name}: {found or 'no objects'}", flush=True)
        except AffordanceError as error:
            faults.append(error)
            _log.error("error: %s", error)
    if faults:
        raise Exit(1)
