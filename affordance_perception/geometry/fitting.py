"""Small fits that the scene's pieces share. NumPy's general ones cost more than these sums."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from affordance_perception.structures.arrays import Array

_UNITS = np.eye(3)


def quantiles(values: Array, *shares: float) -> Array:
    """Along the first axis, without interpolation."""
    ordered, last = values.T.copy(), len(values) - 1
    ordered.sort()
    return ordered.take([round(share * last) for share in shares], -1).T


def median(values: ArrayLike) -> float:
    ordered = np.array(values)
    ordered.sort()
    return float(ordered[round((len(ordered) - 1) / 2)])


def thinned(rows: Array, most: int) -> Array:
    return rows[:: 1 + len(rows) // most]


def unit(vector: Array) -> Array:
    return vector / (float(vector @ vector) ** 0.5 or np.nan)


def cross(a: Array, b: Array) -> Array:
    (ax, ay, az), (bx, by, bz) = a.tolist(), b.tolist()
    return np.array([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx])


def axes_about(z: Array) -> Array:
    """A rotation matrix with this z axis, whose x axis is near the given frame's."""
    y = unit(cross(z, _UNITS[0 if abs(z[0]) < 0.95 else 1]))
    return np.array([cross(y, z), y, z]).T


def moments(points: Array) -> tuple[Array, Array]:
    """The mean and the covariance of [N, 3]."""
    offsets = points.T.astype(float, order="C")
    centre = offsets.sum(1) / len(points)
    offsets -= centre[:, None]
    return centre, offsets.dot(offsets.T) / len(points)


def principal_axes(points: Array) -> tuple[Array, Array, Array]:
    """The centre, the standard deviations in rising order, and their axes as columns."""
    centre, covariance = moments(points)
    _, variances, axes = cv2.eigen(covariance * 1e6)  # in mm, as its tolerance is absolute
    return centre, np.sqrt(np.abs(variances[::-1, 0])) / 1e3, axes[::-1].T


def fit_plane(points: Array) -> tuple[Array, Array]:
    """The centre, and the normal that faces the camera."""
    centre, _, axes = principal_axes(points)
    return centre, axes[:, 0] * (-1 if axes[:, 0] @ centre > 0 else 1)
