"""``~/tracked``: a message for each of the camera's frames.

While detection keeps up with the camera, it is the frame's own detection. Otherwise a thread
carries the last detection into the frame with optical flow. That thread competes with the others
for the GIL, so running it without need slows detection by more than its own CPU time.
"""

import math
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from affordance_perception.pipeline import Pipeline
from affordance_perception.propagation.propagator import Moment, Propagator
from affordance_perception.propagation.views import View
from affordance_perception.ros.detection_pace import DetectionPace
from affordance_perception.ros.faults import Faults
from affordance_perception.ros.health import Health
from affordance_perception.ros.inputs import Inputs
from affordance_perception.ros.outputs import Outputs
from affordance_perception.ros.worker import Arrival, Worker
from affordance_perception.sources.image_messages import BadFrame, decode_colour, stamp_ns
from affordance_perception.sources.pairing import DepthRules
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

_PATIENCE_S = 0.1  # for a frame's depth and transforms, or for its own detection
_KEEP_S = 0.15  # so the frames behind it outlast that wait


class Following:
    def __init__(
        self,
        pipeline: Callable[[], Pipeline],
        inputs: Inputs,
        outputs: Outputs,
        health: Health,
        faults: Faults,
    ) -> None:
        self.pace = DetectionPace()
        self._pipeline, self._inputs, self._outputs = pipeline, inputs, outputs
        self._health, self._faults = health, faults
        self._propagator: Propagator | None = None
        self._untaken: tuple[Result, Moment, DepthImage | None] | None = None
        """The last detection, which the propagator gets only if a frame needs it."""
        self._published_until, self._changed = -math.inf, threading.Condition()
        """The arrival time of the last frame that has a message."""
        self._worker = Worker("following", self._process, _KEEP_S)

    def offer(self, arrival: Arrival) -> None:
        """Takes every frame, and does nothing with it while nobody subscribes."""
        self.pace.note_frame(arrival.at)
        if self._outputs.is_wanted("tracked") and not self._pipeline().parameters.on_demand:
            self._propagator = self._propagator or Propagator()
            self._worker.offer(arrival)
        else:
            self._propagator = self._untaken = None

    def relay(self, arrival: Arrival, objects: Any) -> None:
        """Takes each ``~/objects`` message, on the locating thread."""
        if self._propagator and self.pace.keeps_up:
            self._send(arrival, objects)

    def take(self, located: Result, frame: Frame, arrival: Arrival, view: View) -> None:
        """Takes each detection, on the locating thread."""
        if propagator := self._propagator:
            detection, is_needed = (
                (located, _moment(arrival, view), frame.depth),
                not self.pace.keeps_up,
            )
            with self._changed:
                self._untaken = None if is_needed else detection
                self._changed.notify()
            if is_needed:
                propagator.take(*detection)

    def close(self) -> None:
        self._worker.stop()

    def _process(self, arrival: Arrival) -> None:
        try:
            self._inputs.tracked_pairer.expect(arrival.message, round(arrival.at * 1e9))
            if (propagator := self._propagator) and not self._is_relayed(arrival):
                self._carry(arrival, propagator)
        except BadFrame:
            pass  # the inference thread names those that it meets
        except Exception as error:
            self._faults.report(error)

    def _is_relayed(self, arrival: Arrival) -> bool:
        """Waits for the frame's own detection, for as long as that is expected in time."""
        with self._changed:
            self._changed.wait_for(
                lambda: self._published_until >= arrival.at or not self.pace.keeps_up,
                arrival.at + _PATIENCE_S - time.monotonic(),
            )
            return self._published_until >= arrival.at

    def _carry(self, arrival: Arrival, propagator: Propagator) -> None:
        with self._changed:
            untaken, self._untaken = self._untaken, None
        if untaken:
            propagator.take(*untaken)
        pipeline, pairer = self._pipeline(), self._inputs.tracked_pairer
        rgb = decode_colour(arrival.message)
        propagator.follow(_moment(arrival, pipeline.view(rgb)))

        rules, deadline = DepthRules.of(pipeline.parameters), arrival.at + _PATIENCE_S
        if self._inputs.depth.has_publisher():
            pairer.wait(rules, deadline - time.monotonic())
        missing = partial(pairer.missing_transform, rules)
        pairer.transforms.wait_while_pending(missing, deadline - time.monotonic())
        frame = pairer.frame("", rgb, rules)
        result = pipeline.finish(pipeline.carry(propagator, frame), frame)
        self._send(arrival, self._outputs.message("tracked", frame, result, pipeline.gripper))

    def _send(self, arrival: Arrival, message: Any) -> None:
        """Two threads send, but no frame gets two messages, and none comes after a later one."""
        with self._changed:
            if arrival.at > self._published_until:
                self._published_until = arrival.at
                self._outputs.send("tracked", message)
                self._health.tracked(time.monotonic() - arrival.at)


def _moment(arrival: Arrival, view: View) -> Moment:
    message: Any = arrival.message
    return Moment(view, arrival.at, stamp_ns(message), message.header.frame_id)
