"""Label files as real tools saved them."""

from pathlib import Path

import pytest

from affordance_perception.errors import AffordanceError
from affordance_training.data.checks import checked
from affordance_training.data.readers import read_splits

LABELS = Path(__file__).resolve().parents[3] / "shared/inputs/labels"
pytestmark = pytest.mark.skipif(not LABELS.is_dir(), reason="../shared/inputs is absent")
CUP, SQUARE = (135, 73, 175, 116), (100, 60, 160, 120)


def read(name):
    return checked([read_splits(LABELS / name)])[0].whole()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("cvat_brush", [("cup", CUP, {}), ("knife", (133, 168, 255, 215), {})]),
        ("cvat_rotated_box", [("knife", (121, 63, 199, 177), {})]),
        ("labelme_hole", [("cup", SQUARE, {"grasp": 2700})]),
        ("labelme_ignore", [("cup", SQUARE, {"grasp": 3600}), (None, (200, 20, 260, 80), {})]),
        ("labelme_no_size", [("cup", SQUARE, {"grasp": 3600})]),
        ("labelme_underscore", [("coffee_cup", SQUARE, {})]),
        ("labelstudio_exif", [("cup", CUP, {})]),
        ("labelstudio_project_folder", [("cup", CUP, {})]),
    ],
)
def test_each_gives_its_objects(name, expected):
    (image,) = read(name).train
    assert image.read().shape == (240, 320, 3)
    for each, (class_name, box, areas) in zip(image.instances, expected, strict=True):
        assert (None if each.ignore else each.class_name) == class_name
        assert each.box == pytest.approx(box, abs=1)
        assert {part.affordances[0]: part.mask.area for part in each.parts or ()} == areas


def test_a_class_folder_that_starts_with_test_is_trained_on():
    dataset = read("test_tube_dataset")
    assert (len(dataset.train), len(dataset.val)) == (6, 2)


def test_a_huge_declared_size_is_refused():
    with pytest.raises(AffordanceError, match="60000x60000; the limit"):
        read("huge_size_labelme")
