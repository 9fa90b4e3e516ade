import errno
import hashlib
import itertools
import os
import shutil
from pathlib import Path

import pytest
import torch
import yaml
from safetensors.torch import save

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import load_model
from affordance_training.engine import output
from affordance_training.engine.recipe import Recipe
from support.toy_data import toy_dataset
from support.toy_runs import toy_recipe, train, train_recipe


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("model/weights.safetensors", save({"theirs": torch.ones(1)})),
        ("model/model.json", b'{"modelTopology": {}}'),
        ("model/model.onnx", b"theirs"),
        ("model/exemplars.safetensors", b"theirs"),
        ("model/settings.yaml", b"theirs: 1"),
        ("model/manifest.yaml", b"theirs: 1"),
        ("work/settings.yaml", b"theirs: 1"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_strangers_file_is_never_replaced(tmp_path, name, content):
    (tmp_path / name).parent.mkdir()
    (tmp_path / name).write_bytes(content)
    with pytest.raises(AffordanceError, match=f"{name} exists and is not from"):
        train_recipe(tmp_path, toy_recipe(steps=1), overwrite=True)
    assert (tmp_path / name).read_bytes() == content


def test_a_model_is_replaced_only_when_asked_and_its_export_goes_with_it(tmp_path):
    toy_dataset(tmp_path / "data")
    train(tmp_path, steps=1)
    for name in ("model.onnx", "notes.txt"):
        (tmp_path / "model" / name).write_text("old")
    with pytest.raises(AffordanceError, match="already holds a model"):
        train(tmp_path, steps=2)
    assert load_model(tmp_path / "model").spec.trained_steps == 1
    train_recipe(tmp_path, toy_recipe(steps=2), overwrite=True)
    assert load_model(tmp_path / "model").spec.trained_steps == 2
    left = {each.name for each in (tmp_path / "model").iterdir()}
    assert left == {
        "model.json",
        "weights.safetensors",
        "settings.yaml",
        "manifest.yaml",
        "exemplars.safetensors",
        "notes.txt",
    }


def test_a_run_that_stopped_between_its_last_two_files_ends_when_repeated(tmp_path, monkeypatch):
    def stopped(network, out, save_model=output.save_model):
        save_model(network, out)
        (out / "model.json").unlink()
        raise KeyboardInterrupt

    toy_dataset(tmp_path / "data")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(output, "save_model", stopped)
        train(tmp_path, steps=1)
    assert train(tmp_path, steps=1).spec.trained_steps == 1


def contents(folder):
    return {p.relative_to(folder): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


@pytest.fixture(scope="module")
def old_model(tmp_path_factory):
    """A model folder that also holds an export and the user's own files."""
    folder = tmp_path_factory.mktemp("old")
    toy_dataset(folder / "data")
    train(folder, steps=1)
    (folder / "model/plots").mkdir()
    for name in ("model.onnx", "notes.txt", "plots/loss.csv"):
        (folder / "model" / name).write_text(name)
    return folder / "model"


@pytest.fixture
def overwrite(old_model, tmp_path):
    network = load_model(old_model)
    network.spec = network.spec.changed(trained_steps=7)
    shutil.copytree(old_model, tmp_path, dirs_exist_ok=True)
    exemplars = {"new": torch.ones(1, 4)}
    return lambda: output.write_model(network, exemplars, toy_recipe(), {}, tmp_path, True)


@pytest.mark.parametrize(
    ("owner", "call", "error"),
    [
        (os, "fsync", OSError(errno.ENOSPC, "No space left on device")),
        (Path, "rename", OSError(errno.EIO, "Input/output error")),
        (Path, "rename", KeyboardInterrupt()),
    ],
)
def test_an_overwrite_that_fails_at_any_step_leaves_the_folder_as_it_was(
    old_model, overwrite, tmp_path, monkeypatch, owner, call, error
):
    real = getattr(owner, call)
    for failing in itertools.count():
        calls = itertools.count()

        def fail_once(*arguments, calls=calls, failing=failing):
            if next(calls) == failing:
                raise error
            return real(*arguments)

        monkeypatch.setattr(owner, call, fail_once)
        try:
            overwrite()
            break
        except type(error):
            assert contents(tmp_path) == contents(old_model)
    assert failing >= 5
    assert load_model(tmp_path).spec.trained_steps == 7
    assert set(contents(tmp_path)) ^ set(contents(old_model)) <= {
        Path("model.onnx"),
        Path("exemplars.safetensors"),
    }
    assert (tmp_path / "plots/loss.csv").read_text() == "plots/loss.csv"


def test_a_kill_between_two_renames_leaves_no_mixed_model_and_the_next_run_finishes(
    overwrite, tmp_path, tmp_path_factory, monkeypatch
):
    states, rename = [], Path.rename

    def keep_state(source, target):
        rename(source, target)
        states.append(shutil.copytree(tmp_path, tmp_path_factory.mktemp("killed") / "model"))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", keep_state)
        overwrite()
    assert [(each / "model.json").exists() for each in states].index(True) == len(states) - 1
    network = load_model(tmp_path)
    for state in states[:-1]:
        output.write_model(network, {}, toy_recipe(), {}, state, False)
        assert load_model(state).spec.trained_steps == 7
        assert not list(state.glob(".*"))


def test_the_model_folder_records_its_settings_and_its_data(tmp_path):
    toy_dataset(tmp_path / "data")
    recipe = toy_recipe(steps=1).changed(sources=[{"path": "data", "input_scales": {1.5: 0.5}}])
    names = sorted(each.name for each in (tmp_path / "data").iterdir())
    sums = [hashlib.sha256((tmp_path / "data" / name).read_bytes()).hexdigest() for name in names]
    listing = "".join(f"{digest}  {name}\n" for digest, name in zip(sums, names, strict=True))
    train_recipe(tmp_path, recipe, "data/model")

    settings = Recipe.read(tmp_path / "data/model/settings.yaml")
    assert settings == recipe.resolved() == Recipe.read(tmp_path / "work/settings.yaml").resolved()
    assert settings.solver["schedule"] == "linear"
    for _ in range(2):  # the second time, a model lies in the source's folder
        manifest = yaml.safe_load((tmp_path / "data/model/manifest.yaml").read_text())
        wanted = {"files": 4, "sha256": hashlib.sha256(listing.encode()).hexdigest()}
        assert manifest["data"] == {"data": wanted}
        train_recipe(tmp_path, recipe, "data/model", overwrite=True)
