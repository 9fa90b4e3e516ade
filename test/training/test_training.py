import json
import subprocess

import numpy as np
import pytest
import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.model.folder import load_model
from affordance_perception.model.preprocessing import to_input_size
from affordance_training.evaluation.evaluator import Evaluation
from affordance_training.evaluation.runs import ModelRun
from affordance_training.evaluation.samples import dataset_samples
from affordance_training.training import run, trainer, views
from affordance_training.training.preparation import Folders
from affordance_training.training.recipe import Recipe
from support.toy_data import narrowed, toy_dataset
from tools.harness import ROOT


def train(folder, preset="default", out="model", **solver):
    solver = {
        "optimiser": "adamw",
        "learning_rate": 0.004,
        "warm_up_steps": 5,
        "pictures_per_step": 2,
        "box_rois": 16,
        "mask_rois": 1,
        "feature_dropout": 0,
        "best_anchors": 3,
    } | solver
    recipe = Recipe.parse(
        {
            "preset": preset,
            "design": narrowed(preset),
            "solver": solver,
            "sources": [{"path": "data", "views": 1}],
        },
        "test",
    )
    return run.train(
        recipe, Folders(folder, folder, folder / "work"), folder / out, torch.device("cpu")
    )


@pytest.mark.parametrize("preset", ["default", "affordancenet", "fsn"])
def test_each_preset_overfits_a_few_pictures(tmp_path, monkeypatch, preset):
    def as_it_is(picture, spec, *_):
        rgb = to_input_size(picture.read(), spec)
        matrix = np.array([[rgb.shape[1] / 96, 0, 0], [0, rgb.shape[0] / 80, 0]])
        targets = tuple(
            views.warp_instance(i, matrix, *rgb.shape[1::-1]) for i in picture.instances
        )
        return views.View(rgb, targets, None)

    monkeypatch.setattr("affordance_training.training.mix.random_view", as_it_is)
    pictures = toy_dataset(tmp_path / "data")
    train(tmp_path, preset, steps=160)
    model = ModelRun(preset, Detector.load(tmp_path / "model", device="cpu", score_threshold=0.5))
    (scores,) = Evaluation([model]).score(dataset_samples(pictures))["runs"]
    assert scores["boxes"]["recall"] == 1
    assert scores["masks"]["weighted_f"] > 0.8
    if preset == "affordancenet":
        strict = Detector.load(tmp_path / "model", device="cpu", score_threshold=1.0)
        assert len(strict(np.zeros((80, 96, 3), np.uint8)).objects) == 1


def test_a_stopped_run_resumes_to_the_weights_of_an_unbroken_one(tmp_path, monkeypatch):
    toy_dataset(tmp_path / "data")
    whole = train(tmp_path, out="whole", steps=6).own_weights()

    def stops(steps, _):
        yield from steps[:3]
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(trainer, "progress", stops)
        patch.setattr(trainer, "_REPORT_EVERY_S", 0)
        with pytest.raises(KeyboardInterrupt):
            train(tmp_path, steps=6)
    with pytest.raises(AffordanceError, match="other data or settings"):
        train(tmp_path, steps=7)
    torch.testing.assert_close(train(tmp_path, steps=6).own_weights(), whole)
    with pytest.raises(AffordanceError, match="already holds a model"):
        train(tmp_path, steps=6)


def test_the_command_trains_the_earlier_round_first_and_goes_on_from_it(tmp_path):
    toy_dataset(tmp_path / "data")
    first = {"design": narrowed("default"), "sources": [{"path": "data"}], "solver": {"steps": 2}}
    (tmp_path / "first.yaml").write_text(json.dumps(first))
    (tmp_path / "second.yaml").write_text(
        "after: first.yaml\nseed: 1\nsolver: {learning_rate: 1e-9}"
    )
    command = "affordance", "train", "second.yaml", "--out", "model", "--steps", "1"
    subprocess.run(command, cwd=tmp_path, check=True)
    rounds = [load_model(tmp_path / name) for name in ("model.work/models/first", "model")]
    torch.testing.assert_close(*(each.own_weights() for each in rounds))
    assert rounds[1].spec.vocabulary.parts == {"bowl": ("contain",), "knife": ("cut", "grasp")}


def test_the_shipped_recipe_describes_the_shipped_model(detector):
    recipe, spec = Recipe.read(ROOT / "recipes/default/recipe.yaml"), detector.spec
    assert dict(recipe.full_design()).items() <= dict(spec).items()
    first = Recipe.read(ROOT / "recipes/default" / recipe.after)
    assert tuple(recipe.objects) == spec.vocabulary.objects[1:]
    assert first.full_solver().steps + recipe.full_solver().steps == spec.trained_steps


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sources: [{path: a, wieght: 2}]", "wieght"),
        ("sources: [{path: a}]\nsolver: {step: 3}", "step"),
        ("sources: [{path: a}]\nsources: [{path: b}]", "line 2 repeats the key sources"),
        ("# nothing", "0 documents"),
        ("sources: [{path: a}]\npreset: big", "unknown preset"),
    ],
)
def test_a_faulty_recipe_names_the_cause(tmp_path, text, cause):
    (tmp_path / "recipe.yaml").write_text(text)
    with pytest.raises(AffordanceError, match=cause):
        Recipe.read(tmp_path / "recipe.yaml").full_solver()
