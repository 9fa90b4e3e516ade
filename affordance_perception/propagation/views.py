"""Downscaled copies of a frame, for fast comparison with other frames."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array, Rgb

_MOST_PIXELS = 150_000
_NOISE_LEVELS, _EDGE_SHARE = 6, 0.1
_NEIGHBOURS = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, eq=False)
class View:
    """Points are complex numbers, x + iy, so that a similarity is a product and a sum."""

    small: Rgb
    """320x240 for a 640x480 image."""
    coarse: Rgb
    """Half of that again."""
    step: int
    """The image's pixels across one of `fine`."""
    origin: complex
    """Where the first of `fine` lies in the image."""

    @classmethod
    def of(cls, rgb: Rgb, left: int = 0, top: int = 0) -> "View":
        """Takes an image, or the part of one that starts at `left` and `top`."""
        step = 1
        while rgb.shape[0] * rgb.shape[1] > _MOST_PIXELS and min(rgb.shape[:2]) > 1:
            rows, columns = rgb.shape[0] // 2, rgb.shape[1] // 2
            even = rgb[: 2 * rows, : 2 * columns]  # OpenCV is quick only at exact halves
            rgb, step = cv2.resize(even, (columns, rows), interpolation=cv2.INTER_AREA), 2 * step
        origin = complex(left, top) + (step - 1) / 2 * (1 + 1j)
        return cls(rgb if step > 1 else rgb.copy(), cv2.pyrDown(rgb), step, origin)

    @cached_property
    def fine(self) -> Rgb:
        """`small` with less noise. Only optical flow needs it."""
        return cv2.GaussianBlur(self.small, (3, 3), 0)

    def lines_up_with(self, other: "View") -> bool:
        ours, theirs = ((each.small.shape, each.step, each.origin) for each in (self, other))
        return ours == theirs

    def looks_like(self, earlier: "View") -> bool:
        """Whether no spot, however small, differs by more than a camera's noise."""
        return self.lines_up_with(earlier) and bool(
            (cv2.absdiff(self.coarse, earlier.coarse) <= earlier._noise).all()
        )

    @cached_property
    def _noise(self) -> Array:
        """The tolerance at each pixel. It is larger at edges, which jitter slightly."""
        contrast = cv2.morphologyEx(self.coarse, cv2.MORPH_GRADIENT, _NEIGHBOURS)
        return cv2.convertScaleAbs(contrast, alpha=_EDGE_SHARE, beta=_NOISE_LEVELS)


def sample(image: Array, points: Array) -> Array:
    """float32 [rows, columns, channels], interpolated at complex points, [rows, columns]."""
    pairs = np.ascontiguousarray(points, np.complex64).view(np.float32).reshape(*points.shape, 2)
    found = cv2.remap(image, pairs, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)  # type: ignore[call-overload]
    return np.asarray(found, np.float32)
