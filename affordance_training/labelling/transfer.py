"""Transfers parts from a few labelled objects to others of their class, with DINOv2 features."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
import torch

from affordance_perception.model.vocabulary import BACKGROUND
from affordance_perception.structures.arrays import Array, Rgb
from affordance_training.data.masks import Mask
from affordance_training.data.records import Instance, PartAnnotation, Region
from affordance_training.labelling.teachers import Teachers, crop_window
from affordance_training.regression import softmax_regression

_MARGIN, _SURE, _WEIGHT_DECAY, _LEAST_SHARE = 0.06, 0.7, 3e-5, 0.04
_ISLAND_SHARE, _LEAST_BLADE_SHARE = 0.2, 0.15


@dataclass(frozen=True)
class Example:
    features: Array
    """[patches, channels]."""
    cover: dict[str, Array]
    """For each label, the share of every patch that has it."""


def describe_example(
    rgb: Rgb, instance: Instance, teachers: Teachers, quarters: int = 0
) -> Example:
    """`quarters` rotates the crop by multiples of 90 degrees, since features encode position."""
    parts = instance.parts or ()
    window = crop_window(instance.box, rgb.shape, _MARGIN)
    features = teachers.features(np.rot90(rgb[window], quarters).copy())
    masks: dict[str, Array] = {}
    if instance.outline:
        masks[BACKGROUND] = instance.outline.decode()
        for known in filter(None, [instance.doubtful, *(part.mask for part in parts)]):
            masks[BACKGROUND] = masks[BACKGROUND] & ~known.decode()
    for part in parts:
        if len(part.affordances) == 1:
            masks[part.affordances[0]] = part.mask.decode() | masks.get(part.affordances[0], False)
    cover = {
        name: _cover(np.rot90(mask[window], quarters), features).ravel()
        for name, mask in masks.items()
    }
    return Example(features.reshape(-1, features.shape[2]), cover)


class PartClassifier:
    """A linear classifier of one class's patches. Background stands for surface with no use."""

    def __init__(self, examples: Sequence[Example], convex: Collection[str]) -> None:
        names = sorted({name for example in examples for name in example.cover})
        features, targets = [], []
        for example in examples:
            nothing = np.zeros(len(example.features), np.float32)
            cover = np.stack([example.cover.get(name, nothing) for name in names], 1)
            used = cover.sum(1) > 0.1
            features.append(example.features[used])
            targets.append(cover[used] / max(cover.sum(), 1))  # each example weighs the same
        x, y = torch.tensor(np.concatenate(features)), torch.tensor(np.concatenate(targets))
        shares = y.sum(0) / y.sum()
        kept = [i for i, name in enumerate(names) if name != BACKGROUND or shares[i] > _LEAST_SHARE]
        self.names = [names[index] for index in kept]
        self._is_convex = [name in convex for name in self.names]
        y = y[:, kept] / shares[kept].clamp(min=1e-3).sqrt()  # small parts count for more
        self._mean = x.mean(0).numpy()
        self._weights = softmax_regression(x - x.mean(0), y / y.sum(), _WEIGHT_DECAY).numpy()

    def label(
        self, rgb: Rgb, instance: Instance, regions: Sequence[Region], teachers: Teachers
    ) -> Instance:
        """The instance with parts. Given `regions` overrule the classifier."""
        assert instance.outline
        window = crop_window(instance.box, rgb.shape, _MARGIN)
        outline = instance.outline.decode()
        features = teachers.features(rgb[window])
        logits = (features - self._mean) @ self._weights[:-1] + self._weights[-1]
        likelihoods = np.exp(logits - logits.max(2, keepdims=True))
        # Patches count by how much of the object they hold, so the table does not vote at edges.
        votes = likelihoods / likelihoods.sum(2, keepdims=True)
        votes *= _cover(outline[window], features)[..., None] + 1e-3
        size = outline[window].shape[::-1]
        scores = np.stack(
            [cv2.resize(votes[..., i].copy(), size) for i in range(len(self.names))], 2
        )
        sure = _tidied(
            scores > _SURE * scores.sum(2, keepdims=True), outline[window], self._is_convex
        )

        for region in regions:
            inside = region.part.mask.decode()[window]
            allowed = np.isin(self.names, region.part.affordances)
            # The region's own edge is better than the outline's. Farther off, we are just wrong.
            beside = cv2.dilate(inside.view(np.uint8), np.ones((9, 9), np.uint8)) > 0
            outline[window] = inside | (outline[window] & ~(beside & allowed[scores.argmax(2)]))
            sure[~inside] &= ~allowed
            sure[inside] = allowed if allowed.sum() == 1 else sure[inside] & allowed

        if "cut" in self.names and not regions:
            blade = sure[..., self.names.index("cut")]
            if blade.sum() < _LEAST_BLADE_SHARE * outline.sum():
                return instance  # its blade may have been taken for the handle: better no parts

        def whole(pixels: Array) -> Mask:
            canvas = np.zeros_like(outline)
            canvas[window] = pixels & outline[window]
            return Mask.encode(canvas)

        parts = [PartAnnotation((name,), whole(sure[..., i])) for i, name in enumerate(self.names)]
        return replace(
            instance,
            outline=Mask.encode(outline),
            parts=tuple(p for p in parts if p.mask.area and p.affordances != (BACKGROUND,)),
            doubtful=whole(sure.sum(2) == 0),
        )


def _tidied(sure: Array, outline: Array, is_convex: Sequence[bool]) -> Array:
    """A stray island, such as a print on a mug, becomes doubtful. A convex part fills its hull."""
    sure = sure & outline[..., None]
    for index, convex in enumerate(is_convex):
        count, islands, stats, _ = cv2.connectedComponentsWithStats(
            sure[..., index].astype(np.uint8)
        )
        if count == 1:
            continue
        areas = stats[:, cv2.CC_STAT_AREA]
        sure[..., index] &= (areas >= _ISLAND_SHARE * areas[1:].max())[islands]
        if convex:
            largest = cv2.findNonZero((islands == 1 + areas[1:].argmax()).view(np.uint8))
            hull = (
                cv2.fillConvexPoly(np.zeros(outline.shape, np.uint8), cv2.convexHull(largest), 1)
                > 0
            )
            # Where the hull spreads far over another part, the part was not one blob after all.
            if sure[hull].sum() - sure[hull, index].sum() < _ISLAND_SHARE * hull.sum():
                sure[hull] = np.arange(len(is_convex)) == index
    return sure


def _cover(mask: Array, features: Array) -> Array:
    return cv2.resize(mask.astype(np.float32), features.shape[1::-1], interpolation=cv2.INTER_AREA)
