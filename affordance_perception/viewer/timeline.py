"""Files as a sequence of frames that can be read in any order.

Only names are kept. A frame is read again when it is wanted, so a long bag fills no memory or disk.
"""

import logging
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Generic, TypeVar

from affordance_perception.errors import AffordanceError

Item = TypeVar("Item")
Reader = Callable[[Path, Collection[str]], Iterator[tuple[str, Item]]]
"""Gives a file's frames by name. If it is given names, it may skip the others."""

_READ_THROUGH = 30  # frames; a longer jump opens the file again, which lets the reader skip
_log = logging.getLogger(__name__)


class Timeline(Generic[Item]):
    def __init__(self, files: Sequence[Path], reader: Reader[Item]) -> None:
        self._reader, self._survey = reader, self._entries_of(files)
        self._entries: list[tuple[Path, str]] = []
        self.faults: list[str] = []
        self.is_whole = False
        self._cursor: Iterator[tuple[str, Item]] = iter(())
        self._cursor_at, self._cursor_end = -1, 0

    def __len__(self) -> int:
        """The frames found so far."""
        return len(self._entries)

    def survey(self, seconds: float) -> None:
        """Looks for one more frame, and for others while the time lasts."""
        until = time.monotonic() + seconds
        for entry in self._survey:
            self._entries.append(entry)
            if time.monotonic() >= until:
                return
        self.is_whole = True

    def file_of(self, index: int) -> Path:
        return self._entries[index][0]

    def read(self, index: int) -> Item:
        """Raises AffordanceError if the file has changed since the survey."""
        (file, name), at = self._entries[index], self._cursor_at
        is_ahead = 0 <= at < index < min(at + _READ_THROUGH, self._cursor_end)
        if not (is_ahead and self.file_of(at) == file):
            names = {later for each, later in self._entries[index:] if each == file}
            self._cursor, self._cursor_end = self._reader(file, names), len(self)
        self._cursor_at = -1
        for found, item in self._cursor:
            if found == name:
                self._cursor_at = index
                return item
        raise AffordanceError(f"{file}: the frame {name} is no longer there")

    def _entries_of(self, files: Sequence[Path]) -> Iterator[tuple[Path, str]]:
        for file in files:
            try:
                for name, _ in self._reader(file, ()):
                    yield file, name
            except (AffordanceError, OSError) as error:
                _log.error("error: %s", error)
                self.faults.append(str(error))
