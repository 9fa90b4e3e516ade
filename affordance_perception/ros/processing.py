"""The active node: it accepts frames and requests, and runs the first stage of each frame.

| Thread | Work |
|---|---|
| The executor | Receives messages and requests |
| inference | Decodes the newest image, and runs the network |
| pairing | Meanwhile, waits for the frame's depth and transforms, and decodes the depth |
| locating | 3D, tracks, grasps, publishing and answers: see locating.py |
| following | Optical flow for ``~/tracked``, only while detection is too slow: see following.py |
| querying | The image-text model, and requests with a phrase or an undetected object: querying.py |
"""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from rclpy.node import Node

from affordance_perception.errors import AffordanceError
from affordance_perception.pipeline import Pipeline
from affordance_perception.ros.camera_clock import CameraClock
from affordance_perception.ros.faults import THROTTLE, Faults
from affordance_perception.ros.following import Following
from affordance_perception.ros.health import Health
from affordance_perception.ros.inputs import Inputs
from affordance_perception.ros.locating import Detection, Locating
from affordance_perception.ros.outputs import Outputs
from affordance_perception.ros.querying import Querying
from affordance_perception.ros.requests import Question, Request, Requests
from affordance_perception.ros.stillness import CachedDetection
from affordance_perception.ros.supplied_images import answers_for
from affordance_perception.ros.worker import Arrival, Worker
from affordance_perception.sources.alignment import frame_of
from affordance_perception.sources.image_messages import ASSUMPTIONS, decode_colour, stamp_ns
from affordance_perception.sources.pairing import DepthRules
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.frame import Frame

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
        self._requests = requests
        self._camera_clock, self._camera_frame = CameraClock(), ""
        self._said: set[str] = set()
        self.inputs = inputs = Inputs(node, self._received)
        self._needs_tf = False
        self._cached: CachedDetection | None = None
        self._handed_over_at = 0.0
        self._faults = Faults(self._log, self.health, inputs.colour.topic)
        self._following = Following(
            lambda: self.pipeline, inputs, outputs, self.health, self._faults
        )
        self._querying = Querying(requests, self._faults)
        self._locating = Locating(
            outputs,
            requests,
            self._querying,
            self._following,
            self.health,
            self._faults,
            node.get_clock(),
            lambda: inputs.pairer.has_depth,
        )
        self._pairing = ThreadPoolExecutor(1, "pairing")
        self._worker = Worker("inference", self._process)
        self._follow_tf()

    def tend(self) -> None:
        """Call several times a second, on the executor's thread."""
        self.inputs.tend()
        self._follow_tf()
        if (cached := self._cached) and cached.pipeline is not self.pipeline:
            self._cached = None  # it would keep a replaced model in memory
        self._requests.expire(self.inputs.silence)

    def close(self) -> None:
        self.inputs.close()
        self._worker.stop()
        self._pairing.shutdown()
        self._locating.close()
        self._following.close()
        self._querying.close()
        self._requests.refuse_all("the node was deactivated")

    def accept(self, asked: Any, grasps: bool) -> Request:
        """Takes either service's request. Raises AffordanceError if it cannot be served."""
        if not 0 <= asked.timeout <= 3600:
            raise AffordanceError(f"the timeout must be from 0 to 3600 s, not {asked.timeout:g}")
        if len(self._requests.waiting()) >= _MOST_REQUESTS:
            raise AffordanceError(f"{_MOST_REQUESTS} requests are already waiting")
        supplied = bool(len(asked.image.data) or asked.image.width or asked.image.encoding)
        request = Request(
            Question.of(asked, grasps, self.pipeline),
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
            self._log.warning(f"~/detect is delayed: {clock.fault}", **THROTTLE)
        self._following.offer(frame)
        if self._is_wanted(frame) and self._worker.offer(frame):
            self.health.count("dropped")

    def _is_wanted(self, frame: Arrival) -> bool:
        return not self.pipeline.parameters.on_demand or bool(self._requests.wanting(frame))

    def _process(self, frame: Arrival) -> float | None:
        try:
            return self._detect(frame) if self._is_wanted(frame) else None
        except Exception as error:  # out of GPU memory, above all: the next frame may pass
            self._requests.note_failure(frame, self._faults.report(error))
            return None

    def _detect(self, arrival: Arrival) -> float | None:
        """Returns the time until which the frame is postponed, if it is."""
        pipeline, message = self.pipeline, arrival.message
        started, cached = time.monotonic(), self._cached
        if cached and started < (due := self._locating.free_at - cached.inference_s):
            return due  # its detection would only wait for the second stage, and grow old
        rgb = decode_colour(message)
        self._say_assumption(getattr(message, "encoding", ""))
        view, inference_s = pipeline.view(rgb), None
        if not cached or self._requests.wanting(arrival) or not cached.holds_for(pipeline, view):
            cached = None
        elif started < (due := self._handed_over_at + cached.inference_s):
            return due  # results keep the network's pace, and the time that it saves stays free
        pairer, rules = self.inputs.pairer, DepthRules.of(pipeline.parameters)
        pairer.expect(message, round(arrival.at * 1e9))
        pairing = self._pairing.submit(self._paired, arrival, rgb, rules)
        if cached is None:
            result = pipeline.detect(rgb)
            inference_s = time.monotonic() - started
            self._cached = cached = CachedDetection(
                pipeline, view, result, started + inference_s, inference_s
            )
        pairing_started = time.monotonic()
        choice, frame = pairing.result()
        if choice is not pairer.choice or frame.no_depth or frame.no_camera_pose:
            frame = self._paired(arrival, rgb, rules)[1]  # more may have come during the inference
        self._handed_over_at = time.monotonic()
        stage_s = cached.inference_s + self._handed_over_at - pairing_started
        self._locating.offer(
            Detection(arrival, pipeline, frame, view, cached.result, inference_s, stage_s)
        )
        if pipeline.parameters.on_demand:  # or the next frame would be run for the same request
            self._locating.wait_until_idle()
        return None

    def _paired(self, arrival: Arrival, rgb: Rgb, rules: DepthRules) -> tuple[object, Frame]:
        """The pairer's choice of depth message, and the frame with that depth."""
        pairer = self.inputs.pairer
        if self.inputs.depth.has_publisher():
            pairer.wait(rules, arrival.at + _DEPTH_PATIENCE_S - time.monotonic())
        missing = partial(pairer.missing_transform, rules)
        self._needs_tf |= bool(missing())
        pairer.transforms.wait(missing, arrival.at + _TF_PATIENCE_S - time.monotonic())
        return pairer.choice, pairer.frame("", rgb, rules)

    def _process_supplied(self, request: Request, asked: Any) -> None:
        if request.future.done():
            return
        try:
            answers = answers_for(asked, self.pipeline, self._camera_frame, self.inputs.tf.listener)
            self._querying.answer(answers, request)
        except Exception as error:
            self._requests.refuse(request, self._faults.report(error, "the request"))

    def _say_assumption(self, encoding: str) -> None:
        if encoding.lower() in ASSUMPTIONS and encoding not in self._said:
            self._said.add(encoding)
            self._log.warning(
                f"{encoding} names no colours; taking it as {ASSUMPTIONS[encoding.lower()]}"
            )

    def _now_ns(self) -> int:
        return int(self._node.get_clock().now().nanoseconds)
