"""Triangle meshes from a few numbers: revolved, lofted and bent. Metres, z up."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from affordance_perception.structures.arrays import Array

_AROUND = 28


@dataclass(frozen=True)
class Surface:
    vertices: Array
    faces: Array
    uv: Array | None = None
    smooth: bool = True

    def moved(
        self, offset: ArrayLike = 0.0, turn_deg: ArrayLike = (0, 0, 0), scale: ArrayLike = 1.0
    ) -> "Surface":
        """Scaled, then turned about x, y and z, then shifted."""
        rotation = Rotation.from_euler("xyz", turn_deg, degrees=True)
        return replace(self, vertices=rotation.apply(self.vertices * scale) + offset)


def revolved(radii: ArrayLike, heights: ArrayLike) -> Surface:
    """A profile swept about the z axis."""
    angle = np.linspace(0, 2 * np.pi, _AROUND)
    r, z = (column[:, None] for column in _subdivided(radii, heights))
    return _sheet(r * np.cos(angle), r * np.sin(angle), z)


def lofted(
    x: ArrayLike,
    half_width: ArrayLike,
    half_height: ArrayLike,
    y: ArrayLike = 0.0,
    z: ArrayLike = 0.0,
    roundness: float = 1.0,
) -> Surface:
    """A closed bar along x. Its section is an ellipse at roundness 1 and nears a box towards 0."""
    xs, width, height, ys, zs = (
        np.pad(column, 1, mode="edge")[:, None]
        for column in _subdivided(x, half_width, half_height, y, z)
    )
    width[[0, -1]] = height[[0, -1]] = 1e-5
    angle = np.linspace(0, 2 * np.pi, _AROUND)
    across, up = (np.sign(c) * np.abs(c) ** roundness for c in (np.cos(angle), np.sin(angle)))
    return _sheet(xs, ys + width * across, zs + height * up)


def ring(radius_x: float, radius_y: float, thickness: float, arc_deg: float = 360) -> Surface:
    """A tube along an ellipse in the xy plane, centred on the +x direction."""
    along = np.radians(np.linspace(-arc_deg / 2, arc_deg / 2, _AROUND))[:, None]
    around = np.linspace(0, 2 * np.pi, 10)
    out = thickness * np.cos(around)
    x, y = (radius_x + out) * np.cos(along), (radius_y + out) * np.sin(along)
    return _sheet(x, y, thickness * np.sin(around))


def panel(width: float, height: float) -> Surface:
    """A rectangle in the xz plane, standing on the origin."""
    return _sheet(np.array([[-width / 2, width / 2]]), np.zeros(1), np.array([[height], [0.0]]))


def block(length: float, width: float, height: float) -> Surface:
    """A box standing on the origin. Each side shows the whole texture."""
    sides = [panel(length, height).moved((0, sign * width / 2, 0)) for sign in (-1, 1)]
    sides += [panel(width, height).moved((sign * length / 2, 0, 0), (0, 0, 90)) for sign in (-1, 1)]
    sides += [panel(length, width).moved((0, width / 2, z), (90, 0, 0)) for z in (0, height)]
    return Surface(
        np.concatenate([side.vertices for side in sides]),
        np.concatenate([side.faces + 4 * number for number, side in enumerate(sides)]),
        np.concatenate([np.asarray(side.uv) for side in sides]),
        smooth=False,
    )


def lump(radii: ArrayLike, waves: Array) -> Surface:
    """An ellipsoid with dents. A row of `waves` is a direction times a frequency, and a depth."""
    angle = np.linspace(0.01, np.pi - 0.01, 8)
    ball = revolved(np.sin(angle), np.cos(angle))
    swell = 1 + np.sin(ball.vertices @ waves[:, :3].T + 1) @ waves[:, 3]
    return replace(ball, vertices=ball.vertices * swell[:, None] * radii)


def terrain(length: float, width: float, heights: Array) -> Surface:
    """A rectangle about the origin, raised to a grid of heights."""
    rows, columns = (np.linspace(-0.5, 0.5, count) for count in heights.shape)
    return _sheet(length * rows[:, None], width * columns, heights)


def rod(start: Array, end: Array, radius: float, roundness: float = 1.0) -> Surface:
    """A bar between two points."""
    x, y, z = end - start
    turn_deg = np.degrees([0, -np.arctan2(z, np.hypot(x, y)), np.arctan2(y, x)])
    bar = lofted([0, float(np.linalg.norm(end - start))], radius, radius, roundness=roundness)
    return bar.moved(start, turn_deg)


def _subdivided(*columns: ArrayLike) -> list[Array]:
    """Extra rows beside each given one keep smooth shading from rounding off long faces."""
    arrays = np.broadcast_arrays(*(np.asarray(column, float) for column in columns))
    count = len(arrays[0])
    at = np.append((np.arange(count - 1)[:, None] + [0, 0.1, 0.9]).ravel(), count - 1)
    return [np.interp(at, np.arange(count), array) for array in arrays]


def _sheet(x: Array, y: Array, z: Array) -> Surface:
    points = np.stack(np.broadcast_arrays(x, y, z), axis=-1)
    rows, columns = points.shape[:2]
    corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    faces = np.concatenate([corner + [0, 1, columns + 1], corner + [0, columns + 1, columns]])
    run = np.append(0, np.cumsum(np.linalg.norm(np.diff(points[:, 0], axis=0), axis=1)))
    uv = np.stack(np.meshgrid(np.linspace(0, 1, columns), run / run[-1]), axis=-1)
    return Surface(points.reshape(-1, 3), faces, uv.reshape(-1, 2))
