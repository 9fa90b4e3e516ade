"""For a class-agnostic network: which object each feature cell and each RoI stands for.

Every cell on an object proposes it, as in FCOS, so two objects with one box both get proposals.
"""

from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Generator, Tensor
from torch.nn import functional
from torchvision.ops import box_iou, clip_boxes_to_image, remove_small_boxes

from affordance_perception.model.rois import Rois
from affordance_perception.model.rpn import AnchorScores
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.boxes import window_of
from affordance_training.data.views import Target
from affordance_training.losses.matcher import GroundTruth, RoiSample, jittered, some

_ON_OBJECT, _OFF_OBJECT = 0.5, 0.15  # of the cover of the object's best cell
_POSITIVE_IOU, _POSITIVE_SHARE = 0.5, 0.6
_WORTHLESS_IOU, _PERFECT_IOU = 0.35, 0.7


@dataclass(frozen=True)
class CellMatches:
    cover: Tensor
    """[objects, cells]: how much of a cell shows each object, where its best cell has 1."""
    owners: Tensor
    """For each cell, the object that it shows most of, or -1."""
    is_positive: Tensor
    is_background: Tensor
    """Known to show no object."""

    @classmethod
    def of(cls, truth: GroundTruth, size: tuple[int, int], stride: int) -> "CellMatches":
        """`size` is the view's height and width."""

        def covers(targets: list[Target], core: bool = False) -> Tensor:
            rows = [_cover(each, size, stride, core) for each in targets]
            cells = size[0] * size[1] // stride**2
            return torch.from_numpy(np.array(rows, np.float32).reshape(-1, cells))

        cover = covers(truth.targets, core=True)
        cover = cover / cover.amax(1, keepdim=True).clamp(min=1e-6)
        # A small object on a large one wins the cells that both claim.
        bids = cover * (1 + cover.sum(1, keepdim=True).clamp(min=1) ** -0.5)
        owners = functional.pad(bids, (0, 0, 1, 0), value=_OFF_OBJECT).argmax(0) - 1
        own_cover = functional.pad(cover, (0, 0, 1, 0)).gather(0, owners[None] + 1)[0]
        boxed = [each for each in truth.targets if each.regions is None]
        is_free = (owners < 0) & (covers(boxed + truth.ignored).sum(0) < _OFF_OBJECT)
        if truth.unlabelled.any():  # only outlined distractors are known to be background
            outlined = [each for each in truth.others if each.regions is not None]
            is_free &= covers(outlined).sum(0) > 0.9
        return cls(cover, owners, own_cover >= _ON_OBJECT, is_free)


def sample_seeded_rois(
    proposals: Rois,
    anchors: AnchorScores,
    cells: CellMatches,
    truth: GroundTruth,
    count: int,
    rng: Generator,
) -> tuple[RoiSample, Tensor]:
    """The sample, and the score that each RoI should get, which rises with its fit."""
    weights = (cells.owners == torch.arange(len(truth.boxes))[:, None]) & cells.is_positive
    seeded = weights.any(1)
    seeds = torch.multinomial(weights[seeded].float(), 3, replacement=True, generator=rng).T
    own_boxes = anchors.boxes(seeds[0].to(anchors.anchors.device)).detach().cpu()
    near = [jittered(truth.boxes[seeded], spread, rng) for spread in (0.06, 0.22)]
    rois = Rois.cat([proposals, Rois(torch.cat([own_boxes, *near]), seeds.flatten())])
    rois = Rois(clip_boxes_to_image(rois.boxes, anchors.image_size), rois.seeds)
    rois = rois[remove_small_boxes(rois.boxes, 1.0)]

    owners, iou = cells.owners[rois.seeds], functional.pad(box_iou(rois.boxes, truth.boxes), (0, 1))
    fit = iou[torch.arange(len(owners)), owners]
    # A good box from a neighbour's cell, or from the edge, is neither right nor wrong.
    is_wrong = (iou.amax(1) < _POSITIVE_IOU) & ((owners >= 0) | cells.is_background[rois.seeds])
    positives = some(fit >= _POSITIVE_IOU, max(1, int(count * _POSITIVE_SHARE)), rng)
    negatives = is_wrong.nonzero()[: count - len(positives), 0]  # the likeliest proposals first
    chosen = torch.cat([positives, negatives])
    return RoiSample(rois[chosen], owners[positives]), wanted_scores(fit[chosen])


def wanted_scores(iou: Tensor) -> Tensor:
    return ((iou - _WORTHLESS_IOU) / (_PERFECT_IOU - _WORTHLESS_IOU)).clamp(0, 1)


def _cover(target: Target, size: tuple[int, int], stride: int, core: bool) -> Array:
    """With `core`, only the middle of a bare box counts, since its corners may show anything."""
    canvas = np.zeros(size, np.float32)
    if target.regions is not None:
        canvas[window_of(target.box)] = target.regions > 0
    else:
        low, high = np.reshape(target.box, (2, 2))
        inset = (high - low) * 0.3 * core
        canvas[window_of((*np.floor(low + inset), *np.ceil(high - inset)))] = 1
    grid = size[1] // stride, size[0] // stride
    return cv2.resize(canvas, grid, interpolation=cv2.INTER_AREA).ravel()
