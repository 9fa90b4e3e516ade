"""Rigid transforms, as TF has them."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import ArrayLike

from affordance_perception.errors import AffordanceError
from affordance_perception.structures.arrays import Array

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
"""x, y, z, w."""


class NoTransform(AffordanceError):
    """The reason that two frames cannot be related."""


def as_vector(values: ArrayLike) -> Vector:
    x, y, z = np.asarray(values, float).tolist()
    return x, y, z


def as_quaternion(axes: Array) -> Quaternion:
    """Takes a rotation matrix, whose columns are a frame's axes."""
    (a, b, c), (d, e, f), (g, h, i) = np.asarray(axes).tolist()
    # Each row is a multiple of the quaternion. That with the largest diagonal is the most exact.
    rows = (
        (1 + a - e - i, b + d, c + g, h - f),
        (b + d, 1 - a + e - i, f + h, c - g),
        (c + g, f + h, 1 - a - e + i, d - b),
        (h - f, c - g, d - b, 1 + a + e + i),
    )
    return _normalised(*max((row[n], row) for n, row in enumerate(rows))[1])


def _normalised(x: float, y: float, z: float, w: float) -> Quaternion:
    length = math.copysign(math.hypot(x, y, z, w), w)
    return x / length, y / length, z / length, w / length


def axes_of(orientation: Quaternion) -> Array:
    x, y, z, w = orientation
    s = 2 / (x * x + y * y + z * z + w * w)
    return np.array(
        [
            (1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)),
            (s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)),
            (s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)),
        ]
    )


@dataclass(frozen=True)
class Transform:
    """Takes points of a source (child) frame into a target (parent) frame. In metres."""

    translation: Vector = (0.0, 0.0, 0.0)
    rotation: Quaternion = (0.0, 0.0, 0.0, 1.0)

    def __post_init__(self) -> None:
        if not (math.isfinite(sum(self.translation)) and abs(math.hypot(*self.rotation) - 1) < 0.1):
            raise NoTransform("a transform is not finite, or its rotation is no unit quaternion")

    @classmethod
    def from_matrix(cls, matrix: Array) -> "Transform":
        """Takes a 4x4 or 3x4 matrix."""
        return cls(as_vector(matrix[:3, 3]), as_quaternion(matrix[:3, :3]))

    @cached_property
    def axes(self) -> Array:
        """The rotation matrix."""
        return axes_of(self.rotation)

    def apply(self, points: ArrayLike) -> Array:
        """Takes and gives [..., 3]."""
        return np.asarray(np.asarray(points) @ self.axes.T + self.translation)

    def inverse(self) -> "Transform":
        x, y, z, w = self.rotation
        return Transform(as_vector(-self.axes.T @ self.translation), (-x, -y, -z, w))

    def __matmul__(self, first: "Transform") -> "Transform":
        """As with matrices: `base_from_wrist @ wrist_from_camera` is `base_from_camera`."""
        (x, y, z, w), (i, j, k, r) = self.rotation, first.rotation
        rotation = _normalised(
            w * i + x * r + y * k - z * j,
            w * j - x * k + y * r + z * i,
            w * k + x * j - y * i + z * r,
            w * r - x * i - y * j - z * k,
        )
        return Transform(as_vector(self.apply(first.translation)), rotation)

    def is_near(self, other: "Transform", distance_m: float, angle_rad: float) -> bool:
        change = self.inverse() @ other
        angle = 2 * math.acos(min(1.0, abs(change.rotation[3])))
        return math.hypot(*change.translation) <= distance_m and angle <= angle_rad

    def towards(self, other: "Transform", share: float) -> "Transform":
        """Interpolates: linearly in position, and by the shortest rotation."""
        turn = cv2.Rodrigues(cv2.Rodrigues(self.axes.T @ other.axes)[0] * share)[0]
        shift = np.array([1 - share, share]) @ [self.translation, other.translation]
        return Transform(as_vector(shift), as_quaternion(self.axes @ turn))


BODY_FROM_OPTICAL = Transform(rotation=(-0.5, 0.5, -0.5, 0.5))
"""REP 103: takes a camera's z-forward optical frame into its x-forward body frame."""
