"""What the active node does with each frame and each request."""

import time
from dataclasses import dataclass
from functools import partial
from typing import Any

from rclpy.clock import Clock, ClockType
from rclpy.node import Node

from affordance_perception.errors import AffordanceError
from affordance_perception.geometry.tracking import Tracker
from affordance_perception.inference import Detector
from affordance_perception.model.vocabulary import known_names
from affordance_perception.pipeline import Pipeline
from affordance_perception.ros.health import Health
from affordance_perception.ros.inputs import Inputs
from affordance_perception.ros.outputs import Outputs
from affordance_perception.ros.parameters import Parameters
from affordance_perception.ros.requests import Request, Requests
from affordance_perception.ros.worker import Arrival, Worker
from affordance_perception.sources.image_messages import (
    ASSUMPTIONS,
    BadFrame,
    decode_colour,
    stamp_ns,
)
from affordance_perception.sources.pairing import DepthPairer

_THROTTLE = {
    "throttle_duration_sec": 5.0,
    "throttle_time_source_type": Clock(clock_type=ClockType.STEADY_TIME),
}
_MOST_REQUESTS = 64
_DEPTH_PATIENCE_S = 0.25  # a quick model finishes before the frame's depth has arrived


@dataclass(frozen=True)
class Setup:
    """Parameters that have been checked against the model. It is swapped whole, never edited."""

    parameters: Parameters
    detector: Detector
    classes: list[str]

    @classmethod
    def of(cls, parameters: Parameters, detector: Detector) -> "Setup":
        threshold = parameters.score_threshold or None
        return cls(
            parameters,
            detector.with_rules(threshold, parameters.priority),
            known_names(parameters.classes, detector.spec.vocabulary.objects[1:], "class"),
        )


class Processing:
    def __init__(
        self, node: Node, setup: Setup, outputs: Outputs, tracker: Tracker, requests: Requests
    ) -> None:
        self.setup, self.health = setup, Health(str(setup.detector.device))
        self._node, self._log = node, node.get_logger()
        self._outputs, self._track, self._requests = outputs, tracker, requests
        self._pairer = DepthPairer()
        self._said: set[str] = set()
        self._worker = Worker(self._process)
        self.inputs = Inputs(node, self._received, self._pairer)

    def close(self) -> None:
        self.inputs.close()
        self._worker.stop()
        for request in self._requests.waiting():
            self._requests.refuse(request, "the node was deactivated")

    def accept(self, asked: Any) -> Request:
        """Takes a DetectAffordances request. Raises AffordanceError if it cannot be served."""
        setup, vocabulary = self.setup, self.setup.detector.spec.vocabulary
        if not 0 <= asked.timeout <= 3600:
            raise AffordanceError(f"the timeout must be from 0 to 3600 s, not {asked.timeout:g}")
        if len(self._requests.waiting()) >= _MOST_REQUESTS:
            raise AffordanceError(f"{_MOST_REQUESTS} requests are already waiting")
        supplied = bool(len(asked.image.data) or asked.image.width or asked.image.encoding)
        request = Request(
            known_names(asked.objects, vocabulary.objects[1:], "object") or setup.classes,
            known_names(asked.affordances, vocabulary.affordances[1:], "affordance"),
            asked.timeout or setup.parameters.detect_timeout,
            None if supplied else self._now_ns(),
        )
        self._requests.add(request)
        if supplied:
            self._worker.submit(partial(self._process_supplied, request, asked))
        return request

    def _received(self, message: Any) -> None:
        frame = Arrival(message)
        self.health.count("received")
        self._requests.note_arrival(frame, self._now_ns())
        if self._is_wanted(frame) and self._worker.offer(frame):
            self.health.count("dropped")

    def _is_wanted(self, frame: Arrival) -> bool:
        return not self.setup.parameters.on_demand or bool(self._requests.wanting(frame))

    def _process(self, frame: Arrival) -> None:
        try:
            if self._is_wanted(frame):
                self._process_camera(frame)
        except Exception as error:  # out of GPU memory, above all: the next frame may pass
            reason = self._report(error, self.inputs.colour.topic)
            for request in self._requests.wanting(frame):
                request.failure = reason

    def _process_camera(self, arrival: Arrival) -> None:
        setup, message, started = self.setup, arrival.message, time.monotonic()
        self._pairer.expect(message)
        rgb = decode_colour(message)
        self._say_assumption(getattr(message, "encoding", ""))
        result = setup.detector(rgb)
        inference_s = time.monotonic() - started

        # Depth is looked up last, which gives it the whole inference time to arrive.
        rules = setup.parameters.depth_rules(self.inputs.colour.topic)
        if self.inputs.depth.publishers():
            self._pairer.wait(rules, arrival.at + _DEPTH_PATIENCE_S - time.monotonic())
        frame = self._pairer.frame("", message, rgb, rules)
        self.health.depth_state = frame.no_depth or "in use"
        self.health.depth_is_faulty = bool(frame.no_depth) and self._pairer.has_depth
        if self.health.depth_is_faulty:
            self._log.warning(f"2D only: {frame.no_depth}", **_THROTTLE)

        result = Pipeline(setup.detector, self._track).locate(result, frame)
        self._outputs.publish(frame, result.only(setup.classes), setup.parameters.publish_tf)
        for request in self._requests.wanting(arrival):
            self._requests.answer(request, frame, result)
        age_s = (self._now_ns() - stamp_ns(message)) / 1e9
        self.health.published(inference_s, time.monotonic() - arrival.at, age_s)

    def _process_supplied(self, request: Request, asked: Any) -> None:
        """The image may show anything, so it is neither tracked nor published."""
        if request.future.done():
            return
        try:
            pairer, rules = DepthPairer(), self.setup.parameters.depth_rules("")
            pairer.expect(asked.image)
            if len(asked.depth.data):
                pairer.info = asked.camera_info
                pairer.add(asked.depth)
            frame = pairer.frame("", asked.image, decode_colour(asked.image), rules)
            self._requests.answer(request, frame, Pipeline(self.setup.detector, None)(frame))
        except Exception as error:
            self._requests.refuse(request, self._report(error, "the request"))

    def _report(self, error: Exception, origin: str) -> str:
        if isinstance(error, BadFrame):
            reason = f"skipped a bad frame from {origin}: {error}"
            self.health.fault("bad", reason)
            self._log.warning(reason, **_THROTTLE)
        else:
            reason = f"failed on a frame from {origin}: {type(error).__name__}: {error}"
            self.health.fault("failed", reason)
            self._log.error(reason, **_THROTTLE)
        return reason

    def _say_assumption(self, encoding: str) -> None:
        if encoding.lower() in ASSUMPTIONS and encoding not in self._said:
            self._said.add(encoding)
            self._log.warning(
                f"{encoding} names no colours; taking it as {ASSUMPTIONS[encoding.lower()]}"
            )

    def _now_ns(self) -> int:
        return int(self._node.get_clock().now().nanoseconds)
