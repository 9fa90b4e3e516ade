"""TF trees that contradict themselves or are in millimetres, and sound ones that look alike."""

import pytest

from affordance_perception.geometry.transform_buffer import FaultyTree, TransformBuffer
from affordance_perception.structures.transform import Transform

S = 10**9


def tree(*links):
    """Each link is a parent, a child, a translation and, if it moves, its stamps in seconds."""
    buffer = TransformBuffer()
    for parent, child, translation, *stamps_s in links:
        for stamp_s in stamps_s or [None]:
            stamp_ns = None if stamp_s is None else round(stamp_s * S)
            buffer.add(parent, child, Transform(translation), stamp_ns)
    return buffer


def height(buffer, target="base", stamp_s=100):
    return buffer.lookup(target, "camera", round(stamp_s * S)).translation[2]


def z(metres):
    return 0.0, 0.0, float(metres)


@pytest.mark.parametrize("stamps_s", [(99.9, 100.1), (98,), (100.5,)])
@pytest.mark.parametrize("order", [1, -1])
def test_a_link_on_both_topics_is_refused(stamps_s, order):
    buffer = tree(*[("base", "camera", z(1)), ("base", "camera", z(2), *stamps_s)][::order])
    with pytest.raises(FaultyTree, match="'base' to 'camera' is published on both /tf and"):
        height(buffer)
    assert height(buffer, stamp_s=120) == 1  # the moving publisher has stopped


@pytest.mark.parametrize("second", [(), (99.9, 100.1)], ids=["static", "moving"])
@pytest.mark.parametrize("first", [(), (99.8, 100.2)], ids=["static", "moving"])
@pytest.mark.parametrize("mounted", [[], [("base", "mount", z(1))]], ids=["loose", "mounted"])
def test_two_parents_are_both_named(first, second, mounted):
    buffer = tree(("base", "camera", z(1), *first), ("mount", "camera", z(0.02), *second), *mounted)
    with pytest.raises(FaultyTree, match="'camera' has two parents in TF, 'base' and 'mount'"):
        height(buffer)


@pytest.mark.parametrize(
    "links",
    [
        [("base", "camera", z(1), 99, 101)],
        [("base", "mount", z(0.9)), ("mount", "camera", z(0.1005))],
        [("odom", "base", z(0), 99, 101), ("world", "base", z(5))],
        [("camera", "tag", z(1)), ("base", "tag", z(7))],
        [("", "camera", z(5)), ("camera", "camera", z(5)), ("/", "camera", z(5), 100)],
        [("base", "", z(5)), ("base", "camera", z(3)), ("/base", "/camera", z(1))],
    ],
    ids=["same link", "same pose", "above", "below", "ignored by tf2", "sent anew"],
)
def test_what_does_not_change_the_answer_is_no_alarm(links):
    assert height(tree(("base", "camera", z(1)), *links)) == pytest.approx(1, abs=0.001)


def test_a_moving_frame_may_change_its_parent():
    buffer = tree(
        ("base", "hand", z(1)),
        ("base", "camera", z(2), 99, 100),
        ("hand", "camera", z(3), 101, 102),
    )
    assert [height(buffer, stamp_s=each) for each in (99.5, 101.5)] == [2, 4]
    buffer.rewind(102 * S, 99 * S)
    buffer.add("base", "camera", Transform(z(2)), 99 * S)
    assert height(buffer, stamp_s=99) == 2


def test_withdrawing_never_leaves_a_frame_with_no_link():
    buffer = tree(("base", "camera", z(1)), ("mount", "camera", z(2)), ("base", "mount", z(2)))
    assert buffer.contested() == {("base", "camera"), ("mount", "camera")}
    buffer.withdraw(buffer.contested())
    buffer.withdraw({("base", "camera"), ("base", "mount")})
    assert (height(buffer), buffer.contested()) == (4, set())


@pytest.mark.parametrize(
    "links",
    [
        [("base_link", "camera", (300.0, 0.0, 520.0))],
        [("world", "camera", (300.0, 0.0, 520.0))],
        [("camera", "world", (30.0, 0.0, 520.0))],
        [("map", "tool0", z(1), 100), ("tool0", "camera", (30.0, -20.0, 10.0))],
        [("base", "j6", z(1), 100), ("j6", "camera", (30.0, -20.0, 10.0))],
        [("base", "tool0", (400.0, 0.0, 300.0), 100), ("tool0", "camera", z(0.1))],
    ],
)
def test_millimetres_are_refused(links):
    with pytest.raises(FaultyTree, match="probably in millimetres"):
        height(tree(*links), next(name for name in links[0][:2] if name != "camera"))


@pytest.mark.parametrize(
    "links",
    [
        [("map", "odom", (900.0, 40.0, 0.0), 100), ("odom", "base_link", (300.0, 0.0, 0.0), 100)],
        [("world", "base_link", (250.0, -700.0, 12.0))],
        [("warehouse", "base_link", (250.0, -700.0, 0.0), 100)],
        [("utm", "base_link", (4e5, 5e6, 520.0))],
        [("earth", "map", (4e6, 1e6, 4e6)), ("map", "base_link", z(300), 100)],
        [("world", "map", z(520)), ("map", "base_link", z(0))],
        [("camera_init", "base_link", (250.0, 0.0, 0.0), 100)],
    ],
)
def test_a_robot_far_from_the_origin_is_no_alarm(links):
    buffer = tree(*links, ("base_link", "camera", z(1.5)))
    assert height(buffer, links[0][0]) == pytest.approx(sum(each[2][2] for each in links) + 1.5)
