"""How many live frames a browser gets, and how large, so that they do not fill its link."""

import math

_DELIVERY_S, _SHORTEST_PERIOD_S, _LONGEST_PAUSE_S = 0.3, 0.2, 0.5
_FIRST_STRIDE, _LARGEST_STRIDE = 4, 8


class Throttle:
    def __init__(self) -> None:
        self.stride = _FIRST_STRIDE
        """The next cloud keeps one row and one column in this many."""
        self._due = -math.inf

    def is_due(self, now: float) -> bool:
        return now >= self._due

    def note(self, stride: int, sent_at: float, confirmed_at: float) -> None:
        """Takes a delivered frame. A pause as long as its delivery leaves half the link free."""
        took_s = confirmed_at - sent_at
        wanted = math.ceil(stride * math.sqrt(took_s / _DELIVERY_S))
        self.stride = min(max(wanted, 1), _LARGEST_STRIDE)
        self._due = max(sent_at + _SHORTEST_PERIOD_S, confirmed_at + min(took_s, _LONGEST_PAUSE_S))
