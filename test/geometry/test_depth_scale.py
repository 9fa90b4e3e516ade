from dataclasses import replace

import numpy as np
import pytest

from affordance_perception.geometry.set_up_check import SetUpCheck
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.frame import Frame
from benchmarks.true_masks import result_from_masks

RGB = np.zeros((480, 640, 3), np.uint8)


def verdict(check, *ranges_m, parts=(), name="knife", frame_id="", width=20):
    """Each object is 0.24 m long if it is 1 m away. It is all handle, unless `parts` says."""
    depth_m, objects = np.full((480, 640), np.nan, np.float32), []
    for row, range_m in enumerate(ranges_m):
        mask = np.zeros(depth_m.shape, bool)
        mask[50 * row : 50 * row + width, 100:244] = True
        objects.append(("knife", {parts[row] if parts else "grasp": mask}))
        depth_m[mask] = range_m
    result = result_from_masks(objects, 640, 480)
    result = replace(result, objects=tuple(replace(x, class_name=name) for x in result.objects))
    depth = DepthImage(depth_m, Intrinsics(640, 480, 600, 600, 320, 240))
    return check(result, Frame("", RGB, depth, frame_id=frame_id))


@pytest.mark.parametrize("name", ["knife", "object", "racket"])
@pytest.mark.parametrize("ranges_m", [(10,), (4, 3, 5), (10, 9, 11, 2), (0.1, 0.1), (1000,)])
def test_depth_in_another_unit_is_found_under_any_name(ranges_m, name):
    assert "--depth-scale" in verdict(SetUpCheck(), *ranges_m, name=name)


@pytest.mark.parametrize(
    "ranges_m", [(), (np.nan,), (1,), (4,), (0.2,), (1, 20), (1, 8, 9), (0.05, 1), (2, 2), (3, 3)]
)
def test_a_far_a_hidden_or_a_misnamed_object_is_no_alarm(ranges_m):
    assert verdict(SetUpCheck(), *ranges_m, name="cup") == ""


def test_a_bin_that_is_called_a_cup_is_outvoted_by_any_ordinary_object():
    assert verdict(SetUpCheck(), 5, 0.5, parts=("contain", "body"), name="cup") == ""


def test_long_tools_with_thin_handles_are_no_alarm():
    assert verdict(SetUpCheck(), 4, 4, 5, width=4) == ""


def test_objects_of_any_size_are_judged_by_their_range_alone():
    assert verdict(SetUpCheck(), 10, 10, parts=("body", "display")) == ""
    assert "800 m away" in verdict(SetUpCheck(), 800, parts=["body"])


def test_only_what_three_objects_showed_holds_and_only_until_another_denies_it():
    check, plain = SetUpCheck(), {"parts": ["body"]}
    assert verdict(check, 10, 10) and not verdict(check) and not verdict(check, 10, **plain)
    assert verdict(check, 10, 10, 10) and verdict(check, 10, **plain)
    assert not verdict(check, 1, **plain) and not verdict(check, 10, **plain)
    assert verdict(check, 10, 10, 10) and not verdict(check, 10, **plain, frame_id="other")
