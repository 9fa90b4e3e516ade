"""The real image-text model, on the example table."""

import json
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from safetensors.numpy import load_file

from affordance_perception.inference import Detector
from affordance_perception.language.finder import ObjectFinder
from affordance_perception.language.image_text import ImageTextModel
from affordance_perception.language.matching import (
    REFERENCES,
    combined_class,
    looks_bladed,
    reference_phrases,
)
from affordance_perception.sources.image_files import read_image
from affordance_perception.structures.scene import Grasp
from tools.harness import ROOT

TABLE = ROOT / "examples/table/images/0.jpg"
RGB = read_image(TABLE)


@pytest.fixture(scope="module")
def finder():
    yield ObjectFinder(ImageTextModel.load(device="cpu"))
    ImageTextModel.forget()


@pytest.fixture(scope="module")
def fast():
    return Detector.load("fast", runtime="torch")


@pytest.fixture(scope="module")
def table(finder, fast):
    return finder.embedded(RGB, fast(RGB))


@pytest.mark.parametrize(
    ("phrase", "pixel"),
    [
        ("the black mug", (300, 205)),
        ("white bowl", (140, 160)),
        ("kitchen knife", (430, 372)),
        ("red mug", None),
        ("light-blue mug", None),
        ("turquoise bowl", None),
        ("blue bowl", None),
        ("banana", None),
    ],
)
def test_a_phrase_finds_its_object_or_nothing(finder, table, phrase, pixel):
    found = [each.instance for each in finder.find(RGB, table, phrase)]
    assert found == ([table.instances[pixel[::-1]]] if pixel else [])


def test_a_track_is_embedded_once_unless_much_more_of_it_is_seen(finder, table):
    mug = table.only(["cup"]).objects[0]

    def seen(share):
        parts = tuple(replace(each, area=int(each.area * share)) for each in mug.parts)
        return replace(table, objects=(replace(mug, track_id=7, embedding=None, parts=parts),))

    assert finder.recalled(seen(1)).objects[0].embedding is None
    first = finder.embedded(RGB, seen(1)).objects[0].embedding
    assert finder.embedded(RGB * 0, seen(1.2)).objects[0].embedding is first
    assert [len(finder.lacking(seen(share))) for share in (0.5, 1.2, 2)] == [0, 0, 1]


def test_the_model_names_what_the_detector_could_not_but_leaves_a_taught_class(finder, table, fast):
    embedding, names = table.only(["hammer"]).objects[0].embedding, fast.spec.vocabulary
    assert combined_class(finder.model, embedding, "object", names) == "hammer"
    assert combined_class(finder.model, embedding, "my_hammer", names) == "my_hammer"


def test_a_taught_class_that_is_an_everyday_noun_is_given_to_unnamed_objects(finder, fast):
    names = fast.spec.vocabulary
    taught = names.changed(
        objects=(*names.objects, "Tape_Measure"), parts=names.parts | {"Tape_Measure": ("body",)}
    )
    embedding = finder.model.embed_phrase("tape measure")  # as a perfect image of one would have
    assert combined_class(finder.model, embedding, "object", names) == "object"
    assert combined_class(finder.model, embedding, "object", taught) == "Tape_Measure"


def test_an_object_that_is_called_a_knife_counts_as_bladed_whatever_it_looks_like(finder, table):
    embedding = table.only(["cup"]).objects[0].embedding
    assert [looks_bladed(finder.model, embedding, n) for n in ("cup", "knife")] == [False, True]


@pytest.mark.parametrize(
    ("name", "sees_blade", "keeps"),
    [("knife", True, True), ("knife", False, False), ("cup", False, True)],
)
def test_a_knife_whose_blade_was_missed_gets_no_grasp(finder, table, name, sees_blade, keeps):
    found = table.only([name]).objects[0]
    parts = tuple(each for each in found.parts if sees_blade or each.affordance != "cut")
    grasp = Grasp("body", 0.5, (0, 0, 1), (0, 0, 0, 1), 0.02)
    planned = replace(table, objects=(replace(found, parts=parts, grasps=(grasp,)),))
    (checked,) = finder.without_unsafe_grasps(planned).objects
    assert (bool(checked.grasps), bool(checked.no_grasp)) == (keeps, not keeps)


def test_the_shipped_references_are_this_models(finder):
    for name, phrases in reference_phrases().items():
        rows = load_file(REFERENCES)[name]
        assert len(rows) == len(phrases)
        np.testing.assert_allclose(rows[-1], finder.model.embed_phrase(phrases[-1]), atol=1e-3)


def test_openvino_gives_pytorchs_embeddings(finder):
    plain, crop = ImageTextModel.load(device="cpu", runtime="torch"), RGB[None, 100:292, 40:232]
    assert plain is not finder.model
    np.testing.assert_allclose(finder.model.embed_images(crop), plain.embed_images(crop), atol=1e-4)
    np.testing.assert_allclose(
        finder.model.embed_phrase("saw"), plain.embed_phrase("saw"), atol=1e-4
    )


def test_predict_lists_each_querys_matches(tmp_path):
    queries = "--query", "The black mug", "--query", "stapler", "--query", "hammer"
    command = "affordance", "predict", TABLE, "--model", "fast", "--runtime", "torch", *queries
    subprocess.run([*command, "--out", tmp_path], check=True)
    written = json.loads((tmp_path / "0.json").read_text())
    classes = {each["instance"]: each["class"] for each in written["objects"]}
    found = {text: [classes[m["instance"]] for m in ms] for text, ms in written["queries"].items()}
    assert found == {"The black mug": ["cup"], "stapler": [], "hammer": ["hammer"]}
    assert len(classes) == 7
