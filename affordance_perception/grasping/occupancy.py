"""An exact, batched test of oriented boxes against the space that a depth image leaves unknown.

Each pixel blocks its ray from some depth onwards. A box meets that blocked space exactly when the
pixel's point lies in the convex hull of the box and the camera. In the coordinates
(x / z, y / z, 1 / z) that hull is bounded by at most ten planes, so whole tiles of pixels can be
ruled out with one matrix product. Only the tiles that remain are subdivided, down to single
pixels. No pixel is skipped, so an obstacle that is one pixel wide is found.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import Intrinsics

UNKNOWN = 1e3
"""The inverse depth of a ray that is blocked along its whole length: 1 mm from the lens."""
SOLID, SURFACE, OPEN = range(3)
_BRANCH, _MOST_PLANES = 4, 10
_TILES = 64, 16, 4, 1
"""The side of a tile in pixels, at each level."""
_EDGES = np.array([(a, b) for a, b in combinations(range(6), 2) if b - a != 3]).T
"""The two faces that meet at each edge of a box. Faces 0 to 2 are opposite faces 3 to 5."""
_CORNERS = np.array(list(product((-1, 1), repeat=3)))


@dataclass(frozen=True, eq=False)
class Boxes:
    """K oriented boxes for each of N poses, in the optical frame."""

    centres: Array
    """[N, K, 3]."""
    axes: Array
    """[N, 3, 3], as columns. The boxes of one pose share them."""
    half_sizes: Array
    """[N, K, 3]."""

    @classmethod
    def at(cls, positions: Array, axes: Array, bounds: Array) -> "Boxes":
        """`bounds` are [N, K, 2, 3]: each box's low and high corner in its pose's frame."""
        low, high = bounds[:, :, 0], bounds[:, :, 1]
        centres = positions[:, None] + (low + high) / 2 @ axes.transpose(0, 2, 1)
        return cls(centres, axes, (high - low) / 2)

    @property
    def corners(self) -> Array:
        """[N, K, 8, 3]."""
        offsets = (self.half_sizes[:, :, None] * _CORNERS).reshape(len(self.axes), -1, 3)
        rotated = (offsets @ self.axes.transpose(0, 2, 1)).reshape(*self.centres.shape[:2], 8, 3)
        return np.asarray(rotated + self.centres[:, :, None])


class Occupancy:
    """The blocked space of one view. Space outside the image is not blocked."""

    def __init__(self, inverse_depth: Array, intrinsics: Intrinsics) -> None:
        """`inverse_depth` is 1 / z where each ray becomes blocked, or 0 if it never does."""
        self._bounds = _tile_bounds(intrinsics)
        self._nearest = _pyramid(_padded(inverse_depth, cv2.BORDER_CONSTANT))

    def hits(self, boxes: Boxes, own: Array | None = None, access: Array | None = None) -> Array:
        """bool [N, K]: boxes that meet blocked space. A pose's search ends at its first hits.

        `own` is a mask of the object to be grasped. `access`, [N, K], says how those pixels block
        each box: as SOLID like all others, only at their SURFACE, or not at all (OPEN).
        """
        count, each = boxes.centres.shape[:2]
        planes, is_hit = _hull_planes(boxes), np.zeros((count, each), bool)
        top = self._features(0, np.arange(self._nearest[0].size))
        box, tile = np.nonzero((planes @ top.T).min(1) >= 0)
        rows, columns = np.divmod(tile, self._nearest[0].shape[1])
        down, across = np.divmod(np.arange(_BRANCH**2), _BRANCH)
        for level, side in enumerate(_TILES[1:], 1):
            if not len(box):
                break
            rows, columns = rows[:, None] * _BRANCH + down, columns[:, None] * _BRANCH + across
            children = self._features(level, rows * self._nearest[level].shape[1] + columns)
            pair, child = np.nonzero((planes[box] @ children.transpose(0, 2, 1)).min(1) >= 0)
            box, rows, columns = box[pair], rows[pair, child], columns[pair, child]

            # One blocking pixel settles a pose, so each tile's middle pixel is tried at once.
            y, x = rows * side + side // 2, columns * side + side // 2
            pixels = self._features(-1, y * self._nearest[-1].shape[1] + x)
            found = np.arange(len(box))
            if side > 1:
                found = found[np.einsum("npf,nf->pn", planes[box], pixels).min(0) >= 0]
            if own is not None and access is not None:
                rule = np.where(own[y[found], x[found]], access.take(box[found]), SOLID)
                tried = found[rule == SURFACE]
                inside = _contain(boxes, box[tried], pixels[tried])
                found = np.append(found[rule == SOLID], tried[inside])
            is_hit.ravel()[box[found]] = True
            is_open = ~is_hit[box // each].any(1)
            box, rows, columns = box[is_open], rows[is_open], columns[is_open]
        return is_hit

    def _features(self, level: int, tiles: Array) -> Array:
        """[..., 6]: the middle and half range of x / z and y / z, 1, and the greatest 1 / z."""
        features: Array = self._bounds[level].take(tiles, 0)
        features[..., 5] = self._nearest[level].take(tiles)
        return features


def _hull_planes(boxes: Boxes) -> Array:
    """[N * K, 10, 6]. A tile can meet a box only if no product with its features is negative."""
    normals = np.repeat(boxes.axes.transpose(0, 2, 1), boxes.centres.shape[1], 0)
    along = (boxes.centres @ boxes.axes).reshape(-1, 3)
    half = boxes.half_sizes.reshape(-1, 3)
    # A point p is inside a face where offset + inward . p >= 0. The camera is at p = 0.
    inward, offsets = np.hstack([-normals, normals]), np.hstack([half + along, half - along])
    is_far = offsets > 0
    a, b = _EDGES
    # Where a far face meets a near one, the plane through that edge and the camera bounds the hull.
    outline = (
        np.abs(offsets[:, b, None]) * inward[:, a] + np.abs(offsets[:, a, None]) * inward[:, b]
    )
    planes = np.zeros((len(along), 18, 6), np.float32)
    planes[:, :6, [0, 1, 4]], planes[:, 6:, [0, 1, 4]], planes[:, :6, 5] = inward, outline, offsets
    planes[..., 2:4] = np.abs(planes[..., :2])
    is_used = np.hstack([is_far, is_far[:, a] != is_far[:, b]])
    planes *= is_used[..., None]
    first = np.argsort(~is_used, axis=1, kind="stable")[:, :_MOST_PLANES]
    return planes[np.arange(len(planes))[:, None], first]


def _contain(boxes: Boxes, box: Array, pixels: Array) -> Array:
    """Whether each of these boxes contains its pixel's point."""
    offsets = pixels[:, [0, 1, 4]] / pixels[:, 5:] - boxes.centres.reshape(-1, 3)[box]
    local = np.einsum("ni,nij->nj", offsets, boxes.axes[box // boxes.centres.shape[1]])
    return np.asarray((np.abs(local) <= boxes.half_sizes.reshape(-1, 3)[box]).all(1))


def _padded(image: Array, border: int) -> Array:
    below, right = (-size % _TILES[0] for size in image.shape)
    return cv2.copyMakeBorder(np.asarray(image, np.float32), 0, below, 0, right, border)


def _pyramid(image: Array) -> list[Array]:
    """The greatest value in each tile, at each level."""
    levels = [image]
    for _ in _TILES[1:]:
        rows = levels[0].reshape(-1, _BRANCH, levels[0].shape[1]).max(1)
        levels.insert(0, np.maximum.reduce([rows[:, i::_BRANCH] for i in range(_BRANCH)]))
    return levels


@lru_cache(maxsize=4)
def _tile_bounds(intrinsics: Intrinsics) -> list[Array]:
    """For each level, [tiles, 6]: the features that depend only on the lens."""
    rays = intrinsics.rays(np.arange(intrinsics.width), np.arange(intrinsics.height)[:, None])
    x, y = (_padded(rays[..., axis], cv2.BORDER_REPLICATE) for axis in (0, 1))
    half_pixel = np.array([0.5 / intrinsics.fx, 0.5 / intrinsics.fy])
    tables = []
    for right, bottom, left, top in zip(*map(_pyramid, (x, y, -x, -y)), strict=True):
        high, low = np.stack([right, bottom], -1), -np.stack([left, top], -1)
        columns = (high + low) / 2, (high - low) / 2 + half_pixel, np.ones_like(high)
        tables.append(np.concatenate(columns, -1, dtype=np.float32).reshape(-1, 6))
    return tables
