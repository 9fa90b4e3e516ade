import hashlib
import shutil
from dataclasses import replace

import pytest
import torch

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

    def make(*arguments):
        (out,) = (a for a in arguments if getattr(a, "parent", None) == tmp_path / "work")
        made.append(out.name)
        toy_dataset(out, 1 + made.count(out.name))

    for maker in ("_render", "_label"):  # these take minutes, and have their own tests
        monkeypatch.setattr(preparation, maker, make)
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
    pictures = toy_dataset(home / "photos")
    (home / "r.yaml").write_text("reject: [1.png]")
    recipe = Recipe(objects=OBJECTS, label={"labelled": job}, sources=[{"path": "labelled"}])
    prepare(home, recipe)
    shutil.rmtree(home / "work")
    home = home.rename(tmp_path / "second")
    with monkeypatch.context() as patch:
        patch.setattr(preparation, "_label", lambda *_: pytest.fail("it labelled again"))
        restored = prepare(home, recipe).pictures
    assert [each.instances for each in restored] == [each.instances for each in pictures[::2]]
    assert restored[0].path.resolve() == home / "photos/0.png"
    (home / "r.yaml").write_text("reject: [1.png, 2.png]")
    assert len(prepare(home, recipe).pictures) == 1


def things(folder, *names):
    (picture,) = toy_dataset(folder, 1)
    instances = tuple(replace(picture.instances[0], class_name=name) for name in names)
    return replace(picture, instances=instances, complete_for=frozenset(names))


def test_other_things_are_trained_as_object_but_hands_are_not(tmp_path):
    picture = things(tmp_path, "knife", "sponge", "hand", "laptop", "object")
    recipe = Recipe(
        objects=OBJECTS, background=["hand"], ignore=["laptop"], sources=[{"path": "."}]
    )
    (read,) = mapped([picture], recipe.sources[0], recipe)
    assert [(each.class_name, each.ignore) for each in read.instances] == [
        *((name, False) for name in ("knife", "object", "hand")),
        ("laptop", True),
        ("object", False),
    ]
    assert (read.instances[1].parts, read.instances[1].outline.area) == (None, 52 * 36)
    assert read.complete_for == {"knife", "sponge", "hand", "laptop"}
    assert (
        mapped([picture], recipe.sources[0].changed(complete=True), recipe)[0].complete_for is None
    )
    named = recipe.changed(objects={"knife": ["cut"]})
    assert mapped([picture], recipe.sources[0], named)[0].instances[1] == picture.instances[1]


def test_an_outline_is_example_enough_for_body_and_for_a_classs_only_affordance(tmp_path):
    pictures = [things(tmp_path, "knife", "object", "can")]
    recipe = Recipe(objects=OBJECTS | {"can": ["w-grasp", "body"]}, sources=[{"path": ""}])
    assert vocabulary_of(recipe, pictures).affordances[1:] == ("body", "cut", "grasp", "w-grasp")
    with pytest.raises(AffordanceError, match="has the affordance w-grasp"):
        vocabulary_of(recipe.changed(objects={"can": ["w-grasp", "grasp"]}), pictures)
