"""A run's state on disk, so that a stopped run goes on where it was."""

import io
import pickle
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from torch.optim import Optimizer

from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_perception.model.network import AffordanceNetwork
from affordance_training.engine.distributed import ProcessGroup
from affordance_training.engine.recipe import Recipe

FORMAT_VERSION = 1


@dataclass
class Progress:
    steps_done: int = 0
    seconds_spent: float = 0.0
    steps_without_masks: int = 0


class Checkpoint:
    """`data` is a digest of the pictures and their labels, which decide the order of the views."""

    def __init__(self, path: Path, recipe: Recipe, data: str, group: ProcessGroup) -> None:
        self.path, self._recipe, self._data, self._group = path, recipe, data, group

    def save(self, network: AffordanceNetwork, optimiser: Optimizer, position: Progress) -> None:
        if not self._group.is_main:
            return
        state = asdict(position) | {
            "format_version": FORMAT_VERSION,
            "recipe": self._recipe.model_dump_json(),
            "data": self._data,
            "vocabulary": network.spec.vocabulary.model_dump_json(),
            "weights": network.own_weights(),
            "optimiser": optimiser.state_dict(),
        }
        buffer = io.BytesIO()
        torch.save(state, buffer)
        write_atomically(self.path, buffer.getvalue(), durable=True)

    def restore(self, network: AffordanceNetwork, optimiser: Optimizer) -> Progress:
        """The leader reads the file, so the machines need share no disk."""
        has_it = self._group.is_main and self.path.exists()
        content = self._group.all_gather(self.path.read_bytes() if has_it else None)[0]
        if content is None:
            return Progress()
        try:
            state = torch.load(io.BytesIO(content), map_location="cpu", weights_only=True)
        except (RuntimeError, ValueError, EOFError, pickle.UnpicklingError) as error:
            raise AffordanceError(f"{self.path} is damaged; delete it to start again") from error
        if state["format_version"] != FORMAT_VERSION:
            raise AffordanceError(f"{self.path} is from a newer affordance_perception")
        run = self._recipe, self._data, network.spec.vocabulary.model_dump_json()
        recipe = Recipe.model_validate_json(state["recipe"])
        if (recipe, state.get("data", self._data), state["vocabulary"]) != run:
            raise AffordanceError(
                f"{self.path} is from a run with other data or settings; "
                "repeat that command to resume it, or delete the file to start again"
            )
        network.load_own_weights(state["weights"])
        optimiser.load_state_dict(state["optimiser"])
        return Progress(**{key: state[key] for key in asdict(Progress()) if key in state})
