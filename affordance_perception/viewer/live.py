"""The page over a running node: its newest complete frame, that frame's age, and its health."""

import math
import time
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any

from affordance_perception.sources.image_messages import stamp_ns
from affordance_perception.viewer import panels
from affordance_perception.viewer.display import Slide
from affordance_perception.viewer.live_search import Ask, LiveSearch
from affordance_perception.viewer.page import Page
from affordance_perception.viewer.panels import Status
from affordance_perception.viewer.topics import Matcher, Messages, snapshot_from

_STALE_S, _SILENT_S = 2.0, 3.0
_SAME_CLOCK_S = 3600  # a stamp further from a clock than this is not on that clock
_LEVELS: tuple[panels.Level, ...] = ("good", "warning", "bad")
_ON_DEMAND = ". It is on_demand, so it publishes only when ~/detect or ~/plan_grasps is called"


class Live:
    def __init__(
        self,
        page: Page,
        node: str,
        topics: Collection[str],
        clock: Callable[[], float] = time.monotonic,
        ask: Ask = lambda _, reply: reply((), "there is no connection to the node's services"),
    ) -> None:
        self._search = LiveSearch(ask, clock)
        self._page, self._node, self._matcher, self._clock = page, node, Matcher(topics), clock
        self._undrawn: tuple[Messages, Callable[[], Status]] | None = None
        self._simulated_s = math.inf
        self._health, self._health_at = "", -math.inf
        self._is_on_demand, self._remark = False, ""
        page.slide = Slide(
            None, lambda: Status(f"Waiting for a frame from {node}{self._remark}", "warning")
        )

    def set_simulated_time(self, seconds: float) -> None:
        """Takes ``/clock``, as from a simulator or a replayed bag."""
        self._simulated_s = seconds

    def add(self, topic: str, message: Any) -> None:
        if frame := self._matcher.add(topic, message):
            stamp_s = stamp_ns(message) / 1e9
            lag_s = min(time.time() - stamp_s, self._simulated_s - stamp_s, key=abs)
            if -_STALE_S < lag_s < _SAME_CLOCK_S:
                status = partial(self._status, "taken", self._clock() - max(lag_s, 0))
            else:
                status = partial(self._status, "stamped by another clock, received", self._clock())
            self._undrawn = frame, status

    def report(self, level: int, message: str, values: dict[str, str]) -> None:
        """Takes a DiagnosticStatus's fields."""
        self._health = panels.health_table(message, _LEVELS[min(level, 2)], values)
        self._health_at, self._is_on_demand = self._clock(), values.get("on_demand") == "true"

    def tick(self, running: Collection[str]) -> None:
        """`running` names the affordance nodes that exist."""
        is_heard = self._clock() - self._health_at <= _SILENT_S
        self._page.show_health(self._health if is_heard else panels.banner("No diagnostics", "bad"))
        if self._node in running:
            self._remark = _ON_DEMAND * self._is_on_demand
        else:
            others = f". Pass --node for one of: {', '.join(running)}" if running else ""
            self._remark = f". It is not running{others}"
        slide, query = self._page.slide, self._page.query()
        # A request makes an on_demand node run the model, so it gets each query only once.
        self._search.update(query, repeats=not self._is_on_demand)
        if self._undrawn:
            (messages, status), self._undrawn = self._undrawn, None
            snapshot = replace(snapshot_from(messages, "Not requested"), find=self._search.find)
            slide = Slide(snapshot, status, is_live=True)
        if (
            slide.snapshot
            and (found := slide.snapshot.searched(query)).search != slide.snapshot.search
        ):
            slide = replace(slide, snapshot=found)
        self._page.slide = slide

    def _status(self, event: str, at: float) -> Status:
        age_s = self._clock() - at
        text = f"{self._node}, {event} {age_s:.1f} s ago{self._remark}"
        if age_s > _STALE_S:
            return Status(f"STALE: {text}", "bad", stale_in_s=0)
        return Status(f"Live: {text}", "good", stale_in_s=_STALE_S - age_s)
