"""A bag whose only depth is a point cloud."""

import numpy as np
import pytest

from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.replay import Excerpt, Replay
from affordance_perception.sources.pairing import DepthRules
from affordance_perception.structures.camera import Intrinsics
from affordance_perception.structures.transform import BODY_FROM_OPTICAL, Transform
from support.bags import cloud, image, info, tf, write_bag

VIEW = Intrinsics(320, 240, 200, 200, 160, 120)
COLOUR = [
    info("/cam/color/camera_info", 320, 240),
    image("/cam/color/image", np.zeros((240, 320, 3), np.uint8), 0),
]
NORMAL = np.array([0.2, 0.4, 1])


def slope(view, pose=None):
    """What a sensor at `pose` in the colour camera's frame sees of a plane, in its own frame."""
    pose = pose or Transform()
    rays = view.rays(np.arange(view.width), np.arange(view.height)[:, None])
    return rays * ((0.8 - NORMAL @ pose.translation) / (rays @ pose.axes.T @ NORMAL))[..., None]


def read(folder, *records, kind="mcap", **rules):
    with Bag(write_bag(folder / "a.bag", [*COLOUR, *records], kind)) as bag:
        (frame,) = Replay(bag, Excerpt(rules=DepthRules(**rules)))
        return frame, bag.loss


def assert_on_the_plane(frame, atol):
    assert np.isfinite(frame.depth.depth_m).mean() > 0.95
    assert np.nanmax(np.abs(frame.depth.points @ NORMAL - 0.8)) < atol


@pytest.mark.parametrize(("kind", "scale"), [("mcap", 0), ("ros1", 0.001)])
def test_an_aligned_cloud_is_used_as_it_is(tmp_path, kind, scale):
    points = slope(VIEW.at_size(160, 120)) / (scale or 1)
    points[0, :3] = np.array([0, np.nan, np.inf])[:, None]
    frame, _ = read(tmp_path, cloud("/cam/points", points), kind=kind, scale=scale)
    assert_on_the_plane(frame, 1e-5)
    assert np.isnan(frame.depth.depth_m).sum() == 3


@pytest.mark.parametrize("frame_from_lens", [Transform(), BODY_FROM_OPTICAL])
def test_another_sensors_cloud_is_registered(tmp_path, frame_from_lens):
    lens = Transform((0.03, 0.0, 0.0))
    points = frame_from_lens.apply(slope(Intrinsics(212, 120, 90, 90, 106, 60), lens))
    mount = tf("camera", "sensor", lens @ frame_from_lens.inverse())
    assert_on_the_plane(read(tmp_path, cloud("/points", points, 0, "sensor"), mount)[0], 0.006)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (cloud("/cam/points", slope(VIEW).reshape(1, -1, 3)), "not organised"),
        (cloud("/cam/points", slope(VIEW), 0, "sensor"), "there are no transforms"),
        (cloud("/cam/points", BODY_FROM_OPTICAL.apply(slope(VIEW))), "in the image's view"),
    ],
)
def test_a_cloud_that_cannot_be_used_is_explained(tmp_path, caplog, record, cause):
    frame, loss = read(tmp_path, record)
    assert (frame.depth, loss) == (None, "")
    assert cause in caplog.text


def test_a_cut_off_cloud_is_damage(tmp_path):
    *record, fields = cloud("/cam/points", slope(VIEW))
    frame, loss = read(tmp_path, (*record, fields | {"data": fields["data"][:-1]}))
    assert "do not fit" in frame.no_depth and loss


def test_a_lidar_is_not_taken_and_a_depth_image_comes_first(tmp_path):
    lidar = cloud("/ouster/points", np.ones((16, 512, 3)), 0, "lidar")
    assert read(tmp_path / "lidar", lidar)[0].no_depth == "no depth has arrived"
    depth = image("/cam/aligned/image", np.full((240, 320), 500, np.uint16), 0)
    frame, _ = read(tmp_path, cloud("/cam/points", slope(VIEW)), depth)
    assert frame.depth.depth_m == pytest.approx(0.5)
