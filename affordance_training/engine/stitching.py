"""Model stitching: a trained model's necks and heads, put on another frozen backbone.

Only the first linear layer of each neck and of the naming head reads the backbone. Ridge
regression fits those layers to give the outputs that the parent's give on the same images, so
training starts from a working detector.
"""

import logging

import numpy as np
import torch
from torch import Tensor, nn

from affordance_perception.model.neck import Neck
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.roi_heads.class_agnostic import NamingHead
from affordance_training.engine.augmented_views import AugmentedViews
from affordance_training.engine.feature_cache import FeatureCache
from affordance_training.engine.gradients import mixed_precision
from affordance_training.engine.recipe import Solver
from affordance_training.regression import ridge_regression

_MOST_VIEWS, _CELLS_PER_VIEW, _WEIGHT_DECAY = 400, 192, 0.05
_log = logging.getLogger(__name__)


def needs_stitching(network: AffordanceNetwork, parent: AffordanceNetwork) -> bool:
    """Whether the network has another frozen backbone than its parent, with the same cells."""
    new, old = network.spec.architecture, parent.spec.architecture
    same_cells = (new.stride, new.backbone.stride) == (old.stride, old.backbone.stride)
    keys = "name", "layers", "options"
    is_other = any(getattr(new.backbone, key) != getattr(old.backbone, key) for key in keys)
    return (
        new.backbone.frozen
        and is_other
        and same_cells
        and new.neck is not None
        and new.neck == old.neck
    )


@torch.no_grad()
def stitch(
    network: AffordanceNetwork,
    parent: AffordanceNetwork,
    views: AugmentedViews,
    features: FeatureCache,
    solver: Solver,
) -> None:
    _log.info("Fitting the starting model's heads to the new backbone")
    rng, own_cells, parents_cells = np.random.default_rng(0), [], []
    for _ in range(min(_MOST_VIEWS, solver.steps * solver.pictures_per_step)):
        view = views[views.sampler.draw(rng)]
        pixels = network.normalise(view.rgb)
        with mixed_precision(solver, network.device):
            own, given = (
                _cells(each) for each in (features(view, pixels), parent.backbone(pixels))
            )
        chosen = rng.permutation(len(own))[:_CELLS_PER_VIEW]
        own_cells.append(own[chosen])
        parents_cells.append(given[chosen])

    own, given = torch.cat(own_cells), torch.cat(parents_cells)
    parents_layers = input_layers(parent)
    for name, layers in input_layers(network).items():
        linear, wanted = layers[-1], parents_layers.get(name)
        assert isinstance(linear, nn.Linear)
        if wanted and wanted[-1].out_features == linear.out_features:
            fitted = ridge_regression(layers[:-1](own), wanted(given), _WEIGHT_DECAY)
            linear.weight.copy_(fitted[:-1].T)
            linear.bias.copy_(fitted[-1])


def _cells(features: Tensor) -> Tensor:
    return features[0].flatten(1).T.float()


def backbone_readers(network: AffordanceNetwork) -> dict[str, nn.Module]:
    """The necks, and the naming head's first layers."""
    readers = dict[str, nn.Module]()
    for name, module in network.named_modules():
        if isinstance(module, Neck) and not name.startswith("backbone."):
            readers[name] = module
        elif isinstance(module, NamingHead):
            readers[name] = module.appearance
    return readers


def input_layers(network: AffordanceNetwork) -> dict[str, nn.Sequential]:
    """For each module that reads the backbone, its layers up to the first linear one."""
    return {
        name: nn.Sequential(*([each.narrow[0]] if isinstance(each, Neck) else each.children()))
        for name, each in backbone_readers(network).items()
    }
