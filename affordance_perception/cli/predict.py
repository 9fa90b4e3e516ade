"""`affordance predict`."""

import logging
import math
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from affordance_perception import defaults
from affordance_perception.cli import options
from affordance_perception.errors import AffordanceError, PartialInput

_log = logging.getLogger(__name__)


def predict(
    inputs: Annotated[list[Path], Argument(help="Pictures, videos, bags, or folders of them.")],
    out: Annotated[Path | None, Option(file_okay=False, help="The folder for the results.")] = None,
    model: options.Model = defaults.MODEL,
    priority: Annotated[
        str, Option(metavar="NAME,NAME,...", help="Affordances that win overlaps, best first.")
    ] = "",
    threshold: options.Threshold = None,
    device: options.Device = defaults.DEVICE,
    runtime: options.Runtime = defaults.RUNTIME,
    record: Annotated[Path | None, Option(help="Write the node's topics to this new bag.")] = None,
    video: Annotated[Path | None, Option(help="Write the overlays to this new film.")] = None,
    frames: Annotated[
        Path | None, Option(help="Save the plain frames here, for labelling.")
    ] = None,
    depth: options.Depth = None,
    intrinsics: options.IntrinsicsFile = None,
    depth_scale: options.DepthScale = 0.0,
    topic: options.ImageTopic = None,
    depth_topic: options.DepthTopic = None,
    info_topic: options.InfoTopic = None,
    start: options.Start = 0.0,
    end: options.End = math.inf,
    stride: options.Stride = 1,
) -> None:
    """Write objects, label images and an overlay for every frame."""
    from affordance_perception.inference import Detector
    from affordance_perception.pipeline import Pipeline
    from affordance_perception.progress import say
    from affordance_perception.recording.recorder import Destinations, Recorder
    from affordance_perception.sources.inputs import FrameReader, list_inputs

    destinations = Destinations(out, record, video, frames)
    files, faults = list_inputs(inputs)
    for fault in faults:
        _log.error("error: %s", fault)
    if not files:
        raise Exit(1)
    excerpt = options.excerpt(topic, depth_topic, info_topic, start, end, stride, depth_scale)
    read = FrameReader(files, options.depth_files(depth, intrinsics, depth_scale, files), excerpt)
    detector = Detector.load(
        model, device=device, runtime=runtime, score_threshold=threshold, priority=priority
    )

    with Recorder(destinations) as recorder:
        for file in files:
            pipeline = Pipeline(detector)
            try:
                for frame in read(file):
                    result = pipeline(frame)
                    recorder.add(frame, result, file)
                    found = ", ".join(f"{o.class_name} {o.score:.2f}" for o in result.objects)
                    say(f"{frame.name}: {found or 'no objects'}")
            except AffordanceError as error:
                faults.append(error)
                _log.error("error: %s", error)
                if isinstance(error, PartialInput):
                    recorder.mark_partial(str(error))
    if faults:
        raise Exit(1)
