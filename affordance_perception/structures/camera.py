"""Pixels and depth as points in the optical frame: x right, y down, z forward, in metres."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import cv2
import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.structures.arrays import Array

_FISHEYE, _BROWN = (
    ("equidistant", "fisheye"),
    ("", "plumb_bob", "rational_polynomial", "Brown Conrady"),
)
_UNTIL_CONVERGED = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 50, 1e-3)


class NoDepth(AffordanceError):
    """The reason that a frame has 2D results only."""


@dataclass(frozen=True)
class Intrinsics:
    """As in ROS, a pixel's centre is a whole number."""

    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float
    distortion: tuple[float, ...] = ()
    model: str = "plumb_bob"

    def __post_init__(self) -> None:
        numbers = self.fx + self.fy + self.cx + self.cy + sum(self.distortion)
        if min(self.width, self.height, self.fx, self.fy) <= 0 or not math.isfinite(numbers):
            raise NoDepth("the intrinsics have a zero size or focal length, or are not finite")
        lengths = (4,) if self.model in _FISHEYE else (4, 5, 8, 12, 14) * (self.model in _BROWN)
        if any(self.distortion) and not any(np.any(self.distortion[n:]) == 0 for n in lengths):
            raise NoDepth(
                f"the distortion model {self.model!r} is not supported; rectify the image"
            )

    @property
    def matrix(self) -> Array:
        return np.array([[self.fx, 0, self.cx], [0, self.fy, self.cy], [0, 0, 1]], float)

    def at_size(self, width: int, height: int) -> "Intrinsics":
        """The same view at another resolution."""
        across, down = width / self.width, height / self.height
        if not math.isclose(across, down, rel_tol=0.01):
            raise NoDepth(
                f"a {width}x{height} image is not a scaled copy of the {self.width}x{self.height} "
                "view that the intrinsics describe"
            )
        centre = {"cx": (self.cx + 0.5) * across - 0.5, "cy": (self.cy + 0.5) * down - 0.5}
        focal = {"fx": self.fx * across, "fy": self.fy * down}
        return replace(self, width=width, height=height, **centre, **focal)  # type: ignore[arg-type]

    def agrees_with(self, other: "Intrinsics") -> bool:
        """Whether both describe one view, to within a pixel at 640x480."""
        if not math.isclose(self.width / self.height, other.width / other.height, rel_tol=0.01):
            return False
        difference = self.at_size(other.width, other.height).matrix - other.matrix
        return bool(np.abs(difference).max() <= other.width / 640)

    def rays(self, columns: Array, rows: Array) -> Array:
        """[..., 3]: the point at a depth of 1 m behind each pixel."""
        pixels = np.stack(np.broadcast_arrays(columns, rows), -1).astype(np.float64)
        flat, padded = pixels.reshape(-1, 1, 2), np.append(self.distortion, np.zeros(14))
        if self.model in _FISHEYE and self.distortion:
            plane = cv2.fisheye.undistortPoints(flat, self.matrix, padded[:4])
        elif any(self.distortion):
            # OpenCV 5 merged the two functions. The default five rounds fall short on wide lenses.
            undistort: Any = getattr(cv2, "undistortPointsIter", cv2.undistortPoints)
            plane = undistort(
                flat, self.matrix, padded[:14], R=None, P=None, criteria=_UNTIL_CONVERGED
            )
        else:
            plane = (flat - (self.cx, self.cy)) / (self.fx, self.fy)
        return np.concatenate([plane.reshape(pixels.shape), np.ones((*pixels.shape[:-1], 1))], -1)

    def ray(self, column: float, row: float) -> Array:
        """One of `rays`, in a tenth of the time where there is no distortion."""
        if any(self.distortion) or self.model in _FISHEYE:
            return self.rays(np.array(column), np.array(row))
        return np.array([(column - self.cx) / self.fx, (row - self.cy) / self.fy, 1])

    def project(self, points: Array) -> tuple[Array, Array]:
        """Columns and rows of points, [..., 3]. NaN where the lens can form no image of them."""
        z = np.where(points[..., 2] > 0, points[..., 2], np.nan)
        x, y = points[..., 0] / z, points[..., 1] / z
        if any(self.distortion) or (self.model in _FISHEYE and self.distortion):
            x, y = self._distorted(x, y)
        return x * self.fx + self.cx, y * self.fy + self.cy

    def pixels_at(self, points: Array) -> tuple[Array, Array]:
        """Each point's index into the flattened image, or 0, and whether it is in view."""
        columns, rows = map(np.rint, self.project(points))
        in_view = (columns >= 0) & (columns < self.width) & (rows >= 0) & (rows < self.height)
        return np.where(in_view, rows * self.width + columns, 0).astype(np.intp), in_view

    def _distorted(self, x: Array, y: Array) -> tuple[Array, Array]:
        """cv2.projectPoints also computes a Jacobian, which is too slow for a whole image."""
        k = np.append(self.distortion, np.zeros(14))[:14].tolist()
        r2 = x * x + y * y
        # Beyond the image's corners the polynomial may fold back into it.
        r2 = np.where(r2 <= 1.1 * _corner_radius(self) ** 2, r2, np.nan)
        if self.model in _FISHEYE:
            r = np.sqrt(r2) + 1e-9
            angle = np.arctan(r)
            scale = angle * np.polyval([*k[3::-1], 1], angle**2) / r
            return x * scale, y * scale
        scale = np.polyval([k[4], k[1], k[0], 1], r2) / np.polyval([*k[7:4:-1], 1], r2)
        scale = scale + 2 * (k[2] * y + k[3] * x)
        x, y = (
            x * scale + r2 * (k[3] + k[8] + k[9] * r2),
            y * scale + r2 * (k[2] + k[10] + k[11] * r2),
        )
        if not any(k[12:]):
            return x, y
        rays, zero = np.stack([x, y, np.ones_like(x)], -1), np.zeros(3)
        tilt = np.array([0.0] * 12 + k[12:])
        tilted = cv2.projectPoints(rays.reshape(-1, 3), zero, zero, np.eye(3), tilt)[0]
        return tilted[:, 0, 0].reshape(x.shape), tilted[:, 0, 1].reshape(x.shape)


