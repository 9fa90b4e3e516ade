"""The page over images and recordings: it computes the frame that the slider is on."""

import time
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from affordance_perception.errors import AffordanceError
from affordance_perception.viewer.display import Slide
from affordance_perception.viewer.page import Page
from affordance_perception.viewer.panels import Status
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
        self._computed = -1, ""
        page.slide = Slide(None, partial(self._status, -1, "", False))

    def tick(self) -> None:
        page, timeline = self._page, self._timeline
        page.offer(len(timeline))
        index, query = page.wanted, page.query()
        if (index, query) != self._computed:
            try:
                snapshot = self._compute(index).searched(query)
                status = partial(self._status, index, snapshot.title, False)
            except (AffordanceError, OSError) as error:
                snapshot, status = None, partial(self._status, index, str(error), True)
            self._computed = index, query
            page.slide = Slide(snapshot, status, str(timeline.file_of(index)))
        if timeline.is_whole:
            time.sleep(_TICK_S)
        else:
            timeline.survey(_TICK_S)

    def _status(self, index: int, title: str, has_failed: bool) -> Status:
        """Takes the frame that is on a browser's screen."""
        timeline, wanted = self._timeline, self._page.wanted
        if wanted != index:
            return Status(f"Computing frame {wanted + 1}", "warning")
        text = f"{index + 1} of {len(timeline)}{'' if timeline.is_whole else ' so far'}"
        text += f": {title}" * bool(title)
        if faults := timeline.faults:
            more = f" (and {len(faults) - 1} more in the terminal)" * (len(faults) > 1)
            text += f". Not read: {faults[0]}{more}"
        return Status(text, "bad" if has_failed else "warning" if faults else "plain")
