"""A class's name, as logistic regression on appearance, against all that the model remembers."""

from collections import Counter
from collections.abc import Iterable

import torch
from torch import Tensor

from affordance_perception.model.vocabulary import BACKGROUND, OBJECT
from affordance_training.engine.exemplars import Exemplars
from affordance_training.regression import logistic_regression

_WEIGHT_DECAY, _NEGATIVE_WEIGHT, _BESIDE_SHARE, _LEAST_CALLED_SHARE = 2e-4, 2.0, 0.25, 0.03
_LEAST_TO_WHITEN, _EVEN_ODDS, _SURE_ENOUGH = 200, 0.5, 0.8


def fit_name(name: str, examples: Tensor, beside: Tensor, exemplars: Exemplars) -> Tensor:
    """Weights and bias. `beside` is the appearance of other things in the user's pictures.

    An exemplar with no name, or with this one, may be the very thing that is taught. So those that
    a first fit takes for it are left out of the second.
    """
    remembered = torch.cat([examples[:0], *exemplars.values()])
    may_be = [each in (name, OBJECT) for each, rows in exemplars.items() for _ in rows]
    whitening = _whitening(remembered)
    features = torch.cat([examples, beside, remembered]) @ whitening
    targets = (torch.arange(len(features)) < len(examples)).float()
    totals = 1.0, _NEGATIVE_WEIGHT * _BESIDE_SHARE, _NEGATIVE_WEIGHT * (1 - _BESIDE_SHARE)
    groups = zip(totals, (examples, beside, remembered), strict=True)
    shares = torch.cat(
        [torch.full([len(rows)], total / max(1, len(rows))) for total, rows in groups]
    )

    def fitted() -> Tensor:
        weights = logistic_regression(features, targets, shares, _WEIGHT_DECAY)
        return torch.cat([whitening @ weights[:-1], weights[-1:]])

    first = fitted()
    is_taken = torch.tensor(may_be, dtype=torch.bool) & (name_logits(first, remembered) > 0)
    if not is_taken.any():
        return first
    shares[len(features) - len(remembered) :][is_taken] = 0
    return fitted()


def _whitening(rows: Tensor) -> Tensor:
    """Shrunk halfway to none. It stops the few ways in which all things vary from deciding."""
    if len(rows) < _LEAST_TO_WHITEN:
        return torch.eye(rows.shape[1])
    variances, axes = torch.linalg.eigh(torch.cov(rows.T))
    matrix = axes * (variances / variances.mean() + 1) ** -0.5
    return matrix / ((rows - rows.mean(0)) @ matrix).norm(dim=1).mean()


def name_logits(weights: Tensor, appearance: Tensor) -> Tensor:
    return appearance @ weights[:-1] + weights[-1]


def renaming_bars(
    name: str, called: Iterable[tuple[str, str | None]], exemplars: Exemplars
) -> dict[str, float]:
    """Even odds are enough against what the model calls this class today, rare slips aside.

    Another class is renamed only where its exemplars taught the difference, and then only surely.
    """
    counts = Counter(given for true, given in called if true == name)
    usual = [given for given, n in counts.items() if n >= _LEAST_CALLED_SHARE * counts.total()]
    bars = dict.fromkeys(exemplars, _SURE_ENOUGH) | dict.fromkeys(
        filter(None, [*usual, OBJECT]), _EVEN_ODDS
    )
    return {each: bar for each, bar in bars.items() if each not in (name, BACKGROUND)}
