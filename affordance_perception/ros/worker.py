"""The inference thread, which always takes the newest frame."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Arrival:
    message: Any
    at: float
    """By `time.monotonic`."""
    taken_ns: int
    """On the node's clock: it was not taken before this."""


class Worker:
    """Holds one waiting frame, which a newer one replaces, and a queue of jobs that go first."""

    def __init__(self, process: Callable[[Arrival], None]) -> None:
        self._process = process
        self._frame: Arrival | None = None
        self._jobs: deque[Callable[[], None]] = deque()
        self._stopping = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="inference", daemon=True)
        self._thread.start()

    def offer(self, frame: Arrival) -> bool:
        """Returns whether a waiting frame was dropped for this one."""
        with self._changed:
            dropped, self._frame = self._frame is not None, frame
            self._changed.notify()
        return dropped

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
                self._changed.wait_for(lambda: self._stopping or self._jobs or self._frame)
                if self._stopping:
                    return
                job = self._jobs.popleft() if self._jobs else None
            if job:
                job()
            with self._changed:
                frame, self._frame = self._frame, None
            if frame:
                self._process(frame)
