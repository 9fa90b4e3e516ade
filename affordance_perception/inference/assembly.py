"""From each box's affordance logits to the objects of a Result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from affordance_perception.inference.mask_nms import class_agnostic_mask_nms, mask_nms
from affordance_perception.inference.overlaps import Claim, resolve_overlaps, without_strays
from affordance_perception.inference.resizing import resize_logits, robust_resize
from affordance_perception.inference.slivers import LabelMap, Patch
from affordance_perception.model.spec import EVEN_ODDS, ModelSpec
from affordance_perception.model.vocabulary import BLADE, OBJECT
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject, Part

_HOLDING = "contain", "support"


@dataclass(frozen=True, eq=False)
class Candidate:
    class_id: int
    score: float
    box: Array
    window: Array
    """The whole pixels that the logits cover. It contains the box."""
    logits: Array
    """[the class's `label_ids`, size, size]; background alone for a bare box."""


def assemble(
    candidates: Sequence[Candidate], spec: ModelSpec, priority: Sequence[str]
) -> tuple[DetectedObject, ...]:
    """Takes candidates best first."""
    names, agnostic = spec.vocabulary.affordances, bool(spec.architecture.class_agnostic)
    claims = [_claim(candidate, spec) for candidate in candidates]
    if spec.selection.mask_nms:
        kept = _apart(claims, spec) if agnostic else mask_nms(claims)
        candidates, claims = [candidates[i] for i in kept], [claims[i] for i in kept]
    claims = without_strays(claims) if agnostic else claims
    priority_ids = [names.index(name) for name in priority]
    resolved = resolve_overlaps(claims, priority_ids)
    if spec.selection.slivers == "reassign":
        resolved = _with_slivers_returned(claims, resolved, priority_ids)
    objects: list[DetectedObject] = []
    for candidate, claim, owned in zip(candidates, claims, resolved, strict=True):
        found = _object(len(objects) + 1, candidate, claim.mask, owned.labels, spec)
        # A thing is found by its pixels, so one that is left with none was never there.
        if found.parts or not agnostic or len(candidate.logits) == 1:
            objects.append(found)
    return tuple(objects)


def _apart(claims: Sequence[Claim], spec: ModelSpec) -> list[int]:
    objects, names = spec.vocabulary.objects, spec.vocabulary.affordances
    holding = [names.index(name) for name in _HOLDING if name in names]
    kin = [
        (objects.index(head.class_name), objects.index(name))
        for head in spec.few_shot_heads
        for name, bar in head.renames.items()
        if bar <= EVEN_ODDS and name != OBJECT and name in objects
    ]
    return class_agnostic_mask_nms(
        claims, holding, objects.index(OBJECT) if OBJECT in objects else None, kin
    )


def _claim(candidate: Candidate, spec: ModelSpec) -> Claim:
    left, top, right, bottom = candidate.window.tolist()
    ids, names = spec.label_ids(candidate.class_id), spec.vocabulary.affordances
    logits, margin, table = candidate.logits, None, np.zeros(256, np.uint8)
    table[: len(ids)] = ids
    if spec.architecture.affordance_head.resizing == "robust":
        labels = LabelMap(robust_resize(table[logits.argmax(0)], right - left, bottom - top))
    else:
        places, margin = resize_logits(logits, right - left, bottom - top)
        labels = LabelMap(cv2.LUT(places, table)).without_specks()
    if spec.selection.slivers == "reassign":
        labels = labels.with_slivers_merged(names.index(BLADE) if BLADE in names else None)
    return Claim(candidate.class_id, candidate.score, left, top, labels, margin)


def _with_slivers_returned(
    claims: Sequence[Claim], resolved: list[Claim], priority_ids: Sequence[int]
) -> list[Claim]:
    """Where a winner is left with only a sliver, the pixels go back to the other object."""
    lesser = list(claims)
    for index, (claim, owned) in enumerate(zip(claims, resolved, strict=True)):
        if owned is not claim and (kept := owned.labels.without_slivers()) is not owned.labels:
            lesser[index] = replace(claim, labels=claim.labels.without(kept.mask != owned.mask))
    return resolved if lesser == claims else resolve_overlaps(lesser, priority_ids)


def _object(
    instance: int, candidate: Candidate, claimed: Array, owned: LabelMap, spec: ModelSpec
) -> DetectedObject:
    left, top = candidate.window[:2].tolist()
    rows, columns = claimed.shape
    x0, y0, x1, y1 = map(round, candidate.box.tolist())
    x0, y0 = min(max(x0 - left, 0), columns - 1), min(max(y0 - top, 0), rows - 1)
    x1, y1 = min(max(x1 - left, x0 + 1), columns), min(max(y1 - top, y0 + 1), rows)
    x, y, width, height = cv2.boundingRect(claimed)
    if width:  # the box grows to hold a tip that the box head cut off
        x0, y0, x1, y1 = min(x0, x), min(y0, y), max(x1, x + width), max(y1, y + height)
    keeps_slivers = spec.selection.slivers == "keep"
    mask = (owned if keeps_slivers else owned.without_slivers()).mask
    patches = [each for each in owned.patches if keeps_slivers or not each.is_sliver]
    return DetectedObject(
        instance,
        candidate.class_id,
        spec.vocabulary.objects[candidate.class_id],
        candidate.score,
        (left + x0, top + y0, left + x1, top + y1),
        mask[y0:y1, x0:x1].copy(),
        _parts(candidate, patches, (columns, rows), spec),
    )


def _parts(
    candidate: Candidate, patches: Sequence[Patch], size: tuple[int, int], spec: ModelSpec
) -> tuple[Part, ...]:
    ids, (left, top) = spec.label_ids(candidate.class_id), candidate.window[:2].tolist()
    likelihoods = np.exp(candidate.logits - candidate.logits.max(0))
    total, resized, parts = likelihoods.sum(0), dict[int, Array](), []
    for patch in patches:
        id_, (rows, columns) = patch.affordance_id, patch.window
        if id_ not in resized:
            resized[id_] = cv2.resize(likelihoods[ids.index(id_)] / total, size)
        framed = cv2.copyMakeBorder(patch.pixels, 1, 1, 1, 1, cv2.BORDER_CONSTANT)
        x, y = cv2.minMaxLoc(cv2.distanceTransform(framed, cv2.DIST_L2, 3))[3]
        pixel = left + columns.start + x - 1, top + rows.start + y - 1
        score = cv2.mean(resized[id_][patch.window], patch.pixels)[0]
        parts.append(Part(spec.vocabulary.affordances[id_], score, patch.area, pixel))
    return tuple(parts)
