"""A thread for the image-text model and for pointing, so that no topic waits for them."""

import time
from dataclasses import dataclass, field
from functools import partial

from affordance_perception.errors import AffordanceError
from affordance_perception.ros.answers import Answers
from affordance_perception.ros.faults import Faults
from affordance_perception.ros.requests import Request, Requests
from affordance_perception.ros.worker import Worker


@dataclass(frozen=True)
class _NewObjects:
    answers: Answers
    at: float = field(default_factory=time.monotonic)


class Querying:
    def __init__(self, requests: Requests, faults: Faults) -> None:
        self._requests, self._faults = requests, faults
        self._worker = Worker("querying", self._embed)

    def answer(self, answers: Answers, request: Request) -> None:
        """A request that needs a network to run is answered later, but from this same frame."""
        try:
            misses = answers.misses(request.question.pointing)
        except AffordanceError as error:  # the pixel is outside the image
            self._requests.refuse(request, str(error))
            return
        if misses or answers.has_phrases(request.question):
            request.has_frame = True
            self._worker.submit(partial(self._answer, answers, request))
        else:
            answers.send(request, self._requests)

    def offer(self, answers: Answers) -> None:
        """Embeds the frame's new tracks, so that later frames and requests find them ready."""
        if answers.has_new_objects():
            self._worker.offer(_NewObjects(answers))

    def close(self) -> None:
        self._worker.stop()

    def _answer(self, answers: Answers, request: Request) -> None:
        try:
            if request.future.done():
                return
            answers = answers.with_pointed(request.question.pointing)
            if answers.has_phrases(request.question) or request.question.grasps:
                answers = answers.embedded()  # it also tells whether a new object has a blade
            answers.send(request, self._requests)
        except Exception as error:
            self._requests.refuse(request, self._faults.report(error, "the request"))

    def _embed(self, new: _NewObjects) -> None:
        try:
            new.answers.embedded()
        except Exception as error:  # out of GPU memory, above all: the next frame may pass
            self._faults.report(error)
