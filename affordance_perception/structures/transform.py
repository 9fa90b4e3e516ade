"""Rigid transforms, as TF has them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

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
    return _quaternion_of(Rotation.from_matrix(axes))


def as_quaternions(all_axes: Sequence[Array]) -> list[Quaternion]:
    """`as_quaternion` of each. SciPy converts many matrices in about the time of one."""
    if not len(all_axes):
        return []
    return _quaternions_of(Rotation.from_matrix(np.array(all_axes)))


def axes_of(orientation: Quaternion) -> Array:
    return np.asarray(Rotation.from_quat(orientation).as_matrix())


def _quaternions_of(rotations: Rotation) -> list[Quaternion]:
    return [(x, y, z, w) for x, y, z, w in rotations.as_quat(canonical=True).tolist()]


def _quaternion_of(rotation: Rotation) -> Quaternion:
    x, y, z, w = rotation.as_quat(canonical=True).tolist()
    return x, y, z, w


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
        return np.asarray(self._rotation.as_matrix())

    @cached_property
    def _rotation(self) -> Rotation:
        return Rotation.from_quat(self.rotation)

    def apply(self, points: ArrayLike) -> Array:
        """Takes and gives [..., 3]."""
        return np.asarray(np.asarray(points) @ self.axes.T + self.translation)

    def rotated(self, orientations: Sequence[Quaternion]) -> list[Quaternion]:
        """Orientations in the source frame, as they are in the target frame."""
        if not orientations:
            return []
        return _quaternions_of(self._rotation * Rotation.from_quat(orientations))

    def inverse(self) -> "Transform":
        x, y, z, w = self.rotation
        return Transform(as_vector(-self.axes.T @ self.translation), (-x, -y, -z, w))

    def __matmul__(self, first: "Transform") -> "Transform":
        """As with matrices: `base_from_wrist @ wrist_from_camera` is `base_from_camera`."""
        rotation = _quaternion_of(self._rotation * first._rotation)
        return Transform(as_vector(self.apply(first.translation)), rotation)

    def is_near(self, other: "Transform", distance_m: float, angle_rad: float) -> bool:
        change = self.inverse() @ other
        angle = 2 * math.acos(min(1.0, abs(change.rotation[3])))
        return math.hypot(*change.translation) <= distance_m and angle <= angle_rad

    def towards(self, other: "Transform", share: float) -> "Transform":
        """Interpolates: linearly in position, and by the shortest rotation."""
        step = Rotation.from_rotvec((self._rotation.inv() * other._rotation).as_rotvec() * share)
        shift = np.array([1 - share, share]) @ [self.translation, other.translation]
        return Transform(as_vector(shift), _quaternion_of(self._rotation * step))


BODY_FROM_OPTICAL = Transform(rotation=(-0.5, 0.5, -0.5, 0.5))
"""REP 103: takes a camera's z-forward optical frame into its x-forward body frame."""
