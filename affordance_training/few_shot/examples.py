"""The training examples of one view. The frozen network runs only once on each view."""

from collections.abc import Collection
from dataclasses import dataclass

import torch
from torch import Generator, Tensor
from torchvision.ops import box_iou

from affordance_perception.model.boxes import mask_windows
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.outputs import FeatureMaps
from affordance_perception.model.rois import Rois
from affordance_training.data.views import View
from affordance_training.engine.roi_examples import RoiExamples, find_boxes, roi_examples
from affordance_training.losses.mask_targets import allowed_labels
from affordance_training.losses.matcher import GroundTruth, jittered, some

_WINDOWS_AN_OBJECT, _JITTER = 2, 0.04


@dataclass(frozen=True)
class MaskExample:
    class_name: str
    inputs: list[Tensor]
    """The mask head's, in half precision."""
    allowed: Tensor


@dataclass(frozen=True)
class ViewExamples:
    rois: RoiExamples
    masks: list[MaskExample]
    called: list[tuple[str, str | None]]
    """Each labelled object's class, and what the model calls it, if it finds it."""


@torch.no_grad()
def view_examples(
    network: AffordanceNetwork,
    view: View,
    with_masks: Collection[str],
    bare: Collection[str],
    rng: Generator,
) -> ViewExamples:
    """`with_masks` names the classes that need mask examples."""
    names, pixels = network.spec.vocabulary.objects, network.normalise(view.rgb)
    maps = network.feature_maps(pixels, network.backbone(pixels))
    truth = GroundTruth.of(view, network.spec.vocabulary)
    rois, found = (
        roi_examples(network, maps, truth, rng),
        find_boxes(network, maps, network.spec.selection),
    )
    called = [
        (target.class_name, names[found.class_ids[iou.argmax()]] if (iou > 0.5).any() else None)
        for target, iou in zip(
            truth.targets, box_iou(truth.boxes, found.rois.boxes.cpu()), strict=True
        )
    ]
    masks = [
        example
        for number, target in enumerate(truth.targets)
        if target.class_name in with_masks and target.regions is not None
        for example in _mask_examples(network, maps, truth, rois[rois.owners == number], bare, rng)
    ]
    return ViewExamples(rois, masks, called)


def _mask_examples(
    network: AffordanceNetwork,
    maps: FeatureMaps,
    truth: GroundTruth,
    rois: RoiExamples,
    bare: Collection[str],
    rng: Generator,
) -> list[MaskExample]:
    """Takes the RoIs on one object. A box that the detector misses is replaced by the true one."""
    # A few-shot mask head has outputs for its own class's parts only.
    spec = network.spec.changed(architecture={"affordance_head": {"softmax": "by_class"}})
    fits, heads = rois.fits(), network.roi_heads
    if not len(fits):
        return []
    chosen = rois[some(fits >= fits.median(), _WINDOWS_AN_OBJECT, rng)]
    boxes = torch.where(chosen.fits()[:, None] > 0.7, chosen.refined(), chosen.true_boxes)
    margin, side = spec.architecture.affordance_head.margin, heads.affordance_head.sizes[-1]
    windows = mask_windows(jittered(boxes, _JITTER, rng), margin, *maps.anchors.image_size)
    inputs = heads.mask_inputs(maps, Rois(windows, chosen.seeds).to(network.device))
    target = truth.targets[int(chosen.owners[0])]
    return [
        MaskExample(
            target.class_name,
            [each[number].half().cpu() for each in inputs],
            torch.from_numpy(allowed_labels(target, window, side, spec, bare)),
        )
        for number, window in enumerate(windows.long().tolist())
    ]
