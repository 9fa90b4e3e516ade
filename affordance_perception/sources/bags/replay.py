"""A bag's camera as frames, through the node's own decoder and depth pairing."""

import logging
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from affordance_perception.errors import AffordanceError
from affordance_perception.progress import progress
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.cameras import CameraTopics, choose_camera
from affordance_perception.sources.image_messages import BadFrame, decode_colour, stamp_ns
from affordance_perception.sources.pairing import DepthPairer, DepthRules, names_a_rectified_image
from affordance_perception.structures.frame import Frame

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Excerpt:
    """The part of a bag to read. Times are seconds after its first frame was recorded."""

    topics: CameraTopics = field(default_factory=CameraTopics)
    start_s: float = 0.0
    end_s: float = math.inf
    stride: int = 1
    depth_scale: float = DepthRules.scale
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
        topics, pairer, said = self.topics, DepthPairer(), set[str]()
        assert topics.image
        rules = DepthRules(
            scale=self._excerpt.depth_scale, rectified=names_a_rectified_image(topics.image)
        )
        feeds = [
            _Feed(self._bag, topics.depth, pairer.add),
            _Feed(self._bag, topics.camera_info, lambda info: setattr(pairer, "info", info)),
            _Feed(
                self._bag,
                topics.depth_camera_info,
                lambda info: setattr(pairer, "depth_info", info),
            ),
        ]
        for name, recorded_ns, message in self._chosen(topics.image):
            pairer.expect(message)
            for feed in feeds:
                feed.catch_up(recorded_ns, stamp_ns(message), round(rules.tolerance_s * 1e9))
            try:
                frame = pairer.frame(name, message, decode_colour(message), rules)
            except BadFrame as error:
                self._bag.skip(f"the frame {name}", error)
                continue
            if topics.depth and frame.no_depth and frame.no_depth not in said:
                said.add(frame.no_depth)
                _log.warning("%s: 2D only from %s: %s", self._bag.path, name, frame.no_depth)
            yield replace(frame, recorded_ns=recorded_ns)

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

    def __init__(self, bag: Bag, topic: str | None, deliver: Callable[[Any], None]) -> None:
        self._messages, self._deliver = self._read(bag, topic), deliver
        self._next, self._last_ns = next(self._messages, None), -1

    def catch_up(self, recorded_ns: int, frame_ns: int, tolerance_ns: int) -> None:
        """Delivers what had arrived by then, and what belongs to the frame but came later."""
        while self._next:
            arrived_ns, message = self._next
            stamp = stamp_ns(message)
            belongs = self._last_ns < stamp <= frame_ns + tolerance_ns
            belongs |= stamp < self._last_ns and abs(stamp - frame_ns) <= tolerance_ns  # a new lap
            if not (arrived_ns <= recorded_ns or belongs or self._last_ns < 0):
                return
            self._deliver(message)
            self._next, self._last_ns = next(self._messages, None), stamp

    @staticmethod
    def _read(bag: Bag, topic: str | None) -> Iterator[tuple[int, Any]]:
        for recorded_ns, data in bag.records(topic) if topic else ():
            with suppress(BadFrame):  # its frame then has no depth, and says so
                yield recorded_ns, bag.deserialise(str(topic), data)
