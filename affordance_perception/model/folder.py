"""A model on disk: ``model.json`` and ``weights.safetensors``. Loading never unpickles."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from safetensors import SafetensorError

from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_perception.model.migrations import upgraded_design, with_taught_names
from affordance_perception.model.spec import ModelSpec
from affordance_perception.yaml_files import read_json

if TYPE_CHECKING:  # a model's names are checked before torch, which takes seconds, is imported
    from affordance_perception.model.backbones import Outline
    from affordance_perception.model.network import AffordanceNetwork

FORMAT_VERSION = 3
SPEC_FILE, WEIGHTS_FILE = "model.json", "weights.safetensors"
EXEMPLARS_FILE = "exemplars.safetensors"
"""What the model remembers of each class. Only teaching reads it."""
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


def save_model(network: "AffordanceNetwork", folder: Path) -> None:
    from safetensors.torch import save

    weights = {key: value.cpu().contiguous() for key, value in network.own_weights().items()}
    for key, value in weights.items():  # a distilled backbone is rounded, to take half the room
        if key.startswith("backbone.") and value.is_floating_point():
            weights[key] = half if (half := value.half()).float().equal(value) else value
    write_atomically(folder / WEIGHTS_FILE, save(weights), durable=True)
    document = {"format_version": FORMAT_VERSION, **network.spec.model_dump(mode="json")}
    write_atomically(
        folder / SPEC_FILE, json.dumps(document, indent=2).encode() + b"\n", durable=True
    )


@dataclass(frozen=True, eq=False)
class StoredModel:
    """A folder's content, as it was at one moment."""

    spec: ModelSpec
    path: Path
    weights: bytes
    version: int

    @classmethod
    def read(cls, name_or_folder: str | Path) -> "StoredModel":
        folder = find_model(name_or_folder)
        (spec, version), path = _spec_and_version(folder), folder / WEIGHTS_FILE
        if not spec.trained_steps:
            raise AffordanceError(
                f"{folder}: this model is untrained, so its output would be noise"
            )
        try:
            return cls(spec, path, path.read_bytes(), version)
        except OSError as error:
            raise AffordanceError(f"{path}: cannot load: {error}") from error

    def digest(self) -> str:
        digest = hashlib.sha256(self.weights)
        digest.update(self.spec.model_dump_json().encode())
        return digest.hexdigest()

    def network(self, outline: "Outline | None" = None) -> "AffordanceNetwork":
        """With its backbone's `outline` it builds no backbone, so it runs only on a runtime."""
        from safetensors.torch import load

        from affordance_perception.model.network import AffordanceNetwork

        on_hub = self.spec.architecture.backbone.stays_on_hub
        try:
            weights = load(self.weights)
            spec = with_taught_names(self.spec, weights) if self.version == 2 else self.spec
            if outline:
                weights = {k: v for k, v in weights.items() if not k.startswith("backbone.")}
            if not all(tensor.isfinite().all() for tensor in weights.values()):
                raise ValueError("some weights are not finite")
            network = AffordanceNetwork(spec, load_pretrained=on_hub, outline=outline)
            if spec != self.spec:  # the detector no longer has those outputs
                own = network.own_weights()
                weights = {k: v[tuple(map(slice, own[k].shape))] for k, v in weights.items()}
            network.load_own_weights(weights)
        except (OSError, SafetensorError, KeyError, ValueError, RuntimeError) as error:
            cause = " ".join(str(error).split())[:300]
            raise AffordanceError(f"{self.path}: cannot load: {cause}") from error
        return network.eval()


def load_model(name_or_folder: str | Path) -> "AffordanceNetwork":
    return StoredModel.read(name_or_folder).network()


def read_spec(name_or_folder: str | Path) -> ModelSpec:
    return _spec_and_version(name_or_folder)[0]


def _spec_and_version(name_or_folder: str | Path) -> tuple[ModelSpec, int]:
    path = find_model(name_or_folder) / SPEC_FILE
    try:
        document = dict(read_json(path))
    except (ValueError, TypeError) as error:
        raise AffordanceError(f"{path}: cannot read: {error}") from error
    version = document.pop("format_version", None)
    if version not in range(1, FORMAT_VERSION + 1):
        raise AffordanceError(
            f"{path}: format version {version} is unknown; the newest is {FORMAT_VERSION}"
        )
    return upgraded_design(ModelSpec.parse(document, path), version), version
