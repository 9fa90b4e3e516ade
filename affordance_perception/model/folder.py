"""A model on disk: ``model.json`` and ``weights.safetensors``. Loading never unpickles."""

import json
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from safetensors.torch import load, save

from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.spec import ModelSpec
from affordance_perception.yaml_files import read_json

FORMAT_VERSION = 2
SPEC_FILE, WEIGHTS_FILE = "model.json", "weights.safetensors"
EXEMPLARS_FILE = "exemplars.safetensors"
"""What the model remembers of each class. Only teaching reads it."""
VERSION_1_BEHAVIOUR: dict[str, Any] = {
    "architecture": {"affordance_head": {"softmax": "by_class"}},
    "selection": {"best_class_only": True, "mask_nms": True, "slivers": "drop"},
}
"""What every design did before these were settings."""
_SHIPPED = Path(__file__).parents[1] / "weights"


def find_model(name_or_folder: str | Path) -> Path:
    """A shipped model wins over a folder of its name; write ``./default`` for the folder."""
    shipped = sorted(file.parent.name for file in _SHIPPED.glob(f"*/{SPEC_FILE}"))
    if name_or_folder in shipped:
        return _SHIPPED / name_or_folder
    folder = Path(name_or_folder).expanduser()
    if not (folder / SPEC_FILE).is_file():
        raise AffordanceError(
            f"no model {str(name_or_folder)!r}: give a folder that holds {SPEC_FILE}, "
            f"as `affordance train` writes, or a shipped model: {', '.join(shipped)}"
        )
    return folder


def save_model(network: AffordanceNetwork, folder: Path) -> None:
    weights = {key: value.cpu().contiguous() for key, value in network.own_weights().items()}
    write_atomically(folder / WEIGHTS_FILE, save(weights), durable=True)
    document = {"format_version": FORMAT_VERSION, **network.spec.model_dump(mode="json")}
    write_atomically(
        folder / SPEC_FILE, json.dumps(document, indent=2).encode() + b"\n", durable=True
    )


def load_model(name_or_folder: str | Path) -> AffordanceNetwork:
    folder = find_model(name_or_folder)
    spec = read_spec(folder)
    if not spec.trained_steps:
        raise AffordanceError(f"{folder}: this model is untrained, so its output would be noise")
    try:
        weights = load((folder / WEIGHTS_FILE).read_bytes())
        if not all(tensor.isfinite().all() for tensor in weights.values()):
            raise ValueError("some weights are not finite")
        network = AffordanceNetwork(spec, load_pretrained=spec.architecture.backbone.stays_on_hub)
        network.load_own_weights(weights)
    except (OSError, SafetensorError, ValueError, RuntimeError) as error:
        cause = " ".join(str(error).split())[:300]
        raise AffordanceError(f"{folder / WEIGHTS_FILE}: cannot load: {cause}") from error
    return network.eval()


def read_spec(name_or_folder: str | Path) -> ModelSpec:
    path = find_model(name_or_folder) / SPEC_FILE
    try:
        document = dict(read_json(path))
    except (ValueError, TypeError) as error:
        raise AffordanceError(f"{path}: cannot read: {error}") from error
    version = document.pop("format_version", None)
    if version not in (1, FORMAT_VERSION):
        raise AffordanceError(
            f"{path}: format version {version} is unknown; the newest is {FORMAT_VERSION}"
        )
    spec = ModelSpec.parse(document, path)
    return spec.changed(**VERSION_1_BEHAVIOUR) if version == 1 else spec
