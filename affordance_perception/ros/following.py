"""``~/tracked``: a thread that carries the last detection into each of the camera's frames."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from affordance_perception.pipeline import Pipeline
from affordance_perception.propagation.propagator import Moment, Propagator
from affordance_perception.propagation.views import View
from affordance_perception.ros.health import Health
from affordance_perception.ros.inputs import Inputs
from affordance_perception.ros.outputs import Outputs
from affordance_perception.ros.worker import Arrival, Worker
from affordance_perception.sources.image_messages import BadFrame, decode_colour, stamp_ns
from affordance_perception.sources.pairing import DepthRules
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

_PATIENCE_S = 0.1  # for a frame's depth and its transforms
_KEEP_S = 0.15  # so the frames behind it outlast that wait


class Following:
    def __init__(
        self,
        pipeline: Callable[[], Pipeline],
        inputs: Inputs,
        outputs: Outputs,
        health: Health,
        report: Callable[[Exception], object],
    ) -> None:
        self._pipeline, self._inputs, self._outputs = pipeline, inputs, outputs
        self._health, self._report = health, report
        self._propagator: Propagator | None = None
        self._worker = Worker("following", self._process, _KEEP_S)

    def offer(self, arrival: Arrival) -> None:
        """Takes every frame, and does nothing with it while nobody subscribes."""
        if self._outputs.is_wanted("tracked") and not self._pipeline().parameters.on_demand:
            self._propagator = self._propagator or Propagator()
            self._worker.offer(arrival)
        else:
            self._propagator = None

    def take(self, located: Result, frame: Frame, arrival: Arrival, view: View) -> None:
        """Takes each detection, on the inference thread."""
        if propagator := self._propagator:
            propagator.take(located, _moment(arrival, view), frame.depth)

    def close(self) -> None:
        self._worker.stop()

    def _process(self, arrival: Arrival) -> None:
        try:
            if propagator := self._propagator:
                self._publish(arrival, propagator)
        except BadFrame:
            pass  # the inference thread names those that it meets
        except Exception as error:
            self._report(error)

    def _publish(self, arrival: Arrival, propagator: Propagator) -> None:
        pipeline, pairer = self._pipeline(), self._inputs.tracked_pairer
        pairer.expect(arrival.message, round(arrival.at * 1e9))
        rgb = decode_colour(arrival.message)
        propagator.follow(_moment(arrival, pipeline.view(rgb)))

        rules, deadline = DepthRules.of(pipeline.parameters), arrival.at + _PATIENCE_S
        if self._inputs.depth.has_publisher():
            pairer.wait(rules, deadline - time.monotonic())
        missing = partial(pairer.missing_transform, rules)
        pairer.transforms.wait_while_pending(missing, deadline - time.monotonic())
        frame = pairer.frame("", rgb, rules)
        result = pipeline.finish(pipeline.carry(propagator, frame), frame)
        self._outputs.publish(["tracked"], frame, result, pipeline.gripper)
        self._health.tracked(time.monotonic() - arrival.at)


def _moment(arrival: Arrival, view: View) -> Moment:
    message: Any = arrival.message
    return Moment(view, arrival.at, stamp_ns(message), message.header.frame_id)
