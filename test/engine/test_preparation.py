import hashlib
import shutil
from dataclasses import replace

import pytest
import torch
import yaml

from affordance_perception.errors import AffordanceError
from affordance_training.engine import preparation
from affordance_training.engine.class_mapping import mapped
from affordance_training.engine.recipe import Recipe
from affordance_training.engine.vocabulary import vocabulary_of
from support.toy_data import toy_dataset

OBJECTS = {"knife": ["cut", "grasp"], "object": ["body"]}


def prepare(folder, recipe):
    folders = preparation.Folders(folder, folder, folder / "work")
    return preparation.prepare(recipe, folders, torch.device("cpu"))


def test_a_made_dataset_is_kept_only_while_all_that_it_comes_from_is_the_same(
    tmp_path, monkeypatch
):
    made = []

    def make(out):
        made.append(out.name)
        toy_dataset(out, 1 + made.count(out.name))

    # These take minutes, and have their own tests.
    monkeypatch.setattr(preparation, "_render", lambda job, out, data: make(out))
    monkeypatch.setattr(preparation._Labelling, "_run_teachers", lambda self, *_: make(self.out))
    for name in ("photos", "examples"):
        toy_dataset(tmp_path / name)
    (tmp_path / "review.yaml").write_text("validation: []")
    job = {"inputs": ["photos"], "examples": ["examples", "scenes"], "review": "review.yaml"}
    recipe = Recipe(
        objects=OBJECTS,
        render={"scenes": {"scenes": 1}},
        label={"labelled": job},
        sources=[{"path": "labelled"}],
    )

    def remade(**changes):
        nonlocal recipe
        recipe, before = recipe.changed(**changes), len(made)
        prepare(tmp_path, recipe)
        return made[before:]

    assert (remade(), remade(seed=1)) == (["scenes", "labelled"], [])
    (tmp_path / "review.yaml").write_text("validation: ['1']")
    assert remade() == ["labelled"]
    for name in ("photos", "examples"):
        toy_dataset(tmp_path / name, 4)
        assert remade() == ["labelled"]
    assert remade(objects=OBJECTS | {"bowl": ["contain"]}) == ["labelled"]
    assert remade(label={"labelled": job | {"examples": ["scenes"]}}) == ["labelled"]
    assert remade(render={"scenes": {"scenes": 2}}) == ["scenes", "labelled"]

    manifest = prepare(tmp_path, recipe).manifest
    assert manifest["reviews"] == {"review.yaml": hashlib.sha256(b"validation: ['1']").hexdigest()}
    assert (list(manifest["data"]), list(manifest["made"])) == (["photos"], ["scenes", "labelled"])


def test_kept_labels_serve_in_another_folder_until_the_review_changes(tmp_path, monkeypatch):
    home, job = tmp_path / "first", {"inputs": ["photos"], "review": "r.yaml", "keep": "k.json.xz"}
    images = toy_dataset(home / "photos")
    (home / "r.yaml").write_text("reject: [1.png]")
    recipe = Recipe(objects=OBJECTS, label={"labelled": job}, sources=[{"path": "labelled"}])
    prepare(home, recipe)
    shutil.rmtree(home / "work")
    home = home.rename(tmp_path / "second")
    with monkeypatch.context() as patch:
        patch.setattr(preparation, "Labeller", lambda *_: pytest.fail("it labelled again"))
        restored = prepare(home, recipe).images
    assert [each.instances for each in restored] == [each.instances for each in images[::2]]
    assert restored[0].path.resolve() == home / "photos/0.png"
    (home / "r.yaml").write_text("reject: [1.png, 2.png]")
    assert len(prepare(home, recipe).images) == 1


def test_corrections_change_kept_labels_without_teachers_and_can_be_taken_back(
    tmp_path, monkeypatch
):
    (image,) = toy_dataset(tmp_path / "photos", 1)
    (knife,) = image.instances
    job = {"inputs": ["photos"], "corrections": "c.yaml", "keep": "k.json.xz"}
    recipe = Recipe(objects=OBJECTS, label={"labelled": job}, sources=[{"path": "labelled"}])

    def parts_with(corrections):
        (tmp_path / "c.yaml").write_text(yaml.safe_dump({"images": corrections}))
        (labelled,) = prepare(tmp_path, recipe).images[0].instances
        return labelled.parts

    box = list(map(float, knife.box))
    assert parts_with({"0.png": [{"box": box}]}) is None
    monkeypatch.setattr(preparation, "Labeller", lambda *_: pytest.fail("it labelled again"))
    (blade,) = parts_with({"0.png": [{"box": box, "rest": "cut"}]})
    assert (blade.affordances, blade.mask) == (("cut",), knife.outline)
    assert parts_with({}) == knife.parts


def objects(folder, *names):
    (image,) = toy_dataset(folder, 1)
    instances = tuple(replace(image.instances[0], class_name=name) for name in names)
    return replace(image, instances=instances, complete_for=frozenset(names))


def test_other_objects_are_trained_as_object_but_hands_are_not(tmp_path):
    image = objects(tmp_path, "knife", "sponge", "hand", "laptop", "object")
    recipe = Recipe(
        objects=OBJECTS, background=["hand"], ignore=["laptop"], sources=[{"path": "."}]
    )
    (read,) = mapped([image], recipe.sources[0], recipe)
    assert [(each.class_name, each.ignore) for each in read.instances] == [
        *((name, False) for name in ("knife", "object", "hand")),
        ("laptop", True),
        ("object", False),
    ]
    assert read.instances[1].parts == image.instances[1].parts
    assert read.instances[1].outline.area == 52 * 36
    assert read.complete_for == {"knife", "sponge", "hand", "laptop"}
    assert mapped([image], recipe.sources[0].changed(complete=True), recipe)[0].complete_for is None
    named = recipe.changed(objects={"knife": ["cut"]})
    assert mapped([image], recipe.sources[0], named)[0].instances[1] == image.instances[1]


def test_an_outline_is_example_enough_for_body_and_for_a_classs_only_affordance(tmp_path):
    images = [objects(tmp_path, "knife", "object", "can")]
    recipe = Recipe(objects=OBJECTS | {"can": ["w-grasp", "body"]}, sources=[{"path": ""}])
    assert vocabulary_of(recipe, images).affordances[1:] == ("body", "cut", "grasp", "w-grasp")
    with pytest.raises(AffordanceError, match="has the affordance w-grasp"):
        vocabulary_of(recipe.changed(objects={"can": ["w-grasp", "grasp"]}), images)
