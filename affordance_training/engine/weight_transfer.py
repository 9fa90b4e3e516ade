"""One model's weights in another, whose vocabulary may differ. Names are matched, not ids."""

from collections.abc import Collection, Sequence

import torch
from torch import Tensor

from affordance_perception.model.network import AffordanceNetwork

_HEAD_START = 2.0  # a new name's logit starts this far down, so that it changes nothing at first


def transfer_weights(network: AffordanceNetwork, parent: AffordanceNetwork) -> None:
    """A layer that has no match of its shape in the parent keeps its random start."""
    new, old = network.spec.vocabulary, parent.spec.vocabulary
    weights, given = network.own_weights(), parent.own_weights()
    objects, affordances = (new.objects, old.objects), (new.affordances, old.affordances)

    names = _naming_layer(parent)
    given[f"{names}.weight"] = _by_name(given[f"{names}.weight"], *objects)
    given[f"{names}.bias"] = _by_name(given[f"{names}.bias"], *objects, _HEAD_START)
    for key in () if parent.naming_head else ("box_head.regress.weight", "box_head.regress.bias"):
        given[key] = _by_name(given[key].unflatten(0, (-1, 4)), *objects).flatten(0, 1)
    if (key := "affordance_head.class_codes.weight") in given:
        given[key] = _by_name(given[key], *objects)

    # The labels come from a 1x1 conv or else from the last deconv, whose outputs are its axis 1.
    layer, axis = "affordance_head.label", 0
    if f"{layer}.weight" not in given:
        layer, axis = [k for k in given if ".stages." in k][-1].rpartition(".")[0], 1
    filters = given[f"{layer}.weight"].transpose(0, axis)
    given[f"{layer}.weight"] = _by_name(filters, *affordances).transpose(0, axis)
    given[f"{layer}.bias"] = _by_name(given[f"{layer}.bias"], *affordances, _HEAD_START)

    fitting = {k: v for k, v in given.items() if k in weights and v.shape == weights[k].shape}
    network.load_own_weights(weights | fitting)


def favour(network: AffordanceNetwork, classes: Collection[str]) -> None:
    """Lifts a score of 0.5 to the threshold, for the classes that a user taught and no others.

    After a few minutes on a few pictures, hidden and unusual ones score between the two.
    """
    if network.naming_head:  # its scores do not depend on the class
        return
    threshold = torch.tensor(network.spec.selection.score_threshold).clamp(0.5, 0.9)
    ids = [id_ for id_, name in enumerate(network.spec.vocabulary.objects) if name in classes]
    network.box_head.classify.bias.data[ids] += float(threshold.logit())


def _by_name(rows: Tensor, names: Sequence[str], known: Sequence[str], less: float = 0) -> Tensor:
    """A new name starts as the mean of the known ones, background aside."""
    usual = rows[1:].mean(0) - less
    return torch.stack([rows[known.index(name)] if name in known else usual for name in names])


def _naming_layer(network: AffordanceNetwork) -> str:
    return "naming_head.classify" if network.naming_head else "box_head.classify"
