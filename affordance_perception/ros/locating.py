"""The second stage of a frame: 3D, tracks and grasps, then publishing and answering requests.

It has its own thread, so that the network can already work on the next frame.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass

from rclpy.clock import Clock

from affordance_perception.messages.topics import GRASP_TOPIC_TYPES
from affordance_perception.pipeline import Pipeline
from affordance_perception.propagation.views import View
from affordance_perception.ros.answers import Answers
from affordance_perception.ros.faults import Faults
from affordance_perception.ros.following import Following
from affordance_perception.ros.health import Health
from affordance_perception.ros.outputs import Outputs
from affordance_perception.ros.querying import Querying
from affordance_perception.ros.requests import Question, Requests
from affordance_perception.ros.worker import Arrival, Worker
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result


@dataclass(frozen=True, eq=False)
class Detection:
    """What the first stage hands over: a frame with its depth, and its 2D result."""

    arrival: Arrival
    pipeline: Pipeline
    frame: Frame
    view: View
    result: Result
    inference_s: float | None
    """None for a still frame, on which the network did not run."""
    stage_s: float
    """The time of the first stage, which includes waiting for depth and transforms."""

    @property
    def at(self) -> float:
        return self.arrival.at


class Locating:
    def __init__(
        self,
        outputs: Outputs,
        requests: Requests,
        querying: Querying,
        following: Following,
        health: Health,
        faults: Faults,
        clock: Clock,
        has_depth: Callable[[], bool],
    ) -> None:
        self.free_at = 0.0
        """When it expects to be ready for another detection, by `time.monotonic`."""
        self._outputs, self._requests, self._following = outputs, requests, following
        self._health, self._faults, self._clock, self._has_depth = health, faults, clock, has_depth
        self._querying, self._durations_s, self._busy_until = querying, [0.0], 0.0
        self._worker = Worker("locating", self._process)

    def offer(self, detection: Detection) -> None:
        """It replaces a detection that is still waiting."""
        self.free_at = max(time.monotonic(), self._busy_until) + min(self._durations_s)
        if self._worker.offer(detection):
            self._health.count("dropped")

    def wait_until_idle(self) -> None:
        self._worker.wait_until_idle()

    def close(self) -> None:
        self._worker.stop()

    def _process(self, detection: Detection) -> None:
        started = time.monotonic()
        self.free_at = self._busy_until = started + min(self._durations_s)
        try:
            self._locate(detection)
        except Exception as error:
            self._requests.note_failure(detection.arrival, self._faults.report(error))
        self._durations_s = [*self._durations_s[-2:], time.monotonic() - started]
        self._busy_until = 0.0

    def _locate(self, detection: Detection) -> None:
        pipeline, frame, arrival = detection.pipeline, detection.frame, detection.arrival
        started, cpu_before_s = time.monotonic(), time.thread_time()
        posed, with_boxes = pipeline.locate_in_steps(detection.result, frame)
        self._faults.note_depth(posed.no_depth, self._has_depth())
        if posed.is_at_limit:
            self._faults.note_limit()

        # The objects go out first, since they need neither the oriented boxes nor the grasps.
        answers, gripper = Answers(pipeline, frame, posed), pipeline.gripper
        published = answers.result(Question(grasps=False))
        if pipeline.parameters.publish_tf:  # first, so that a part is in TF once its object arrives
            self._outputs.publish_tf(frame, published)
        objects = self._outputs.message("objects", frame, published, gripper)
        self._outputs.send("objects", objects)
        self._following.relay(arrival, objects)

        answers, topics = answers.with_boxes(with_boxes()), self._outputs.wanted()
        if others := [topic for topic in topics if topic != "people"]:
            published = answers.result(Question(grasps=any(t in GRASP_TOPIC_TYPES for t in topics)))
            self._outputs.publish(others, frame, published, gripper)
        if "people" in topics:  # last, since with a region it runs the network again
            self._outputs.publish(["people"], frame, pipeline.with_people(posed, frame), gripper)
            if posed.people is None:
                self._faults.note_no_people()
        self._following.pace.note_detection(
            detection.stage_s, time.monotonic() - started, time.thread_time() - cpu_before_s
        )

        for request in self._requests.wanting(arrival):
            self._querying.answer(answers, request)
        if not pipeline.parameters.on_demand:
            self._querying.offer(answers)
        age_s = (self._clock.now().nanoseconds - (frame.stamp_ns or 0)) / 1e9
        self._health.published(detection.inference_s, time.monotonic() - arrival.at, age_s)
        self._following.take(answers.named, frame, arrival, detection.view)
