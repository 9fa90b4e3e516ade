"""A progress bar on standard error, which leaves standard output to results."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

_Item = TypeVar("_Item")


def progress(items: Iterable[_Item], description: str, total: int | None = None) -> Iterable[_Item]:
    """Shows nothing where standard error is not a terminal."""
    return tqdm(items, description, total, leave=False, disable=None)


def say(line: str) -> None:
    """Prints a line of results without tearing a bar."""
    tqdm.write(line)
