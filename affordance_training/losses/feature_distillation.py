"""Knowledge distillation of a backbone: a student learns to give a teacher's heads their input.

It reads no label. Cells count for more where the teacher sees an object, and most on a small one.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.roi_heads.class_agnostic import ClassAgnosticRoiHeads, NamingHead

_OBJECT_WEIGHT, _USUAL_SIDE, _RIDGE = 8, 0.8, 0.01


@dataclass(frozen=True)
class CellOutputs:
    """Each has a row for every cell of a batch."""

    side_necks: dict[str, Tensor]
    """The outputs of the part neck and the people neck, where the network has them."""
    part_logits: Tensor | None
    """Each cell's affordance, where the network has a part neck."""
    backbone: Tensor
    neck: Tensor
    proposals: Tensor
    """The objectness logit and four offsets."""
    appearance: Tensor
    name_logits: Tensor

    @classmethod
    def of(cls, network: AffordanceNetwork, backbone: Tensor) -> "CellOutputs":
        neck, naming = network.neck(backbone), _naming_head(network)
        cells = backbone.permute(0, 2, 3, 1)
        appearance = naming.appearance(cells)
        names = naming.classify(functional.gelu(appearance))[..., 1:]
        maps = cells, neck.permute(0, 2, 3, 1), network.proposals(neck), appearance, names
        sides = {name: each(backbone) for name, each in _side_necks(network).items()}
        parts = None
        if network.cell_labels:
            parts = _rows(network.cell_labels(neck + sides["part neck"])[:, 1:])
        sides = {name: _rows(each) for name, each in sides.items()}
        return cls(sides, parts, *(each.flatten(0, 2).float() for each in maps))


def feature_distillation_terms(own: CellOutputs, wanted: CellOutputs) -> dict[str, Tensor]:
    objectness = wanted.proposals[:, 0].sigmoid()
    side = wanted.proposals[:, 3:].mean(1).exp()  # of the cell's box, in anchors
    objects = objectness.square() * (_USUAL_SIDE / side).clamp(0.4, 2)
    cells = 1 + _OBJECT_WEIGHT * objects
    objects, cells = objects / objects.sum().clamp(min=1), cells / cells.sum()

    def unexplained(found: Tensor, right: Tensor) -> Tensor:
        return cells @ (found - right).square().mean(1) / right.var(0).mean().clamp(min=1e-3)

    def divergence(found: Tensor, right: Tensor) -> Tensor:
        each = functional.kl_div(found.log_softmax(1), right.softmax(1), reduction="none")
        return objects @ each.sum(1)

    misses = functional.binary_cross_entropy_with_logits(own.proposals[:, 0], objectness)
    sides = {k: unexplained(own.side_necks[k], each) for k, each in wanted.side_necks.items()}
    if own.part_logits is not None and wanted.part_logits is not None:
        sides["parts"] = divergence(own.part_logits, wanted.part_logits)
    return sides | {
        "features": 2 * unexplained(_regressed(own.backbone, wanted.backbone), wanted.backbone),
        "neck": 2 * unexplained(own.neck, wanted.neck),
        "appearance": unexplained(own.appearance, wanted.appearance),
        "names": 0.5 * divergence(own.name_logits, wanted.name_logits),
        "objectness": 3 * misses,
        "proposal": 2 * objects @ (own.proposals - wanted.proposals)[:, 1:].abs().mean(1),
    }


def _rows(maps: Tensor) -> Tensor:
    return maps.movedim(1, 3).flatten(0, 2).float()


def _side_necks(network: AffordanceNetwork) -> dict[str, nn.Module]:
    necks = {"part neck": network.part_neck, "people neck": network.people_neck}
    return {name: each for name, each in necks.items() if each}


def _naming_head(network: AffordanceNetwork) -> NamingHead:
    assert isinstance(network.roi_heads, ClassAgnosticRoiHeads)
    return network.roi_heads.naming_head


def _regressed(features: Tensor, wanted: Tensor) -> Tensor:
    """The best linear guess at the teacher's features, which have other channels.

    This is FitNets' hint, but its regressor is solved for each batch, so it has no weights to keep.
    """
    centred = features - features.mean(0)
    with torch.no_grad():
        ridge = _RIDGE * len(centred) * torch.eye(centred.shape[1], device=centred.device)
        regressor = torch.linalg.solve_ex(centred.T @ centred + ridge, centred.T @ wanted).result
    return centred @ regressor + wanted.mean(0)
