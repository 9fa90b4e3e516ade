"""The files that a run leaves. It replaces only those that a run wrote."""

import json
import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

import yaml
from safetensors import SafetensorError, safe_open

from affordance_perception.errors import AffordanceError
from affordance_perception.export.bundle import ONNX_FILE
from affordance_perception.files import replacing_together, was_interrupted, write_atomically
from affordance_perception.model.folder import (
    EXEMPLARS_FILE,
    SPEC_FILE,
    WEIGHTS_FILE,
    find_model,
    save_model,
)
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.recording.interrupts import Interrupts
from affordance_training.engine.exemplars import EXEMPLARS_MARK, Exemplars, write_exemplars
from affordance_training.engine.recipe import Recipe

CHECKPOINT_FILE, SETTINGS_FILE, MANIFEST_FILE = "checkpoint.pt", "settings.yaml", "manifest.yaml"
_MODEL_FILES = SPEC_FILE, WEIGHTS_FILE, EXEMPLARS_FILE, ONNX_FILE, SETTINGS_FILE, MANIFEST_FILE
_HEADINGS = {
    SETTINGS_FILE: b"# Written by `affordance train`: the recipe, with every setting in force.\n",
    MANIFEST_FILE: b"# Written by `affordance train`: the data that this model was trained on.\n",
}


def check_output(out: Path, overwrite: bool, unfinished: Collection[str], init: str | None) -> None:
    """`unfinished` names the checkpoint's tensors: its run may have stopped between two files."""
    if init and find_model(init).resolve() == out.resolve():
        raise AffordanceError(f"{out} is the starting model; write to another folder")
    has_model = _holds(out / SPEC_FILE, b'"format_version"', b'"vocabulary"')
    has_files = has_model or was_interrupted(out)
    is_ours = {
        SPEC_FILE: has_model,
        WEIGHTS_FILE: has_files or _has_tensors(out / WEIGHTS_FILE, unfinished),
        ONNX_FILE: has_files,
        EXEMPLARS_FILE: has_files or _holds(out / EXEMPLARS_FILE, EXEMPLARS_MARK.encode()),
    }
    for name, ours in is_ours.items():
        _refuse_unless(ours, out / name)
    for name, heading in _HEADINGS.items():
        _refuse_unless(_holds(out / name, heading), out / name)
    if has_model and not overwrite:
        raise AffordanceError(
            f"{out} already holds a model; choose another folder, or add --overwrite"
        )


def write_model(
    network: AffordanceNetwork,
    exemplars: Exemplars,
    settings: Recipe,
    manifest: dict[str, Any],
    out: Path,
    overwrite: bool,
) -> None:
    """A failure leaves the old model as it was. Success also removes the old model's ONNX file."""
    check_output(out, overwrite, network.own_weights(), None)  # hours may have passed
    with Interrupts(), replacing_together(out, _MODEL_FILES) as staging:
        write_settings(settings, staging)
        _write(staging / MANIFEST_FILE, manifest)
        write_exemplars(exemplars, staging)
        save_model(network, staging)


def write_settings(settings: Recipe, folder: Path) -> None:
    _write(folder / SETTINGS_FILE, json.loads(settings.model_dump_json()))


def _write(path: Path, document: dict[str, Any]) -> None:
    heading = _HEADINGS[path.name]
    _refuse_unless(_holds(path, heading), path)
    text = yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=100)
    write_atomically(path, heading + text.encode(), durable=True)


def _refuse_unless(is_ours: bool, path: Path) -> None:
    if os.path.lexists(path) and not is_ours:
        raise AffordanceError(
            f"{path} exists and is not from `affordance train`; choose another folder, or move it"
        )


def _holds(path: Path, *marks: bytes) -> bool:
    return path.is_file() and all(mark in path.read_bytes() for mark in marks)


def _has_tensors(path: Path, names: Collection[str]) -> bool:
    try:
        with safe_open(path, "pt") as file:
            return bool(names) and set(file.keys()) == set(names)
    except (OSError, SafetensorError):
        return False
