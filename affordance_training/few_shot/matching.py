"""A labelled object, found again in unlabelled frames, by self-training on its appearance.

Each round takes the frames in which the object is clearly recognised. Their views of it become
positive examples for the next round, and their other objects become negative examples.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import torch
from torch import Generator, Tensor
from torchvision.ops import box_iou

from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.model.roi_heads.few_shot import signature
from affordance_perception.progress import progress
from affordance_perception.structures.arrays import Rgb
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.engine.exemplars import Exemplars
from affordance_training.engine.roi_examples import find_boxes
from affordance_training.few_shot.examples import view_examples
from affordance_training.few_shot.fitting import name_examples, rois_by_class
from affordance_training.few_shot.naming import fit_name, name_logits
from affordance_training.few_shot.plan import Plan
from affordance_training.few_shot.views import planned_views

_LEAST_SCORE, _SURE_LOGIT, _ROUNDS, _APART_IOU = 0.05, 0.3, 6, 0.15


@dataclass(frozen=True)
class _Detections:
    """The detections of one frame."""

    boxes: Tensor
    scores: Tensor
    appearance: Tensor


@torch.no_grad()
def find_again(
    network: AffordanceNetwork,
    examples: Sequence[ImageRecord],
    classes: Collection[str],
    frames: Sequence[Rgb],
    exemplars: Exemplars,
) -> list[list[Instance]]:
    """Boxes for each frame. The network must be class-agnostic, and have ids for the `classes`."""
    rng, plan = Generator().manual_seed(0), Plan.of(examples, examples, classes, (), None)
    views = [
        view_examples(network, view, (), (), rng)
        for _, view in progress(planned_views(plan, network.spec), "Examples", plan.view_count)
    ]
    detections = [_detections(network, rgb) for rgb in progress(frames, "Frames")]
    claims: list[dict[int, tuple[float, str]]] = [{} for _ in frames]
    for name in classes:
        on, beside = rois_by_class(views, network.spec.vocabulary.objects.index(name), rng)
        most = max(Counter(i.class_name for i in each.instances)[name] for each in examples)
        found = _self_trained(
            name, name_examples(on), beside.appearance, exemplars, detections, most
        )
        for claimed, matches in zip(claims, found, strict=True):
            for index, logit in matches.items():
                claimed[index] = max(claimed.get(index, (logit, name)), (logit, name))
    return [
        [Instance(name, tuple(own.boxes[index].tolist())) for index, (_, name) in claimed.items()]
        for claimed, own in zip(claims, detections, strict=True)
    ]


def _detections(network: AffordanceNetwork, rgb: Rgb) -> _Detections:
    pixels, limits = network.normalise(to_input_size(rgb, network.spec)), network.spec.architecture
    maps, heads = network.feature_maps(pixels, network.backbone(pixels)), network.roi_heads
    rules = network.spec.selection.changed(score_threshold=_LEAST_SCORE)
    found, size = find_boxes(network, maps, rules), maps.anchors.image_size
    appearance = heads.appearance(maps, found.rois)
    scale = torch.tensor([rgb.shape[1] / size[1], rgb.shape[0] / size[0]] * 2)
    unit = signature(appearance, len(limits.backbone.layers))
    return _Detections(found.rois.boxes.cpu() * scale, found.scores.cpu(), unit.cpu())


def _self_trained(
    name: str,
    examples: Tensor,
    beside: Tensor,
    exemplars: Exemplars,
    frames: Sequence[_Detections],
    most: int,
) -> list[dict[int, float]]:
    """For each frame, up to `most` of its detections, with their logits."""
    matches: list[dict[int, float]] = [{} for _ in frames]
    # The examples' many RoIs show only one side, and must not outweigh those of the frames.
    examples, beside = (
        each[: 8 * len(frames) // n + 8] for each, n in ((examples, 8), (beside, 1))
    )
    for _ in range(_ROUNDS):
        same, others = [examples], [beside]
        for detections, chosen in ((t, list(m)) for t, m in zip(frames, matches, strict=True) if m):
            same.append(detections.appearance[chosen])
            others.append(detections.appearance[_are_apart(detections.boxes, chosen)])
        weights = fit_name(name, torch.cat(same), torch.cat(others), exemplars)
        before, matches = matches, [_best(detections, weights, most) for detections in frames]
        if [set(each) for each in matches] == [set(each) for each in before]:
            break
    return matches


def _best(detections: _Detections, weights: Tensor, most: int) -> dict[int, float]:
    logits, chosen = name_logits(weights, detections.appearance), dict[int, float]()
    for index in (logits.sigmoid() * detections.scores).argsort(descending=True).tolist():
        is_apart = _are_apart(detections.boxes, list(chosen))[index]
        if logits[index] > _SURE_LOGIT and len(chosen) < most and is_apart:
            chosen[index] = float(logits[index])
    return chosen


def _are_apart(boxes: Tensor, chosen: list[int]) -> Tensor:
    return (box_iou(boxes, boxes[chosen]) < _APART_IOU).all(1)
