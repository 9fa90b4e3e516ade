"""What depth adds to a Result. In metres, in the Result's frame."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.transform import Quaternion, Transform, Vector


@dataclass(frozen=True)
class OrientedBox:
    position: Vector
    """Its centre."""
    orientation: Quaternion
    """z is the support's normal, or else faces the camera. x is the longer of the other sides."""
    size: Vector

    @property
    def corners(self) -> Array:
        """[8, 3]. Two corners share an edge where their indices differ in one bit."""
        offsets = np.array(list(product((-0.5, 0.5), repeat=3))) * self.size
        return Transform(self.position, self.orientation).apply(offsets)


@dataclass(frozen=True)
class SupportPlane:
    """The table, shelf or floor that the objects rest on."""

    position: Vector
    """The centre of its visible part."""
    orientation: Quaternion
    """z is the normal, and points up."""
    size: tuple[float, float]
    """Of its visible part, along x and y."""
    noise: float
    """The standard deviation of the measured points about it."""

    @cached_property
    def normal(self) -> Vector:
        x, y, z = Transform(self.position, self.orientation).axes[:, 2].tolist()
        return x, y, z


@dataclass(frozen=True)
class Opening:
    """The circle of a vessel's rim."""

    centre: Vector
    normal: Vector
    """Out of the vessel."""
    radius: float


@dataclass(frozen=True)
class Grasp:
    """For a parallel-jaw gripper."""

    affordance: str
    """Of the part that the fingers close on."""
    score: float
    """From 0 to 1. It ranks an object's grasps, and is no probability."""
    position: Vector
    """Midway between the finger pads."""
    orientation: Quaternion
    """z is the approach, from the palm to the fingertips. The fingers close along y."""
    width: float
    """The opening to approach with."""
