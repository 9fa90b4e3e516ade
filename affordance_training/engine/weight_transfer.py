"""One model's weights in another, whose vocabulary may differ. Names are matched, not ids."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.model.affordance_head import AffordanceHead
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.vocabulary import Vocabulary

_HEAD_START = -2.0
"""A new name's logit starts this far from the usual, so that it changes nothing at first."""


def transfer_weights(network: AffordanceNetwork, parent: AffordanceNetwork) -> None:
    """A layer that has no match of its shape in the parent keeps its random start."""
    heads, weights, given = parent.roi_heads, network.own_weights(), parent.own_weights()
    new, old = network.roi_heads.vocabulary, heads.vocabulary
    objects, affordances = (new.objects, old.objects), (new.affordances, old.affordances)

    names = _name_in(heads, heads.classifier)
    given[f"{names}.weight"] = _by_name(given[f"{names}.weight"], *objects)
    given[f"{names}.bias"] = _by_name(given[f"{names}.bias"], *objects, _HEAD_START)
    if heads.classifier is heads.box_head.classify:  # each class has its own box offsets
        for key in ("box_head.regress.weight", "box_head.regress.bias"):
            given[key] = _by_name(given[key].unflatten(0, (-1, 4)), *objects).flatten(0, 1)
    if (key := "affordance_head.class_codes.weight") in given:
        if key not in weights:  # a head that does not see the class starts from the mean class
            bias = "affordance_head.narrow.bias"
            given[bias] = given[bias] + given[key][1:].mean(0)
        given[key] = _by_name(given[key], *objects)

    layers = {f"affordance_head.{name}": axis for name, axis in label_layers(heads.affordance_head)}
    for layer, axis in (layers | ({"cell_labels": 0} if parent.cell_labels else {})).items():
        filters = given[f"{layer}.weight"].transpose(0, axis)
        given[f"{layer}.weight"] = _by_name(filters, *affordances).transpose(0, axis)
        given[f"{layer}.bias"] = _by_name(given[f"{layer}.bias"], *affordances, _HEAD_START)

    if (key := "affordance_head.place_codes") in given.keys() & weights.keys():
        size = weights[key].shape[1:]
        given[key] = functional.interpolate(given[key][None], size, mode="bilinear")[0]

    fitting = {k: v for k, v in given.items() if k in weights and v.shape == weights[k].shape}
    network.load_own_weights(weights | fitting)


def widened(parent: AffordanceNetwork, vocabulary: Vocabulary) -> AffordanceNetwork:
    """The parent, with ids for more names, which only few-shot heads can give."""
    own = parent.roi_heads.vocabulary
    taught = {
        "objects": vocabulary.objects[len(own.objects) :],
        "affordances": vocabulary.affordances[len(own.affordances) :],
    }
    spec = parent.spec.changed(vocabulary=vocabulary, taught=taught)
    network = AffordanceNetwork(spec, load_pretrained=spec.architecture.backbone.stays_on_hub)
    network.load_own_weights(parent.own_weights())
    return network.eval()


def label_layers(head: AffordanceHead) -> list[tuple[str, int]]:
    """The names of the mask head's output layers, and the axis of the labels in each weight."""
    return [
        (_name_in(head, layer), int(isinstance(layer, nn.ConvTranspose2d)))
        for layer in head.label_layers
    ]


def _name_in(owner: nn.Module, layer: nn.Module) -> str:
    return next(name for name, each in owner.named_modules() if each is layer)


def _by_name(rows: Tensor, names: Sequence[str], known: Sequence[str], more: float = 0) -> Tensor:
    """A new name starts as the mean of the known ones, background aside."""
    usual = rows[1:].mean(0) + more
    return torch.stack([rows[known.index(name)] if name in known else usual for name in names])
