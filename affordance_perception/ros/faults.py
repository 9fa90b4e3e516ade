"""Faults in frames, reported to the log and to ``/diagnostics``."""

from typing import Any

from rclpy.clock import Clock, ClockType

from affordance_perception.errors import AffordanceError
from affordance_perception.ros.health import Health
from affordance_perception.sources.image_messages import BadFrame
from affordance_perception.structures.result import AT_LIMIT

THROTTLE = {
    "throttle_duration_sec": 5.0,
    "throttle_time_source_type": Clock(clock_type=ClockType.STEADY_TIME),
}


class Faults:
    def __init__(self, log: Any, health: Health, image_topic: str) -> None:
        self._log, self._health, self._image_topic = log, health, image_topic

    def report(self, error: Exception, origin: str = "") -> str:
        """Returns the message. Without `origin`, the frame is from the camera's image topic."""
        origin = origin or self._image_topic
        if isinstance(error, BadFrame):
            reason = f"skipped a bad frame from {origin}: {error}"
            self._health.fault("bad", reason)
            self._log.warning(reason, **THROTTLE)
        else:
            kind = "" if isinstance(error, AffordanceError) else f"{type(error).__name__}: "
            reason = f"failed on a frame from {origin}: {kind}{error}"
            self._health.fault("failed", reason)
            self._log.error(reason, **THROTTLE)
        return reason

    def note_limit(self) -> None:
        self._log.warning(AT_LIMIT.capitalize(), **THROTTLE)

    def note_no_people(self) -> None:
        message = "Nothing is published on ~/people, because this model does not detect people"
        self._log.warning(message, **THROTTLE)

    def note_depth(self, no_depth: str, camera_has_depth: bool) -> None:
        """Takes why a frame has no poses. That is a fault only if the camera sends depth."""
        self._health.depth_state = no_depth or "in use"
        self._health.depth_is_faulty = bool(no_depth) and camera_has_depth
        if self._health.depth_is_faulty:
            self._log.warning(f"2D only: {no_depth}", **THROTTLE)
