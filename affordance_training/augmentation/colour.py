"""Colour augmentation: other paint, other light and a worse camera.

These are OpenCV's: on a CPU torchvision's hue, gamma and blur take many times as long, and its
JPEG codec is deprecated.
"""

import cv2
import numpy as np
from numpy.random import Generator

from affordance_perception.structures.arrays import Rgb
from affordance_training.augmentation.settings import Augmentation


def colour_jitter(rgb: Rgb, settings: Augmentation, rng: Generator) -> Rgb:
    if rng.random() < settings.hue:  # nearly every drill in a shop's images is yellow
        hsv: Rgb = cv2.cvtColor(rgb, cv2.COLOR_RGB2HSV_FULL)
        hsv[..., 0] += np.uint8(rng.integers(256))
        hsv[..., 1] = hsv[..., 1] * rng.uniform(0.3, 1)
        rgb = cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB_FULL)
    if rng.random() < settings.lighting:
        brightness = rng.uniform(0.4, 0.65) if rng.random() < 0.08 else rng.uniform(0.65, 1.2)
        gain = brightness * rng.uniform(0.94, 1.06, 3)
        curve = np.linspace(0, 1, 256)[:, None] ** rng.uniform(0.75, 1.35) * gain
        rgb = cv2.LUT(rgb, (255 * curve.clip(0, 1)).astype(np.uint8)[None])
    return rgb


def degraded(rgb: Rgb, settings: Augmentation, rng: Generator) -> Rgb:
    if rng.random() < settings.blur:
        rgb = cv2.GaussianBlur(rgb, (5, 5), rng.uniform(0.4, 1.1))
    elif rng.random() < settings.motion_blur:
        row = int(rng.integers(5))
        streak = cv2.line(np.zeros((5, 5), np.float32), (0, row), (4, 4 - row), 1)
        rgb = cv2.filter2D(rgb, -1, np.rot90(streak, int(rng.integers(2))) / streak.sum())
    if rng.random() < settings.noise:
        noise = rng.standard_normal(rgb.shape, np.float32) * rng.uniform(1, 5)
        rgb = (rgb + noise).clip(0, 255).astype(np.uint8)
    if rng.random() < settings.jpeg:
        quality = cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(50, 95))
        rgb = np.asarray(cv2.imdecode(cv2.imencode(".jpg", rgb, quality)[1], cv2.IMREAD_COLOR))
    return rgb
