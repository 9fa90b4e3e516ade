"""The page over a running node: its newest whole frame, how old that is, and its health."""

import time
from collections.abc import Callable, Collection
from typing import Any

from affordance_perception.sources.image_messages import stamp_ns
from affordance_perception.viewer import panels
from affordance_perception.viewer.page import Page
from affordance_perception.viewer.topics import Matcher, Messages, snapshot_from

_STALE_S, _SILENT_S = 2.0, 3.0
_SAME_CLOCK_S = 3600  # a stamp further from our clock is simulated time, or a replayed bag's
_LEVELS: tuple[panels.Level, ...] = ("good", "warning", "bad")


class Live:
    def __init__(
        self,
        page: Page,
        node: str,
        topics: Collection[str],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._page, self._node, self._matcher, self._clock = page, node, Matcher(topics), clock
        self._undrawn: Messages | None = None
        self._taken_at: float | None = None
        self._age_is = ""
        self._health, self._health_at = "", -float("inf")

    def add(self, topic: str, message: Any) -> None:
        if frame := self._matcher.add(topic, message):
            lag_s = time.time() - stamp_ns(message) / 1e9
            is_our_clock = -_STALE_S < lag_s < _SAME_CLOCK_S
            self._undrawn, self._taken_at = frame, self._clock() - max(lag_s, 0) * is_our_clock
            self._age_is = "taken" if is_our_clock else "stamped by another clock, received"

    def report(self, level: int, message: str, values: dict[str, str]) -> None:
        """Takes a DiagnosticStatus's fields."""
        self._health = panels.health_table(message, _LEVELS[min(level, 2)], values)
        self._health_at = self._clock()

    def tick(self, running: Collection[str]) -> None:
        """`running` names the nodes that there are."""
        page, now = self._page, self._clock()
        is_heard = now - self._health_at <= _SILENT_S
        page.show_health(self._health if is_heard else panels.banner("No diagnostics", "bad"))
        absence = ""
        if self._node not in running:
            others = f". Pass --node for one of: {', '.join(running)}" if running else ""
            absence = f". It is not running{others}"
        if self._taken_at is None:
            page.say(f"Waiting for a frame from {self._node}{absence}", "warning", lapses=True)
            return
        age_s = now - self._taken_at
        page.is_stale = age_s > _STALE_S
        if self._undrawn:
            page.show(snapshot_from(self._undrawn))
            self._undrawn = None
        page.refresh()
        status = f"{self._node}, {self._age_is} {age_s:.1f} s ago{absence}"
        if page.is_stale:
            page.say(f"STALE: {status}", "bad", lapses=True)
        else:
            page.say(f"Live: {status}", "good", lapses=True)
