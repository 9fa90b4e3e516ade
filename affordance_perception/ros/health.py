"""Collects the statistics for ``/diagnostics``."""

import threading
import time
from collections import Counter, deque

import numpy as np
from diagnostic_msgs.msg import DiagnosticStatus, KeyValue

_WINDOW_S, _SAMPLES = 5.0, 300
_COUNTS = ("received", "published", "still", "tracked", "dropped", "bad", "failed")
_RATES = {"received": "input", "published": "output", "tracked": "tracked"}


class Health:
    def __init__(self) -> None:
        self.depth_state = "no depth has arrived"
        self.depth_is_faulty = False
        self._started = time.monotonic()
        self._counts = Counter[str]()
        self._times = {name: deque[float](maxlen=2000) for name in _RATES}
        self._durations_s = {
            name: deque[float](maxlen=_SAMPLES)
            for name in ("latency", "inference", "tracked_latency")
        }
        self._age_s = float("nan")
        self._fault, self._fault_at, self._fault_level = "", -np.inf, DiagnosticStatus.OK
        self._lock = threading.Lock()

    def count(self, name: str) -> None:
        with self._lock:
            self._counts[name] += 1
            if name in self._times:
                self._times[name].append(time.monotonic())

    def published(self, inference_s: float | None, latency_s: float, age_s: float) -> None:
        """`inference_s` is None for a still frame, on which the network did not run."""
        self.count("published")
        with self._lock:
            self._age_s = age_s
            if inference_s is None:
                self._counts["still"] += 1
            else:
                self._durations_s["inference"].append(inference_s)
                self._durations_s["latency"].append(latency_s)

    def tracked(self, latency_s: float) -> None:
        self.count("tracked")
        with self._lock:
            self._durations_s["tracked_latency"].append(latency_s)

    def fault(self, name: str, reason: str) -> None:
        """`name` is "bad" for a frame that cannot be decoded, "failed" for one that we fail on."""
        self.count(name)
        level = DiagnosticStatus.WARN if name == "bad" else DiagnosticStatus.ERROR
        self._fault, self._fault_at, self._fault_level = reason, time.monotonic(), level

    def status(self) -> DiagnosticStatus:
        now = time.monotonic()
        window_s = max(min(_WINDOW_S, now - self._started), 1e-3)
        with self._lock:
            rates = {
                _RATES[name]: sum(now - at <= window_s for at in times) / window_s
                for name, times in self._times.items()
            }
            values = {f"{name}_rate_hz": f"{rate:.1f}" for name, rate in rates.items()}
            values["frame_age_ms"] = f"{self._age_s * 1000:.0f}"
            for name, samples in self._durations_s.items():
                for rank in (50, 90, 99):
                    value = np.percentile(samples, rank) if samples else np.nan
                    values[f"{name}_p{rank}_ms"] = f"{value * 1000:.1f}"
            values |= {f"{name}_frames": str(self._counts[name]) for name in _COUNTS}
        values |= {"depth": self.depth_state, "last_fault": self._fault}

        level, message = DiagnosticStatus.OK, "running"
        if now - self._fault_at <= _WINDOW_S:
            level, message = self._fault_level, self._fault
        elif not rates["input"]:
            level, message = DiagnosticStatus.WARN, "no frames"
        elif self.depth_is_faulty:
            level, message = DiagnosticStatus.WARN, f"2D only: {self.depth_state}"
        pairs = [KeyValue(key=key, value=value) for key, value in values.items()]
        return DiagnosticStatus(level=level, message=message, values=pairs)
