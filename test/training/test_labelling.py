"""`affordance label` with the real teachers, on a photograph and on rendered scenes."""

from functools import partial

import numpy as np
import pytest
import torch
from PIL import Image, ImageOps

from affordance_perception.errors import AffordanceError
from affordance_training.data.readers import read_dataset, read_photographs
from affordance_training.disk_cache import DiskCache
from affordance_training.labelling.pipeline import Labeller
from affordance_training.labelling.proposals import propose, propose_with_model
from affordance_training.labelling.review import Review
from affordance_training.labelling.teachers import Teachers
from tools.harness import ROOT

REVIEW = """
reject: [blurred.png]
validation: [cup/mirror*]
objects:
  drawn.png:
    - name: Cup
      box: [170, 18, 412, 305]
      parts:
        w-grasp: [160, 10, 420, 10, 420, 310, 160, 310]
        contain: [175, 105, 215, 40, 290, 22, 370, 42, 405, 110, 370, 175, 290, 195, 210, 172]
"""


@pytest.fixture
def photos(tmp_path, coffee):
    (tmp_path / "cup").mkdir()
    picture = Image.fromarray(coffee)
    for name, each in (
        ("drawn", picture),
        ("blurred", picture),
        ("mirrored", ImageOps.mirror(picture)),
    ):
        each.save(tmp_path / f"cup/{name}.png")
    (tmp_path / "review.yaml").write_text(REVIEW)
    return read_photographs(tmp_path / "cup")


def label(folder, photos):
    teachers = Teachers(torch.device("cpu"), DiskCache(folder / "teachers"))
    proposer = partial(propose, classes=["cup"], teachers=teachers)
    assert not Labeller(["cup"], Review.read(folder / "review.yaml"), teachers, proposer).run(
        photos, [], folder / "out"
    )
    return teachers


def test_parts_carry_over_from_one_drawn_example_and_a_second_run_asks_no_teacher(tmp_path, photos):
    label(tmp_path, photos)
    assert [each.path.name for each in read_dataset(tmp_path / "out")] == ["drawn.png"]
    (mirrored,) = read_dataset(tmp_path / "out/val.json")
    (cup,) = [each for each in mirrored.instances if each.class_name == "cup" and not each.ignore]
    parts = {part.affordances[0]: part.mask.decode() for part in cup.parts}
    assert parts["contain"][130, 310]
    assert parts["w-grasp"][240, 290]
    assert cup.doubtful.area
    assert not mirrored.is_complete_for("cup")
    assert "Model-labelled" in (tmp_path / "out/instances.json").read_text()
    assert np.array(Image.open(tmp_path / "out/sheets/sheet_0001.jpg")).any()
    assert not {"_detr", "_sam", "_dino"} & set(vars(label(tmp_path, photos)))


def test_a_trained_model_can_propose_the_boxes(photos, coffee, detector):
    proposed = propose_with_model(photos[0], coffee, detector)
    assert "cup" in [each.class_name for each in proposed.instances if not each.ignore]


def test_a_misspelt_picture_in_a_review_is_an_error(photos):
    with pytest.raises(AffordanceError, match=r"blured\.png"):
        Review(reject=["blured.png"]).check_against(photos)


def test_someone_elses_labels_are_never_replaced(tmp_path, photos):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/instances.json").write_text("{}")
    with pytest.raises(AffordanceError, match="not from this command"):
        label(tmp_path, photos)


def test_the_shipped_reviews_parse():
    reviews = [Review.read(path) for path in (ROOT / "recipes/default").glob("*_review.yaml")]
    drawn = {
        each.name
        for review in reviews
        for objects in review.objects.values()
        for each in objects
        if each.parts
    }
    assert drawn >= {"pan", "drill", "racket", "tvm", "bottle"}
