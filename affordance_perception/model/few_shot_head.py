"""One taught class, beside a detector that stays frozen, as in few-shot object detection.

The detector's own objects are found as before. A head then adds its class's objects, and renames
only those of the classes that it was taught against.
"""

from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn import functional

from affordance_perception.model.affordance_head import AffordanceHead
from affordance_perception.model.box_selection import BoxPredictions, ScoredBoxes
from affordance_perception.model.instance_embedding import InstanceEmbedding
from affordance_perception.model.operators import box_iou
from affordance_perception.model.rois import Rois, same_instance
from affordance_perception.model.rpn import AnchorScores
from affordance_perception.model.spec import FewShotSpec, ModelSpec

PROPOSALS, NEVER = 24, -1e4
_LEAST_OBJECTNESS, _SAME_IOU = 0.002, 0.5


class FewShotHead(nn.Module):
    label_rows: Tensor
    bars: Tensor
    """By class id: the probability at which it renames such an object."""

    def __init__(
        self, own: FewShotSpec, spec: ModelSpec, backbone_channels: int, channels: int
    ) -> None:
        super().__init__()
        design, names = spec.architecture, spec.vocabulary
        self.own, self.class_id = own, names.objects.index(own.class_name)
        self.name = nn.Linear(backbone_channels // len(design.backbone.layers), 1)
        """The logit that a thing is of this class, from its `signature`."""
        self.refine = nn.Linear(design.box_head.width, 5)
        """What this class adds to the detector's logit of a thing, and to its box offsets."""
        self.affordance_head = AffordanceHead(
            channels, design.stride, own.vocabulary, design.affordance_head
        )
        labels = own.vocabulary.affordances
        rows = [labels.index(name) if name in labels else len(labels) for name in names.affordances]
        bars = [own.renames.get(name, 2.0 * (name != own.class_name)) for name in names.objects]
        self._layers = len(design.backbone.layers)
        self.register_buffer("label_rows", torch.tensor(rows), persistent=False)
        self.register_buffer("bars", torch.tensor(bars), persistent=False)

    def name_logits(self, appearance: Tensor) -> Tensor:
        return self.name(signature(appearance, self._layers))[:, 0]

    def proposals(
        self, anchors: AnchorScores, cells: Tensor, embeddings: InstanceEmbedding | None
    ) -> Rois:
        """The RPN's boxes from the `cells` that look like the class, however low it ranks them."""
        likeness = functional.logsigmoid(self.name_logits(cells))[:, None]
        objectness = functional.logsigmoid(anchors.objectness_logits)
        logits = (objectness.view(-1, anchors.anchors_per_cell) + likeness).flatten()
        ranked = replace(anchors, objectness_logits=logits)
        return ranked.best_rois(PROPOSALS, _LEAST_OBJECTNESS, embeddings)

    def predict_boxes(self, frozen: BoxPredictions) -> BoxPredictions:
        """A class-agnostic head's predictions, in which name 1 is this class and 2 any other."""
        assert frozen.description is not None and frozen.appearance is not None
        own = thing_prior(frozen) + self.refine(frozen.description.float())
        zeros = torch.zeros_like(own[:, 0])
        return BoxPredictions(
            torch.stack([zeros, own[:, 0]], 1),
            own[:, None, 1:].expand(-1, 2, -1),
            torch.stack([zeros, self.name_logits(frozen.appearance), zeros], 1),
        )

    def mask_stage(self, class_ids: Tensor, *pooled: Tensor) -> tuple[Tensor]:
        """As the network's own: logits for every affordance of the model."""
        logits = self.affordance_head(torch.ones_like(class_ids), *pooled)
        return (functional.pad(logits, (0, 0, 0, 0, 0, 1), value=NEVER)[:, self.label_rows],)

    def merged(
        self,
        found: ScoredBoxes,
        own: ScoredBoxes,
        sureness: Tensor,
        embeddings: InstanceEmbedding | None,
        sure_score: float,
    ) -> ScoredBoxes:
        """`found` with the head's `own` objects, best first. No thing is lost, or comes twice."""
        both, count = ScoredBoxes.cat([own, found]), own.scores.shape[0]
        same = box_iou(both.rois.boxes, both.rois.boxes) > _SAME_IOU
        same = (same & same_instance(both.rois, embeddings))[:count, count:].float()
        is_protected = (sureness[:, None] < self.bars[found.class_ids]) & (
            found.scores >= sure_score
        )
        stays = (same * is_protected).sum(1) == 0
        replaced = same * stays[:, None]
        scores = torch.cat([replaced * found.scores, own.scores[:, None]], 1).amax(1)
        both = ScoredBoxes.cat([replace(own, scores=scores)[stays], found[replaced.sum(0) == 0]])
        return both[both.scores.argsort(descending=True)]


def signature(appearance: Tensor, layers: int) -> Tensor:
    """The last of the backbone's layers, at unit length. Earlier ones tell scenes apart instead."""
    return functional.normalize(appearance.float().chunk(layers, 1)[-1], dim=1)


def thing_prior(frozen: BoxPredictions) -> Tensor:
    """[R, 5]: the logit of any thing, and its offsets. A detector of named classes has neither."""
    if frozen.name_logits is None:
        return frozen.logits.new_zeros(frozen.logits.shape[0], 5)
    return torch.cat([frozen.logits[:, 1:] - frozen.logits[:, :1], frozen.offsets[:, 1]], 1)
