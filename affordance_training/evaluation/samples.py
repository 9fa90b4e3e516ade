"""Frames, each with its labels if it has any."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.progress import progress
from affordance_perception.structures.frame import Frame
from affordance_training.data.records import ImageRecord
from affordance_training.evaluation.bootstrap import time_blocks
from affordance_training.evaluation.turns import turned


@dataclass(frozen=True)
class Sample:
    frame: Frame
    labels: ImageRecord | None
    in_source: bool = True
    """False for a labelled frame that the bag does not hold. `frame` is then only for show."""
    block: int | None = None
    """Shared by samples that are too alike to count as separate evidence."""


def dataset_samples(images: Sequence[ImageRecord], turns: Sequence[int] = (0,)) -> Iterator[Sample]:
    if not images:
        raise AffordanceError("the dataset has no images")
    for number, image in enumerate(progress(images, "Scoring")):
        rgb = image.read()
        for quarters in turns:
            name = image.path.name + f" turned {90 * quarters}" * bool(quarters)
            frame = Frame(name, np.ascontiguousarray(np.rot90(rgb, quarters)))
            yield Sample(frame, turned(image, quarters), block=number)


def labels_by_frame(images: Sequence[ImageRecord]) -> dict[str, ImageRecord]:
    labels = {}
    for image in images:
        name = image.path.stem
        if not re.fullmatch(r"\d+(-\d+)?", name):
            raise AffordanceError(
                f"{image.path.name} is not named by a stamp in nanoseconds; "
                "label the frames that `affordance predict BAG --frames DIR` saves"
            )
        if name in labels:
            raise AffordanceError(f"the frame {name} is labelled twice")
        labels[name] = image
    return labels


def bag_samples(frames: Iterable[Frame], labels: dict[str, ImageRecord]) -> Iterator[Sample]:
    stamps = {name: int(name.partition("-")[0]) for name in labels}
    in_order = sorted(labels, key=stamps.__getitem__)
    blocks = dict(zip(in_order, time_blocks(sorted(stamps.values())), strict=True))
    waiting = dict(labels)
    for frame in frames:
        yield Sample(frame, waiting.pop(frame.name, None), block=blocks.get(frame.name))
    for name, image in waiting.items():
        grey = np.full((image.height, image.width, 3), 128, np.uint8)
        rgb = image.read() if image.path.is_file() else grey
        yield Sample(Frame(name, rgb), image, False, blocks[name])
