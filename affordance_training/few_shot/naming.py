"""A class's name, as logistic regression on appearance, against all that the model remembers."""

from collections import Counter
from collections.abc import Iterable

import torch
from torch import Tensor

from affordance_perception.model.vocabulary import BACKGROUND, OBJECT
from affordance_training.engine.exemplars import Exemplars
from affordance_training.regression import logistic_regression

_WEIGHT_DECAY, _NEGATIVE_WEIGHT, _BESIDE_SHARE, _LEAST_CALLED_SHARE = 1e-3, 4.0, 0.25, 0.03


def fit_name(name: str, examples: Tensor, beside: Tensor, exemplars: Exemplars) -> Tensor:
    """Weights and bias. `beside` is the appearance of other things in the user's pictures.

    An exemplar with no name, or with this one, may be the very thing that is taught. So those that
    a first fit takes for it are left out of the second.
    """
    remembered = torch.cat([examples[:0], *exemplars.values()])
    may_be = [each in (name, OBJECT) for each, rows in exemplars.items() for _ in rows]
    features = torch.cat([examples, beside, remembered])
    targets = (torch.arange(len(features)) < len(examples)).float()
    totals = 1.0, _NEGATIVE_WEIGHT * _BESIDE_SHARE, _NEGATIVE_WEIGHT * (1 - _BESIDE_SHARE)
    groups = zip(totals, (examples, beside, remembered), strict=True)
    shares = torch.cat(
        [torch.full([len(rows)], total / max(1, len(rows))) for total, rows in groups]
    )
    weights = logistic_regression(features, targets, shares, _WEIGHT_DECAY)
    is_taken = torch.tensor(may_be, dtype=torch.bool) & (name_logits(weights, remembered) > 0)
    if not is_taken.any():
        return weights
    shares[len(features) - len(remembered) :][is_taken] = 0
    return logistic_regression(features, targets, shares, _WEIGHT_DECAY)


def name_logits(weights: Tensor, appearance: Tensor) -> Tensor:
    return appearance @ weights[:-1] + weights[-1]


def names_to_replace(name: str, called: Iterable[tuple[str, str | None]]) -> list[str]:
    """What the model calls this class's objects today, leaving out rare slips."""
    counts = Counter(given for true, given in called if true == name)
    usual = {given for given, n in counts.items() if n >= _LEAST_CALLED_SHARE * counts.total()}
    return sorted(each for each in usual | {OBJECT} if each and each not in (name, BACKGROUND))
