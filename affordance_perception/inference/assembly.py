"""From each box's affordance logits to the objects of a Result."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from affordance_perception.inference.priority import Claim, distinct, resolve_overlaps
from affordance_perception.inference.resizing import resize_logits, robust_resize
from affordance_perception.model.spec import ModelSpec
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.result import DetectedObject, Part

_SPECK_SHARE, _SLIVER_SHARE, _LEAST_PART_SHARE = 0.03, 0.1, 0.004


@dataclass(frozen=True, eq=False)
class Candidate:
    class_id: int
    score: float
    box: Array
    window: Array
    """The whole pixels that the logits cover. It contains the box."""
    logits: Array
    """[background and the class's affordances, size, size]; background alone for a bare box."""


def assemble(
    candidates: Sequence[Candidate], spec: ModelSpec, priority: Sequence[str]
) -> tuple[DetectedObject, ...]:
    """Takes candidates best first."""
    claims = [_claim(candidate, spec) for candidate in candidates]
    kept = distinct(claims)
    priority_ids = [spec.vocabulary.affordances.index(name) for name in priority]
    resolved = resolve_overlaps([claims[index] for index in kept], priority_ids)
    return tuple(
        _object(instance, candidates[index], claims[index].mask, claim.mask, spec)
        for instance, (index, claim) in enumerate(zip(kept, resolved, strict=True), 1)
    )


def _claim(candidate: Candidate, spec: ModelSpec) -> Claim:
    left, top, right, bottom = candidate.window.tolist()
    ids = np.array(spec.vocabulary.affordance_ids(candidate.class_id), np.uint8)
    logits, margin = candidate.logits, None
    if spec.architecture.affordance_head.resizing == "robust":
        mask = robust_resize(ids[logits.argmax(0)], right - left, bottom - top)
    else:
        labels, margin = resize_logits(logits, right - left, bottom - top)
        mask = _without_specks(cv2.LUT(labels, np.resize(ids, 256)))
    return Claim(candidate.class_id, candidate.score, left, top, mask, margin)


def _patches(pixels: Array) -> tuple[Array, Array]:
    """Connected patches, numbered from 1, and the area of each. OpenCV's own areas are slow."""
    count, patches = cv2.connectedComponents(pixels, ltype=cv2.CV_32S)
    if count <= 2:
        return patches, np.array([cv2.countNonZero(pixels)][: count - 1])
    return patches, np.bincount(patches[pixels > 0])[1:]


def _without_specks(mask: Array) -> Array:
    islands, areas = _patches(mask)
    is_speck = areas < _SPECK_SHARE * areas.sum()
    return mask * np.append(False, ~is_speck).take(islands) if is_speck.any() else mask


def _object(
    instance: int, candidate: Candidate, claimed: Array, owned: Array, spec: ModelSpec
) -> DetectedObject:
    left, top = candidate.window[:2].tolist()
    low, high = np.split(candidate.box.round().astype(int) - [left, top, left, top], 2)
    limit = np.array(owned.shape[::-1])
    low = low.clip(0, limit - 1)
    high = high.clip(low + 1, limit)
    if claimed.any():  # the box grows to hold a tip that the box head cut off
        x, y, width, height = cv2.boundingRect(claimed)
        low, high = np.minimum(low, (x, y)), np.maximum(high, (x + width, y + height))
    (x0, y0), (x1, y1) = low.tolist(), high.tolist()
    parts, mask = _parts(candidate, owned, spec)
    return DetectedObject(
        instance,
        candidate.class_id,
        spec.vocabulary.objects[candidate.class_id],
        candidate.score,
        (left + x0, top + y0, left + x1, top + y1),
        mask[y0:y1, x0:x1].copy(),
        parts,
    )


def _parts(candidate: Candidate, owned: Array, spec: ModelSpec) -> tuple[tuple[Part, ...], Array]:
    """The parts, and the mask that they make up. A sliver is no part to plan a grasp on."""
    ids = spec.vocabulary.affordance_ids(candidate.class_id)[: len(candidate.logits)]
    likelihoods = np.exp(candidate.logits - candidate.logits.max(0))
    left, top = candidate.window[:2].tolist()
    parts, mask, least = [], np.zeros_like(owned), _LEAST_PART_SHARE * cv2.countNonZero(owned)
    for id_, probability in zip(ids[1:], (likelihoods / likelihoods.sum(0))[1:], strict=True):
        chosen = (owned == id_).view(np.uint8)
        x0, y0, width, height = cv2.boundingRect(chosen)
        if not width:
            continue
        near = np.s_[y0 : y0 + height, x0 : x0 + width]
        patches, areas = _patches(chosen[near])
        probability = cv2.resize(probability, owned.shape[::-1])[near]
        for index in np.argsort(-areas, kind="stable"):
            if areas[index] < max(least, _SLIVER_SHARE * areas.max()):
                break
            pixels = (patches == index + 1).view(np.uint8)
            mask[near] += pixels * id_
            framed = cv2.copyMakeBorder(pixels, 1, 1, 1, 1, cv2.BORDER_CONSTANT)
            x, y = cv2.minMaxLoc(cv2.distanceTransform(framed, cv2.DIST_L2, 3))[3]
            name, pixel = spec.vocabulary.affordances[id_], (left + x0 + x - 1, top + y0 + y - 1)
            parts.append(Part(name, cv2.mean(probability, pixels)[0], int(areas[index]), pixel))
    return tuple(parts), mask
