"""`affordance view`."""

import logging
import math
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Exit, Option

from affordance_perception.cli import options
from affordance_perception.errors import AffordanceError

if TYPE_CHECKING:
    from affordance_perception.structures.result import Result
    from affordance_perception.viewer.page import Page
    from affordance_perception.viewer.snapshot import Snapshot
    from affordance_perception.viewer.timeline import Timeline

_LIVE_PERIOD_S = 0.2
_log = logging.getLogger(__name__)


def view(
    context: Context,
    inputs: Annotated[
        list[Path] | None,
        Argument(help="Images, videos, bags, or folders. Without any, it shows a running node."),
    ] = None,
    node: Annotated[
        str | None,
        Option(help="The running node, if not /affordance. With bags: show what it published."),
    ] = None,
    host: Annotated[
        str, Option(help="The address to listen on. Anyone who can reach it sees the camera.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(min=0, max=65535, help="The port to listen on. 0 picks a free one.")
    ] = 8080,
    grasps: Annotated[bool, Option(help="Plan grasps, or ask the running node for them.")] = True,
    params_file: options.ParamsFile = None,
    model: options.NodeModel = None,
    priority: options.Priority = None,
    threshold: options.Threshold = None,
    classes: options.Classes = None,
    open_vocabulary: options.OpenVocabulary = None,
    region: options.Region = None,
    robot_mask: options.RobotMask = None,
    device: options.NodeDevice = None,
    runtime: options.NodeRuntime = None,
    depth: options.Depth = None,
    intrinsics: options.IntrinsicsFile = None,
    depth_scale: options.DepthScale = None,
    radial_depth: options.RadialDepth = None,
    depth_tolerance: options.DepthTolerance = None,
    rectified: options.Rectified = None,
    optical_frame: options.OpticalFrame = None,
    target_frame: options.TargetFrame = None,
    gripper: options.Gripper = None,
    topic: options.ImageTopic = None,
    depth_topic: options.DepthTopic = None,
    info_topic: options.InfoTopic = None,
    depth_info_topic: options.DepthInfoTopic = None,
    start: options.Start = 0.0,
    end: options.End = math.inf,
    stride: options.Stride = 1,
) -> None:
    """Show a running node, a bag or images in a browser. Ctrl-C ends it."""
    arguments = dict(locals())
    from affordance_perception.viewer.browsing import Browser  # first, as viser may be missing
    from affordance_perception.viewer.readers import camera_frames, recorded_results
    from affordance_perception.viewer.snapshot import snapshot_of
    from affordance_perception.viewer.topics import snapshot_from

    def browse(timeline: "Timeline[Any]", compute: "Callable[[int], Snapshot]") -> None:
        with _page(host, port) as page:
            browser = Browser(page, timeline, compute)
            while True:
                browser.tick()

    if node or not inputs:
        _refuse_all_but(context, "inputs", "node", "host", "port", *["grasps"] * (not inputs))
        node = "/" + (node or "affordance").strip("/")
        if not inputs:
            return _watch(node, grasps, host, port)
        results = _timeline(*_listed(inputs), partial(recorded_results, node))
        return browse(results, lambda index: snapshot_from(results.read(index)))

    parameters, (files, faults) = options.node_parameters(arguments), _listed(inputs, depth)
    topics = topic, depth_topic, info_topic, depth_info_topic
    reader = partial(
        camera_frames,
        options.depth_files(depth, intrinsics, parameters.depth_scale, files),
        options.excerpt(topics, start, end, stride, parameters),
    )
    frames = _timeline(files, faults, reader)
    detector = options.load_detector(parameters.model, parameters, threshold)
    from affordance_perception.pipeline import Pipeline

    def compute(index: int) -> "Snapshot":
        # Frames come in any order, so each stands alone, and has no tracks.
        frame, pipeline = replace(frames.read(index), stamp_ns=None), Pipeline(detector, parameters)
        file = frames.file_of(index)
        title = file.name if frame.name == file.stem else f"{file.name}, {frame.name}"

        def find(result: "Result", text: str) -> list[int]:
            return [each.instance for each in pipeline.with_queries(result, [text]).queries[text]]

        snapshot = snapshot_of(title, frame, pipeline(frame, grasps), pipeline.gripper)
        return replace(snapshot, find=find)

    browse(frames, compute)


def _watch(node: str, grasps: bool, host: str, port: int) -> None:
    from affordance_perception.messages import topics
    from affordance_perception.ros.listener import listening
    from affordance_perception.ros.search_client import SearchClient
    from affordance_perception.viewer.live import Live

    types = topics.TOPIC_TYPES | topics.GRASP_TOPIC_TYPES | topics.LIVE_TOPIC_TYPES
    wanted = ["objects", "scene", "overlay/compressed", "cloud", *["grasps"] * grasps]
    with listening(node) as listener, _page(host, port) as page:
        client = SearchClient(node)
        live = Live(page, node, wanted, ask=client.ask)
        listener.follow({topic: types[topic] for topic in wanted}, live.add)
        listener.follow_health(live.report)
        listener.follow_clock(live.set_simulated_time)
        while True:
            client.poll()
            live.tick(listener.running_nodes())
            listener.spin(_LIVE_PERIOD_S)


@contextmanager
def _page(host: str, port: int) -> "Iterator[Page]":
    """Ctrl-C and SIGTERM end the block quietly."""
    from affordance_perception.viewer.page import Page
    from affordance_perception.viewer.server import serving

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with serving(host, port) as server, suppress(KeyboardInterrupt):
        page = Page(server)
        if not server.is_local:
            _log.warning("There is no password: anyone who can reach this port sees the camera")
        print(f"Open {server.url} in a browser. Ctrl-C ends it.", flush=True)
        yield page


def _listed(inputs: list[Path], depth: Path | None = None) -> tuple[list[Path], list[str]]:
    from affordance_perception.sources.inputs import list_inputs

    files, faults = list_inputs(inputs, depth)
    for fault in faults:
        _log.error("error: %s", fault)
    if not files:
        raise Exit(1)
    return files, list(map(str, faults))


def _timeline(files: list[Path], faults: list[str], reader: Any) -> "Timeline[Any]":
    from affordance_perception.viewer.timeline import Timeline

    timeline = Timeline[Any](files, reader)
    timeline.faults += faults
    timeline.survey(0)
    if not timeline:
        raise Exit(1) if timeline.faults else AffordanceError("there is no frame to show")
    return timeline


def _refuse_all_but(context: Context, *names: str) -> None:
    for name in context.params:
        source = context.get_parameter_source(name)
        if name not in names and source and source.name != "DEFAULT":
            raise AffordanceError(
                f"--{name.replace('_', '-')} is for images and camera bags; "
                "a node's results are shown as it published them"
            )
