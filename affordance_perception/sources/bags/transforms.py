"""A bag's ``/tf`` and ``/tf_static``."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from posixpath import basename

from affordance_perception.messages.interchange import TF_TYPE
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.image_messages import BadFrame
from affordance_perception.sources.transforms import TransformListener, link_of

_BEFORE_NS, _AFTER_NS = 10 * 10**9, 2 * 10**9  # about a frame's record time


def tf_topics(bag: Bag) -> dict[str, str]:
    """The bag's own names for `/tf` and `/tf_static`.

    A namespaced one serves only if it is alone, since two robots may use the same frame names.
    """
    found = {}
    for name in ("tf_static", "tf"):
        topics = [topic for topic in bag.topics_of(TF_TYPE) if basename(topic) == name]
        topics = [topic for topic in topics if topic.lstrip("/") == name] or topics
        if len(topics) == 1:
            found[f"/{name}"] = topics[0]
    return found


class TransformFeed:
    """Keeps a listener up with the frames, and decodes only what is recorded near them."""

    def __init__(self, bag: Bag, listener: TransformListener) -> None:
        self._bag, self._listener, self._topics = bag, listener, tf_topics(bag)
        static, moving = map(self._topics.get, ("/tf_static", "/tf"))
        self._moving = bag.records(moving) if moving else iter(())
        self._next = next(self._moving, None)
        self._static = deque(bag.records(static) if static else ())
        self._unchecked = set[str]()
        """Frames with a static link, until the start of /tf has been searched for them."""
        # A recorder may find a latched topic late, so each link's first value holds from the start.
        for _, data in reversed(self._static):
            with suppress(BadFrame):  # `catch_up` reports it
                message = bag.deserialise(str(static), data)
                listener.add(message, is_static=True)
                self._unchecked.update(link_of(each)[1] for each in message.transforms)

    def catch_up(self, recorded_ns: int, is_lacking: Callable[[], object]) -> None:
        """Delivers what had arrived by then, and what came soon after while it `is_lacking`."""
        if self._unchecked:
            self._find_early_conflicts(recorded_ns)
        while self._static and self._static[0][0] <= recorded_ns:
            self._add("/tf_static", self._static.popleft()[1])
        while self._next:
            at_ns, data = self._next
            if at_ns > recorded_ns and (at_ns > recorded_ns + _AFTER_NS or not is_lacking()):
                return
            if at_ns >= recorded_ns - _BEFORE_NS:
                self._add("/tf", data)
            self._next = next(self._moving, None)

    def _find_early_conflicts(self, first_ns: int) -> None:
        """A static link may also be on /tf, and first be recorded there after the first image."""
        frames, self._unchecked, topic = self._unchecked, set(), self._topics.get("/tf")
        for at_ns, data in self._bag.records(topic) if topic else ():
            if at_ns > first_ns + _AFTER_NS:
                return
            if at_ns > first_ns:
                with suppress(BadFrame):
                    self._listener.add(self._bag.deserialise(str(topic), data), False, frames)

    def _add(self, name: str, data: bytes) -> None:
        topic = self._topics[name]
        try:
            self._listener.add(self._bag.deserialise(topic, data), name == "/tf_static")
        except BadFrame as error:
            self._bag.skip(f"a message on {topic}", error)
