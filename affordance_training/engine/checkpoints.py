"""A run's state on disk, so that a stopped run goes on where it was."""

import hashlib
import io
import json
import zipfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from torch.optim import Optimizer

from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_perception.model.folder import StoredModel
from affordance_perception.model.migrations import upgraded_design
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.spec import Design
from affordance_training.engine.distributed import ProcessGroup
from affordance_training.engine.old_checkpoints import SHIPPED_PARENTS, upgraded_recipes
from affordance_training.engine.recipe import Recipe

FORMAT_VERSION = 3
_KEYS = {"format_version", "recipe", "vocabulary", "weights", "optimiser", "steps_done"}


@dataclass
class Progress:
    steps_done: int = 0
    seconds_spent: float = 0.0
    steps_without_masks: int = 0


class Checkpoint:
    """The main process reads and writes the file, so the machines need share no disk."""

    def __init__(self, path: Path, recipe: Recipe, group: ProcessGroup) -> None:
        self.path, self._recipe, self._group, self._data = path, recipe, group, ""
        has_it = group.is_main and path.exists()
        content = group.all_gather(path.read_bytes() if has_it else None)[0]
        self._state = {} if content is None else self._parse(content)
        weights = recipe.parent and StoredModel.read(recipe.parent).weights
        self._parent = hashlib.sha256(weights).hexdigest() if weights else ""
        self.weight_names = set(self._state.get("weights", ()))
        self.settings = self._stored_settings() if self._state else recipe.resolved()
        """The recipe with every setting in force. A run keeps those that it started with."""

    def restore(self, network: AffordanceNetwork, optimiser: Optimizer, data: str) -> Progress:
        """`data` is a digest of the images and their labels, which decide the views' order."""
        state, self._state, self._data = self._state, {}, data
        if not state:
            return Progress()
        vocabulary = network.spec.vocabulary
        stored = vocabulary.parse(json.loads(state["vocabulary"]), self.path)
        if (state.get("data", data), stored) != (data, vocabulary):
            raise self._from_another_run()
        try:
            network.load_own_weights(state["weights"])
            optimiser.load_state_dict(state["optimiser"])
        except (RuntimeError, ValueError) as error:
            raise self._from_another_run() from error
        return Progress(**{key: state[key] for key in asdict(Progress()) if key in state})

    def save(self, network: AffordanceNetwork, optimiser: Optimizer, position: Progress) -> None:
        if not self._group.is_main:
            return
        state = asdict(position) | {
            "format_version": FORMAT_VERSION,
            "recipe": self._recipe.model_dump_json(),
            "settings": self.settings.model_dump_json(),
            "data": self._data,
            "parent": self._parent,
            "vocabulary": network.spec.vocabulary.model_dump_json(),
            "weights": network.own_weights(),
            "optimiser": optimiser.state_dict(),
        }
        buffer = io.BytesIO()
        torch.save(state, buffer)
        write_atomically(self.path, buffer.getvalue(), durable=True)

    def _parse(self, content: bytes) -> dict[str, Any]:
        try:
            if zipfile.ZipFile(io.BytesIO(content)).testzip():  # torch checks no sums
                raise ValueError("a checksum is wrong")
            state = torch.load(io.BytesIO(content), map_location="cpu", weights_only=True)
            if not state.keys() >= _KEYS:
                raise ValueError("keys are missing")
            is_newer = state["format_version"] > FORMAT_VERSION
        except Exception as error:  # unpickling can raise anything
            raise AffordanceError(
                f"{self.path} is damaged, or is not from `affordance train`; "
                "move it away to start again, or choose another folder"
            ) from error
        if is_newer:
            raise AffordanceError(f"{self.path} is from a newer affordance_perception")
        return dict(state)

    def _stored_settings(self) -> Recipe:
        state, given = self._state, self._recipe
        version, stored = state["format_version"], json.loads(state["recipe"])
        name = stored.get("init") or stored.get("teacher")
        digest = state.get("parent") or SHIPPED_PARENTS.get((version, name))
        if digest and digest != self._parent:
            raise AffordanceError(
                f"{self.path} started from other weights than this run's. "
                f"To resume, start from the model that {name!r} was then (SHA-256 {digest[:12]}); "
                "CHANGELOG.md says where earlier shipped models are. Or delete it to start again"
            )
        if version == 1:
            recipe, settings = upgraded_recipes(stored, given)
        else:
            recipe = Recipe.parse(stored, self.path)
            settings = Recipe.parse(json.loads(state["settings"]), self.path)
            design = upgraded_design(Design.parse(settings.design, self.path), version)
            settings = settings.changed(design=design.model_dump(mode="json"))
        # With the same weights, the parent may now have another name or folder.
        parent = {"init" if recipe.init else "teacher": given.parent} if digest else {}
        if recipe.changed(**parent, retrain=given.retrain) != given:
            raise self._from_another_run()
        return settings.changed(**parent)

    def _from_another_run(self) -> AffordanceError:
        return AffordanceError(
            f"{self.path} is from a run with other data or settings; "
            "repeat that command to resume it, or delete the file to start again"
        )
