"""The forward and backward passes of a step, image by image."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Protocol

import torch
from torch import Generator, Tensor, nn

from affordance_perception.errors import AffordanceError
from affordance_perception.model.network import AffordanceNetwork
from affordance_training.data.views import View
from affordance_training.engine.feature_cache import FeatureCache
from affordance_training.engine.loader import Example
from affordance_training.engine.recipe import Solver
from affordance_training.losses.multi_task import Losses
from affordance_training.precision import computes_in_bf16

Loss = Callable[[View, Tensor, Tensor, Generator], Losses]


@dataclass(frozen=True)
class Metrics:
    losses: dict[str, float]
    mask_fill: float | None


class StepGradients(Protocol):
    weights: list[nn.Parameter]

    def of_step(
        self, batch: Sequence[Callable[[], Example]], step: int, threads: Executor
    ) -> tuple[list[Metrics], list[Tensor]]:
        """The gradient of each weight is the mean over the batch."""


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

    def of_step(
        self, batch: Sequence[Callable[[], Example]], step: int, threads: Executor
    ) -> tuple[list[Metrics], list[Tensor]]:
        metrics, means = [], [torch.zeros_like(weight) for weight in self.weights]
        for each, gradients in threads.map(lambda load: self._of_example(load(), step), batch):
            metrics.append(each)
            torch._foreach_add_(means, gradients, alpha=1 / len(batch))
        return metrics, means

    def _of_example(self, example: Example, step: int) -> tuple[Metrics, list[Tensor]]:
        view, loss, weight = example.view, self._loss, 1.0
        if example.is_distilled and self._distillation_loss:
            loss, weight = self._distillation_loss, self._solver.rehearsal_weight
        pixels = self._network.normalise(view.rgb)
        generator = torch.Generator().manual_seed(example.seed)
        with mixed_precision(self._solver, pixels.device):
            outcome = loss(view, pixels, self.features(view, pixels), generator)
        values, gradients = differentiated(outcome.terms, self.weights, step, weight)
        return Metrics(values, outcome.mask_fill), gradients


def mixed_precision(solver: Solver, device: torch.device) -> torch.autocast:
    """bfloat16 needs no loss scaling."""
    wanted = solver.precision == "bf16" or (solver.precision == "auto" and computes_in_bf16(device))
    return torch.autocast(device.type, torch.bfloat16, enabled=wanted)


def differentiated(
    terms: dict[str, Tensor], weights: list[nn.Parameter], step: int, factor: float = 1.0
) -> tuple[dict[str, float], list[Tensor]]:
    """Each term's value, and the gradient of their sum."""
    stacked = torch.stack(list(terms.values()))
    total = (factor * stacked.sum()).requires_grad_()  # every term may come from frozen layers
    gradients = torch.autograd.grad(total, weights, materialize_grads=True)
    values = dict(zip(terms, stacked.tolist(), strict=True))
    if broken := [name for name, value in values.items() if not math.isfinite(value)]:
        raise AffordanceError(
            f"the {broken[0]} loss is not finite at step {step}: lower the learning rate"
        )
    return values, list(gradients)
