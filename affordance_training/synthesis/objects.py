"""An object to render: pieces, each with one material and at most one affordance."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from affordance_perception.structures.arrays import Array
from affordance_training.synthesis.materials import Material
from affordance_training.synthesis.surfaces import Surface


@dataclass(frozen=True)
class Piece:
    surface: Surface
    material: Material
    affordance: str | None = None


@dataclass(frozen=True)
class Object3d:
    class_name: str
    pieces: list[Piece]
    parts_known: bool = True

    @property
    def vertices(self) -> Array:
        return np.concatenate([piece.surface.vertices for piece in self.pieces])

    @property
    def size(self) -> Array:
        return np.ptp(self.vertices, axis=0)

    def moved(
        self, offset: ArrayLike = 0.0, turn_deg: ArrayLike = (0, 0, 0), scale: ArrayLike = 1.0
    ) -> "Object3d":
        pieces = [replace(p, surface=p.surface.moved(offset, turn_deg, scale)) for p in self.pieces]
        return replace(self, pieces=pieces)

    def resting(self) -> "Object3d":
        """Centred on the origin, with its lowest point on the table."""
        low, high = self.vertices.min(0), self.vertices.max(0)
        return self.moved(-np.append((low + high)[:2] / 2, low[2]))
