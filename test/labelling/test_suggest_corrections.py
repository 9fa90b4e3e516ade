from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from affordance_perception.model.folder import read_spec
from affordance_perception.structures.result import DetectedObject
from affordance_training.data.masks import Mask
from affordance_training.data.records import ImageRecord, Instance, PartAnnotation
from affordance_training.labelling.corrections import Corrections
from tools.suggest_corrections import suggestions, write_sheets, write_suggestions

VOCABULARY = read_spec("default").vocabulary
BOX = (10, 20, 90, 50)
GRASP, CUT = map(VOCABULARY.affordances.index, ("grasp", "cut"))
LABELS = np.zeros((70, 100), np.uint8)
LABELS[20:50, 10:50], LABELS[30:40, 50:90] = GRASP, CUT
LABELS[28:42, 20:40] = 0  # a finger hole
FOUND = DetectedObject(1, 12, "scissors", 0.9, BOX, LABELS[20:50, 10:90], ())
PARTS = tuple(
    PartAnnotation((VOCABULARY.affordances[id_],), Mask.encode(id_ == LABELS))
    for id_ in (CUT, GRASP)
)
RIGHT = Instance("scissors", BOX, Mask.encode(LABELS > 0), PARTS)


@pytest.mark.parametrize(
    ("instances", "reason"),
    [
        ([], "unlabelled"),
        ([Instance("scissors", BOX)], "outline"),
        ([replace(RIGHT, parts=None)], "unknown parts"),
        ([replace(RIGHT, parts=())], "other parts"),
        ([replace(RIGHT, class_name="pliers")], "name"),
    ],
)
def test_the_written_suggestion_turns_the_label_into_the_detection(tmp_path, instances, reason):
    Image.new("RGB", (100, 70)).save(tmp_path / "a b.png")
    image = ImageRecord(tmp_path / "a b.png", 100, 70, tuple(instances))
    found = list(suggestions(image, [FOUND], VOCABULARY))
    assert [each.reason for each in found] == [reason]
    write_suggestions(tmp_path / "suggestions.yaml", found)
    (after,) = Corrections.read(tmp_path / "suggestions.yaml").applied_to([image])[0].instances
    assert (after.class_name, after.box) == ("scissors", BOX)
    assert set(after.parts) == set(PARTS)
    write_sheets(tmp_path, found)
    assert np.array(Image.open(tmp_path / "sheet_0000.png"))[..., 0].max() == 255


@pytest.mark.parametrize("instance", [RIGHT, Instance("pliers", BOX, ignore=True)])
def test_a_label_that_agrees_or_is_ignored_gets_no_suggestion(tmp_path, instance):
    image = ImageRecord(tmp_path / "a.png", 100, 70, (instance,))
    assert not list(suggestions(image, [FOUND], VOCABULARY))
