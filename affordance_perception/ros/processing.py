"""What the active node does with each frame and each request."""

import time
from dataclasses import replace
from functools import partial
from typing import Any

from rclpy.clock import Clock, ClockType
from rclpy.node import Node

from affordance_perception.errors import AffordanceError
from affordance_perception.messages.topics import GRASP_TOPIC_TYPES
from affordance_perception.pipeline import Pipeline
from affordance_perception.ros.answers import Answers
from affordance_perception.ros.camera_clock import CameraClock
from affordance_perception.ros.following import Following
from affordance_perception.ros.health import Health
from affordance_perception.ros.inputs import Inputs
from affordance_perception.ros.outputs import Outputs
from affordance_perception.ros.requests import Question, Request, Requests
from affordance_perception.ros.stillness import Sighting
from affordance_perception.ros.worker import Arrival, Worker
from affordance_perception.sources.alignment import frame_of
from affordance_perception.sources.image_messages import (
    ASSUMPTIONS,
    BadFrame,
    decode_colour,
    stamp_ns,
)
from affordance_perception.sources.pairing import INFO, DepthPairer, DepthRules

_THROTTLE = {
    "throttle_duration_sec": 5.0,
    "throttle_time_source_type": Clock(clock_type=ClockType.STEADY_TIME),
}
_MOST_REQUESTS = 64
_DEPTH_PATIENCE_S = 0.25  # a quick model finishes before the frame's depth has arrived
_TF_PATIENCE_S = 0.5


