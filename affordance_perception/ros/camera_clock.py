"""Estimates a frame's capture time on the node's clock, when the camera's clock may differ."""

from collections import deque

_REMEMBERED_S = 5.0
# A stamp from the future shows the lead less the frame's latency, which nothing measures.
_MOST_LATENCY_NS = 2 * 10**9
_SIMULATED_TICK_NS = 10**8  # /clock trails the stamps by up to one of its steps


class CameraClock:
    def __init__(self) -> None:
        self.leads, self.fault = False, ""
        """`fault` says why the last frame might not count as new."""
        self._leads: deque[tuple[float, int]] = deque()
        self._last_stamp_ns, self._taken_ns = 0, 0

    def taken_ns(self, stamp_ns: int, now_ns: int, at: float, is_simulated: bool) -> int:
        """The earliest that a frame can be from, which arrives at the steady time `at`."""
        self._leads.append((at, stamp_ns - now_ns))
        while at - self._leads[0][0] > _REMEMBERED_S:
            self._leads.popleft()
        lead_ns = max(lead_ns for _, lead_ns in self._leads)
        self.leads = lead_ns > _SIMULATED_TICK_NS * is_simulated
        if stamp_ns in (0, self._last_stamp_ns):
            self.fault = "the camera's stamps stand still, so no frame is known to be new"
            return self._taken_ns if stamp_ns else -1
        self.fault = (
            f"frames are stamped {abs(stamp_ns - now_ns) / 1e9:.2f} s "
            f"{'ahead of' if stamp_ns > now_ns else 'behind'} the node's clock, so none is known "
            "to be newer than the request; synchronise the clocks, or set use_sim_time for a bag"
        )
        self._last_stamp_ns = stamp_ns
        self._taken_ns = stamp_ns - max(0, lead_ns) - _MOST_LATENCY_NS * self.leads
        return self._taken_ns
