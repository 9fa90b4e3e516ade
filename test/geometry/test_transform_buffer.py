import tracemalloc

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from affordance_perception.geometry.transform_buffer import TransformBuffer, TransformPending
from affordance_perception.structures.transform import NoTransform, Transform

S = 1_000_000_000


def turned(degrees, x=0.0):
    return Transform((x, 0, 0), tuple(Rotation.from_euler("z", degrees, degrees=True).as_quat()))


@pytest.fixture
def arm():
    buffer = TransformBuffer()
    buffer.add("wrist", "/camera", turned(0, 0.1), None)
    buffer.add("base", "table", turned(180, 1), None)
    buffer.add("/base", "wrist", turned(0, 0.2), 100 * S)
    buffer.add("base", "wrist", turned(180, 0.4), 101 * S)
    buffer.add("map", "base", turned(0, 9), 5 * S)  # stale, but above every lookup
    return buffer


def test_a_chain_is_interpolated_at_the_stamp_in_either_direction(arm):
    arm.add("base", "wrist", turned(120, 0.4), 101 * S)
    stamp, x, y = 100 * S + S // 2, 0.3 + 0.05, 0.1 * np.sin(np.pi / 3)
    np.testing.assert_allclose(
        arm.lookup("base", "camera", stamp).translation, (x, y, 0), atol=1e-9
    )
    there, back = arm.lookup("table", "camera", stamp), arm.lookup("camera", "table", stamp)
    np.testing.assert_allclose(there.translation, (1 - x, -y, 0), atol=1e-9)
    np.testing.assert_allclose(back.apply(there.apply([1, 2, 3])), (1, 2, 3), atol=1e-6)


def test_static_links_hold_at_any_stamp(arm):
    assert arm.lookup("wrist", "camera", 0).translation == pytest.approx((0.1, 0, 0))


def test_it_never_extrapolates(arm):
    with pytest.raises(TransformPending, match=r"newest is 0\.001 s earlier"):
        arm.lookup("base", "camera", 101 * S + S // 1000)
    with pytest.raises(NoTransform, match=r"oldest is 1\.000 s later"):
        arm.lookup("base", "camera", 99 * S)


def test_a_long_gap_is_bridged_only_if_nothing_moved(arm):
    arm.add("base", "wrist", turned(180, 0.4), 104 * S)
    arm.add("base", "wrist", turned(10), 107 * S)
    assert arm.lookup("base", "wrist", 102 * S).translation == pytest.approx((0.4, 0, 0))
    with pytest.raises(NoTransform, match=r"gap of 3\.0 s"):
        arm.lookup("base", "wrist", 105 * S)


def test_reasons_name_the_fault(arm):
    arm.add("a", "b", Transform(), None)
    arm.add("b", "a", Transform(), None)  # a loop
    with pytest.raises(NoTransform, match="no frame 'bsae'"):
        arm.lookup("bsae", "camera", 100 * S)
    with pytest.raises(NoTransform, match="separate trees"):
        arm.lookup("a", "camera", 100 * S)
    with pytest.raises(NoTransform, match="unit quaternion"):
        Transform((0, 0, 0), (0, 0, 0, 0))


def test_a_transform_may_come_a_little_out_of_order(arm):
    arm.add("base", "wrist", turned(0, 0.7), 101 * S - S // 10)
    for stamp, x in ((100 * S, 0.2), (101 * S - S // 10, 0.7), (101 * S, 0.4)):
        assert arm.lookup("base", "wrist", stamp).translation == pytest.approx((x, 0, 0))


@pytest.mark.parametrize("stamp", [3 * S, 99 * S, 100 * S + S // 2])
def test_after_the_clock_jumps_back_the_old_future_is_gone(arm, stamp):
    arm.add("base", "wrist", turned(0, 0.7), stamp)
    assert arm.lookup("base", "wrist", stamp).translation == pytest.approx((0.7, 0, 0))
    with pytest.raises(TransformPending):
        arm.lookup("base", "wrist", stamp + S // 10)


def test_images_that_jump_back_first_get_no_transform_of_the_last_lap(arm):
    arm.add("base", "head", turned(0, 0.5), 100 * S)  # already of the new lap
    arm.rewind(101 * S, 100 * S)
    with pytest.raises(NoTransform):
        arm.lookup("base", "wrist", 100 * S)
    assert arm.lookup("table", "head", 100 * S).translation == pytest.approx((0.5, 0, 0))


def test_memory_is_bounded_and_static_links_outlive_passing_frames(arm):
    def feed(steps):
        for step in steps:
            arm.add("base", "wrist", Transform(), 101 * S + step * S // 10)
            arm.add("camera", f"tag_{step}", Transform(), step)
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    early, late = feed(range(1100)), feed(range(1100, 2200))
    tracemalloc.stop()
    assert late < 1.2 * early
    assert arm.lookup("wrist", "camera", 0).translation == pytest.approx((0.1, 0, 0))
