"""``~/detect`` and ``~/plan_grasps`` requests that wait for an answer."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from rclpy.task import Future

from affordance_perception.language.pointing import Pointing
from affordance_perception.language.wanted import Wanted
from affordance_perception.messages import Fields
from affordance_perception.model.vocabulary import known_names
from affordance_perception.pipeline import Pipeline
from affordance_perception.ros.conversion import filled
from affordance_perception.ros.worker import Arrival
from affordance_perception.srv import DetectAffordances, PlanGrasps

_SLOW = "inference did not finish in time"


@dataclass(frozen=True)
class Question:
    """Equal ones get one answer from a frame."""

    grasps: bool
    wanted: Wanted = Wanted()
    affordances: frozenset[str] = frozenset()
    pointing: Pointing = Pointing()

    @classmethod
    def of(cls, asked: Any, grasps: bool, pipeline: Pipeline) -> "Question":
        """Takes either service's request. Raises AffordanceError if it cannot be answered."""
        pointing = Pointing(tuple(asked.track_ids), tuple(asked.pixel), tuple(asked.box))
        wanted = pipeline.parse(asked.objects, "object")
        return cls(grasps, wanted, frozenset(asked.affordances), pointing).checked(pipeline)

    def checked(self, pipeline: Pipeline) -> "Question":
        """In the model's spelling. Raises AffordanceError for a name that it does not have."""
        names = pipeline.detector.spec.vocabulary
        known_names(self.wanted.classes, names.objects[1:], "object")
        parts = known_names(sorted(self.affordances), names.affordances[1:], "affordance")
        return replace(self, affordances=frozenset(parts))


@dataclass(eq=False)
class Request:
    question: Question
    timeout_s: float
    not_before_ns: int | None
    """The node's time at the request. None where the request brought its own image."""
    at: float = field(default_factory=time.monotonic)
    future: Future = field(default_factory=Future)
    obstacle: str = ""
    """Why the frames that arrive have given no answer."""
    failure: str = ""
    """What went wrong with the last frame that was tried."""
    has_frame: bool = False
    """Its frame is chosen, and waits for the image-text model or for a pointed detection."""

    def takes(self, frame: Arrival) -> bool:
        """Only a frame that both was taken and arrived after the request."""
        if self.has_frame or self.not_before_ns is None or frame.at < self.at:
            return False
        return frame.taken_ns >= self.not_before_ns


class Requests:
    """Safe to use from the executor's thread and the workers'."""

    def __init__(self, wake_executor: Callable[[], None]) -> None:
        self._waiting: list[Request] = []
        self._lock, self._wake_executor = threading.Lock(), wake_executor

    def add(self, request: Request) -> None:
        with self._lock:
            self._waiting.append(request)

    def waiting(self) -> list[Request]:
        with self._lock:
            return list(self._waiting)

    def wanting(self, frame: Arrival) -> list[Request]:
        return [request for request in self.waiting() if request.takes(frame)]

    def note_arrival(self, frame: Arrival, clock_fault: str) -> None:
        for request in self.waiting():
            if request.takes(frame):
                request.obstacle = _SLOW
            elif request.not_before_ns is not None and request.obstacle != _SLOW:
                request.obstacle = clock_fault

    def note_failure(self, frame: Arrival, reason: str) -> None:
        for request in self.wanting(frame):
            request.failure = reason

    def refuse_all(self, reason: str) -> None:
        for request in self.waiting():
            self.refuse(request, reason)

    def refuse(self, request: Request, reason: str) -> None:
        self.answer(request, {"success": False, "message": reason})

    def expire(self, silence: Callable[[], str]) -> None:
        for request in self.waiting():
            if time.monotonic() - request.at > request.timeout_s:
                reason = request.failure or request.obstacle
                reason = reason or (_SLOW if request.not_before_ns is None else silence())
                self.refuse(request, f"timed out after {request.timeout_s:g} s: {reason}")

    def answer(self, request: Request, fields: Fields) -> None:
        service = PlanGrasps if request.question.grasps else DetectAffordances
        response = filled(service.Response(), fields)
        with self._lock:
            if request not in self._waiting:
                return
            self._waiting.remove(request)
        request.future.set_result(response)
        self._wake_executor()
