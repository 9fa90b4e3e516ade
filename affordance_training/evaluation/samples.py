"""Frames, each with its labels if it has any."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.progress import progress
from affordance_perception.structures.frame import Frame
from affordance_training.data.records import ImageRecord


@dataclass(frozen=True)
class Sample:
    frame: Frame
    labels: ImageRecord | None
    in_source: bool = True
    """False for a labelled frame that the bag does not hold. `frame` is then only for show."""


def dataset_samples(pictures: Sequence[ImageRecord]) -> Iterator[Sample]:
    if not pictures:
        raise AffordanceError("the dataset has no pictures")
    for picture in progress(pictures, "Scoring"):
        yield Sample(Frame(picture.path.name, picture.read()), picture)


def labels_by_frame(pictures: Sequence[ImageRecord]) -> dict[str, ImageRecord]:
    labels = {}
    for picture in pictures:
        name = picture.path.stem
        if not re.fullmatch(r"\d+(-\d+)?", name):
            raise AffordanceError(
                f"{picture.path.name} is not named by a stamp in nanoseconds; "
                "label the frames that `affordance predict BAG --frames DIR` saves"
            )
        if name in labels:
            raise AffordanceError(f"the frame {name} is labelled twice")
        labels[name] = picture
    return labels


def bag_samples(frames: Iterable[Frame], labels: dict[str, ImageRecord]) -> Iterator[Sample]:
    waiting = dict(labels)
    for frame in frames:
        yield Sample(frame, waiting.pop(frame.name, None))
    for name, picture in waiting.items():
        grey = np.full((picture.height, picture.width, 3), 128, np.uint8)
        yield Sample(
            Frame(name, picture.read() if picture.path.is_file() else grey), picture, False
        )
