"""Muon (Jordan et al. 2024) for the hidden layers, and AdamW for the rest.

It orthogonalises each matrix's momentum, so that rare directions are learnt as fast as common
ones. PyTorch's own takes no convolutions.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

import torch
from torch import Tensor, nn

from affordance_training.precision import computes_in_bf16

_MOMENTUM = 0.95
_MOST_WEIGHTS = 10**6  # orthogonalising a larger matrix takes longer than the rest of the step


def hidden_weights(model: nn.Module, outputs: Collection[nn.Module]) -> list[Tensor]:
    """The matrices of the linear and convolutional layers, other than the `outputs`.

    Embeddings and depthwise convolutions do not mix channels, so they are no such matrices.
    """
    return [
        layer.weight
        for layer in model.modules()
        if isinstance(layer, nn.Linear | nn.Conv2d | nn.ConvTranspose2d)
        and getattr(layer, "groups", 1) == 1
        and layer not in outputs
        and layer.weight.numel() <= _MOST_WEIGHTS
    ]


class Muon(torch.optim.AdamW):
    """Its steps are scaled to AdamW's usual size, so the two share a learning rate."""

    def __init__(self, weights: Any, hidden: Iterable[Tensor], *rate: Any, **options: Any) -> None:
        super().__init__(weights, *rate, **options)
        self._hidden = set(hidden)

    def _is_hidden(self, weight: Tensor) -> bool:
        """A run that resumes from a checkpoint keeps the choice that it started with."""
        state = self.state.get(weight)
        return weight.grad is not None and (
            "momentum" in state if state else weight in self._hidden
        )

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            by_shape = defaultdict(list)  # a GPU is launched once for all of a shape
            for weight in filter(self._is_hidden, group["params"]):
                by_shape[weight.shape].append(weight)
            for weights in by_shape.values():
                self._step_alike(weights, group["lr"], group["weight_decay"])
        super().step()

    def _step_alike(self, weights: list[Tensor], rate: float, decay: float) -> None:
        gradients, momenta = list[Any](), []
        for weight in weights:
            if not (state := self.state[weight]):  # AdamW's loader needs a step
                state |= {"momentum": torch.zeros_like(weight), "step": torch.zeros(())}
            gradients.append(weight.grad)
            momenta.append(state["momentum"])
            weight.grad = None  # AdamW then passes over it
        torch._foreach_lerp_(momenta, gradients, 1 - _MOMENTUM)
        nesterov = torch.stack(gradients).lerp_(torch.stack(momenta), _MOMENTUM)
        updates = _orthogonalised(nesterov.flatten(2))
        size = 0.2 * max(updates.shape[1:]) ** 0.5
        torch._foreach_mul_(weights, 1 - rate * decay)
        torch._foreach_sub_(weights, updates.reshape(nesterov.shape).unbind(), alpha=rate * size)


def _orthogonalised(matrices: Tensor) -> Tensor:
    """Newton-Schulz iterations, which bring every singular value of each near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonalised(matrices.mT).mT.contiguous()
    x = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-12)
    x = x.bfloat16() if computes_in_bf16(x.device) else x
    for _ in range(5):
        gram = x @ x.mT
        x = x.baddbmm(gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.float()
