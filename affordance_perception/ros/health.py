"""What ``/diagnostics`` says."""

import threading
import time
from collections import Counter, deque

import numpy as np
from diagnostic_msgs.msg import DiagnosticStatus, KeyValue

_WINDOW_S, _SAMPLES = 5.0, 300
_COUNTS = ("received", "published", "dropped", "bad", "failed")


class Health:
    def __init__(self, device: str) -> None:
        self.depth_state = "no depth has arrived"
        self.depth_is_faulty = False
        self._device, self._started = device, time.monotonic()
        self._counts = Counter[str]()
        self._times = {name: deque[float](maxlen=2000) for name in ("received", "published")}
        self._latencies_s, self._inferences_s = (
            deque[float](maxlen=_SAMPLES),
            deque[float](maxlen=_SAMPLES),
        )
        self._age_s = float("nan")
        self._fault, self._fault_at, self._fault_level = "", -np.inf, DiagnosticStatus.OK
        self._lock = threading.Lock()

    def count(self, name: str) -> None:
        with self._lock:
            self._counts[name] += 1
            if name in self._times:
                self._times[name].append(time.monotonic())

    def published(self, inference_s: float, latency_s: float, age_s: float) -> None:
        self.count("published")
        with self._lock:
            self._inferences_s.append(inference_s)
            self._latencies_s.append(latency_s)
            self._age_s = age_s

    def fault(self, name: str, reason: str) -> None:
        """`name` is "bad" for a frame that cannot be decoded, "failed" for one that we fail on."""
        self.count(name)
        level = DiagnosticStatus.WARN if name == "bad" else DiagnosticStatus.ERROR
        self._fault, self._fault_at, self._fault_level = reason, time.monotonic(), level

    def status(self) -> DiagnosticStatus:
        now = time.monotonic()
        window_s = max(min(_WINDOW_S, now - self._started), 1e-3)
        with self._lock:
            rates = [sum(now - at <= window_s for at in t) / window_s for t in self._times.values()]
            values = {
                "device": self._device,
                "input_rate_hz": f"{rates[0]:.1f}",
                "output_rate_hz": f"{rates[1]:.1f}",
                "frame_age_ms": f"{self._age_s * 1000:.0f}",
            }
            for name, samples in (
                ("latency", self._latencies_s),
                ("inference", self._inferences_s),
            ):
                for rank in (50, 90, 99):
                    value = np.percentile(samples, rank) if samples else np.nan
                    values[f"{name}_p{rank}_ms"] = f"{value * 1000:.1f}"
            values |= {f"{name}_frames": str(self._counts[name]) for name in _COUNTS}
        values |= {"depth": self.depth_state, "last_fault": self._fault}

        level, message = DiagnosticStatus.OK, "running"
        if now - self._fault_at <= _WINDOW_S:
            level, message = self._fault_level, self._fault
        elif not rates[0]:
            level, message = DiagnosticStatus.WARN, "no frames"
        elif self.depth_is_faulty:
            level, message = DiagnosticStatus.WARN, f"2D only: {self.depth_state}"
        pairs = [KeyValue(key=key, value=value) for key, value in values.items()]
        return DiagnosticStatus(level=level, message=message, values=pairs)
