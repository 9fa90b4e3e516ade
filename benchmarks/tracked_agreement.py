"""Carried labels against detection on every frame, beside simply holding the last result.

python -m benchmarks.tracked_agreement VIDEO... [--model default] [--every 10] [--frames 40]

A pixel counts where either labels it, and agrees where both give it one affordance. The moving
objects are those whose box overlaps its own of `--every` frames before by less than 0.8.
The detector's agreement with itself, a frame later, shows how much of the rest is its own flicker.
"""

import argparse
import itertools
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from affordance_perception.geometry.tracking import Tracker
from affordance_perception.propagation.propagator import Moment, Propagator
from affordance_perception.propagation.views import View
from affordance_perception.sources.videos import read_video
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import DetectedObject, Result

Clip = list[tuple[Rgb, Result]]
_WIDTH, _STILL_OVERLAP = 640, 0.8


def carried(clip: Clip, every: int, delay: int) -> Iterator[tuple[int, int, Result | None]]:
    """Each frame's number, its detection's, and its result, if a detection takes `delay` frames."""
    propagator = Propagator()
    moments = [Moment(View.of(rgb), number) for number, (rgb, _) in enumerate(clip)]
    for number, moment in enumerate(moments):
        source = (number - delay) // every * every
        if source == number - delay >= 0:
            propagator.take(clip[source][1], moments[source], None)
        propagator.follow(moment)
        if source >= 0:
            yield number, source, propagator.result(None)


def agreement(clip: Clip, every: int, delay: int) -> Array:
    """Pixels: [carried or held, all or moving, agreeing or labelled by either or by it alone]."""
    tracker, counts = Tracker(), np.zeros((2, 2, 3))
    clip = [
        (rgb, tracker(result, Frame("", rgb, stamp_ns=number * 10**9 // 30)))
        for number, (rgb, result) in enumerate(clip)
    ]
    for number, source, found in carried(clip, every, delay):
        wanted, held = clip[number][1], clip[source][1]
        before = {each.track_id: each for each in clip[max(number - every, 0)][1].objects}
        moving = {
            each.track_id
            for each in wanted.objects
            if each.track_id in before and _overlap(each, before[each.track_id]) < _STILL_OVERLAP
        }
        for row, result in enumerate((found, held)):
            for column, ids in enumerate((None, moving)):
                truth, labels = _labels(wanted, ids, wanted), _labels(result, ids, wanted)
                pixels = (truth == labels) & (truth > 0), truth | labels, labels * (truth == 0)
                counts[row, column] += list(map(np.count_nonzero, pixels))
    return counts


def _labels(result: Result | None, track_ids: set[int] | None, like: Result) -> Array:
    objects = result.objects if result else ()
    kept = tuple(each for each in objects if track_ids is None or each.track_id in track_ids)
    return Result(like.width, like.height, like.affordances, kept).labels


def _overlap(one: DetectedObject, other: DetectedObject) -> float:
    a, b = np.array([one.box, other.box])
    shared = (np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2])).clip(0).prod()
    return float(shared / ((a[2:] - a[:2]).prod() + (b[2:] - b[:2]).prod() - shared))


def report(clips: dict[str, Clip], every: int) -> None:
    titles = {every: "As in the node, where detections come late", 0: "As in `predict`"}
    for delay, title in titles.items():
        print(f"{title}. Agreeing (labelled where the detector has nothing):")
        print(f"{'':16}{'Carried':>14}{'Held':>14}{'Moving, carried':>18}{'Moving, held':>14}")
        counts = {name: agreement(clip, every, delay) for name, clip in clips.items()}
        for name, each in (counts | {"All": np.sum(list(counts.values()), 0)}).items():
            cells = [
                f"{same / either:.2f} ({stray / either:.2f})" if either else "-"
                for same, either, stray in each.transpose(1, 0, 2).reshape(4, 3)
            ]
            print("{:16}{:>14}{:>14}{:>18}{:>14}".format(name, *cells))
    print("The detector, against itself on the frame before:")
    for name, clip in clips.items():
        pairs = [(a.labels, b.labels) for (_, a), (_, b) in itertools.pairwise(clip)]
        same = sum(np.count_nonzero((a == b) & (a > 0)) for a, b in pairs)
        print(f"{name:16}{same / max(sum(np.count_nonzero(a | b) for a, b in pairs), 1):14.2f}")


def _middle(video: Path, count: int) -> list[Rgb]:
    images = []
    for frame in read_video(video, ""):
        zoom = min(1, _WIDTH / frame.rgb.shape[1])
        images.append(cv2.resize(frame.rgb, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA))
    start = max(0, (len(images) - count) // 2) if count else 0
    return images[start:][: count or None]


def main() -> None:
    from affordance_perception.inference import Detector

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", nargs="+", type=Path)
    parser.add_argument("--model", default="default")
    parser.add_argument("--every", type=int, default=10, help="Frames to each detection.")
    parser.add_argument("--frames", type=int, default=40, help="From each middle; 0 for all.")
    given = parser.parse_args()
    detector = Detector.load(given.model)
    clips = {
        video.stem: [(rgb, detector(rgb)) for rgb in _middle(video, given.frames)]
        for video in given.videos
    }
    report(clips, given.every)


if __name__ == "__main__":
    main()
