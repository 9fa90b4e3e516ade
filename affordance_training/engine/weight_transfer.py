"""One model's weights in another, whose vocabulary may differ. Names are matched, not ids."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from affordance_perception.model.few_shot_head import NEVER
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.vocabulary import Vocabulary

_HEAD_START = -2.0


def transfer_weights(
    network: AffordanceNetwork, parent: AffordanceNetwork, head_start: float = _HEAD_START
) -> None:
    """A layer that has no match of its shape in the parent keeps its random start.

    A new name's logit starts `head_start` from the usual, so that it changes nothing at first.
    """
    new, weights, given = network.spec.vocabulary, network.own_weights(), parent.own_weights()
    known_objects, known_affordances = trained_names(parent)
    objects, affordances = (new.objects, known_objects), (new.affordances, known_affordances)

    names = _naming_layer(parent)
    given[f"{names}.weight"] = _by_name(given[f"{names}.weight"], *objects)
    given[f"{names}.bias"] = _by_name(given[f"{names}.bias"], *objects, head_start)
    for key in () if parent.naming_head else ("box_head.regress.weight", "box_head.regress.bias"):
        given[key] = _by_name(given[key].unflatten(0, (-1, 4)), *objects).flatten(0, 1)
    if (key := "affordance_head.class_codes.weight") in given:
        given[key] = _by_name(given[key], *objects)

    layer, axis = label_layer(parent)
    filters = given[f"affordance_head.{layer}.weight"].transpose(0, axis)
    given[f"affordance_head.{layer}.weight"] = _by_name(filters, *affordances).transpose(0, axis)
    key = f"affordance_head.{layer}.bias"
    given[key] = _by_name(given[key], *affordances, head_start)

    if (key := "affordance_head.place_codes") in given.keys() & weights.keys():
        size = weights[key].shape[1:]
        given[key] = functional.interpolate(given[key][None], size, mode="bilinear")[0]

    fitting = {k: v for k, v in given.items() if k in weights and v.shape == weights[k].shape}
    network.load_own_weights(weights | fitting)


def widened(parent: AffordanceNetwork, vocabulary: Vocabulary) -> AffordanceNetwork:
    """The parent, with ids for more names, which its own layers never give."""
    on_hub = parent.spec.architecture.backbone.stays_on_hub
    network = AffordanceNetwork(parent.spec.changed(vocabulary=vocabulary), load_pretrained=on_hub)
    transfer_weights(network, parent, head_start=NEVER)
    return network.eval()


def trained_names(network: AffordanceNetwork) -> tuple[list[str], list[str]]:
    """The objects and affordances that the detector gives by itself. Taught ones come after."""
    vocabulary, layer = network.spec.vocabulary, label_layer(network)[0]
    objects, affordances = (
        int((network.get_parameter(f"{name}.bias") > NEVER / 2).sum())
        for name in (_naming_layer(network), f"affordance_head.{layer}")
    )
    return list(vocabulary.objects[:objects]), list(vocabulary.affordances[:affordances])


def label_layer(network: AffordanceNetwork) -> tuple[str, int]:
    """The mask head's last layer, a 1x1 conv or else a deconv, and its weight's axis of labels."""
    last = list(network.affordance_head.state_dict())
    if "label.weight" in last:
        return "label", 0
    return [key for key in last if key.startswith("stages.")][-1].rpartition(".")[0], 1


def _by_name(rows: Tensor, names: Sequence[str], known: Sequence[str], more: float = 0) -> Tensor:
    """A new name starts as the mean of the known ones, background aside."""
    usual = rows[1 : len(known)].mean(0) + more
    return torch.stack([rows[known.index(name)] if name in known else usual for name in names])


def _naming_layer(network: AffordanceNetwork) -> str:
    return "naming_head.classify" if network.naming_head else "box_head.classify"
