"""Estimates how long teaching will take, and stops it if that is over `--minutes`."""

import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from affordance_perception.errors import AffordanceError

_TIMED_PASSES = 3
_log = logging.getLogger(__name__)


class Clock:
    def __init__(self, minutes: float | None) -> None:
        self._minutes, self._started, self._quickest = (
            minutes or math.inf,
            time.monotonic(),
            math.inf,
        )

    @contextmanager
    def timing_a_pass(self, number: int, passes: float) -> Iterator[None]:
        """Times one pass. After the first few, it estimates the time of all `passes`."""
        started = time.monotonic()
        yield
        now = time.monotonic()
        self._quickest = min(self._quickest, now - started)
        if number + 1 == _TIMED_PASSES:
            left = self._quickest * (passes - _TIMED_PASSES)
            if (minutes := (now - self._started + left) / 60) > self._minutes:
                raise AffordanceError(
                    f"this data needs about {math.ceil(minutes * 10) / 10:g} minutes on this "
                    f"machine, which is over --minutes {self._minutes:g}; raise it, or leave it out"
                )
            _log.info("This will take about %d s", 5 * math.ceil(left / 5))
        elif number >= _TIMED_PASSES:
            self.check()

    def check(self) -> None:
        if time.monotonic() - self._started > 60 * self._minutes:
            raise AffordanceError(
                f"--minutes {self._minutes:g} ran out before the model had learnt, so none was "
                "written; raise it, or leave it out"
            )
