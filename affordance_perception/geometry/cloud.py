"""The whole depth image as labelled points."""

import cv2
import numpy as np

from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import Result

POINT = np.dtype(
    {
        "names": ["x", "y", "z", "rgb", "instance", "affordance"],
        "formats": ["<f4", "<f4", "<f4", "<f4", "<u2", "u1"],  # PCL packs colour into a float
        "itemsize": 20,
    }
)
_POINTS_AT_ONCE = 20_000  # they stay in the processor's cache while their five words are written


def labelled_cloud(rgb: Rgb, result: Result, depth: DepthImage) -> Array:
    """[height, width] of POINT at the depth's resolution, with NaN at holes."""
    (height, width), rays = depth.depth_m.shape, depth.ray_planes
    rgb, instances, labels = map(depth.sample, (rgb, result.instances, result.labels))
    words, step = np.empty((height, width, 5), "<u4"), 1 + _POINTS_AT_ONCE // width
    for rows in (slice(top, top + step) for top in range(0, height, step)):
        band, z = words[rows], depth.depth_m[rows]
        for axis, values in enumerate((rays[0, rows] * z, rays[1, rows] * z, z)):
            band.view("<f4")[..., axis] = values
        band[..., 3] = cv2.cvtColor(rgb[rows], cv2.COLOR_RGB2BGRA).view("<u4")[..., 0] & 0xFFFFFF
        band[..., 4] = labels[rows].astype("<u4") << 16 | instances[rows]
    return words.view(POINT)[..., 0]
