import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from affordance_perception.structures.transform import Transform, as_quaternion

HALF_TURNS = Rotation.from_rotvec(np.pi * np.array([*np.eye(3), (0.6, 0.8, 0), (0, 0, 0)]))
TURNS = Rotation.concatenate([Rotation.random(30, 0), HALF_TURNS])


def test_rotations_agree_with_scipy():
    other = Rotation.from_rotvec([0.3, -0.2, 0.9])
    second = Transform(rotation=tuple(other.as_quat()))
    for turn in TURNS:
        first = Transform(rotation=as_quaternion(turn.as_matrix()))
        between = Slerp([0, 1], Rotation.concatenate([turn, other]))(0.3)
        for ours, theirs in (
            (first, turn),
            (first @ second, turn * other),
            (first.towards(second, 0.3), between),
        ):
            np.testing.assert_allclose(ours.axes, theirs.as_matrix(), atol=1e-9)
            assert ours.rotation[3] >= 0
