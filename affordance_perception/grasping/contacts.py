"""How well two flat pads would hold a part, from slices of its height map."""

import numpy as np

from affordance_perception.grasping.height_maps import CELL_M, LEVEL_M, ends
from affordance_perception.structures.arrays import Array

SLICES = np.array([-1.6, -1, -0.5, 0, 0.5, 1, 1.6])
"""Where the part is sliced, in half widths of a pad. The outer two only steady its direction."""
_MOST_SKEW, _MOST_TAPER = 0.5, 0.45  # tangents, inside the friction cone of rubber
_THIN_M = 0.01


def squareness(slices: Array, offsets: Array, tip: Array) -> Array:
    """From 0 to 1: whether the faces are square to the closing direction, and fill the pads.

    `slices` are [slice, N, cells] of levels between the fingers, `offsets` cells across the pads.
    """
    filled, on_pad = slices > tip[:, None], np.abs(SLICES[:, None]) <= 1
    present, edges = filled.any(2), np.stack(ends(filled)) * np.array([-1, 1])[:, None, None]
    shares = present / np.maximum(present.sum(0), 1)
    centred = offsets[:, None] - offsets @ shares
    slopes = (shares * centred * edges).sum(1) / np.maximum((shares * centred**2).sum(0), 1)
    skew = np.abs(slopes).max(0)
    # A corner has no skew, but it stands out from the rest of the face.
    touching = present & on_pad
    count = touching.sum(0)
    bulge = np.where(touching, edges, -1e3).max(1) - (touching * edges).sum(1) / count.clip(1)
    quality = np.exp(-((skew / 0.35) ** 2) - (bulge.max(0) * CELL_M / 0.007) ** 2)
    return np.asarray(quality * (count / on_pad.sum()) ** 2 * (count >= 3) * (skew < _MOST_SKEW))


def steepness(outline: Array, tip: Array, ground: Array) -> tuple[Array, Array]:
    """From 0 to 1: whether the bite is deep and its faces steep. Also the thickness that is held.

    `outline` is [N, cells], the highest level of the part under the pads. A dome, a cone or a
    box's edge narrows towards the palm, and is squeezed out.
    """
    bite_m = (outline.max(1) - tip.astype(float)) * LEVEL_M
    over = tip + (bite_m / 2).clip(0.001, 0.01) / LEVEL_M
    under = np.clip(ground, tip - 0.004 / LEVEL_M, tip)
    lower, held, higher = (
        np.diff(ends(outline > level[:, None]), axis=0)[0] * CELL_M for level in (under, tip, over)
    )
    taper = (lower - higher - CELL_M).clip(0) / 2 / np.maximum((over - under) * LEVEL_M, 0.006)
    # A thin thing on the ground has no faces that a depth camera could tell from noise.
    taper = np.where((bite_m < _THIN_M) & (ground >= tip), taper.clip(0, 0.2), taper)
    quality = np.exp(-((taper / 0.4) ** 2)) * (0.3 + 0.7 * np.minimum(bite_m / 0.025, 1))
    return quality * (taper < _MOST_TAPER), held + CELL_M
