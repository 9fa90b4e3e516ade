"""A bag's camera as frames, through the node's own decoder and depth pairing."""

import logging
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from affordance_perception.errors import AffordanceError
from affordance_perception.progress import progress
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.cameras import CameraTopics, choose_camera
from affordance_perception.sources.bags.transforms import TransformFeed
from affordance_perception.sources.image_messages import BadFrame, decode_colour, stamp_ns
from affordance_perception.sources.pairing import DEPTH_INFO, INFO, DepthPairer, DepthRules
from affordance_perception.structures.frame import Frame

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Excerpt:
    """The part of a bag to read. Times are seconds after its first frame was recorded."""

    topics: CameraTopics = field(default_factory=CameraTopics)
    start_s: float = 0.0
    end_s: float = math.inf
    stride: int = 1
    rules: DepthRules = field(default_factory=DepthRules)
    always: Collection[str] = ()
    """Names of frames to read whatever the range and the stride."""


class StampNames:
    """A frame's name is its stamp in nanoseconds, with -2, -3... where a stamp repeats."""

    def __init__(self) -> None:
        self._seen = Counter[int]()

    def __call__(self, stamp: int) -> str:
        self._seen[stamp] += 1
        return str(stamp) if self._seen[stamp] == 1 else f"{stamp}-{self._seen[stamp]}"


class Replay:
    def __init__(self, bag: Bag, excerpt: Excerpt, names: StampNames | None = None) -> None:
        self._bag, self._excerpt, self._name = bag, excerpt, names or StampNames()
        self.topics = choose_camera(bag, excerpt.topics)

    def __iter__(self) -> Iterator[Frame]:
        bag, topics, rules, said = self._bag, self.topics, self._excerpt.rules, set[str]()
        assert topics.image
        pairer = DepthPairer(topics.image, topics.depth or "", partial(bag.skip, "a depth frame"))
        feeds = [
            _Feed(bag, topics.depth, pairer.add),
            _Feed(bag, topics.camera_info, lambda info, _: pairer.calibrate(INFO, info)),
        ]
        if topics.depth_camera_info != topics.camera_info:
            feeds.append(
                _Feed(bag, topics.depth_camera_info, lambda i, _: pairer.calibrate(DEPTH_INFO, i))
            )
        tf = TransformFeed(bag, pairer.transforms) if topics.depth else None
        for name, recorded_ns, message in self._chosen(topics.image):
            pairer.expect(message, recorded_ns)
            for feed in feeds:
                feed.catch_up(recorded_ns, stamp_ns(message), pairer.colour_is_frozen, rules)
            if tf and pairer.links(rules):
                tf.catch_up(recorded_ns, partial(pairer.missing_transform, rules))
            try:
                frame = pairer.frame(name, decode_colour(message), rules)
            except BadFrame as error:
                bag.skip(f"the frame {name}", error)
                continue
            if topics.depth and frame.no_depth and frame.no_depth not in said:
                said.add(frame.no_depth)
                _log.warning("%s: 2D only from %s: %s", bag.path, name, frame.no_depth)
            yield frame

    def _chosen(self, topic: str) -> Iterator[tuple[str, int, Any]]:
        excerpt, first_ns, in_range = self._excerpt, None, 0
        skipped_elsewhere = self._bag.skipped
        records = progress(
            self._bag.records(topic), self._bag.path.name, self._bag.topics[topic].count
        )
        for number, (recorded_ns, data) in enumerate(records, 1):
            first_ns = recorded_ns if first_ns is None else first_ns
            try:
                message = self._bag.deserialise(topic, data)
            except BadFrame as error:
                self._bag.skip(f"message {number} of {topic}", error)
                continue
            name, wanted = self._name(stamp_ns(message)), False
            if excerpt.start_s <= max(0, recorded_ns - first_ns) / 1e9 <= excerpt.end_s:
                wanted, in_range = in_range % excerpt.stride == 0, in_range + 1
            if wanted or name in excerpt.always:
                yield name, recorded_ns, message
        if first_ns is not None and not in_range and self._bag.skipped == skipped_elsewhere:
            length_s = (recorded_ns - first_ns) / 1e9
            raise AffordanceError(
                f"{self._bag.path}: no frame in that range; it lasts {length_s:g} s"
            )


class _Feed:
    """A side topic with its own place in the bag, so that nothing need be held in memory."""

    def __init__(self, bag: Bag, topic: str | None, deliver: Callable[[Any, int], None]) -> None:
        self._messages, self._deliver = self._read(bag, topic), deliver
        self._next, self._last_ns = next(self._messages, None), -1

    def catch_up(self, recorded_ns: int, frame_ns: int, is_frozen: bool, rules: DepthRules) -> None:
        """Delivers what had arrived by then, and what belongs to the frame but came later."""
        while self._next:
            arrived_ns, message = self._next
            stamp = stamp_ns(message)
            by_arrival = is_frozen or stamp in (0, self._last_ns)
            tolerance_ns = rules.tolerance_ns(by_arrival)
            if by_arrival:
                belongs = arrived_ns <= recorded_ns + tolerance_ns
            elif stamp < self._last_ns:  # the recording has looped
                belongs = abs(stamp - frame_ns) <= tolerance_ns
            else:
                belongs = stamp <= frame_ns + tolerance_ns
            if not (arrived_ns <= recorded_ns or belongs or self._last_ns < 0):
                return
            self._deliver(message, arrived_ns)
            self._next, self._last_ns = next(self._messages, None), stamp

    @staticmethod
    def _read(bag: Bag, topic: str | None) -> Iterator[tuple[int, Any]]:
        for recorded_ns, data in bag.records(topic) if topic else ():
            try:
                yield recorded_ns, bag.deserialise(str(topic), data)
            except BadFrame as error:
                bag.skip(f"a message on {topic}", error)
