"""`affordance label` with the real teachers, on a photograph and on rendered scenes."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import torch
from PIL import Image, ImageOps

from affordance_perception.errors import AffordanceError
from affordance_training.cli.label import label as label_command
from affordance_training.data.masks import Mask
from affordance_training.data.names import translate
from affordance_training.data.readers import read_dataset, read_photographs
from affordance_training.data.records import ImageRecord, Instance, PartAnnotation
from affordance_training.disk_cache import DiskCache
from affordance_training.labelling.outlines import disjoint
from affordance_training.labelling.pipeline import Labeller
from affordance_training.labelling.proposals import propose, propose_with_model
from affordance_training.labelling.review import Review
from affordance_training.labelling.teachers import Teachers
from affordance_training.labelling.transfer import PartClassifier, describe_example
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
    image = Image.fromarray(coffee)
    for name, each in (
        ("drawn", image),
        ("blurred", image),
        ("mirrored", ImageOps.mirror(image)),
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
    assert not {"_transformers", "_dino"} & set(vars(label(tmp_path, photos)))


def test_the_command_follows_an_edited_review_and_needs_no_example_for_plain_classes(
    tmp_path, photos
):
    def run(name, more=""):
        (tmp_path / "review.yaml").write_text(
            "only: [drawn.png]\nbare: [box]\nuniform: {can: w-grasp}\n"
            f"objects: {{drawn.png: [{{name: {name}, box: [170, 18, 412, 305]}}]}}\n{more}"
        )
        out = tmp_path / "out"
        label_command(
            [tmp_path / "cup"],
            out,
            classes="box,can",
            review=tmp_path / "review.yaml",
            device="cpu",
        )
        (image,) = read_dataset(out)
        return image.complete_for, *image.instances

    complete_for, can = run("can")
    assert (complete_for, can.parts) == (None, (PartAnnotation(("w-grasp",), can.outline),))
    assert np.array(Image.open(tmp_path / "out/sheets/sheet_0001.jpg")).any()
    complete_for, box = run("box", 'incomplete: ["*"]')
    assert (complete_for, box.class_name, box.outline, box.parts) == (set(), "box", can.outline, ())
    for limit in ("least_side: 300", "only_classes: [can]"):
        assert run("box", limit)[1] == Instance("box", (170, 18, 412, 305))


def test_a_knife_in_which_no_blade_is_found_gets_no_parts():
    class Colours:
        def features(self, crop):
            return crop.astype(np.float32) / 255

    def knife(blade_columns):
        rgb = np.full((8, 40, 3), (0, 255, 0), np.uint8)
        rgb[:, :blade_columns] = 255, 0, 0
        return rgb

    whole = Instance("knife", (0, 0, 40, 8), Mask.encode(np.ones((8, 40), bool)))
    parts = [
        PartAnnotation((name,), Mask.encode(knife(20)[..., channel] > 0))
        for channel, name in enumerate(["cut", "grasp"])
    ]
    example = describe_example(knife(20), replace(whole, parts=tuple(parts)), Colours())
    classifier = PartClassifier([example], ())
    found = classifier.label(knife(10), whole, (), Colours()).parts
    assert [(*part.affordances, part.mask.area) for part in found] == [("cut", 80), ("grasp", 240)]
    assert classifier.label(knife(2), whole, (), Colours()).parts is None


def test_an_object_on_a_plate_keeps_its_pixels():
    plate, food = np.ones((10, 10), bool), np.pad(np.ones((4, 4), bool), 3)
    given = [Instance("x", (0, 0, 10, 10), Mask.encode(each)) for each in (plate, food)]
    assert [each.outline.area for each in disjoint(given)] == [84, 16]
    given[0] = replace(given[0], parts=(PartAnnotation(("support",), Mask.encode(food)),))
    assert disjoint(given)[0].parts is None


def test_a_kind_takes_its_class_but_does_not_make_an_image_complete_for_it(tmp_path):
    wrapped = (PartAnnotation(("w-grasp",), Mask.encode(np.ones((2, 2), bool))),)
    given = [("book", None), ("gas wrench", None), ("pot", None), ("pot", wrapped)]
    instances = tuple(Instance(name, (0, 0, 2, 2), parts=parts) for name, parts in given)
    image = ImageRecord(tmp_path, 2, 2, instances, frozenset({"book", "mug"}))
    image = translate(image, ["box", "wrench", "pot", "cup", "object"])
    assert [each.class_name for each in image.instances] == ["box", "wrench", "pot", "object"]
    assert (image.is_complete_for("cup"), image.is_complete_for("box")) == (True, False)


def test_a_trained_model_can_propose_the_boxes(photos, coffee, detector):
    proposed = propose_with_model(photos[0], coffee, detector)
    assert "cup" in [each.class_name for each in proposed.instances if not each.ignore]


def test_a_misspelt_image_in_a_review_is_an_error(photos):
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
    assert drawn >= {"pan", "drill", "racket", "tvm", "bottle", "fork", "pliers", "pitcher", "pot"}
