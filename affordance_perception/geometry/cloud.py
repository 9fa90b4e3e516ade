"""The whole depth image as labelled points."""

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


def labelled_cloud(rgb: Rgb, result: Result, depth: DepthImage) -> Array:
    """[height, width] of POINT at the depth's resolution, with NaN at holes."""
    cloud = np.zeros(depth.depth_m.shape, POINT)
    cloud["x"], cloud["y"], cloud["z"] = np.moveaxis(depth.points, 2, 0)
    red, green, blue = np.moveaxis(depth.sample(rgb).astype("<u4"), 2, 0)
    cloud["rgb"] = (red << 16 | green << 8 | blue).view("<f4")
    cloud["instance"], cloud["affordance"] = (
        depth.sample(result.instances),
        depth.sample(result.labels),
    )
    return cloud
