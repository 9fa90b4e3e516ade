"""Computes one frame's results for the topics and for each service request."""

import copy

from affordance_perception.errors import AffordanceError
from affordance_perception.geometry.scene import with_boxes_of
from affordance_perception.language.pointing import Pointing
from affordance_perception.messages import Fields
from affordance_perception.messages.topics import topic_fields
from affordance_perception.pipeline import Pipeline
from affordance_perception.ros.requests import Question, Request, Requests
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import AT_LIMIT, Result


class Answers:
    """Plans once for each question, however many callers ask it."""

    def __init__(self, pipeline: Pipeline, frame: Frame, located: Result) -> None:
        self._pipeline, self._frame, self._located = pipeline, frame, located
        self.named = pipeline.named(located, frame, waits=False)
        """The frame's result before any filter."""
        self._results: dict[Question, Result] = {}

    def with_boxes(self, whole: Result) -> "Answers":
        """The same objects under the same names, with the boxes and openings of `whole`."""
        other = copy.copy(self)
        other._located, other.named, other._results = whole, with_boxes_of(whole, self.named), {}
        return other

    def has_phrases(self, question: Question) -> bool:
        return bool((question.wanted or self._pipeline.wanted).phrases)

    def misses(self, pointing: Pointing) -> bool:
        return bool(pointing.unanswered(self._located))

    def with_pointed(self, pointing: Pointing) -> "Answers":
        """The same frame, with any undetected object that is pointed at. This is slow."""
        located = self._pipeline.with_pointed(self._located, self._frame, pointing)
        return Answers(self._pipeline, self._frame, located)

    def has_new_objects(self) -> bool:
        return bool((finder := self._pipeline.finder) and finder.lacking(self._located))

    def embedded(self) -> "Answers":
        """The same frame, once the image-text model has seen all of its objects. This is slow."""
        finder, located = self._pipeline.finder, self._located
        located = finder.embedded(self._frame.rgb, located) if finder else located
        return Answers(self._pipeline, self._frame, located)

    def result(self, question: Question) -> Result:
        if question not in self._results:
            asked = question.checked(self._pipeline)  # the model may have changed meanwhile
            self._results[question] = self._pipeline.finish(
                self.named,
                self._frame,
                asked.grasps,
                asked.wanted,
                asked.affordances,
                asked.pointing,
            )
        return self._results[question]

    def send(self, request: Request, requests: Requests) -> None:
        if request.future.done():
            return
        try:
            requests.answer(request, self._response(request.question))
        except AffordanceError as error:  # this request's own fault, such as a grasp on a blade
            requests.refuse(request, str(error))

    def _response(self, question: Question) -> Fields:
        pipeline, frame, result = self._pipeline, self._frame, self.result(question)
        remarks = result.no_depth and f"2D only: {result.no_depth}", AT_LIMIT * result.is_at_limit
        fields = {
            "success": True,
            "message": "; ".join(filter(None, remarks)),
            "result": topic_fields("objects", frame, result),
        }
        if question.grasps:
            unfiltered = pipeline.obstacles(self.named, frame)
            fields["grasps"] = topic_fields("grasps", frame, result, pipeline.gripper)
            fields["scene"] = topic_fields("scene", frame, unfiltered)
            fields["pick_order"] = list(result.pick_order)
        return fields
