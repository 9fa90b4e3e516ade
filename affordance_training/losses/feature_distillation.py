"""Knowledge distillation of features: a student learns to give a teacher's heads their input.

It reads no label. Cells count for more where the teacher sees an object, and most on a small one.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.roi_heads.class_agnostic import ClassAgnosticRoiHeads, NamingHead

_OBJECT_WEIGHT, _USUAL_SIDE, _RIDGE = 8, 0.8, 0.01
_NECKS = {"neck": "features", "part neck": "part_features"}


@dataclass(frozen=True)
class CellOutputs:
    """Each has a row for every cell of a batch."""

    backbone: Tensor
    necks: dict[str, Tensor]
    """The input of the RPN and the box head, and that of the mask head if it has its own."""
    proposals: Tensor
    """The objectness logit and four offsets."""
    appearance: Tensor
    name_logits: Tensor
    people: Tensor | None
    """The logits of the person mask, which is twice as fine as the cells."""

    @classmethod
    def of(cls, network: AffordanceNetwork, maps: dict[str, Tensor]) -> "CellOutputs":
        """Takes the network's `dense_maps`."""
        cells, naming = {k: v.flatten(0, 2).float() for k, v in maps.items()}, _naming_head(network)
        appearance = naming.appearance(cells["backbone"])
        names = naming.classify(functional.gelu(appearance))[:, 1:].float()
        necks = {term: cells[key] for term, key in _NECKS.items() if key in cells}
        people = cells.get("people")
        return cls(cells["backbone"], necks, cells["rpn"], appearance.float(), names, people)

    def object_weights(self) -> tuple[Tensor, Tensor]:
        """Two weightings that sum to 1: of the objects' cells alone, and of all cells."""
        side = self.proposals[:, 3:].mean(1).exp()  # of the cell's box, in anchors
        objects = self.proposals[:, 0].sigmoid().square() * (_USUAL_SIDE / side).clamp(0.4, 2)
        cells = 1 + _OBJECT_WEIGHT * objects
        return objects / objects.sum().clamp(min=1), cells / cells.sum()


def backbone_readers(network: AffordanceNetwork) -> list[nn.Module]:
    """The modules that turn the backbone's features into the heads' inputs."""
    return [network.neck, *_side_necks(network), _naming_head(network).appearance]


def student_weights(network: AffordanceNetwork) -> list[nn.Parameter]:
    """The other layers stay the teacher's."""
    learning = network.backbone, *backbone_readers(network)
    return [weight for each in learning for weight in each.parameters() if weight.requires_grad]


@torch.no_grad()
def read_as_the_teacher(student: AffordanceNetwork, teacher: AffordanceNetwork) -> None:
    """Starts the layers that read the backbone, if the student's is the narrower.

    They take its channels for those directions of the teacher's that its own layers read the most.
    """
    if student.backbone.channels >= teacher.backbone.channels:
        return
    own, given = (
        [neck.get_submodule("narrow.0") for neck in (each.neck, *_side_necks(each))]
        + [_naming_head(each).appearance[1]]
        for each in (student, teacher)
    )
    weights = [each.get_parameter("weight") for each in given]
    directions = torch.linalg.svd(torch.cat([each / each.norm() for each in weights])).Vh
    for layer, weight in zip(own, weights, strict=True):
        layer.get_parameter("weight").copy_(weight @ directions[: student.backbone.channels].T)


def neck_terms(own: CellOutputs, wanted: CellOutputs) -> dict[str, Tensor]:
    """The losses on everything that the heads read."""
    objects, cells = wanted.object_weights()
    own_names, names = own.name_logits.log_softmax(1), wanted.name_logits.softmax(1)
    misses = functional.binary_cross_entropy_with_logits
    terms = {
        name: _unexplained(own.necks[name], each, cells) for name, each in wanted.necks.items()
    }
    if own.people is not None and wanted.people is not None:
        terms["people"] = 3 * misses(own.people, wanted.people.sigmoid())
    return terms | {
        "neck": 2 * terms["neck"],
        "appearance": _unexplained(own.appearance, wanted.appearance, cells),
        "names": 0.5 * objects @ functional.kl_div(own_names, names, reduction="none").sum(1),
        "objectness": 3 * misses(own.proposals[:, 0], wanted.proposals[:, 0].sigmoid()),
        "proposal": 2 * objects @ (own.proposals - wanted.proposals)[:, 1:].abs().mean(1),
    }


def backbone_term(own: CellOutputs, wanted: CellOutputs) -> Tensor:
    regressed = _regressed(own.backbone, wanted.backbone)
    return 2 * _unexplained(regressed, wanted.backbone, wanted.object_weights()[1])


def _unexplained(found: Tensor, right: Tensor, weights: Tensor) -> Tensor:
    """The squared error, as a share of the variance."""
    return weights @ (found - right).square().mean(1) / right.var(0).mean().clamp(min=1e-3)


def _side_necks(network: AffordanceNetwork) -> list[nn.Module]:
    return [each for each in (network.part_neck, network.people_neck) if each]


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
