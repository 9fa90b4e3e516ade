"""Box scores with no regard to names: was each object found at all?"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from affordance_perception.model.vocabulary import BACKGROUND, BODY, OBJECT, Vocabulary
from affordance_perception.structures.result import Result
from affordance_training.data.records import ImageRecord
from affordance_training.evaluation.box_scores import BoxScores

_ONE_CLASS = Vocabulary(
    objects=(BACKGROUND, OBJECT),
    affordances=(BACKGROUND, BODY),
    parts={OBJECT: ()},
    priority=(BODY,),
)


class ClassAgnosticScores:
    """Every label and detection is an `object`, which is false only where all are labelled."""

    def __init__(self, threshold: float, least_side: float) -> None:
        self._boxes, self._any_complete = BoxScores(_ONE_CLASS, threshold, least_side), False

    def add(self, image: ImageRecord, result: Result) -> None:
        self._any_complete |= image.is_complete_for(OBJECT)
        objects = tuple(replace(each, class_name=OBJECT) for each in image.instances)
        found = tuple(replace(each, class_name=OBJECT) for each in result.objects)
        self._boxes.add(replace(image, instances=objects), replace(result, objects=found))

    def summary(self, blocks: Sequence[int] | None = None) -> dict[str, Any]:
        figures = self._boxes.summary(blocks)
        del figures["classes"]
        if not self._any_complete:  # nothing could be false, which is not a precision of 1
            figures |= dict.fromkeys(("ap", "ap50", "ap50_interval"))
            for point in (figures, *figures["by_threshold"].values()):
                point["precision"] = None
        return figures
