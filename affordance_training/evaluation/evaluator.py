"""A detector's scores on labelled pictures."""

from collections.abc import Sequence
from typing import Any

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_training.data.names import translate
from affordance_training.data.records import Picture
from affordance_training.evaluation.box_scores import BoxScores
from affordance_training.evaluation.mask_scores import MaskScores
from affordance_training.progress import progress

_LEAST_SCORE_FOR_AP = 0.05


def score_detector(
    detector: Detector, pictures: Sequence[Picture], least_side: float = 0
) -> dict[str, Any]:
    """Labels meet the model by name. Classes that the model lacks are listed, not scored."""
    vocabulary, threshold = detector.spec.vocabulary, detector.selection.score_threshold
    if not pictures:
        raise AffordanceError("the dataset has no pictures")
    pictures = [translate(picture, vocabulary.parts) for picture in pictures]
    masks, boxes = MaskScores(vocabulary), BoxScores(vocabulary, threshold, least_side)
    for picture in progress(pictures, "Scoring"):
        result, with_runners_up = detector.with_runners_up(picture.read(), _LEAST_SCORE_FOR_AP)
        masks.add(picture, result)
        boxes.add(picture, with_runners_up)
    names = {each.class_name for picture in pictures for each in picture.instances}
    names |= {each.class_name for picture in pictures for each in picture.regions}
    return {
        "pictures": len(pictures),
        "score_threshold": threshold,
        "unscored_classes": sorted(names - set(vocabulary.parts)),
        "masks": masks.summary(),
        "boxes": boxes.summary(),
    }
