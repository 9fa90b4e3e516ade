import numpy as np
import pytest

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.structures.scene import Grasp, Opening
from affordance_perception.viewer import shapes
from affordance_perception.viewer.snapshot import snapshot_of


def test_the_cloud_lies_in_the_results_frame_with_its_colours(table):
    frame, result = table
    cloud = snapshot_of("", frame, result, Gripper()).cloud
    on_table = cloud.affordances == 0
    assert np.abs(cloud.points[on_table, 2]).max() < 0.003
    assert np.abs(shapes.plane_grid(result.support)[..., 2]).max() < 0.003
    assert (cloud.rgb == (170, 140, 100)).all()
    is_tinted = (cloud.tinted(result) != cloud.rgb).any(1)
    assert (is_tinted == ~on_table).all()


def test_a_gripper_is_drawn_open_at_its_grasp():
    from_above = Grasp("grasp", 1, (1, 2, 3), (1, 0, 0, 0), 0.06)
    corners = shapes.gripper_corners(Gripper(), from_above) - (1, 2, 3)
    fingers, palm = corners[:2], corners[2]
    assert np.unique(np.abs(fingers[..., 1]).round(6)).tolist() == [0.03, 0.04]
    assert (palm[:, 2].min(), palm[:, 2].max()) == pytest.approx((0.037, 0.130))
    lengths = np.linalg.norm(np.diff(shapes.box_edges(palm), axis=1), axis=-1)
    assert sorted(lengths.ravel()) == pytest.approx([0.064] * 4 + [0.093] * 4 + [0.208] * 4)


def test_an_opening_is_a_ring_about_its_normal():
    normal = (0.6, 0, 0.8)
    *rim, arrow = shapes.opening_ring(Opening((1, 2, 3), normal, 0.05)) - (1, 2, 3)
    assert np.linalg.norm(rim, axis=-1) == pytest.approx(0.05)
    assert np.abs(np.dot(rim, normal)).max() < 1e-9
    assert arrow[1] == pytest.approx(np.multiply(normal, 0.05))
