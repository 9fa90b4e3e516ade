"""How steady track ids and class names are in video clips.

python -m benchmarks.track_identity VIDEO... [--model default] [--stride 3] [--cache DIR]

The clips need no labels. Detections whose masks overlap by half from frame to frame form a chain,
which is taken for one object. Two chains that share a frame are certainly different objects.

| Column | What it counts |
|---|---|
| Names | Changes of class within a track |
| Ids | Tracks |
| Lost | Changes of id within a chain |
| Shared | Times that an id moves from one chain to a certainly different one |
| Carried | Ids of the carried object, for a clip in `CARRIED` |

Each clip is also tracked backwards, and at two and three times the stride. In the swap trial, an
object is painted over with another one from the same frame, stretched to exactly the same box.
"""

import argparse
import itertools
import pickle
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from affordance_perception.geometry.tracking import Tracker
from affordance_perception.sources.videos import read_video
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import DetectedObject, Result

CARRIED = {
    "place_cup": {
        0: (775, 280),
        12: (937, 246),
        21: (1097, 250),
        33: (1227, 334),
        42: (1204, 403),
        54: (1155, 384),
        60: (1113, 470),
        72: (1099, 465),
    }
}
"""For a clip's name, the carried object's centre in pixels at some frame numbers."""
_CARRIED_WITHIN_PIXELS, _SWAP_EVERY = 45, 10

Clip = dict[int, tuple[Frame, Result]]
"""By frame number."""
Chains = dict[int, list[int]]
"""By frame number, the chain of each detection."""


def load(video: Path, model: str, stride: int, cache: Path | None) -> Clip:
    frames = dict(itertools.islice(enumerate(read_video(video, "")), 0, None, stride))
    file = cache / f"{video.stem}.{Path(model).name}.pickle" if cache else None
    results = pickle.loads(file.read_bytes()) if file and file.exists() else {}
    if missing := [number for number in frames if number not in results]:
        from affordance_perception.inference import Detector

        detector = Detector.load(model)
        results |= {number: detector(frames[number].rgb) for number in missing}
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(pickle.dumps(results))
    return {number: (frame, results[number]) for number, frame in frames.items()}


def chains_of(clip: Clip) -> Chains:
    chains, numbers, last, before = Chains(), itertools.count(), list[int](), None
    for number, (_, result) in clip.items():
        now, own = result.instances[::2, ::2].astype(int), []
        before = np.zeros_like(now) if before is None else before
        rows, columns = len(last) + 1, len(result.objects) + 1
        pairs = (before * columns + now).ravel()
        shared = np.bincount(pairs, minlength=rows * columns).reshape(rows, columns)
        overlaps = shared / (shared.sum(0) + shared.sum(1)[:, None] - shared).clip(1)
        for column in overlaps[1:, 1:].T:
            own.append(last[column.argmax()] if (column > 0.5).any() else next(numbers))
        chains[number], last, before = own, own, now
    return chains


def score(name: str, clip: Clip, chains: Chains, numbers: list[int]) -> Counter[str]:
    """Tracks the frames with these numbers, in that order."""
    tracker, counts = Tracker(), Counter[str]()
    frames_of = defaultdict(set)
    for number, own in chains.items():
        for chain in own:
            frames_of[chain].add(number)
    name_of, chain_of, id_of, carried = dict[int, str](), dict[int, int](), dict[int, int](), set()
    for number in numbers:
        frame, result = clip[number]
        stamp_ns = abs((frame.stamp_ns or 0) - (clip[numbers[0]][0].stamp_ns or 0))
        started = time.thread_time_ns()
        objects = tracker(result, replace(frame, stamp_ns=stamp_ns)).objects
        counts["ns"] += time.thread_time_ns() - started
        for each, chain in zip(objects, chains[number], strict=True):
            track = each.track_id
            counts["Objects"] += 1
            counts["Names"] += name_of.get(track, each.class_name) != each.class_name
            counts["Lost"] += id_of.get(chain, track) != track
            last_chain = chain_of.get(track, chain)
            counts["Shared"] += last_chain != chain and bool(
                frames_of[last_chain] & frames_of[chain]
            )
            name_of[track], chain_of[track], id_of[chain] = each.class_name, chain, track
            if name in CARRIED and _is_on_path(each, CARRIED[name], number):
                carried.add(track)
    return counts + Counter({"Ids": len(name_of), "Carried": len(carried)})


def _is_on_path(detected: DetectedObject, path: dict[int, tuple[int, int]], number: int) -> bool:
    wanted = [np.interp(number, list(path), each) for each in zip(*path.values(), strict=True)]
    centre = np.reshape(detected.box, (2, 2)).mean(0)
    return bool(np.linalg.norm(centre - wanted) < _CARRIED_WITHIN_PIXELS)


def swaps(clip: Clip) -> Iterator[bool]:
    """For each swap, whether the new object inherits the id."""
    for frame, result in list(clip.values())[::_SWAP_EVERY]:
        objects = [each for each in result.objects if each.parts]
        for old, other in zip(objects, objects[1:] + objects[:1], strict=True):
            if old is other:
                continue
            size, rgb = old.mask.shape[::-1], frame.rgb.copy()
            rgb[old.window] = cv2.resize(frame.rgb[other.window], size)
            mask = cv2.resize(other.mask, size, interpolation=cv2.INTER_NEAREST)
            tracker, new = Tracker(), replace(other, box=old.box, mask=mask)
            first = tracker(replace(result, objects=(old,)), replace(frame, stamp_ns=0))
            then = tracker(replace(result, objects=(new,)), Frame("", rgb, stamp_ns=10**8))
            yield first.objects[0].track_id == then.objects[0].track_id


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("videos", nargs="+", type=Path)
    parser.add_argument("--model", default="default")
    parser.add_argument("--stride", type=int, default=3)
    parser.add_argument(
        "--cache", type=Path, help="Keeps the detections. Empty it when the model changes."
    )
    given = parser.parse_args()

    rows, inherited = defaultdict[str, Counter[str]](Counter), list[bool]()
    totals = defaultdict[str, Counter[str]](Counter)
    for video in given.videos:
        clip = load(video, given.model, given.stride, given.cache)
        chains, inherited = chains_of(clip), [*inherited, *swaps(clip)]
        for step in (1, -1, 2, 3):
            counts = score(video.stem, clip, chains, list(clip)[::step])
            totals["All, " + (f"stride {given.stride * step}" if step > 0 else "reversed")] += (
                counts
            )
            rows[video.stem] = rows[video.stem] or counts
    columns = "Objects", "Names", "Ids", "Lost", "Shared", "Carried"
    print(f"{'':18}" + "".join(f"{column:>9}" for column in columns))
    for title, counts in (rows | totals).items():
        print(f"{title:18}" + "".join(f"{counts[column]:9}" for column in columns))
    print(f"Swapped objects that inherit the id: {sum(inherited)} of {len(inherited)}")
    total = sum(totals.values(), Counter[str]())
    print(f"CPU time for each object: {total['ns'] / max(total['Objects'], 1) / 1e6:.2f} ms")


if __name__ == "__main__":
    main()
