"""An iterator's next item, made on another thread while the last one is in use."""

from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_END: Any = object()


@contextmanager
def read_ahead(items: Generator[_Item, None, None]) -> Iterator[Iterator[_Item]]:
    """The same items and exceptions in the same order, with at most one in waiting.

    The generator runs and is closed on one thread, as a SQLite bag needs.
    """

    def taken() -> Iterator[_Item]:
        coming = thread.submit(next, items, _END)
        while (item := coming.result()) is not _END:
            coming = thread.submit(next, items, _END)
            yield item

    with ThreadPoolExecutor(1, "read_ahead") as thread:
        try:
            yield taken()
        finally:
            thread.submit(items.close)
