"""Untrained networks that are small enough to build in a moment."""

from functools import partial

import torch

from affordance_perception.model.migrations import upgraded_design
from affordance_perception.model.network import AffordanceNetwork, Graphs
from affordance_perception.model.presets import PRESETS
from affordance_perception.model.spec import ModelSpec
from support.results import VOCABULARY
from support.toy_data import narrowed


def toy_network(preset, **architecture):
    torch.manual_seed(0)
    design = PRESETS[preset].changed(**narrowed(preset)).changed(architecture=architecture)
    return AffordanceNetwork(
        ModelSpec(**dict(design), vocabulary=VOCABULARY), load_pretrained=False
    )


def design(name):
    """A preset's, or for "version 1" that of a per-class model from the first release."""
    return PRESETS.get(name) or upgraded_design(PRESETS["fsn"], 1)


def padded_steps(network):
    """What a GPU would capture."""
    rules, stages = network.spec.selection, network.stages
    rank = partial(network.rank, rules=rules, stages=stages, padded=True)
    return Graphs(rank, partial(network.mask_step, stage=stages.mask_head))
