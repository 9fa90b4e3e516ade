"""A thread that takes the camera's frames, and lets go of those that have waited too long."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

_MOST_WAITING = 16


@dataclass(frozen=True)
class Arrival:
    message: Any
    at: float
    """By `time.monotonic`."""
    taken_ns: int
    """On the node's clock: it was not taken before this."""


class Worker:
    """Holds waiting frames, and a queue of jobs that go first.

    A new frame replaces those that came `keep_s` or more before it: by default, all of them.
    `process` may put its frame off, by returning the time at which to have it again.
    """

    def __init__(
        self, name: str, process: Callable[[Arrival], float | None], keep_s: float = 0.0
    ) -> None:
        self._process, self._keep_s = process, keep_s
        self._frames: deque[Arrival] = deque()
        self._jobs: deque[Callable[[], None]] = deque()
        self._due, self._stopping = 0.0, False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def offer(self, frame: Arrival) -> bool:
        """Returns whether a waiting frame was dropped for this one."""
        with self._changed:
            kept = [each for each in self._frames if frame.at - each.at < self._keep_s]
            waiting, self._frames = len(self._frames), deque([*kept, frame], _MOST_WAITING)
            self._due = 0.0
            self._changed.notify()
            return len(self._frames) <= waiting

    def submit(self, job: Callable[[], None]) -> None:
        with self._changed:
            self._jobs.append(job)
            self._changed.notify()

    def stop(self) -> None:
        """Returns once the frame in hand is done."""
        with self._changed:
            self._stopping = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        while True:
            with self._changed:
                while not (self._stopping or self._jobs or self._is_due()):
                    self._changed.wait(self._due - time.monotonic() if self._frames else None)
                if self._stopping:
                    return
                job = self._jobs.popleft() if self._jobs else None
            if job:
                job()
            with self._changed:
                frame = self._frames.popleft() if self._is_due() else None
            if frame and (due := self._process(frame)):
                with self._changed:
                    if not self._frames:
                        self._frames.append(frame)
                        self._due = due

    def _is_due(self) -> bool:
        return bool(self._frames) and self._due <= time.monotonic()
