"""A run's state on disk, so that a stopped run goes on where it was."""

import io
from pathlib import Path

import torch
from torch.optim import Optimizer

from affordance_perception.errors import AffordanceError
from affordance_perception.files import write_atomically
from affordance_perception.model.network import AffordanceNetwork

FORMAT_VERSION = 1


class Checkpoint:
    def __init__(self, path: Path, recipe_json: str) -> None:
        self.path, self._recipe_json = path, recipe_json

    def save(self, network: AffordanceNetwork, optimiser: Optimizer, steps_done: int) -> None:
        state = {
            "format_version": FORMAT_VERSION,
            "recipe": self._recipe_json,
            "vocabulary": network.spec.vocabulary.model_dump_json(),
            "steps_done": steps_done,
            "weights": network.own_weights(),
            "optimiser": optimiser.state_dict(),
        }
        buffer = io.BytesIO()
        torch.save(state, buffer)
        write_atomically(self.path, buffer.getvalue())

    def restore(self, network: AffordanceNetwork, optimiser: Optimizer) -> int:
        """Returns the steps done; 0 if there is no checkpoint."""
        if not self.path.exists():
            return 0
        state = torch.load(self.path, map_location=network.device, weights_only=True)
        run = FORMAT_VERSION, self._recipe_json, network.spec.vocabulary.model_dump_json()
        if (state["format_version"], state["recipe"], state["vocabulary"]) != run:
            raise AffordanceError(
                f"{self.path} is from a run with other data or settings; "
                "repeat that command to resume it, or delete the file to start again"
            )
        network.load_own_weights(state["weights"])
        optimiser.load_state_dict(state["optimiser"])
        return int(state["steps_done"])
