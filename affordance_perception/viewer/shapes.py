"""A Result's geometry as line segments, [count, 2, 3], and triangles."""

from itertools import combinations, product

import numpy as np
from scipy.spatial import ConvexHull

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.scene import Grasp, Opening, SupportPlane
from affordance_perception.structures.transform import Transform

_CUBE = np.array(list(product((0, 1), repeat=3)))  # in the order of OrientedBox.corners
_EDGES = np.array([pair for pair in combinations(range(8), 2) if pair[0] ^ pair[1] in (1, 2, 4)])
_TRIANGLES = ConvexHull(_CUBE).simplices
_CELL_M, _MOST_CELLS, _LIFT_M = 0.1, 100, 0.001


def box_edges(corners: Array) -> Array:
    """Takes the corners of any number of boxes, [..., 8, 3]."""
    return corners.reshape(-1, 8, 3)[:, _EDGES].reshape(-1, 2, 3)


def box_mesh(corners: Array) -> tuple[Array, Array]:
    """The vertices and the triangles of boxes, [..., 8, 3]."""
    vertices = corners.reshape(-1, 3)
    return vertices, (np.arange(0, len(vertices), 8)[:, None, None] + _TRIANGLES).reshape(-1, 3)


def gripper_corners(gripper: Gripper, grasp: Grasp) -> Array:
    """[3, 8, 3]: the two open fingers and the palm, as the planner checked them."""
    boxes = gripper.boxes(grasp.width)
    corners = np.where(_CUBE, boxes[:, 1:], boxes[:, :1])
    return Transform(grasp.position, grasp.orientation).apply(corners)


def plane_grid(support: SupportPlane) -> Array:
    """Its outline, and a line every 10 cm from its centre, just above the measured points."""
    half, lines = np.array(support.size) / 2, []
    for axis in (0, 1):
        count = min(int(half[axis] / _CELL_M), _MOST_CELLS)
        for at in (-half[axis], *np.arange(-count, count + 1) * _CELL_M, half[axis]):
            ends = np.full((2, 3), support.noise + _LIFT_M)
            ends[:, axis], ends[:, 1 - axis] = at, (-half[1 - axis], half[1 - axis])
            lines.append(ends)
    return Transform(support.position, support.orientation).apply(lines)


def opening_ring(opening: Opening) -> Array:
    """Its rim, and its normal."""
    across = np.linalg.svd([opening.normal])[2][1:]
    angles = np.linspace(0, 2 * np.pi, 49)
    rim = np.stack([np.cos(angles), np.sin(angles)], -1) @ across
    lines = [*np.stack([rim[:-1], rim[1:]], 1), [(0, 0, 0), opening.normal]]
    return np.asarray(np.array(lines) * opening.radius + opening.centre)
