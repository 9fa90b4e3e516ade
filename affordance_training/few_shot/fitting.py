"""A few-shot head, fitted to examples: its name, its box and score, and its mask head."""

from collections.abc import Sequence

import torch
from torch import Generator, Tensor

from affordance_perception.errors import AffordanceError
from affordance_perception.model.boxes import HEAD_WEIGHTS
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.roi_heads.few_shot import FewShotHead
from affordance_perception.model.spec import FewShotSpec
from affordance_training.engine.exemplars import Exemplars
from affordance_training.engine.roi_examples import UNLABELLED, RoiExamples
from affordance_training.few_shot.examples import ViewExamples
from affordance_training.few_shot.mask_training import start_mask_head, train_mask_head
from affordance_training.few_shot.naming import fit_name, kind_of, name_logits, renaming_thresholds
from affordance_training.losses.box_targets import encode_offsets
from affordance_training.losses.cell_matcher import wanted_scores
from affordance_training.regression import logistic_regression, ridge_regression

_BOX_DECAY, _SCORE_DECAY = 3e-3, 3e-4
_MOST_ROIS = 20_000


def fitted_head(
    network: AffordanceNetwork,
    name: str,
    views: Sequence[ViewExamples],
    exemplars: Exemplars,
    mask_steps: int,
    keeps_parts: bool,
    rng: Generator,
) -> FewShotHead:
    vocabulary = network.spec.vocabulary
    class_id = vocabulary.objects.index(name)
    parts = tuple(vocabulary.affordances[id_] for id_ in vocabulary.affordance_ids(class_id)[1:])
    if keeps_parts and network.spec.architecture.class_agnostic:
        parts = ()  # the detector can outline any object, so the class needs no mask head
    called = [pair for view in views for pair in view.called]
    is_new = name not in network.roi_heads.vocabulary.parts  # a known class is no kind of another
    own = FewShotSpec(
        class_name=name,
        parts=parts,
        keeps_parts=keeps_parts,
        names_detections=True,
        renames=renaming_thresholds(name, called, exemplars),
        kind_of=kind_of(name, called) if is_new else None,
    )
    head = network.new_few_shot_head(own).to(network.device)
    on, beside = rois_by_class(views, class_id, rng)
    if not len(on.boxes):
        raise AffordanceError(
            f"no {name} is large enough to learn from: take the images from closer"
        )
    weights = fit_name(name, name_examples(on), beside.appearance, exemplars)
    _load(head.name, weights[:, None])
    _load(head.refine, _refinement(on, beside[name_logits(weights, beside.appearance) > -1]))
    if parts:
        masks = [each for view in views for each in view.masks if each.class_name == name]
        start_mask_head(head, network, masks)
        train_mask_head(head, masks, mask_steps, rng)
    return head.eval()


def rois_by_class(
    views: Sequence[ViewExamples], class_id: int, rng: Generator
) -> tuple[RoiExamples, RoiExamples]:
    """The RoIs on the class's objects, and those known to be on something else."""
    on, beside = [], []
    for rois in (view.rois for view in views):
        is_on = rois.class_ids == class_id
        is_free = (rois.class_ids == UNLABELLED) & ~rois.may_be[:, class_id]
        is_other = (rois.class_ids > 0) & ~is_on & (rois.fits() > 0.5)
        on.append(rois[is_on])
        beside.append(rois[is_free | is_other])
    first, second = (
        (rois := RoiExamples.cat(each))[torch.randperm(len(rois.boxes), generator=rng)[:_MOST_ROIS]]
        for each in (on, beside)
    )
    return first, second


def name_examples(on: RoiExamples) -> Tensor:
    """Those RoIs that show the whole object, or failing that, the better half."""
    fits = on.fits()
    return on.appearance[fits >= fits.median().clamp(max=0.5)]


def _refinement(on: RoiExamples, mistaken: RoiExamples) -> Tensor:
    """[description + 1, 5]. Weight decay holds both to the detector's own answers."""
    scale = on.description.norm(dim=1).mean().clamp(min=1e-6)
    near = on[on.fits() >= on.fits().median().clamp(max=0.4)]
    misses = encode_offsets(near.true_boxes, near.boxes, HEAD_WEIGHTS) - near.prior[:, 1:]
    offsets = ridge_regression(near.description / scale, misses, _BOX_DECAY)
    fits = on.fits(on.description / scale @ offsets[:-1] + offsets[-1])
    rois, targets = RoiExamples.cat([on, mistaken]), wanted_scores(fits)
    targets = torch.cat([targets, torch.zeros(len(mistaken.boxes))])
    shares = torch.full_like(targets, 1 / len(targets))
    score = logistic_regression(
        rois.description / scale, targets, shares, _SCORE_DECAY, rois.prior[:, 0]
    )
    weights = torch.cat([score[:, None], offsets], 1)
    weights[:-1] /= scale
    return weights


@torch.no_grad()
def _load(layer: torch.nn.Linear, weights: Tensor) -> None:
    layer.weight.copy_(weights[:-1].T)
    layer.bias.copy_(weights[-1])
