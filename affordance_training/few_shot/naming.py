"""A class's name, as logistic regression on appearance, against the model's stored exemplars."""

from collections import Counter
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

from affordance_perception.model.vocabulary import BACKGROUND, OBJECT
from affordance_training.engine.exemplars import Exemplars
from affordance_training.regression import logistic_regression

_WEIGHT_DECAY, _NEGATIVE_WEIGHT, _BESIDE_SHARE, _LEAST_CALLED_SHARE = 2e-4, 2.0, 0.25, 0.03
_LEAST_TO_WHITEN, _EVEN_ODDS, _SURE_ENOUGH = 200, 0.5, 0.8


def fit_name(name: str, examples: Tensor, beside: Tensor, exemplars: Exemplars) -> Tensor:
    """Returns weights and bias. `beside` is the appearance of other objects in the user's images.

    An exemplar of the class `object`, or of this class, may show the class that is being taught.
    So those that a first fit classifies as positive are left out of a second fit.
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
    """Whitening with shrinkage, so that the directions of largest variance do not dominate."""
    if len(rows) < _LEAST_TO_WHITEN:
        return torch.eye(rows.shape[1])
    variances, axes = torch.linalg.eigh(torch.cov(rows.T))
    matrix = axes * (variances / variances.mean() + 1) ** -0.5
    return matrix / ((rows - rows.mean(0)) @ matrix).norm(dim=1).mean()


def name_logits(weights: Tensor, appearance: Tensor) -> Tensor:
    return appearance @ weights[:-1] + weights[-1]


def kind_of(name: str, called: Iterable[tuple[str, str | None]]) -> str | None:
    """The class that the model gives more than half of the examples that it detects, if any."""
    counts = Counter(given for true, given in called if true == name and given)
    usual = (given for given, n in counts.items() if 2 * n > counts.total())
    return next((given for given in usual if given not in (name, OBJECT)), None)


def renaming_thresholds(
    name: str, called: Sequence[tuple[str, str | None]], exemplars: Exemplars
) -> dict[str, float]:
    """By class, the probability from which the new head may rename an object.

    It is 0.5 for `object`, and for the class that the model gives most of the examples today. It is
    0.8 for any class that has exemplars or that some examples get. Others are never renamed.
    """
    counts = Counter(given for true, given in called if true == name)
    usual = [given for given, n in counts.items() if n >= _LEAST_CALLED_SHARE * counts.total()]
    thresholds = dict.fromkeys(filter(None, [*exemplars, *usual]), _SURE_ENOUGH)
    thresholds |= dict.fromkeys([OBJECT, kind_of(name, called) or OBJECT], _EVEN_ODDS)
    return {each: least for each, least in thresholds.items() if each not in (name, BACKGROUND)}
