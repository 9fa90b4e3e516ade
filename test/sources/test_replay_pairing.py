"""Depth in bags, paired as the node pairs it."""

import numpy as np
import pytest

from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.replay import Excerpt, Replay
from affordance_perception.sources.pairing import DepthRules
from support.bags import image, info, rgbd, write_bag

RGB = np.zeros((6, 8, 3), np.uint8)


def millimetres(folder, records, **rules):
    with Bag(write_bag(folder / "bag", sorted(records, key=lambda record: record[0]))) as bag:
        frames = Replay(bag, Excerpt(rules=DepthRules(**rules)))
        return [f.depth and round(f.depth.depth_m[0, 0] * 1000) for f in frames], bag.loss


def depth(number, **terms):
    return image(
        "/cam/aligned/image_raw", np.full((6, 8), 800 + number, np.uint16), number, **terms
    )


@pytest.mark.parametrize("stamp_ns", [0, 5 * 10**9])
@pytest.mark.parametrize("late_ns", [-(10**7), 10**7])
def test_stamps_that_stand_still_pair_by_record_time(tmp_path, stamp_ns, late_ns):
    records = [info("/cam/color/camera_info", 8, 6)]
    records += [image("/cam/color/image_raw", RGB, n, stamp_ns=stamp_ns) for n in range(5)]
    records += [depth(n, stamp_ns=stamp_ns, late_ns=late_ns) for n in (0, 1, 3)]
    assert millimetres(tmp_path, records) == ([800, 801, None, 803, None], "")


def test_the_first_frame_too_passes_over_older_depth_of_the_same_stamp(tmp_path):
    records = [info("/cam/color/camera_info", 8, 6), *(depth(n, stamp_ns=7) for n in range(9))]
    assert millimetres(tmp_path, [*records, image("/cam/color/image_raw", RGB, 4, stamp_ns=7)])[
        0
    ] == [804]


def test_the_tolerance_applies(tmp_path):
    records = [*rgbd([RGB])[:2], depth(1)]
    assert millimetres(tmp_path / "a", records)[0] == [None]
    assert millimetres(tmp_path / "b", records, tolerance_s=0.1)[0] == [801]


def test_aligned_depths_camera_info_serves_a_colour_image_that_has_none(tmp_path):
    records = [info("/cam/aligned/camera_info", 8, 6), *rgbd([RGB])[1:]]
    assert millimetres(tmp_path, records)[0] == [800]


def test_depth_that_cannot_be_decoded_is_a_loss(tmp_path):
    records = rgbd([RGB] * 3)
    records[4] = (*records[4][:3], None)
    records[6][3]["data"] = records[6][3]["data"][:10]
    assert millimetres(tmp_path, records) == ([800, None, None], "2 messages could not be decoded")
