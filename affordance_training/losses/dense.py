"""Losses on whole feature maps: the affordance of each cell, and the pixels of people."""

from collections.abc import Collection

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from affordance_perception.model.spec import ModelSpec
from affordance_perception.structures.boxes import window_of
from affordance_training.data.views import Target, View
from affordance_training.losses.mask_targets import label_table
from affordance_training.losses.terms import partial_cross_entropy

PERSON_CLASSES = "person", "hand"
_USUAL_OBJECTS, _PERSON_WEIGHT = 3, 3.0


def cell_affordance_loss(
    logits: Tensor, targets: list[Target], spec: ModelSpec, bare: Collection[str]
) -> Tensor:
    """An auxiliary loss on logits [1, affordances, rows, columns], as in Hybrid Task Cascade.

    The mask head is too costly to train on more than a few objects of an image. This loss lets
    its input features learn from all of them.
    """
    logits = functional.interpolate(logits.float(), scale_factor=2, mode="bilinear")[0]
    step, (count, rows, columns) = spec.architecture.stride / 2, logits.shape
    ys, xs = (((np.arange(side) + 0.5) * step).astype(int) for side in (rows, columns))
    places, allowed, weights = [], [], []
    for target in (each for each in targets if each.regions is not None):
        assert target.regions is not None
        x0, y0, x1, y1 = target.box
        y, x = np.flatnonzero((ys >= y0) & (ys < y1)), np.flatnonzero((xs >= x0) & (xs < x1))
        regions = target.regions[np.ix_(ys[y] - y0, xs[x] - x0)]
        if not (own := regions[regions > 0]).size:
            continue
        table = np.zeros((len(target.label_sets), count), bool)
        ids = spec.label_ids(spec.vocabulary.objects.index(target.class_name))
        table[:, ids] = label_table(target, spec, bare)
        shares = np.bincount(own)[own] ** -0.5  # a small part counts for more than its area
        places.append((y[:, None] * columns + x)[regions > 0])
        allowed.append(table[own])
        weights.append(shares / shares.sum())
    if not places:
        return logits.new_zeros(())
    at, labels, weight = (
        torch.from_numpy(np.concatenate(each)).to(logits.device)
        for each in (places, allowed, weights)
    )
    errors = partial_cross_entropy(logits.flatten(1).T[at], labels, 1)
    return errors @ weight.float() / max(len(places), _USUAL_OBJECTS)


def people_loss(logits: Tensor, view: View) -> Tensor:
    """Takes logits [rows, columns]. A person who has only a box is neither right nor wrong."""
    is_complete = view.complete_for is None or PERSON_CLASSES[0] in view.complete_for
    wanted = np.zeros(view.rgb.shape[:2], np.float32)
    known = np.full_like(wanted, is_complete)
    for target in sorted(view.targets, key=lambda each: each.regions is not None):
        window, is_person = window_of(target.box), target.class_name in PERSON_CLASSES
        if target.regions is not None:
            known[window][target.regions > 0] = 1
            wanted[window][target.regions > 0] += is_person
        elif is_person:
            known[window] = 0
    truth, weight = (
        torch.from_numpy(cv2.resize(each, logits.shape[::-1], interpolation=cv2.INTER_AREA))
        for each in (wanted.clip(0, 1), known)
    )
    truth, weight = truth.to(logits.device), weight.to(logits.device)
    errors = functional.binary_cross_entropy_with_logits(
        logits, truth, weight, pos_weight=logits.new_tensor(_PERSON_WEIGHT)
    )
    if not truth.any():
        return errors
    found = logits.sigmoid() * weight  # with Dice, a hand counts as much as a whole person
    return errors + 1 - (2 * (found * truth).sum() + 1) / (found.sum() + truth.sum() + 1)
