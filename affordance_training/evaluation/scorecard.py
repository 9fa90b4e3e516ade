"""Every score of one run."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from affordance_perception.errors import AffordanceError
from affordance_perception.model.vocabulary import Vocabulary, known_names
from affordance_perception.structures.result import Result
from affordance_training.data.names import translate
from affordance_training.evaluation.box_scores import BoxScores
from affordance_training.evaluation.class_agnostic import ClassAgnosticScores
from affordance_training.evaluation.instance_scores import InstanceScores
from affordance_training.evaluation.mask_scores import MaskScores
from affordance_training.evaluation.runs import Run
from affordance_training.evaluation.samples import Sample


class Scorecard:
    """With `classes`, only their labels and detections are scored."""

    def __init__(
        self, run: Run, vocabulary: Vocabulary, least_side: float, classes: Sequence[str]
    ) -> None:
        self._run, self._vocabulary, self._without_result = run, vocabulary, list[str]()
        self._chosen = known_names(classes, vocabulary.objects[1:], "class")
        self._masks, self._instances = MaskScores(vocabulary), InstanceScores()
        self._boxes = BoxScores(vocabulary, run.threshold, least_side, self._chosen)
        self._objects = ClassAgnosticScores(run.threshold, least_side)
        self._classes, self._affordances = set[str](), set[str]()

    def add(self, sample: Sample, found: tuple[Result, Result] | None) -> tuple[str, float | None]:
        """The frame's measure and its score. The labels decide: weighted F, or with no parts F1."""
        assert sample.labels
        vocabulary, chosen = self._vocabulary, self._chosen
        labels = translate(sample.labels, vocabulary.parts)
        nothing = Result(labels.width, labels.height, vocabulary.affordances, ())
        result, runners_up = (each.only(chosen) for each in found or (nothing, nothing))
        if (result.width, result.height) != (labels.width, labels.height):
            raise AffordanceError(
                f"the frame {sample.frame.name} is {result.width}x{result.height}, "
                f"but its labels are for {labels.width}x{labels.height}"
            )
        self._without_result += [] if found else [sample.frame.name]
        self._classes |= {each.class_name for each in labels.instances if not each.ignore}
        self._classes |= {each.class_name for each in labels.regions}
        self._affordances |= {
            n for i in labels.instances for p in i.parts or () for n in p.affordances
        }
        boxes = self._boxes.add(labels, runners_up)
        if chosen:
            labels = replace(
                labels,
                instances=tuple(
                    each if each.class_name in chosen else replace(each, ignore=True)
                    for each in labels.instances
                ),
                regions=tuple(each for each in labels.regions if each.class_name in chosen),
            )
        self._objects.add(labels, runners_up)
        self._instances.add(labels, result)
        masks = self._masks.add(labels, result)
        return ("box_f1", boxes) if masks is None else ("weighted_f", masks)

    def summary(self, blocks: Sequence[int]) -> dict[str, Any]:
        vocabulary = self._vocabulary
        return {
            "name": self._run.name,
            "labelled_frames": len(blocks),
            "frames_without_result": self._without_result,
            "score_threshold": self._run.threshold,
            "chosen_classes": self._chosen,
            "unscored_classes": sorted(self._classes - set(vocabulary.parts)),
            "unscored_affordances": sorted(self._affordances - set(vocabulary.affordances)),
            "masks": self._masks.summary(blocks),
            "boxes": self._boxes.summary(blocks),
            "class_agnostic": self._objects.summary(blocks),
            "instances": self._instances.summary(blocks),
            "sequence": self._run.consistency.summary(),
        }
