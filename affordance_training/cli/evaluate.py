"""`affordance evaluate`."""

import json
import math
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from affordance_perception.cli import options
from affordance_perception.errors import AffordanceError
from affordance_perception.files import refuse_to_replace, write_atomically


def evaluate(
    data: Annotated[Path, Argument(help="A dataset or a bag.")],
    model: Annotated[
        list[str] | None, Option(metavar="NAME_OR_DIR", help="The model. Give two to compare them.")
    ] = None,
    labels: Annotated[
        Path | None, Option(help="Labels for some of a bag's frames, named by stamp.")
    ] = None,
    recorded: Annotated[
        str | None,
        Option(metavar="TOPIC", help="Score the ~/objects messages on this topic of the bag."),
    ] = None,
    json_file: Annotated[
        Path | None, Option("--json", help="Write all results to this new JSON file.")
    ] = None,
    html: Annotated[
        Path | None, Option(help="Write a report with plots and frames to this new file.")
    ] = None,
    floor: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=VALUE", help="Exit with 1 if a metric misses a limit: weighted_f=0.8."
        ),
    ] = None,
    params_file: options.ParamsFile = None,
    threshold: options.Threshold = None,
    priority: options.Priority = None,
    least_side: Annotated[
        float, Option(min=0, help="Ignore boxes under this size, in pixels of a 640-pixel image.")
    ] = 0,
    turn: Annotated[
        list[str] | None,
        Option(metavar="QUARTERS", help="Rotate the images by 1, 2 or 3 times 90 degrees, or all."),
    ] = None,
    all_splits: Annotated[
        bool, Option("--all-splits", help="Score a dataset's training images too.")
    ] = False,
    classes: options.Classes = None,
    region: options.Region = None,
    robot_mask: options.RobotMask = None,
    device: options.NodeDevice = None,
    runtime: options.NodeRuntime = None,
    topic: options.ImageTopic = None,
    depth_topic: options.DepthTopic = None,
    info_topic: options.InfoTopic = None,
    depth_info_topic: options.DepthInfoTopic = None,
    depth_scale: options.DepthScale = None,
    radial_depth: options.RadialDepth = None,
    depth_tolerance: options.DepthTolerance = None,
    rectified: options.Rectified = None,
    optical_frame: options.OpticalFrame = None,
    start: options.Start = 0.0,
    end: options.End = math.inf,
    stride: options.Stride = 1,
) -> None:
    """Score a model on a dataset or a bag. It reports on parts, boxes, masks and tracks."""
    options.refuse_missing(data, labels)
    from affordance_training.evaluation.floors import parse_floors, shortfalls
    from affordance_training.evaluation.job import Job
    from affordance_training.evaluation.turns import parse_turns
    from affordance_training.reporting.gallery import Galleries
    from affordance_training.reporting.page import report_page
    from affordance_training.reporting.tables import print_report

    refuse_to_replace(json_file, html)
    floors, galleries = parse_floors(floor or ()), Galleries()
    parameters = options.node_parameters(locals() | {"model": None})
    topics = topic, depth_topic, info_topic, depth_info_topic
    job = Job(
        data,
        model or [],
        lambda name: options.load_detector(name, parameters, threshold),
        labels,
        recorded,
        options.excerpt(topics, start, end, stride, parameters),
        least_side,
        observer=galleries if html else None,
        turns=parse_turns(",".join(turn or "0")),
        all_splits=all_splits,
        parameters=parameters,
    )
    report = job.run()
    print_report(report)
    if json_file:
        write_atomically(json_file, json.dumps(report, indent=1).encode())
    if html:
        write_atomically(html, report_page(report, galleries).encode(errors="replace"))
    partial = [f"{data}: partial: {report['partial']}"] if report["partial"] else []
    if faults := partial + shortfalls(report, floors):
        raise AffordanceError("; ".join(faults))
