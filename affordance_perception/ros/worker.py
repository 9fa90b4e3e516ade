"""A thread that processes the camera's frames, and drops those that have waited too long."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

_MOST_WAITING = 16


@dataclass(frozen=True)
class Arrival:
    message: Any
    at: float
    """By `time.monotonic`."""
    taken_ns: int
    """On the node's clock: it was not taken before this."""


class _Timed(Protocol):
    @property
    def at(self) -> float: ...


_Frame = TypeVar("_Frame", bound=_Timed)


class Worker(Generic[_Frame]):
    """Holds waiting frames, and a queue of jobs that go first.

    A new frame replaces those that came `keep_s` or more before it: by default, all of them.
    `process` may put its frame off, by returning the time at which to have it again.
    """

    def __init__(
        self, name: str, process: Callable[[_Frame], float | None], keep_s: float = 0.0
    ) -> None:
        self._process, self._keep_s = process, keep_s
        self._frames: deque[_Frame] = deque()
        self._jobs: deque[Callable[[], None]] = deque()
        self._due, self._stopping, self._is_busy = 0.0, False, False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def offer(self, frame: _Frame) -> bool:
        """Returns whether a waiting frame was dropped for this one."""
        with self._changed:
            kept = [each for each in self._frames if frame.at - each.at < self._keep_s]
            waiting, self._frames = len(self._frames), deque([*kept, frame], _MOST_WAITING)
            self._due = 0.0
            self._changed.notify_all()
            return len(self._frames) <= waiting

    def submit(self, job: Callable[[], None]) -> None:
        with self._changed:
            self._jobs.append(job)
            self._changed.notify_all()

    def wait_until_idle(self) -> None:
        """Returns once every frame that was offered has been processed or dropped."""
        with self._changed:
            self._changed.wait_for(lambda: self._stopping or not (self._frames or self._is_busy))

    def stop(self) -> None:
        """Returns once the current frame is finished."""
        with self._changed:
            self._stopping = True
            self._changed.notify_all()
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
                job = None  # it may hold a large request
            self._process_next()

    def _process_next(self) -> None:
        with self._changed:
            if not self._is_due():
                return
            frame, self._is_busy = self._frames.popleft(), True
        due = self._process(frame)
        with self._changed:
            if due and not self._frames:
                self._frames.append(frame)
                self._due = due
            self._is_busy = False
            self._changed.notify_all()

    def _is_due(self) -> bool:
        return bool(self._frames) and self._due <= time.monotonic()
