"""Linear models on frozen features. In each result, the last row is the bias."""

import torch
from torch import Tensor
from torch.nn import functional


@torch.enable_grad()
def softmax_regression(
    features: Tensor, targets: Tensor, weight_decay: float, prior: Tensor | float = 0.0
) -> Tensor:
    """`targets` are soft and weighted. The model learns what to add to the `prior` logits."""
    weights = features.new_zeros(features.shape[1] + 1, targets.shape[1]).requires_grad_()
    optimiser = torch.optim.LBFGS([weights], max_iter=80, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        fit = -(targets * (features @ weights[:-1] + weights[-1] + prior).log_softmax(1)).sum()
        total = fit + weight_decay * weights[:-1].square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return weights.detach()


def logistic_regression(
    features: Tensor,
    targets: Tensor,
    shares: Tensor,
    weight_decay: float,
    prior: Tensor | None = None,
) -> Tensor:
    """[channels + 1]. `targets` are probabilities, and `shares` says how much each row counts."""
    mean = shares @ features / shares.sum()
    both = torch.stack([1 - targets, targets], 1) * shares[:, None]
    logits = 0.0 if prior is None else functional.pad(prior[:, None], (1, 0))
    weights = softmax_regression(features - mean, both, weight_decay, logits).diff()[:, 0]
    weights[-1] -= mean @ weights[:-1]
    return weights


def ridge_regression(features: Tensor, targets: Tensor, weight_decay: float) -> Tensor:
    """[channels + 1, outputs]."""
    rows = functional.pad(features, (0, 1), value=1.0)
    gram = rows.T @ rows / len(rows) + weight_decay * torch.eye(rows.shape[1], device=rows.device)
    return torch.linalg.solve(gram, rows.T @ targets / len(rows))
