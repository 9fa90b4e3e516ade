"""Whether detection keeps up with the camera, in which case ``~/tracked`` needs no optical flow."""

import math
import threading
from collections import deque
from statistics import median

_SAMPLES = 9
_LONGEST_LATENCY_S = 0.05  # beyond this, a carried result would arrive much sooner
_RETRY_S = 3.0


class DetectionPace:
    """One thread notes the frames, and another the detections."""

    def __init__(self) -> None:
        self.keeps_up = False
        self._arrivals = deque[float](maxlen=_SAMPLES)
        self._stages_s = deque[tuple[float, float]](maxlen=_SAMPLES)
        self._retry_at = -math.inf
        self._lock = threading.Lock()

    def note_frame(self, at: float) -> None:
        with self._lock:
            self._arrivals.append(at)

    def note_detection(self, detecting_s: float, locating_s: float, locating_cpu_s: float) -> None:
        """The two stages overlap, so the slower one sets the rate, and their sum the latency.

        Optical flow slows the second stage down, which would keep the flow running for ever. So
        while it runs, that stage is judged by its CPU time. If that proves too hopeful, as on a
        busy machine, the next attempt waits for a few seconds.
        """
        with self._lock:
            now, intervals = self._arrivals[-1], max(1, len(self._arrivals) - 1)
            period_s = (now - self._arrivals[0]) / intervals
        is_hopeful = not self.keeps_up and now >= self._retry_at
        self._stages_s.append((detecting_s, locating_cpu_s if is_hopeful else locating_s))
        stages_s = [median(each) for each in zip(*self._stages_s, strict=True)]
        keeps_up = max(stages_s) < period_s and sum(stages_s) < _LONGEST_LATENCY_S
        if self.keeps_up and not keeps_up:
            self._retry_at = now + _RETRY_S
        self.keeps_up = keeps_up
