"""The forward and backward pass of one picture."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Generator, Tensor

from affordance_perception.errors import AffordanceError
from affordance_perception.inference.devices import computes_in_bf16
from affordance_perception.model.network import AffordanceNetwork
from affordance_training.data.views import View
from affordance_training.engine.feature_cache import FeatureCache
from affordance_training.engine.loader import Example
from affordance_training.engine.recipe import Solver
from affordance_training.losses.multi_task import Losses

Loss = Callable[[View, Tensor, Tensor, Generator], Losses]


@dataclass(frozen=True)
class Metrics:
    losses: dict[str, float]
    mask_fill: float | None


class Gradients:
    def __init__(
        self,
        network: AffordanceNetwork,
        solver: Solver,
        features: FeatureCache,
        loss: Loss,
        distillation_loss: Loss | None = None,
    ) -> None:
        self._network, self._solver, self.features = network, solver, features
        self._loss, self._distillation_loss = loss, distillation_loss
        self.weights = [weight for weight in network.parameters() if weight.requires_grad]
        # bfloat16 needs no loss scaling.
        has_bf16 = computes_in_bf16(network.device)
        self._mixed = solver.precision == "bf16" or (solver.precision == "auto" and has_bf16)

    def __call__(self, example: Example, step: int) -> tuple[Metrics, Sequence[Tensor | None]]:
        view, loss, weight = example.view, self._loss, 1.0
        if example.is_distilled and self._distillation_loss:
            loss, weight = self._distillation_loss, self._solver.rehearsal_weight
        pixels = self._network.normalise(view.rgb)
        generator = torch.Generator().manual_seed(example.seed)
        with torch.autocast(pixels.device.type, torch.bfloat16, enabled=self._mixed):
            outcome = loss(view, pixels, self.features(view, pixels), generator)
        values = {name: term.item() for name, term in outcome.terms.items()}
        if broken := [name for name, value in values.items() if not math.isfinite(value)]:
            raise AffordanceError(
                f"the {broken[0]} loss is not finite at step {step}: lower the learning rate"
            )
        total = weight * torch.stack(list(outcome.terms.values())).sum()
        gradients = torch.autograd.grad(total, self.weights, allow_unused=True)
        return Metrics(values, outcome.mask_fill), gradients
