import json
import shutil

import pytest

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import find_model, load_model, save_model


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(find_model("default"), tmp_path / "modèle")


def edit(folder, **changes):
    file = folder / "model.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


def test_the_shipped_model_is_small_and_saves_back_unchanged(detector, tmp_path):
    save_model(detector.network, tmp_path)
    for name in ("model.json", "weights.safetensors"):
        assert (tmp_path / name).read_bytes() == (find_model("default") / name).read_bytes()
    assert (tmp_path / "weights.safetensors").stat().st_size <= 16e6


def test_a_folder_that_was_edited_on_windows_loads(folder, detector):
    file = folder / "model.json"
    file.write_text(file.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert load_model(folder).spec == detector.spec


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"trained_steps": 0}, "untrained"),
        ({"format_version": 4}, "format version 4"),
        ({"selection": {"score_treshold": 0.5}}, "score_treshold"),
        ({"selection": {"score_threshold": 50}}, "score_threshold"),
    ],
)
def test_a_faulty_description_is_refused_by_cause(folder, changes, cause):
    edit(folder, **changes)
    with pytest.raises(AffordanceError, match=cause):
        load_model(folder)


def test_cut_off_weights_are_refused(folder):
    file = folder / "weights.safetensors"
    file.write_bytes(file.read_bytes()[:1000])
    with pytest.raises(AffordanceError, match=r"weights\.safetensors: cannot load"):
        load_model(folder)


def test_an_unknown_model_gets_the_shipped_names():
    with pytest.raises(AffordanceError, match="shipped model: default"):
        load_model("defualt")
