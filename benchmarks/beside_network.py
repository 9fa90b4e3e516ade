"""All of an RGB-D frame's work but the network's, with 5 and 25 objects and at two sizes.

    tools/ros-env python -m benchmarks.beside_network [--repeats N] [--processor-time]

The tables are ray-cast, with true masks. A topic's time includes building and serialising it.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle, product
from typing import Any

import cv2
import numpy as np
from rclpy.serialization import serialize_message

from affordance_perception.allocator import reuse_freed_memory
from affordance_perception.geometry.cloud import labelled_cloud
from affordance_perception.geometry.frames import transformed
from affordance_perception.geometry.poses import with_poses
from affordance_perception.geometry.registration import register
from affordance_perception.geometry.scene import with_scene
from affordance_perception.geometry.set_up_check import SetUpCheck
from affordance_perception.geometry.tracking import Tracker
from affordance_perception.grasping.planner import with_grasps
from affordance_perception.messages import topics
from affordance_perception.ros.conversion import to_message
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result
from affordance_perception.structures.transform import Transform
from benchmarks import tables
from benchmarks.true_masks import result_from_masks

Step = Callable[[Frame, Result], object]
_TOPICS = topics.TOPIC_TYPES | topics.GRASP_TOPIC_TYPES | topics.LIVE_TOPIC_TYPES


def table_of(count: int, width: int, height: int) -> tuple[Frame, Result]:
    makers: Iterator[Callable[[float, float], tables.Object3d]]
    makers = cycle([tables.mug, partial(tables.knife, yaw_deg=40), tables.bowl, _can, _carton])
    columns, rows = (3, 2) if count <= 6 else (5, 5)
    places = product(np.arange(rows) - (rows - 1) / 2, np.arange(columns) - (columns - 1) / 2)
    items = [next(makers)(0.19 * x, 0.19 * y) for y, x in list(places)[:count]]
    focal, pose = height / 2 * 1.25, tables.camera_pose(55, distance=0.15 + 0.19 * columns)
    half = Intrinsics(width // 2, height // 2, focal, focal, width / 4, height / 4)
    photo = tables.photograph(items, pose, camera=half)  # a quarter of the rays, for a quick start

    found, size = photo.result, (width, height)
    labels, instances = (each.repeat(2, 0).repeat(2, 1) for each in (found.labels, found.instances))
    objects = []
    for each in found.objects:
        own = labels * (instances == each.instance)
        masks = {p.affordance: own == found.affordances.index(p.affordance) for p in each.parts}
        objects.append((each.class_name, masks))
    depth = DepthImage.aligned(cv2.resize(photo.depth.depth_m, size), half)
    rgb = cv2.cvtColor(
        np.nan_to_num(depth.depth_m * 900).astype(int).astype("B"), cv2.COLOR_GRAY2RGB
    )
    frame = Frame("table", rgb, depth, 1, "camera", camera_pose=pose)
    return frame, result_from_masks(objects, *size)


def _can(x: float, y: float) -> tables.Object3d:
    return "can", [tables.Cylinder((x, y, 0), 0.03, 0.11)]


def _carton(x: float, y: float) -> tables.Object3d:
    return tables.box((x, y, 0), (0.1, 0.045, 0.08), 25)


def steps(frame: Frame, found: Result) -> Iterator[tuple[str, Step, Result]]:
    """Each with the result that it starts from."""
    depth, tracker, check, aside = (
        frame.depth,
        Tracker(),
        SetUpCheck(),
        Transform((0.05, 0, 0)),
    )
    assert depth
    scene = with_scene(found, depth)
    planned = with_grasps(scene, depth)
    yield "Registration", lambda *_: register(depth, depth.intrinsics, aside), found
    yield "Part poses and tracking", lambda f, r: tracker(with_poses(r, depth), f), found
    yield "The scene, with part poses", lambda _, r: with_scene(r, depth), found
    yield "Tracking and the depth's check", lambda f, r: (check(r, f), tracker(r, f)), scene
    yield "Grasps, for all objects", lambda _, r: with_grasps(r, depth), scene
    yield "Into the target frame", lambda _, r: transformed(r, aside, "base"), planned
    yield "The cloud's points", lambda f, r: labelled_cloud(f.rgb, r, depth), scene
    for topic in _TOPICS:
        yield f"`~/{topic}`", partial(_serialised, topic), planned


def _serialised(topic: str, frame: Frame, result: Result) -> Any:
    fields = topics.topic_fields(topic, frame, result)
    return fields and serialize_message(to_message(_TOPICS[topic], fields))


def median_ms(
    step: Step, frame: Frame, result: Result, repeats: int, clock: Callable[[], float]
) -> float:
    laps = []
    for _ in range(repeats + 1):
        assert frame.depth
        vars(frame.depth).pop("points", None)  # nothing that was cached is carried over
        fresh, start = replace(result), clock()
        step(frame, fresh)
        laps.append(1000 * (clock() - start))
    return float(np.median(laps[1:]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--processor-time", action="store_true", help="of one thread, if busy")
    given = parser.parse_args()
    reuse_freed_memory()  # as the node does
    cv2.setNumThreads(1 if given.processor_time else 2)
    clock = time.process_time if given.processor_time else time.perf_counter
    rows: dict[str, list[str]] = {"Median, ms": [], "---": []}
    for (width, height), count in product([(640, 480), (1280, 720)], [5, 25]):
        frame, found = table_of(count, width, height)
        rows["Median, ms"].append(f"{len(found.objects)} objects, {width}x{height}")
        rows["---"].append("---")
        for name, step, result in steps(frame, found):
            took_ms = median_ms(step, frame, result, given.repeats, clock)
            rows.setdefault(name, []).append(f"{took_ms:.1f}")
    for name, cells in rows.items():
        print("|", " | ".join([name, *cells]), "|")


if __name__ == "__main__":
    main()
