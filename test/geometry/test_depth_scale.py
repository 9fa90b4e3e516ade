from dataclasses import replace

import numpy as np
import pytest

from affordance_perception.geometry.depth_scale import DepthScaleCheck
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.frame import Frame
from support.results import box_object, result_of


def verdict(check, *ranges_m, name="knife", frame_id=""):
    """Each object is 0.24 m long if it is 1 m away."""
    depth_m, objects = np.full((480, 640), np.nan, np.float32), []
    for row, range_m in enumerate(ranges_m):
        each = box_object((100, 50 * row, 244, 50 * row + 20))
        objects.append(replace(each, class_name=name, mask=each.mask + 1))
        depth_m[each.window] = range_m
    depth = DepthImage(depth_m, Intrinsics(640, 480, 600, 600, 320, 240))
    return check(result_of(*objects), Frame("", None, depth, frame_id=frame_id))


@pytest.mark.parametrize("ranges_m", [(10,), (4, 3, 5), (10, 9, 11, 2), (0.1, 0.1), (1000,)])
def test_depth_in_another_unit_is_told(ranges_m):
    assert "--depth-scale" in verdict(DepthScaleCheck(), *ranges_m)


@pytest.mark.parametrize(
    "ranges_m", [(), (np.nan,), (1,), (4,), (0.2,), (1, 20), (1, 8, 9), (0.05, 1), (2, 2)]
)
def test_a_far_a_hidden_or_a_misnamed_object_is_no_alarm(ranges_m):
    assert verdict(DepthScaleCheck(), *ranges_m) == ""


def test_things_of_any_size_are_judged_by_their_range_alone():
    assert verdict(DepthScaleCheck(), 10, name="object") == ""
    assert "800 m away" in verdict(DepthScaleCheck(), 800, name="object")


def test_what_several_objects_showed_holds_for_that_camera_until_others_deny_it():
    check = DepthScaleCheck()
    assert verdict(check, 10) and not verdict(check, 10, name="object")
    assert verdict(check, 10, 10) and verdict(check, 10, name="object")
    assert not verdict(check, 1) and not verdict(check, 10, name="object")
    assert verdict(check, 10, 10) and not verdict(check, 10, name="object", frame_id="other")
