"""`affordance predict`."""

import logging
import math
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from affordance_perception.cli import options
from affordance_perception.language.phrases import clean_phrase

_log = logging.getLogger(__name__)


def predict(
    inputs: Annotated[list[Path], Argument(help="Images, videos, bags, or folders of them.")],
    out: Annotated[Path | None, Option(file_okay=False, help="The folder for the results.")] = None,
    params_file: options.ParamsFile = None,
    model: options.NodeModel = None,
    priority: options.Priority = None,
    threshold: options.Threshold = None,
    classes: options.Classes = None,
    query: Annotated[
        list[str] | None,
        Option(metavar="TEXT", help="List the objects that fit these words. It may be repeated."),
    ] = None,
    open_vocabulary: options.OpenVocabulary = None,
    region: options.Region = None,
    robot_mask: options.RobotMask = None,
    device: options.NodeDevice = None,
    runtime: options.NodeRuntime = None,
    record: Annotated[Path | None, Option(help="Write the node's topics to this new bag.")] = None,
    video: Annotated[Path | None, Option(help="Write the overlays to this new video.")] = None,
    frames: Annotated[
        Path | None, Option(help="Save the input frames to this folder, for labelling.")
    ] = None,
    labelme: Annotated[
        bool, Option("--labelme", help="With --frames, also save the objects as LabelMe files.")
    ] = False,
    depth: options.Depth = None,
    intrinsics: options.IntrinsicsFile = None,
    depth_scale: options.DepthScale = None,
    radial_depth: options.RadialDepth = None,
    depth_tolerance: options.DepthTolerance = None,
    rectified: options.Rectified = None,
    optical_frame: options.OpticalFrame = None,
    target_frame: options.TargetFrame = None,
    grasps: Annotated[bool, Option("--grasps", help="Plan grasps for each object.")] = False,
    gripper: options.Gripper = None,
    topic: options.ImageTopic = None,
    depth_topic: options.DepthTopic = None,
    info_topic: options.InfoTopic = None,
    depth_info_topic: options.DepthInfoTopic = None,
    start: options.Start = 0.0,
    end: options.End = math.inf,
    stride: options.Stride = 1,
    detect_every: Annotated[
        int, Option(min=1, help="Run the network on every Nth frame, and track objects in between.")
    ] = 1,
) -> None:
    """Write objects, label images and an overlay for every frame."""
    parameters, queries = options.node_parameters(locals()), query or []
    for text in queries:
        clean_phrase(text)
        parameters = replace(parameters, open_vocabulary=True)
    with options.quick_imports():
        from affordance_perception.recording.batch import Process, record_files
        from affordance_perception.recording.recorder import Destinations, Recorder
        from affordance_perception.sources.inputs import FrameReader, list_inputs

    destinations = Destinations(out, record, video, frames, labelme)
    files, faults = list_inputs(inputs, depth)
    for fault in faults:
        _log.error("error: %s", fault)
    if not files:
        raise Exit(1)
    topics = topic, depth_topic, info_topic, depth_info_topic
    read = FrameReader(
        files,
        options.depth_files(depth, intrinsics, parameters.depth_scale, files),
        options.excerpt(topics, start, end, stride, parameters),
    )
    detector = options.load_detector(parameters.model, parameters, threshold)
    from affordance_perception.pipeline import IntermittentPipeline, Pipeline

    checked = Pipeline(detector, parameters)  # a fault here ends the run before any output
    gripper_used = checked.gripper if grasps else None

    def new_process() -> Process:
        pipeline = Pipeline(detector, parameters)
        process = IntermittentPipeline(pipeline, detect_every)
        people = bool(out or record)
        return lambda frame: pipeline.with_queries(process(frame, grasps, people), queries)

    with Recorder(destinations, gripper_used, is_tracked=detect_every > 1) as recorder:
        faults += record_files(files, read, new_process, recorder)
    if faults:
        raise Exit(1)
