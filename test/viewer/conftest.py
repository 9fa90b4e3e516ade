import numpy as np
import pytest

from affordance_perception.structures.frame import Frame
from affordance_perception.viewer.server import serving
from benchmarks import tables


@pytest.fixture(scope="session")
def table():
    """A frame of a knife and a mug, and its result with grasps, in the table's frame."""
    photo = tables.photograph([tables.knife(0, -0.1), tables.mug(0, 0.08)])
    rgb = np.full((*photo.depth.depth_m.shape, 3), (170, 140, 100), np.uint8)
    frame = Frame("still", rgb, photo.depth, 10**9, "camera", camera_pose=photo.pose)
    return frame, photo.grasps()


@pytest.fixture
def server():
    with serving("127.0.0.1", 0) as server:
        yield server
