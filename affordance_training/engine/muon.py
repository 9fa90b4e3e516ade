"""Muon (Jordan et al. 2024) for the hidden layers, and AdamW for the rest.

It orthogonalises each matrix's momentum, so that rare directions are learnt as fast as common
ones. PyTorch's own takes no convolutions.
"""

from typing import Any

import torch
from torch import Tensor

from affordance_perception.inference.devices import computes_in_bf16

_MOMENTUM = 0.95
_LEAST_SIDE, _MOST_WEIGHTS = 16, 10**6  # output layers are thinner; a larger one costs too much


class Muon(torch.optim.AdamW):
    """Its steps are scaled to AdamW's usual size, so the two share a learning rate."""

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in filter(_is_hidden_matrix, group["params"]):
                gradient, weight.grad = weight.grad, None  # AdamW then passes over it
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                momentum.lerp_(gradient, 1 - _MOMENTUM)
                update = _orthogonalised(gradient.lerp(momentum, _MOMENTUM).flatten(1))
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                size = 0.2 * max(update.shape) ** 0.5
                weight.sub_(update.reshape(weight.shape), alpha=group["lr"] * size)
                self.state[weight].setdefault("step", torch.zeros(()))  # AdamW's loader needs it
        super().step()


def _is_hidden_matrix(weight: Tensor) -> bool:
    thinnest = min(len(weight), weight[0].numel())
    return weight.grad is not None and thinnest >= _LEAST_SIDE and weight.numel() <= _MOST_WEIGHTS


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Newton-Schulz iterations, which bring every singular value near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    x = matrix / matrix.norm().clamp(min=1e-12)
    x = x.bfloat16() if computes_in_bf16(x.device) else x
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.float()
