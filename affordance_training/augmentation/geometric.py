"""Geometric augmentation: a labelled image, turned, scaled and cropped to the input size."""

from collections.abc import Collection

import cv2
import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import ArrayLike
from torchvision.ops import box_area, box_iou, clip_boxes_to_image

from affordance_perception.model.preprocessing import input_size
from affordance_perception.model.spec import ModelSpec
from affordance_perception.model.vocabulary import BACKGROUND, OBJECT
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.boxes import Box, long_side
from affordance_training.augmentation.settings import Augmentation
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.data.views import LabelSet, Target, View

_LEAST_VISIBLE, _LEAST_SIDE = 0.4, 10
_WRIST_TILT, _MOST_BOX_TILT, _QUARTER = np.radians([23, 4, 90])
_FREE_TURN_SHARE, _FREE_ROLL_SHARE = 0.7, 0.5


def random_angle(
    image: ImageRecord,
    classes: Collection[str],
    lying: Collection[str],
    roll: float,
    settings: Augmentation,
    rng: Generator,
) -> float:
    """An image's turn in radians. `roll` is the share that is turned by any angle.

    A turned box grows looser unless an outline redraws it, so boxes alone get only quarter turns
    and a small tilt.
    """
    wanted = _wanted(image, classes)
    named = {each.class_name for each in wanted} - {OBJECT}
    lies = bool(named) and all(name in lying for name in named)
    angle = random_rotation(rng, lies, settings.tilt_deg, settings.wrist_tilt)
    # All are drawn each time, so that another `roll` leaves the other views, and their cache.
    rolls, is_free = rng.random(2) < (roll, _FREE_ROLL_SHARE)
    quarters, free = rng.integers(1, 4), rng.uniform(-np.pi, np.pi)
    if rolls:
        angle = free if is_free else angle + quarters * _QUARTER
    if any(not (each.outline or each.parts) for each in wanted):
        square = round(angle / _QUARTER) * _QUARTER
        angle = square + np.fmod(angle - square, _MOST_BOX_TILT)
    return float(angle)


def random_rotation(rng: Generator, lies: bool, tilt_deg: float, wrist_share: float) -> float:
    """In radians. An object that lies on the table is seen at any angle."""
    tilt = max(np.radians(tilt_deg), _WRIST_TILT * (rng.random() < wrist_share))
    is_free = lies and rng.random() < _FREE_TURN_SHARE
    return rng.uniform(-np.pi, np.pi) if is_free else rng.normal(0, tilt)


def random_view(
    image: ImageRecord,
    spec: ModelSpec,
    angle: float,
    zoom: tuple[float, float],
    settings: Augmentation,
    rng: Generator,
    input_scale: float = 1.0,
) -> View:
    """`input_scale` enlarges the canvas with the image, where `zoom` crops or shrinks it."""
    wanted = _wanted(image, spec.vocabulary.parts)
    size = np.array([image.width, image.height])
    fitted = np.array(input_size(image.width, image.height, spec)) * input_scale
    scale = (fitted / size).mean() * log_uniform(rng, *zoom)
    linear = random_linear_map(rng, scale, angle, settings.stretch)

    # The canvas has the turned image's shape and area, so that little of it is padding. It grows
    # to hold one object, unless that passes the input size.
    corners = box_corners((0, 0, image.width, image.height)) @ linear.T
    extent = np.ptp(corners, axis=0)
    extent *= scale * np.sqrt(size.prod() / extent.prod())
    limits, stride = spec.preprocessing, spec.architecture.backbone.stride
    largest = np.sort([limits.short_side, limits.long_side])[:: -1 if extent[0] >= extent[1] else 1]
    filled, centre = extent, corners.mean(0)
    if wanted:
        focus = box_corners(wanted[rng.integers(len(wanted))].box) @ linear.T
        extent = np.maximum(extent, np.ptp(focus, axis=0) * 0.9)
    canvas = np.minimum(extent, largest * input_scale)
    canvas = (canvas / stride).round().clip(2).astype(int) * stride
    slack = (filled - canvas).clip(0) / 2
    shift = rng.uniform(-slack, slack)
    if wanted:
        room, away = (canvas - np.ptp(focus, axis=0)).clip(0) / 2, focus.mean(0) - centre
        shift = (away + rng.uniform(-room, room)).clip(-slack, slack).clip(away - room, away + room)

    matrix = np.column_stack([linear, canvas / 2 - centre - shift])
    width, height = canvas.tolist()
    targets = (warp_instance(each, matrix, width, height) for each in image.instances)
    rgb = warp_image(image.read(), matrix, width, height)
    return View(rgb, tuple(filter(None, targets)), image.complete_for)


def _wanted(image: ImageRecord, classes: Collection[str]) -> list[Instance]:
    return [each for each in image.instances if each.class_name in classes and not each.ignore]


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(low * (high / low) ** rng.random())


def random_linear_map(rng: Generator, scale: float, angle: float, most_stretch: float) -> Array:
    """[2, 2]. Half of them mirror."""
    stretch, mirror = log_uniform(rng, 1 / most_stretch, most_stretch), rng.choice([-1, 1])
    return np.asarray(rotation(angle) * [mirror * scale * stretch, scale / stretch])


def rotation(angle: float) -> Array:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def box_corners(box: Box) -> Array:
    x0, y0, x1, y1 = box
    return np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1]], float)


def intersections(boxes: ArrayLike, others: ArrayLike) -> Array:
    """The area that each box shares with each of the others."""
    first, second = (
        torch.tensor(np.reshape(each, (-1, 4)), dtype=torch.float64) for each in (boxes, others)
    )
    iou = box_iou(first, second).nan_to_num()
    return (iou / (1 + iou) * (box_area(first)[:, None] + box_area(second))).numpy()


def warp_image(rgb: Rgb, matrix: Array, width: int, height: int) -> Rgb:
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
        whole = torch.from_numpy(np.concatenate([corners.min(0), corners.max(0)]))[None]
        clipped = clip_boxes_to_image(whole, (height, width))
        x0, y0, x1, y1 = clipped[0].tolist()
        visible = float(box_area(clipped) / box_area(whole).clamp(min=1e-6))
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
    ignore = instance.ignore or is_too_faint((x0, y0, x1, y1), visible)
    return Target(instance.class_name, (x0, y0, x1, y1), ignore, regions, label_sets)


def is_too_faint(box: Box, visible_share: float) -> bool:
    return bool(visible_share < _LEAST_VISIBLE or long_side(box) < _LEAST_SIDE)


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
