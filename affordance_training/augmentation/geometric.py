"""A labelled picture as the network sees it in training: moved, recoloured, at the input size."""

from collections.abc import Collection

import cv2
import numpy as np
from numpy.random import Generator

from affordance_perception.model.preprocessing import input_size
from affordance_perception.model.spec import ModelSpec
from affordance_perception.model.vocabulary import BACKGROUND
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.boxes import Box
from affordance_training.augmentation.colour import degraded, recoloured
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.data.views import LabelSet, Target, View

_LEAST_VISIBLE, _LEAST_SIDE = 0.4, 13


def random_view(
    picture: ImageRecord,
    spec: ModelSpec,
    zoom: tuple[float, float],
    lying: Collection[str],
    rng: Generator,
) -> View:
    wanted = [
        i for i in picture.instances if i.class_name in spec.vocabulary.parts and not i.ignore
    ]
    turns = bool(wanted) and all(each.class_name in lying for each in wanted)
    size = np.array([picture.width, picture.height])
    fitted = np.array(input_size(picture.width, picture.height, spec))
    linear = random_linear_map(rng, (fitted / size).mean() * log_uniform(rng, *zoom), turns)

    # The canvas holds the picture, or at least every object, unless that passes the input size.
    corners = box_corners((0, 0, picture.width, picture.height)) @ linear.T
    extent = np.sqrt(np.ptp(corners, axis=0) * np.linalg.norm(linear, axis=1) * size.prod() ** 0.5)
    limits, stride = spec.preprocessing, spec.architecture.backbone.stride
    largest = np.sort([limits.short_side, limits.long_side])[:: -1 if extent[0] >= extent[1] else 1]
    centre = corners.mean(0)
    if wanted:
        focus = box_corners(wanted[rng.integers(len(wanted))].box) @ linear.T
        extent = np.maximum(extent, np.ptp(focus, axis=0) * 0.9)
    canvas = (np.minimum(extent, largest) / stride).round().clip(2).astype(int) * stride
    slack = (np.ptp(corners, axis=0) - canvas).clip(0) / 2
    if wanted:
        room = (canvas - np.ptp(focus, axis=0)).clip(0) / 2
        centre += (focus.mean(0) + rng.uniform(-room, room) - centre).clip(-slack, slack)
    else:
        centre += rng.uniform(-slack, slack)

    matrix = np.column_stack([linear, canvas / 2 - centre])
    width, height = canvas.tolist()
    rgb = degraded(recoloured(warp_picture(picture.read(), matrix, width, height), rng), rng)
    targets = (warp_instance(each, matrix, width, height) for each in picture.instances)
    return View(rgb, tuple(filter(None, targets)), picture.complete_for)


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(low * (high / low) ** rng.random())


def random_linear_map(rng: Generator, scale: float, turns: bool, tilt: float = 0.1) -> Array:
    if rng.random() < 0.15:  # a camera on a wrist
        tilt = max(tilt, 0.4)
    angle = rng.uniform(-np.pi, np.pi) if turns and rng.random() < 0.7 else rng.normal(0, tilt)
    stretch, mirror = log_uniform(rng, 0.9, 1.11), rng.choice([-1, 1])
    rotation = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    return np.asarray(rotation * [mirror * scale * stretch, scale / stretch])


def box_corners(box: Box) -> Array:
    x0, y0, x1, y1 = box
    return np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1]], float)


def warp_picture(rgb: Rgb, matrix: Array, width: int, height: int) -> Rgb:
    """`matrix`, [2, 3], maps positions in which a pixel's corner is a whole number."""
    scale = abs(np.linalg.det(matrix[:, :2])) ** 0.5
    if scale < 0.7:  # warping only interpolates, so shrink first against aliasing
        small = np.ceil(np.array(rgb.shape[1::-1]) * scale * 1.2).astype(int)
        matrix = matrix * [*(rgb.shape[1::-1] / small), 1]
        rgb = cv2.resize(rgb, small.tolist(), interpolation=cv2.INTER_AREA)
    # A mirrored border would show objects that have no label.
    fill = np.median(np.concatenate([rgb[0], rgb[-1]]), axis=0).tolist()
    return cv2.warpAffine(rgb, _between_centres(matrix), (width, height), borderValue=fill)


def warp_instance(instance: Instance, matrix: Array, width: int, height: int) -> Target | None:
    """None if it leaves the canvas. One that is mostly cut off, or tiny, is ignored."""
    regions, label_sets = _regions(instance)
    if regions is None:
        corners = box_corners(instance.box) @ matrix[:, :2].T + matrix[:, 2]
        whole = np.stack([corners.min(0), corners.max(0)])
        clipped = whole.clip(0, [width, height])
        (x0, y0), (x1, y1) = clipped.tolist()
        visible = np.ptp(clipped, axis=0).prod() / max(np.ptp(whole, axis=0).prod(), 1e-6)
    else:
        area = np.count_nonzero(regions) * abs(np.linalg.det(matrix[:, :2]))
        regions = cv2.warpAffine(
            regions, _between_centres(matrix), (width, height), flags=cv2.INTER_NEAREST
        )
        x0, y0, box_width, box_height = cv2.boundingRect(regions)
        x1, y1 = x0 + box_width, y0 + box_height
        regions = regions[y0:y1, x0:x1].copy()
        visible = np.count_nonzero(regions) / area
    if min(x1 - x0, y1 - y0) < 1:
        return None
    ignore = instance.ignore or visible < _LEAST_VISIBLE or max(x1 - x0, y1 - y0) < _LEAST_SIDE
    return Target(instance.class_name, (x0, y0, x1, y1), bool(ignore), regions, label_sets)


def _regions(instance: Instance) -> tuple[Array | None, tuple[LabelSet, ...]]:
    layers = [
        (instance.outline, None if instance.parts is None else (BACKGROUND,)),
        (instance.doubtful, None),
        *((part.mask, part.affordances) for part in instance.parts or ()),
    ]
    regions, label_sets = None, list[LabelSet]([(BACKGROUND,)])
    for mask, labels in layers:
        if mask and mask.area:
            if regions is None:
                regions = np.zeros((mask.height, mask.width), np.uint8)
            if labels not in label_sets[1:]:
                label_sets.append(labels)
            regions[mask.decode()] = label_sets.index(labels, 1)
    return regions, tuple(label_sets)


def _between_centres(matrix: Array) -> Array:
    """The same map in OpenCV's terms, where a pixel's centre is a whole number."""
    return np.column_stack([matrix[:, :2], matrix[:, 2] + matrix[:, :2].sum(1) / 2 - 0.5])
