"""The page over pictures and recordings: it computes the frame that the slider is on."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from affordance_perception.errors import AffordanceError
from affordance_perception.viewer.page import Page
from affordance_perception.viewer.snapshot import Snapshot
from affordance_perception.viewer.timeline import Timeline

_CACHED, _TICK_S = 16, 0.05


class Browser:
    def __init__(
        self, page: Page, timeline: Timeline[Any], compute: Callable[[int], Snapshot]
    ) -> None:
        """`compute` takes an index into the timeline, which must hold a frame."""
        self._page, self._timeline = page, timeline
        self._compute = lru_cache(_CACHED)(compute)
        self._shown, self._title, self._failure = -1, "", ""

    def tick(self) -> None:
        page, timeline = self._page, self._timeline
        page.offer(len(timeline))
        if (index := page.wanted) != self._shown:
            self._show(index)
        page.refresh()
        count = f"{len(timeline)}{'' if timeline.is_whole else ' so far'}"
        status = f"{index + 1} of {count}: {self._failure or self._title}"
        if faults := timeline.faults:
            more = f" (and {len(faults) - 1} more in the terminal)" * (len(faults) > 1)
            status += f". Not read: {faults[0]}{more}"
        page.say(status, "bad" if self._failure else "warning" if faults else "plain")
        if timeline.is_whole:
            time.sleep(_TICK_S)
        else:
            timeline.survey(_TICK_S)

    def _show(self, index: int) -> None:
        self._page.say(f"Computing frame {index + 1}", "warning")
        self._shown, self._failure, snapshot = index, "", None
        try:
            snapshot = self._compute(index)
            self._title = snapshot.title
        except (AffordanceError, OSError) as error:
            self._failure = str(error)
        self._page.show(snapshot, str(self._timeline.file_of(index)))
