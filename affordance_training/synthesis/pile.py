"""Objects dropped on a table and on each other. A height map stands in for physics."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from affordance_perception.structures.arrays import Array
from affordance_training.synthesis.objects import Object3d

_CELL_M, _CELLS, _POINTS, _TILTS = 0.008, 256, 3000, 24


class Pile:
    def __init__(self, rng: Generator) -> None:
        self.objects: list[Object3d] = []
        self._heights, self._rng = np.zeros((_CELLS, _CELLS)), rng

    def put_beside(self, obj: Object3d, places: Iterable[Array]) -> Array | None:
        """Stands an object at the first of the places where the table is free, and returns it."""
        points = self._points_on(obj)
        for xy in places:
            if not self._heights[_cells(points[:, :2] + xy)].any():
                self._add(obj, points, xy, np.zeros(3))
                return xy
        return None

    def drop(self, obj: Object3d, xy: Array, tilt_deg: float = 0) -> None:
        """Of several tilts, it takes the one that lets it sink lowest, as a leaning tool does."""
        points = self._points_on(obj)
        turns = self._rng.uniform(-1, 1, (_TILTS, 3)) * self._rng.random((_TILTS, 1)) * tilt_deg
        turns[0] = turns[:, 2] = 0
        few = points[::6] - points.mean(0)
        centre = xy + points.mean(0)[:2]
        matrices = Rotation.from_euler("xyz", turns, degrees=True).as_matrix()
        lifts = [self._lift(few @ matrix.T, centre) for matrix in matrices]
        self._add(obj, points, xy, turns[np.argmin(lifts)])

    def _add(self, obj: Object3d, points: Array, xy: Array, turn_deg: ArrayLike) -> None:
        points = Rotation.from_euler("xyz", turn_deg, degrees=True).apply(points)
        offset = np.append(xy, self._lift(points, xy))
        points += offset
        np.maximum.at(self._heights, _cells(points), points[:, 2] + 1e-4)
        self.objects.append(obj.moved(offset, turn_deg))

    def _lift(self, points: Array, xy: Array) -> float:
        return float((self._heights[_cells(points[:, :2] + xy)] - points[:, 2]).max())

    def _points_on(self, obj: Object3d) -> Array:
        corners = np.concatenate([p.surface.vertices[p.surface.faces] for p in obj.pieces])
        sides = corners[:, 1:] - corners[:, :1]
        areas = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1)
        faces = self._rng.choice(len(areas), _POINTS, p=areas / areas.sum())
        blends = self._rng.dirichlet(np.ones(3), _POINTS)
        return np.asarray(np.einsum("pc,pcx->px", blends, corners[faces]))


def _cells(points: Array) -> tuple[Array, Array]:
    cells = (points[:, :2] / _CELL_M + _CELLS / 2).astype(int).clip(0, _CELLS - 1)
    return cells[:, 0], cells[:, 1]
