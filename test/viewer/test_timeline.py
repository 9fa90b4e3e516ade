from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from PIL import Image

from affordance_perception.grasping.gripper import PRESETS
from affordance_perception.recording.result_bag import ResultBag
from affordance_perception.sources.bags.replay import Excerpt
from affordance_perception.sources.depth_files import DepthFiles
from affordance_perception.viewer.panels import objects_table
from affordance_perception.viewer.readers import camera_frames, recorded_results
from affordance_perception.viewer.snapshot import snapshot_of
from affordance_perception.viewer.timeline import Timeline
from affordance_perception.viewer.topics import snapshot_from
from support import bags
from tools.harness import ROOT


def surveyed(files, reader):
    timeline = Timeline(files, reader)
    timeline.survey(np.inf)
    assert timeline.is_whole
    return timeline


def numbered(count):
    return [np.full((12, 16, 3), number, np.uint8) for number in range(count)]


def test_a_bags_frames_come_in_any_order_with_their_own_depth(tmp_path):
    bag = bags.write_bag(tmp_path / "bag", bags.rgbd(numbered(90)))
    timeline = surveyed([bag], partial(camera_frames, None, Excerpt(start_s=0.95, stride=2)))
    assert len(timeline) == 40
    for index in (39, 0, 1, 5, 5, 38, 2):
        frame, number = timeline.read(index), 10 + 2 * index
        assert frame.rgb[0, 0, 0] == number
        assert frame.depth.depth_m[0, 0] == pytest.approx(0.8 + number / 1000)


def test_frames_under_one_stamp_stay_apart_while_the_survey_goes_on(tmp_path):
    records = [bags.image("/image", rgb, n, stamp_ns=0) for n, rgb in enumerate(numbered(4))]
    bag = bags.write_bag(tmp_path / "bag", records)
    timeline = Timeline([bag], partial(camera_frames, None, Excerpt()))
    for index in range(4):
        timeline.survey(0)
        assert (len(timeline), timeline.read(index).rgb[0, 0, 0]) == (index + 1, index)


def test_a_bad_file_is_named_and_the_others_are_kept(tmp_path):
    (tmp_path / "bad.png").write_text("no image")
    files = [tmp_path / "bad.png", bags.write_bag(tmp_path / "bag", bags.rgbd(numbered(2)))]
    timeline = surveyed(files, partial(camera_frames, None, Excerpt()))
    assert len(timeline) == 2
    assert "bad.png" in timeline.faults[0]


def test_a_result_bag_shows_what_was_computed(table, tmp_path):
    (frame, result), gripper = table, PRESETS["robotiq_2f_85"]
    recorder = ResultBag(tmp_path / "bag", gripper)
    recorder.add(replace(frame, stamp_ns=None, depth=None), replace(result, objects=()))
    recorder.add(replace(frame, stamp_ns=None), result)  # images all have the stamp 0
    recorder.close()

    timeline = surveyed([tmp_path / "bag"], partial(recorded_results, "/affordance"))
    shown, flat = (snapshot_from(timeline.read(index)) for index in (1, 0))
    assert (flat.cloud, flat.note, flat.result.objects) == (None, "there is no depth", ())
    computed = snapshot_of("", frame, result, gripper)
    assert (shown.frame_id, shown.gripper) == ("table", gripper)
    assert (shown.overlay == computed.overlay).all()
    assert np.allclose(shown.cloud.points, computed.cloud.points)
    for mine, true in zip(shown.result.objects, result.objects, strict=True):
        assert mine.grasps[0].position == pytest.approx(true.grasps[0].position)

    other = surveyed([tmp_path / "bag"], partial(recorded_results, "/left"))
    assert "no results of the node /left" in other.faults[0]


def test_a_result_bag_says_what_it_lacks_and_how_to_open_it(table, tmp_path):
    recorder = ResultBag(tmp_path / "bag")
    recorder.add(replace(table[0], stamp_ns=None), table[1])
    recorder.close()
    shown = snapshot_from(
        surveyed([tmp_path / "bag"], partial(recorded_results, "/affordance")).read(0)
    )
    assert (objects_table(shown).count("Not recorded"), shown.title) == (2, "")
    (fault,) = surveyed([tmp_path / "bag"], partial(camera_frames, None, Excerpt())).faults
    assert fault.endswith("add --node /affordance")


def test_an_image_with_no_depth_file_is_shown_in_2d_with_the_reason(tmp_path):
    table = ROOT / "examples/table"
    Image.new("RGB", (640, 480)).save(tmp_path / "extra.png")
    files = [table / "images/0.jpg", tmp_path / "extra.png"]
    depth = DepthFiles(table / "depth", table / "camera.json", 0.0, files)
    timeline = surveyed(files, partial(camera_frames, depth, Excerpt()))
    assert (len(timeline), timeline.faults, bool(timeline.read(0).depth)) == (2, [], True)
    assert (timeline.read(1).depth, "0 files in" in timeline.read(1).no_depth) == (None, True)


def test_a_result_bag_of_the_first_release_has_no_scene_and_still_shows():
    timeline = surveyed([ROOT / "test/stored/v0.1.0/bag"], partial(recorded_results, "/affordance"))
    shown = snapshot_from(timeline.read(len(timeline) - 1))
    assert not timeline.faults
    assert shown.overlay.shape[:2] == (shown.result.height, shown.result.width)
