"""The search box for a running node, which answers the query through its ~/detect service."""

import math
from collections.abc import Callable, Sequence

from affordance_perception.errors import AffordanceError
from affordance_perception.structures.result import Result

Reply = Callable[[Sequence[int], str], None]
"""Takes the track ids of the matches, best first, and an error message or an empty string."""
Ask = Callable[[str, Reply], None]
"""Sends a text to the node. The reply may come later, or never."""

_REPEAT_S, _GIVE_UP_S = 2.0, 15.0


class LiveSearch:
    """The node answers from a frame of its own, so matches are followed by their track ids."""

    def __init__(self, ask: Ask, clock: Callable[[], float]) -> None:
        self._ask, self._clock = ask, clock
        self._text, self._due, self._number = "", math.inf, 0
        self._track_ids: Sequence[int] = ()
        self._error = ""

    def update(self, text: str, repeats: bool) -> None:
        """Sends a new text at once. With `repeats`, it is sent again to find new objects."""
        if text != self._text:
            self._track_ids, self._error = (), "waiting for the node's answer"
        elif not (repeats and self._clock() >= self._due):
            return
        self._text, self._due = text, self._clock() + _GIVE_UP_S
        number = self._number = self._number + 1

        def reply(track_ids: Sequence[int], error: str) -> None:
            if number == self._number:
                self._track_ids, self._error = track_ids, error
                self._due = self._clock() + _REPEAT_S

        if text:
            self._ask(text, reply)

    def find(self, result: Result, _: str) -> list[int]:
        if self._error:
            raise AffordanceError(self._error)
        instances = {each.track_id: each.instance for each in result.objects if each.track_id}
        return [instances[each] for each in self._track_ids if each in instances]
