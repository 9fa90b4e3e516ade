"""Classifier re-training (cRT, Kang et al. 2020): the naming head, on the finished detector.

While the detector trains, the head sees a rare class a few hundred times, among features that keep
changing. Here it meets every object of the run many times, and rare classes more often.
"""

from typing import NamedTuple

import torch
from torch import Generator, Tensor
from torch.nn import functional
from torchvision.ops import box_iou, clip_boxes_to_image

from affordance_perception.model.network import AffordanceNetwork, FeatureMaps
from affordance_perception.model.rois import Rois
from affordance_perception.progress import progress
from affordance_training.engine.augmented_views import AugmentedViews
from affordance_training.engine.feature_cache import FeatureCache
from affordance_training.losses.cell_matcher import CellMatches
from affordance_training.losses.class_agnostic import LABEL_SMOOTHING
from affordance_training.losses.matcher import GroundTruth

_ROIS_AN_OBJECT, _FITTING_IOU = 2, 0.5
_BATCH, _RATE, _WARM_UP_STEPS, _WEIGHT_DECAY, _DROPOUT = 128, 0.002, 50, 0.5, 0.15


class NamedRois(NamedTuple):
    appearance: Tensor
    description: Tensor
    class_ids: Tensor


@torch.no_grad()
def collect_named_rois(
    network: AffordanceNetwork, views: AugmentedViews, features: FeatureCache
) -> NamedRois:
    """What the naming head would be shown of each labelled object in each view."""
    rng, found = Generator().manual_seed(0), []
    for key in progress([key for keys in views.sampler.keys for key in keys], "Naming"):
        view = views[key]
        pixels, truth = network.normalise(view.rgb), GroundTruth.of(view, network.spec.vocabulary)
        if len(truth.boxes):
            maps = network.feature_maps(pixels, features(view, pixels))
            rois, owners = _likely_rois(maps, truth, network.spec.architecture.stride, rng)
            predicted = network.predict_boxes(maps, rois.to(network.device))
            assert predicted.appearance is not None and predicted.description is not None
            rows = predicted.appearance.half(), predicted.description.half()
            found.append((*rows, truth.class_ids[owners].to(network.device)))
    return NamedRois(*map(torch.cat, zip(*found, strict=True)))


def retrain_naming_head(network: AffordanceNetwork, rois: NamedRois, steps: int) -> None:
    head, rng = network.naming_head, Generator().manual_seed(0)
    assert head is not None
    odds = rois.class_ids.bincount()[rois.class_ids].rsqrt().cpu()
    batches = torch.multinomial(odds, steps * _BATCH, True, generator=rng).view(steps, -1)
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=_WEIGHT_DECAY, fused=True)
    for step, batch in enumerate(batches):
        optimiser.param_groups[0]["lr"] = _RATE * min((step + 1) / _WARM_UP_STEPS, 1 - step / steps)
        inputs = (_dropped_out(each[batch].float(), rng) for each in rois[:2])
        loss = functional.cross_entropy(
            head(*inputs)[:, 1:], rois.class_ids[batch] - 1, label_smoothing=LABEL_SMOOTHING
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()


def _dropped_out(rows: Tensor, rng: Generator) -> Tensor:
    kept = torch.rand(rows.shape, generator=rng) >= _DROPOUT
    return rows * kept.to(rows.device) / (1 - _DROPOUT)


def _likely_rois(
    maps: FeatureMaps, truth: GroundTruth, stride: int, rng: Generator
) -> tuple[Rois, Tensor]:
    """From each object's likeliest cells, with the true box where the RPN's does not fit."""
    anchors = maps.anchors
    cells = CellMatches.of(truth, anchors.picture_size, stride)
    is_own = (cells.owners == torch.arange(len(truth.boxes))[:, None]) & cells.is_positive
    odds = is_own * anchors.objectness_logits.sigmoid().square().cpu().clamp(min=1e-6)
    seen = is_own.any(1).nonzero()[:, 0]
    seeds = torch.multinomial(odds[seen], _ROIS_AN_OBJECT, True, generator=rng).flatten()
    owners = seen.repeat_interleave(_ROIS_AN_OBJECT)
    boxes = clip_boxes_to_image(anchors.boxes(seeds).cpu(), anchors.picture_size)
    fits = box_iou(boxes, truth.boxes)[torch.arange(len(owners)), owners] > _FITTING_IOU
    return Rois(torch.where(fits[:, None], boxes, truth.boxes[owners]), seeds), owners
