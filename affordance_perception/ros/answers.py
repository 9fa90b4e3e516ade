"""What one frame says to each request, and to the topics."""

from affordance_perception.errors import AffordanceError
from affordance_perception.messages import Fields
from affordance_perception.messages.topics import topic_fields
from affordance_perception.pipeline import Pipeline
from affordance_perception.ros.requests import Question, Request, Requests
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result


class Answers:
    """Plans once for each question, however many callers ask it."""

    def __init__(self, pipeline: Pipeline, frame: Frame, located: Result) -> None:
        self._pipeline, self._frame, self._located = pipeline, frame, located
        self._results: dict[Question, Result] = {}

    def result(self, question: Question) -> Result:
        if question not in self._results:
            # The model may have changed while the request waited.
            asked = question.checked(self._pipeline.detector.spec.vocabulary)
            self._results[question] = self._pipeline.finish(
                self._located, self._frame, asked.grasps, asked.classes, asked.affordances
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
        fields = {
            "success": True,
            "message": result.no_depth and f"2D only: {result.no_depth}",
            "result": topic_fields("objects", frame, result),
        }
        if question.grasps:
            unfiltered = pipeline.obstacles(self._located, frame)
            fields["grasps"] = topic_fields("grasps", frame, result, pipeline.gripper)
            fields["scene"] = topic_fields("scene", frame, unfiltered)
            fields["pick_order"] = list(result.pick_order)
        return fields
