"""`Result.people` through the pipeline and into files. Here, a person is whatever is pure red."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image
from rosbags.rosbag2 import Reader

from affordance_perception.inference import Detector
from affordance_perception.messages.topics import topic_fields
from affordance_perception.parameters import Parameters
from affordance_perception.pipeline import IntermittentPipeline, Pipeline
from affordance_perception.recording.recorder import Destinations, Recorder
from affordance_perception.recording.result_files import save_result
from affordance_perception.structures.frame import Frame
from support.results import result_of


def reds(rgb):
    return (rgb[..., 0] > 200) & (rgb[..., 1] == 0)


@pytest.fixture(scope="module")
def fast():
    return Detector.load("fast", runtime="torch")


@pytest.fixture(autouse=True)
def sees_red(monkeypatch):
    def detect(_, rgb):
        return replace(result_of(size=rgb.shape[1::-1]), people=reds(rgb))

    monkeypatch.setattr(Detector, "__call__", detect)


def frame_with_a_hand(left, number=0):
    noise = np.random.default_rng(0).integers(30, 190, (30, 40, 3), np.uint8)
    rgb = cv2.resize(noise, (320, 240), interpolation=cv2.INTER_CUBIC).clip(1, 200)
    hand = cv2.resize(noise[:8, :8], (60, 60))
    hand[..., 0], hand[..., 1] = 255, 0
    rgb[100:160, left : left + 60] = hand
    return Frame(f"x{number}", rgb, stamp_ns=number * 10**8)


def test_with_a_region_people_cover_the_whole_image_or_are_unknown(fast):
    frame, pipeline = frame_with_a_hand(20), Pipeline(fast, Parameters(region="50,40,300,200"))
    unasked = pipeline(frame)
    assert (unasked.people, topic_fields("people", frame, unasked)) == (None, None)
    np.testing.assert_array_equal(pipeline(frame, people=True).people, reds(frame.rgb))


def test_people_move_with_carried_frames_which_never_say_nobody(fast):
    process = IntermittentPipeline(Pipeline(fast), every=9)
    frames = [frame_with_a_hand(100 + 5 * n, n) for n in range(5)]
    *_, last = map(process, frames)
    hand = reds(frames[-1].rgb)
    assert last.is_carried
    assert last.people[hand].mean() > 0.9
    assert last.people.sum() < 1.5 * hand.sum()

    process, empty = IntermittentPipeline(Pipeline(fast), every=9), frames[0].rgb.clip(1)
    assert not process(replace(frames[0], rgb=empty)).people.any()
    assert process(frames[1]).people is None


def test_predict_writes_people_only_where_they_are_known(fast, tmp_path):
    frame, out, source = frame_with_a_hand(20), tmp_path / "out", tmp_path / "x.jpg"
    result = Pipeline(fast)(frame)
    with Recorder(Destinations(out, tmp_path / "bag", None, None)) as recorder:
        recorder.add(frame, result, source)
        recorder.add(replace(frame, name="unknown"), replace(result, people=None), source)
    assert [each.name for each in out.glob("*.people.png")] == ["x0.people.png"]
    np.testing.assert_array_equal(Image.open(out / "x0.people.png"), reds(frame.rgb) * 255)
    with Reader(tmp_path / "bag") as bag:
        counts = [bag.topics[f"/affordance/{name}"].msgcount for name in ("objects", "people")]
    assert counts == [2, 1]
    save_result(out, frame, replace(result, people=None), source)  # as after a change of model
    assert not (out / "x0.people.png").exists()
