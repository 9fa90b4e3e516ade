"""`affordance play`."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from affordance_perception.cli import options
from affordance_perception.errors import AffordanceError

_log = logging.getLogger(__name__)


def play(
    inputs: Annotated[
        list[Path],
        Argument(help="Images, videos, folders, one bag, or a webcam: 0 or /dev/video0."),
    ],
    topic: Annotated[str, Option(help="The colour topic to publish.")] = "image",
    rate: Annotated[
        float | None,
        Option(min=0.01, help="Frames per second. For a bag, a multiple of its recorded speed."),
    ] = None,
    loop: Annotated[bool, Option("--loop", help="Start again at the end.")] = False,
    frame_id: Annotated[str, Option(help="The optical frame.")] = "camera_optical_frame",
    depth: options.Depth = None,
    intrinsics: options.IntrinsicsFile = None,
    depth_scale: options.DepthScale = None,
    bag_topic: options.ImageTopic = None,
    depth_topic: options.DepthTopic = None,
) -> None:
    """Publish images, videos or a bag like a camera. It waits for a subscriber first.

    Depth goes to the topics `depth` and `camera_info`, beside the colour topic.
    """
    from affordance_perception.ros.bag_player import play_bag
    from affordance_perception.ros.player import play_frames
    from affordance_perception.sources.bags.bag import Bag
    from affordance_perception.sources.bags.cameras import CameraTopics, choose_camera
    from affordance_perception.sources.bags.replay import Excerpt
    from affordance_perception.sources.folders import bag_files
    from affordance_perception.sources.inputs import FrameReader, list_inputs
    from affordance_perception.sources.videos import read_webcam
    from affordance_perception.structures.frame import Frame

    webcam = re.fullmatch(r"(?:/dev/video)?(\d+)", str(inputs[0]))
    if webcam and len(inputs) == 1 and not (inputs[0].is_file() or inputs[0].is_dir()):
        play_frames(read_webcam(int(webcam[1])), topic, frame_id, rate, live=True)
        return

    files, faults = list_inputs(inputs, depth)
    for fault in faults:
        _log.error("error: %s", fault)
    if any(map(bag_files, files)):
        if len(files) + len(faults) > 1:
            raise AffordanceError("a bag must be played on its own")
        with Bag(files[0]) as bag:
            play_bag(
                bag,
                choose_camera(bag, CameraTopics(bag_topic, depth_topic)),
                topic,
                rate or 1.0,
                loop,
            )
        return
    read = FrameReader(
        files, options.depth_files(depth, intrinsics, depth_scale or 0, files), Excerpt()
    )

    def frames() -> Iterator[Frame]:
        while files:
            for file in list(files):
                try:
                    yield from read(file)
                except AffordanceError as error:
                    _log.error("error: %s", error)
                    faults.append(error)
                    files.remove(file)
            if not loop:
                return

    play_frames(frames(), topic, frame_id, rate, live=False)
    if faults:
        raise Exit(1)
