"""Propagates the last detection's objects to the camera's current frame."""

import threading
from collections import deque
from dataclasses import dataclass

from affordance_perception.propagation.flow import Flow, flow_between
from affordance_perception.propagation.keyframe import Keyframe
from affordance_perception.propagation.people import MovablePeople
from affordance_perception.propagation.views import View
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import Result

_REMEMBERED_FRAMES, _WAITING_DETECTIONS = 60, 8
_LONGEST_GAP_NS = 10 * 10**9


@dataclass(frozen=True, eq=False)
class Moment:
    """The data of a frame that propagation needs."""

    view: View
    order: float
    """Any number that increases from frame to frame, which stamps may not."""
    stamp_ns: int = 0
    frame_id: str = ""


@dataclass(frozen=True, eq=False)
class _Step:
    start: Moment | None
    end: Moment
    flow: Flow | None


@dataclass
class _Carried:
    keyframe: Keyframe | None
    """None where there is nothing to carry."""
    people: MovablePeople | None
    at: Moment

    def catch_up(self, steps: list[_Step]) -> None:
        for step in steps:
            if step.end.order <= self.at.order:
                continue
            if self.keyframe or self.people:
                is_next = step.start and step.start.order == self.at.order
                flow = step.flow if is_next else _flow(self.at, step.end)
                if flow is None:
                    self.keyframe = self.people = None
                if flow and self.keyframe:
                    self.keyframe.step(flow, step.end.view)
                if flow and self.people:
                    self.people.step(flow)
            self.at = step.end


class Propagator:
    """For one camera. One thread may bring detections while another brings the frames."""

    def __init__(self, carries_people: bool = False) -> None:
        """`carries_people` needs views of the whole image."""
        self._carries_people = carries_people
        self._steps: deque[_Step] = deque(maxlen=_REMEMBERED_FRAMES)
        self._waiting: deque[_Carried] = deque(maxlen=_WAITING_DETECTIONS)
        self._carried: _Carried | None = None
        self._lock = threading.Lock()

    def take(self, located: Result, moment: Moment, depth: DepthImage | None) -> None:
        """Takes a detection, and brings it up to date through the frames that have passed."""
        keyframe = Keyframe(located, moment.view, depth) if located.objects else None
        people = None
        if self._carries_people and located.people is not None and located.people.any():
            people = MovablePeople(located.people, moment.view)
        carried = _Carried(keyframe, people, moment)
        with self._lock:
            while len(self._steps) > 1 and self._steps[0].end.order <= moment.order:
                self._steps.popleft()
            steps = list(self._steps)
        carried.catch_up(steps)
        with self._lock:
            self._waiting.append(carried)

    def follow(self, moment: Moment) -> None:
        """Takes the next frame."""
        with self._lock:
            last = self._steps[-1].end if self._steps else None
        step = _Step(last, moment, _flow(last, moment) if last else None)
        with self._lock:
            self._steps.append(step)
            while self._waiting and self._waiting[0].at.order <= moment.order:
                self._carried = self._waiting.popleft()
            steps = list(self._steps)
        if self._carried:
            self._carried.catch_up(steps)

    def result(self, depth: DepthImage | None, robot: Array | None = None) -> Result | None:
        """For the last followed frame, given its depth and robot mask. None if nothing is left."""
        keyframe = self._carried.keyframe if self._carried else None
        return keyframe.result(depth, robot) if keyframe else None

    def people(self) -> Array | None:
        """Where the detection's people are now, or None: only the network can say "nobody"."""
        people = self._carried.people if self._carried else None
        return people.mask() if people else None


def _flow(earlier: Moment, later: Moment) -> Flow | None:
    is_continuous = 0 <= later.stamp_ns - earlier.stamp_ns <= _LONGEST_GAP_NS
    if is_continuous and later.frame_id == earlier.frame_id:
        return flow_between(earlier.view, later.view)
    return None
