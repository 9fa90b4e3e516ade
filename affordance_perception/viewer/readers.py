"""A timeline's two readers: a camera's frames, and the results that a node published."""

import heapq
import sys
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from affordance_perception.errors import AffordanceError, PartialInput
from affordance_perception.messages.objects import OBJECTS_TYPE
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.replay import Excerpt
from affordance_perception.sources.depth_files import DepthFiles
from affordance_perception.sources.folders import bag_files
from affordance_perception.sources.image_files import IMAGE_ENDINGS
from affordance_perception.sources.image_messages import BadFrame
from affordance_perception.sources.inputs import FrameReader
from affordance_perception.structures.frame import Frame
from affordance_perception.viewer.topics import OVERLAYS, Matcher, Messages


def camera_frames(
    depth_files: DepthFiles | None, excerpt: Excerpt, file: Path, names: Collection[str]
) -> Iterator[tuple[str, Frame]]:
    if names and bag_files(file):
        excerpt = replace(excerpt, stride=sys.maxsize, always=names)
    count = 0
    try:
        # A reader of its own, since one that is shared renames the stamps that it has seen.
        for frame in FrameReader([file], depth_files, excerpt)(file):
            count += 1
            yield frame.name, frame
    except AffordanceError as error:
        if depth_files and file.suffix.lower() in IMAGE_ENDINGS:  # it may only lack its depth
            for frame in FrameReader([file], None, excerpt)(file):
                yield frame.name, replace(frame, no_depth=str(error).removeprefix(f"{file}: "))
        elif not count and (nodes := _recorded_nodes(file)):
            hint = f"To show the results that it holds, add --node {nodes[0]}"
            raise AffordanceError(f"{str(error).partition('. It holds:')[0]}. {hint}") from error
        else:
            raise


def _recorded_nodes(file: Path) -> list[str]:
    if not bag_files(file):
        return []
    with Bag(file) as bag:
        topics = bag.topics_of(OBJECTS_TYPE)
    return [topic.removesuffix("/objects") for topic in topics if topic.endswith("/objects")]


def recorded_results(node: str, file: Path, _: Collection[str]) -> Iterator[tuple[str, Messages]]:
    with Bag(file) as bag:
        if f"{node}/objects" not in bag.topics_of(OBJECTS_TYPE):
            raise bag.refusal(f"no results of the node {node}")

        def held(*topics: str) -> list[str]:
            return [t for t in topics if (kind := bag.topics.get(f"{node}/{t}")) and kind.count]

        def records(topic: str) -> Iterator[tuple[int, str, bytes]]:
            return ((at_ns, topic, data) for at_ns, data in bag.records(f"{node}/{topic}"))

        topics = held("objects", "scene", "cloud", "grasps") + held(*OVERLAYS)[:1]
        matcher, count = Matcher(topics), 0
        for __, topic, data in heapq.merge(*map(records, topics), key=lambda record: record[0]):
            try:
                frame = matcher.add(topic, bag.deserialise(f"{node}/{topic}", data))
            except BadFrame as error:
                bag.skip(f"a message on {node}/{topic}", error)
                continue
            if frame:
                count += 1
                yield str(count), frame
        if bag.loss:
            raise PartialInput(f"{file}: partial: {bag.loss}")
        if not count:
            raise bag.refusal(f"no frame has all of {', '.join(topics)} under one stamp")
