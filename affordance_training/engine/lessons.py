"""One picture of one step, as gradients. It depends only on the seed, so runs resume exactly."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Generator, Tensor

from affordance_perception.errors import AffordanceError
from affordance_perception.inference.devices import computes_in_bf16
from affordance_perception.model.network import AffordanceNetwork
from affordance_training.data.views import View
from affordance_training.engine.feature_cache import FeatureCache
from affordance_training.engine.mix import Mix
from affordance_training.engine.recipe import Solver
from affordance_training.losses.multi_task import Losses

Course = tuple[Mix, Callable[[View, Tensor, Tensor, Generator], Losses]]
"""Where views come from, and their loss."""


@dataclass(frozen=True)
class Lesson:
    losses: dict[str, float]
    mask_fill: float | None


class Lessons:
    def __init__(
        self,
        network: AffordanceNetwork,
        solver: Solver,
        features: FeatureCache,
        seed: int,
        course: Course,
        rehearsal: Course | None = None,
    ) -> None:
        self._network, self._solver, self._features, self._seed = network, solver, features, seed
        self._course, self._rehearsal = course, rehearsal
        self.weights = [weight for weight in network.parameters() if weight.requires_grad]
        # bfloat16 needs no loss scaling.
        has_bf16 = computes_in_bf16(network.device)
        self._mixed = solver.precision == "bf16" or (solver.precision == "auto" and has_bf16)

    def __call__(self, step: int, number: int) -> tuple[Lesson, Sequence[Tensor | None]]:
        rehearses = number < self._solver.rehearsed_per_step and self._rehearsal
        mix, loss = rehearses or self._course
        rng = np.random.default_rng([self._seed, step, number])
        view = mix.draw(rng)
        pixels = self._network.normalise(view.rgb)
        generator = torch.Generator().manual_seed(int(rng.integers(2**31)))
        with torch.autocast(pixels.device.type, torch.bfloat16, enabled=self._mixed):
            outcome = loss(view, pixels, self._features(view, pixels), generator)
        values = {name: term.item() for name, term in outcome.terms.items()}
        if broken := [name for name, value in values.items() if not math.isfinite(value)]:
            raise AffordanceError(
                f"the {broken[0]} loss is not finite at step {step}: lower the learning rate"
            )
        total = torch.stack(list(outcome.terms.values())).sum()
        total = total * (self._solver.rehearsal_weight if rehearses else 1)
        gradients = torch.autograd.grad(total, self.weights, allow_unused=True)
        return Lesson(values, outcome.mask_fill), gradients
