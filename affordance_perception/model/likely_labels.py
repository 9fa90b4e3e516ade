"""From a softmax over all affordances to the few that each object has."""

import torch
from torch import Tensor
from torch.nn import functional

from affordance_perception.model.outputs import Masks, planes_of


def likely_labels(logits: Tensor, biases: Tensor, count: int, consensus: float) -> Masks:
    """Takes logits [R, affordances, size, size], and a bias for each affordance.

    An affordance that is nowhere certain is weakened by `consensus`, so that doubt between two
    labels leaves no patches. Neither that nor the doubt itself makes a pixel background.
    """
    coarse = functional.avg_pool2d(logits, 4)
    probabilities = (coarse + biases[:, None, None]).softmax(1)
    areas = probabilities.pow(4).sum((2, 3))  # roughly, of the pixels that each label wins
    ids = functional.pad(areas[:, 1:].topk(count).indices + 1, (1, 0))
    peaks = coarse[:, 1:].softmax(1).mul(coarse.softmax(1)[:, :1] < 0.5).amax((2, 3))
    offsets = biases + consensus * functional.pad(peaks.clamp(min=0.01).log(), (1, 0))
    offsets = offsets.gather(1, ids)[:, :, None, None]
    best = (planes_of(coarse, ids) + offsets)[:, 1:].amax(1, keepdim=True)
    shortfall = coarse[:, 1:].logsumexp(1, keepdim=True) - best
    shortfall = functional.interpolate(shortfall, scale_factor=4, mode="bilinear")
    is_background = (torch.arange(count + 1, device=ids.device) == 0)[:, None, None]
    return Masks.of(planes_of(logits, ids).add_(offsets).sub_(shortfall * is_background), ids)
