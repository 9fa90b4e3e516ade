"""The region proposal network (RPN)."""

import math
from dataclasses import dataclass, replace

import torch
from torch import Tensor, nn
from torchvision.ops import box_iou, clip_boxes_to_image, nms

from affordance_perception.model.boxes import PROPOSAL_WEIGHTS, are_large, decode_offsets
from affordance_perception.model.instance_embedding import InstanceEmbedding
from affordance_perception.model.rois import Rois, cluster_nms, same_instance
from affordance_perception.model.spec import ProposalSpec
from affordance_perception.model.stages import channels_last

_NMS_IOU, _CANDIDATES_PER_PROPOSAL, _LEAST_SIDE, _PROMPTED = 0.7, 6, 2.0, 32


@dataclass(frozen=True)
class AnchorScores:
    anchors: Tensor
    """[A, 4], in input pixels."""
    objectness_logits: Tensor
    offsets: Tensor
    image_size: tuple[int, int]
    """Height and width."""

    anchors_per_cell: int

    @property
    def centres(self) -> Tensor:
        return (self.anchors[:, :2] + self.anchors[:, 2:]) / 2

    def boxes(self, index: Tensor | slice) -> Tensor:
        return decode_offsets(self.offsets[index], self.anchors[index], PROPOSAL_WEIGHTS)

    @torch.no_grad()
    def best_rois(
        self,
        count: int,
        least_objectness: float,
        embeddings: InstanceEmbedding | None,
        padded: bool = False,
    ) -> Rois:
        """With instance `embeddings`, NMS spares a box that shows another object.

        They also allow the list to be `padded` to its `count`.
        """
        candidates = min(count * _CANDIDATES_PER_PROPOSAL, int(self.anchors.shape[0]))
        logits, order = self.objectness_logits.topk(candidates)
        boxes = clip_boxes_to_image(self.boxes(order), self.image_size)
        stays = are_large(boxes, _LEAST_SIDE)
        if least_objectness:  # the best always stays, so that no later step meets an empty list
            least = math.log(least_objectness / (1 - least_objectness))
            stays = stays & (logits >= logits[0].clamp(max=least))
        rois = Rois(boxes, order // self.anchors_per_cell).where(stays, padded)
        if embeddings is None:
            return rois[nms(rois.boxes, logits[stays], _NMS_IOU)[:count]]
        repeats = (box_iou(rois.boxes, rois.boxes) > _NMS_IOU) & same_instance(rois, embeddings)
        return rois.where(cluster_nms(repeats), padded)[:count]

    def prompted(self, box: Tensor, embeddings: InstanceEmbedding | None) -> Rois:
        """The best RoIs that resemble a box or, if the box is a single point, that contain it."""
        boxes = self.boxes(slice(None))
        contains = ((boxes[:, :2] <= box[:2]) & (box[2:] <= boxes[:, 2:])).all(1)
        fits = contains if box[:2].equal(box[2:]) else box_iou(boxes, box[None])[:, 0] > 0.3
        logits = self.objectness_logits.masked_fill(~fits, -torch.inf)
        return replace(self, objectness_logits=logits).best_rois(_PROMPTED, 1e-6, embeddings)


class RegionProposalNetwork(nn.Module):
    shapes: Tensor

    def __init__(self, in_channels: int, stride: int, spec: ProposalSpec) -> None:
        super().__init__()
        self._stride = stride
        half_sizes = torch.tensor(
            [
                (size / ratio**0.5 / 2, size * ratio**0.5 / 2)
                for size in spec.anchor_sizes
                for ratio in spec.anchor_ratios
            ]
        )
        self.register_buffer("shapes", torch.cat([-half_sizes, half_sizes], 1), persistent=False)
        self.conv = nn.Conv2d(in_channels, spec.channels, 3, padding=1)
        self.predict = nn.Linear(spec.channels, 5 * len(half_sizes))
        nn.init.normal_(self.predict.weight, std=0.01)
        nn.init.zeros_(self.predict.bias)

    def forward(self, features: Tensor) -> Tensor:
        """[1, rows, columns, 5 for each anchor]."""
        return self.predict(channels_last(self.conv(features).relu()))

    def scores(self, maps: Tensor) -> AnchorScores:
        rows, columns = int(maps.shape[1]), int(maps.shape[2])
        y, x = torch.meshgrid(
            *(torch.arange(0.5, count, device=maps.device) for count in (rows, columns)),
            indexing="ij",
        )
        centres = torch.stack([x, y, x, y], -1).reshape(-1, 1, 4) * self._stride
        size, output = (rows * self._stride, columns * self._stride), maps.reshape(-1, 5).float()
        return AnchorScores(
            (centres + self.shapes).reshape(-1, 4),
            output[:, 0],
            output[:, 1:],
            size,
            len(self.shapes),
        )
