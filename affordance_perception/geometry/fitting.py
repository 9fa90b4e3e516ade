"""Small fits that the scene's pieces share. NumPy's general ones cost more than these sums."""

import numpy as np
from numpy.typing import ArrayLike

from affordance_perception.structures.arrays import Array


def quantiles(values: Array, *shares: float) -> Array:
    """Along the first axis, without interpolation."""
    return np.sort(values, axis=0)[[round(share * (len(values) - 1)) for share in shares]]


def median(values: ArrayLike) -> float:
    return float(quantiles(np.asarray(values), 0.5)[0])


def thinned(rows: Array, most: int) -> Array:
    return rows[:: 1 + len(rows) // most]


def unit(vector: Array) -> Array:
    return vector / (float(vector @ vector) ** 0.5 or np.nan)


def cross(a: Array, b: Array) -> Array:
    (ax, ay, az), (bx, by, bz) = a.tolist(), b.tolist()
    return np.array([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx])


def axes_about(z: Array) -> Array:
    """A rotation matrix with this z axis, whose x axis is near the given frame's."""
    y = unit(cross(z, np.eye(3)[0 if abs(z[0]) < 0.95 else 1]))
    return np.column_stack([cross(y, z), y, z])


def principal_axes(points: Array) -> tuple[Array, Array, Array]:
    """The centre, the standard deviations in rising order, and their axes as columns."""
    centre = np.full(len(points), 1 / len(points)) @ points
    offsets = points - centre
    variances, axes = np.linalg.eigh(offsets.T @ offsets / len(points))
    return centre, np.sqrt(np.abs(variances)), axes


def fit_plane(points: Array) -> tuple[Array, Array]:
    """The centre, and the normal that faces the camera."""
    centre, _, axes = principal_axes(points)
    return centre, axes[:, 0] * (-1 if axes[:, 0] @ centre > 0 else 1)