@dataclass(frozen=True, eq=False)
class DepthImage:
    depth_m: Array
    """float32 along the optical axis, NaN for holes. It keeps its own resolution."""
    intrinsics: Intrinsics
    """At that resolution."""
    was_radial: bool = False
    """It was converted from distances along the rays."""

    @classmethod
    def aligned(cls, depth_m: Array, colour: Intrinsics, is_radial: bool = False) -> "DepthImage":
        """Depth that shows the colour camera's view, at any resolution.

        Radial depth is the distance along each pixel's ray, and is converted.
        """
        view = colour.at_size(depth_m.shape[1], depth_m.shape[0])
        return cls(depth_m / _ray_lengths(view) if is_radial else depth_m, view, is_radial)

    @cached_property
    def points(self) -> Array:
        """float32 [height, width, 3]."""
        return cv2.merge(list(self.ray_planes * self.depth_m))

    @property
    def rays(self) -> Array:
        """float32 [height, width, 3]: the point at a depth of 1 m behind each pixel."""
        return _all_rays(self.intrinsics)

    @property
    def ray_planes(self) -> Array:
        """`rays` as [3, height, width], in which NumPy is several times as quick."""
        return _ray_planes(self.intrinsics)

    def sample(self, image: Array) -> Array:
        """A colour or label image of the same view, at the depth's resolution."""
        if image.shape[:2] == self.depth_m.shape:
            return image
        size = self.depth_m.shape[::-1]
        return cv2.resize(image, size, interpolation=cv2.INTER_NEAREST_EXACT)


@lru_cache(maxsize=4)
def _corner_radius(intrinsics: Intrinsics) -> float:
    corners = intrinsics.rays(np.array([0, intrinsics.width]), np.array([[0], [intrinsics.height]]))
    return float(np.hypot(corners[..., 0], corners[..., 1]).max())


@lru_cache(maxsize=6)
def _all_rays(intrinsics: Intrinsics) -> Array:
    rays = intrinsics.rays(np.arange(intrinsics.width), np.arange(intrinsics.height)[:, None])
    return rays.astype(np.float32)


@lru_cache(maxsize=2)
def _ray_lengths(intrinsics: Intrinsics) -> Array:
    return np.asarray(np.linalg.norm(_all_rays(intrinsics), axis=2))


@lru_cache(maxsize=6)
def _ray_planes(intrinsics: Intrinsics) -> Array:
    return np.moveaxis(_all_rays(intrinsics), 2, 0).copy()
