"""A progress bar on standard error, which leaves standard output to results."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from rich.console import Console
from rich.markup import escape
from rich.progress import track

_Item = TypeVar("_Item")


def progress(items: Sequence[_Item], description: str) -> Iterable[_Item]:
    console = Console(stderr=True)
    return track(items, escape(description), console=console, disable=not console.is_terminal)
