"""The files in format_2/ were written at commit 6b9c894, from drawn images and a tiny network.

`taught` is `model` after it was taught a sponge that wipes, and `results` is what it found in two
images of the first release's dataset. `stopped` is `retraining.yaml` after three of its four steps.
"""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.model.folder import load_model, save_model
from affordance_perception.sources.image_files import read_image
from affordance_training.engine.checkpoints import Checkpoint
from affordance_training.engine.distributed import ProcessGroup
from affordance_training.engine.recipe import Recipe
from support.toy_runs import train_recipe

STORED, DATA = Path(__file__).with_name("format_2"), Path(__file__).parent / "v0.1.0/data"


@pytest.mark.parametrize("saved_again", [False, True])
@pytest.mark.parametrize("number", [0, 1])
def test_a_taught_model_gives_the_result_that_it_gave(tmp_path, number, saved_again):
    if saved_again:
        save_model(load_model(STORED / "taught"), tmp_path)
    detector = Detector.load(tmp_path if saved_again else STORED / "taught", runtime="torch")
    result = detector(read_image(DATA / f"{number}.png"))
    (now,), (then,) = (
        result.objects,
        json.loads((STORED / f"results/{number}.json").read_text())["objects"],
    )
    assert (now.class_name, now.class_id) == (then["class"], then["class_id"])
    assert (list(now.box), now.score) == (then["box"], pytest.approx(then["score"], abs=1e-3))
    labels = np.array(Image.open(STORED / f"results/{number}.affordance.png"))
    assert (result.labels != labels).sum() <= 0.01 * (labels > 0).sum()


def test_a_taught_models_detector_is_its_parents():
    parent, taught = (load_model(STORED / name) for name in ("model", "taught"))
    assert dict(taught.spec.taught) == {"objects": ("sponge",), "affordances": ("wipe",)}
    torch.testing.assert_close(taught.roi_heads.state_dict(), parent.roi_heads.state_dict())


@pytest.fixture
def stopped(tmp_path, monkeypatch):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    shutil.copytree(DATA, tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    return Recipe.read(STORED / "retraining.yaml")


@pytest.mark.parametrize("retrain", [False, True])
def test_a_checkpoint_resumes_with_its_optimiser(stopped, tmp_path, retrain):
    before = torch.load(tmp_path / "stopped/checkpoint.pt")["weights"]
    model = train_recipe(tmp_path, stopped.changed(retrain=retrain), "stopped")
    assert model.spec.trained_steps == load_model("model").spec.trained_steps + 4
    assert 0 < max((v - before[k]).abs().max() for k, v in model.own_weights().items()) < 1e-3


def test_a_checkpoint_knows_its_parent_by_its_weights_and_not_its_folder(stopped, tmp_path):
    path, group = tmp_path / "new.pt", ProcessGroup(torch.device("cpu"))
    recipe, parent = stopped.changed(retrain=True), load_model("model")
    optimiser = torch.optim.SGD(parent.parameters())
    checkpoint = Checkpoint(path, recipe, group)
    checkpoint.save(parent, optimiser, checkpoint.restore(parent, optimiser, ""))
    shutil.copytree("model", "moved")
    assert Checkpoint(path, recipe.changed(init="moved"), group).settings.init == "moved"
    parent.neck.norm.bias.data += 1
    save_model(parent, Path("model"))
    with pytest.raises(AffordanceError, match="started from other weights"):
        Checkpoint(path, recipe, group)