class Processing:
    def __init__(
        self, node: Node, pipeline: Pipeline, outputs: Outputs, requests: Requests
    ) -> None:
        self.pipeline = pipeline
        """Swapped whole when a parameter changes, so each frame sees one set of them."""
        self.health = Health()
        self._node, self._log = node, node.get_logger()
        self._outputs, self._requests = outputs, requests
        self._camera_clock = CameraClock()
        self._camera_frame: str | None = None
        self._said: set[str] = set()
        self.inputs = Inputs(node, self._received)
        self._needs_tf = False
        self._sighting: Sighting | None = None
        self._published_at = 0.0
        self._worker = Worker("inference", self._process)
        report = partial(self._report, origin=self.inputs.colour.topic)
        self._following = Following(
            lambda: self.pipeline, self.inputs, outputs, self.health, report
        )
        self._follow_tf()

    def tend(self) -> None:
        """Call several times a second, on the executor's thread."""
        self.inputs.tend()
        self._follow_tf()
        if (sighting := self._sighting) and sighting.pipeline is not self.pipeline:
            self._sighting = None  # it would keep a replaced model in memory
        self._requests.expire(self.inputs.silence)

    def close(self) -> None:
        self.inputs.close()
        self._worker.stop()
        self._following.close()
        for request in self._requests.waiting():
            self._requests.refuse(request, "the node was deactivated")

    def accept(self, asked: Any, grasps: bool) -> Request:
        """Takes either service's request. Raises AffordanceError if it cannot be served."""
        vocabulary = self.pipeline.detector.spec.vocabulary
        if not 0 <= asked.timeout <= 3600:
            raise AffordanceError(f"the timeout must be from 0 to 3600 s, not {asked.timeout:g}")
        if len(self._requests.waiting()) >= _MOST_REQUESTS:
            raise AffordanceError(f"{_MOST_REQUESTS} requests are already waiting")
        supplied = bool(len(asked.image.data) or asked.image.width or asked.image.encoding)
        question = Question(grasps, frozenset(asked.objects), frozenset(asked.affordances))
        request = Request(
            question.checked(vocabulary),
            asked.timeout or self.pipeline.parameters.detect_timeout,
            None if supplied else self._now_ns(),
        )
        self._requests.add(request)
        if supplied:
            self._worker.submit(partial(self._process_supplied, request, asked))
        return request

    def _follow_tf(self) -> None:
        if self._needs_tf or self.pipeline.parameters.target_frame:
            self.inputs.tf.follow_moving_frames()

    def _received(self, message: Any) -> None:
        at, clock = time.monotonic(), self._camera_clock
        is_simulated = bool(self._node.get_parameter("use_sim_time").value)
        frame = Arrival(
            message, at, clock.taken_ns(stamp_ns(message), self._now_ns(), at, is_simulated)
        )
        self._camera_frame = frame_of(message)
        self.health.count("received")
        self._requests.note_arrival(frame, clock.fault)
        if clock.leads and self._requests.waiting():
            self._log.warning(f"~/detect is delayed: {clock.fault}", **_THROTTLE)
        self._following.offer(frame)
        if self._is_wanted(frame) and self._worker.offer(frame):
            self.health.count("dropped")

    def _is_wanted(self, frame: Arrival) -> bool:
        return not self.pipeline.parameters.on_demand or bool(self._requests.wanting(frame))

    def _process(self, frame: Arrival) -> float | None:
        try:
            return self._process_camera(frame) if self._is_wanted(frame) else None
        except Exception as error:  # out of GPU memory, above all: the next frame may pass
            reason = self._report(error, self.inputs.colour.topic)
            for request in self._requests.wanting(frame):
                request.failure = reason
            return None

    def _process_camera(self, arrival: Arrival) -> float | None:
        """Returns the time until which a still frame is put off."""
        pipeline, pairer, message = self.pipeline, self.inputs.pairer, arrival.message
        started, sighting = time.monotonic(), self._sighting
        rgb = decode_colour(message)
        self._say_assumption(getattr(message, "encoding", ""))
        view, inference_s = pipeline.view(rgb), None
        if (
            not sighting
            or self._requests.wanting(arrival)
            or not sighting.holds_for(pipeline, view)
        ):
            sighting = None
        elif started < (due := self._published_at + sighting.inference_s):
            return due  # results keep the network's pace, and the time that it saves stays free
        pairer.expect(message, round(arrival.at * 1e9))
        if sighting is None:
            result = pipeline.detect(rgb)
            inference_s = time.monotonic() - started
            self._sighting = sighting = Sighting(
                pipeline, view, result, started + inference_s, inference_s
            )

        # Depth is looked up last, which gives it the whole inference time to arrive.
        rules = DepthRules.of(pipeline.parameters)
        if self.inputs.depth.has_publisher():
            pairer.wait(rules, arrival.at + _DEPTH_PATIENCE_S - time.monotonic())
        missing = partial(pairer.missing_transform, rules)
        self._needs_tf |= bool(missing())
        pairer.transforms.wait(missing, arrival.at + _TF_PATIENCE_S - time.monotonic())
        frame = pairer.frame("", rgb, rules)
        result = pipeline.locate(sighting.result, frame)
        self.health.depth_state = result.no_depth or "in use"
        self.health.depth_is_faulty = bool(result.no_depth) and pairer.has_depth
        if self.health.depth_is_faulty:
            self._log.warning(f"2D only: {result.no_depth}", **_THROTTLE)

        answers, topics = Answers(pipeline, frame, result), self._outputs.wanted()
        published = answers.result(Question(grasps=any(t in GRASP_TOPIC_TYPES for t in topics)))
        if pipeline.parameters.publish_tf:  # first, so that a part is in TF once its object arrives
            self._outputs.publish_tf(frame, published)
        self._outputs.publish(topics, frame, published, pipeline.gripper)
        for request in self._requests.wanting(arrival):
            self._answer(request, answers)
        age_s, self._published_at = (self._now_ns() - stamp_ns(message)) / 1e9, time.monotonic()
        self.health.published(inference_s, self._published_at - arrival.at, age_s)
        self._following.take(result, frame, arrival, view)
        return None

    def _process_supplied(self, request: Request, asked: Any) -> None:
        """The image may be from any camera, so it is neither tracked nor published."""
        if request.future.done():
            return
        try:
            pipeline = Pipeline(self.pipeline.detector, self.pipeline.parameters)
            pairer = DepthPairer(transforms=self.inputs.tf.listener)
            rules = DepthRules.of(pipeline.parameters)
            if self._camera_frame not in (None, frame_of(asked.image)):
                rules = replace(rules, optical_frame="")  # it names the node's own camera
            pairer.expect(asked.image, 0)
            if len(asked.depth.data):
                pairer.calibrate(INFO, asked.camera_info)
                pairer.add(asked.depth, 0)
            frame = pairer.frame("", decode_colour(asked.image), rules)
            result = pipeline.locate(pipeline.detect(frame.rgb), replace(frame, stamp_ns=None))
            self._answer(request, Answers(pipeline, frame, result))
        except Exception as error:
            self._requests.refuse(request, self._report(error, "the request"))

    def _answer(self, request: Request, answers: Answers) -> None:
        if request.future.done():
            return
        try:
            self._requests.answer(request, answers.response(request.question))
        except AffordanceError as error:  # this request's own fault, such as a grasp on a blade
            self._requests.refuse(request, str(error))

    def _report(self, error: Exception, origin: str) -> str:
        if isinstance(error, BadFrame):
            reason = f"skipped a bad frame from {origin}: {error}"
            self.health.fault("bad", reason)
            self._log.warning(reason, **_THROTTLE)
        else:
            kind = "" if isinstance(error, AffordanceError) else f"{type(error).__name__}: "
            reason = f"failed on a frame from {origin}: {kind}{error}"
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
