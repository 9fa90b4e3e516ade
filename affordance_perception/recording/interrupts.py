"""Defers Ctrl-C and SIGTERM while a file is being written."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class Interrupts:
    """Within a `with` block each of them raises, so that files are closed on the way out."""

    def __init__(self) -> None:
        self._is_held, self._pending, self._earlier = False, 0, dict[int, Any]()

    def __enter__(self) -> "Interrupts":
        if threading.current_thread() is threading.main_thread():
            for number in _STOPS:
                if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                    self._earlier[number] = signal.signal(number, self._receive)
        return self

    def __exit__(self, *_: Any) -> None:
        for number, handler in self._earlier.items():
            signal.signal(number, handler)

    @contextmanager
    def held(self) -> Iterator[None]:
        self._is_held = True
        try:
            yield
        finally:
            self._is_held = False
        if self._pending:
            self._receive(self._pending)

    def _receive(self, number: int, _: Any = None) -> None:
        self._pending = number if self._is_held else 0
        if not self._is_held:
            raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)
