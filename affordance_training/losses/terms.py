"""Loss terms that do not depend on the network's design."""

from dataclasses import dataclass

import torch
from torch import Generator, Tensor

CLASS_WEIGHT, BOX_WEIGHT, AFFORDANCE_WEIGHT = 3, 2, 3  # as in the authors' release
_NEVER = -50.0  # a lower log probability underflows, which is very slow on a CPU


@dataclass(frozen=True)
class Losses:
    terms: dict[str, Tensor]
    """By name. A term with nothing to teach is left out."""
    mask_fill: float | None = None
    """Of the pixels that must have an affordance, the share that is given one."""


def dropped_out(features: Tensor, share: float, rng: Generator) -> Tensor:
    """Whole channels go, since a frozen backbone's neighbouring cells say much the same."""
    if not share:
        return features
    kept = torch.rand(1, features.shape[1], 1, 1, generator=rng) >= share
    return features * (kept / (1 - share)).to(features.device)


def partial_cross_entropy(logits: Tensor, allowed: Tensor, dim: int) -> Tensor:
    """Minus the log of the allowed labels' summed probability: cross-entropy, when there is one."""
    return -logits.log_softmax(dim).masked_fill(~allowed, _NEVER).logsumexp(dim)


def dice_loss(logits: Tensor, allowed: Tensor) -> Tensor:
    """Counts a small handle as much as a large body. Takes [labels, H, W], background first."""
    must = (allowed & (allowed.sum(0) == 1))[1:].flatten(1).float()
    decided = must + ~allowed[1:].flatten(1)
    predicted = logits.softmax(0)[1:].flatten(1) * decided
    dice = 2 * (predicted * must).sum(1) / (predicted.sum(1) + must.sum(1) + 1)
    present = must.sum(1) > 0
    return ((1 - dice) * present).sum() / present.sum().clamp(min=1)
