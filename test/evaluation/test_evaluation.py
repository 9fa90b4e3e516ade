"""Whole evaluations: bags, recorded messages, comparisons and the page."""

import json
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.messages.objects import OBJECTS_TYPE, objects_fields
from affordance_perception.messages.sensors import header_fields
from affordance_perception.sources.bags.replay import Excerpt
from affordance_perception.structures.result import Pose
from affordance_training.data.coco import write_coco
from affordance_training.data.masks import Mask
from affordance_training.data.records import ImageRecord, Instance, PartAnnotation
from affordance_training.evaluation.floors import parse_floors, shortfalls
from affordance_training.evaluation.job import Job
from affordance_training.evaluation.temporal_consistency import TemporalConsistency
from affordance_training.reporting.gallery import Galleries
from affordance_training.reporting.page import report_page
from support.bags import PERIOD_NS, START_NS, rgbd, write_bag
from support.results import object_from, result_of

KNIFE = np.zeros((48, 64), np.uint8)
KNIFE[10:20, 5:25], KNIFE[10:20, 25:45] = 2, 3


def label(folder, result, *numbers):
    """Labels frames with what a result shows. COCO's ids then differ from the model's."""
    instances = []
    for each in result.objects:
        alone = result.only([each.class_name]).labels
        parts = tuple(
            PartAnnotation((result.affordances[id_],), Mask.encode(alone == id_))
            for id_ in np.unique(alone)[1:]
        )
        instances.append(Instance(each.class_name, each.box, parts=parts))
    paths = [folder / f"labels/{START_NS + number * PERIOD_NS}.png" for number in numbers]
    write_coco(
        folder / "labels/instances.json",
        [ImageRecord(p, result.width, result.height, tuple(instances), None) for p in paths],
        "",
    )
    return folder / "labels"


def test_a_bag_is_scored_on_its_labelled_frames_and_two_models_are_compared(
    tmp_path, detector, small_coffee
):
    bag = write_bag(tmp_path / "<b>bag", rgbd([small_coffee] * 3))
    labels = label(tmp_path, detector(small_coffee), 1, 9)
    models = {
        "<script>one</script>": detector,
        "blind": Detector(detector.network, score_threshold=1.0),
    }
    galleries = Galleries()
    report = Job(
        bag, list(models), models.get, labels, excerpt=Excerpt(stride=2), observer=galleries
    ).run()

    first, second = report["runs"]
    assert [frame["scores"][0] for frame in report["frames"]] == pytest.approx([1, 0], abs=0.02)
    assert first["frames_without_result"] == [str(START_NS + 9 * PERIOD_NS)]
    assert (first["boxes"]["recall"], second["boxes"]["recall"]) == (0.5, 0)
    assert first["masks"]["weighted_f_interval"] is None  # one moment is no sample
    assert (first["sequence"]["frames"], first["sequence"]["track_switches"]) == (3, 0)
    assert (report["comparison"]["first_better"], report["comparison"]["label_agreement"]) == (1, 0)

    page = report_page(report, galleries)
    assert "&lt;script&gt;one" in page
    assert not any(text in page for text in ("<script", "<b>", "http:", "https:"))
    assert "data:image/jpeg" in page
    assert page.index("Better: nothing") < page.index("Worse: ") < page.index("Weighted F")
    assert all(text in page for text in ('href="#frame-0"', 'id="frame-0"'))


@pytest.fixture
def recording(tmp_path):
    """A live node's messages: it dropped frame 1, and each came 30 ms after its frame."""
    result = result_of(replace(object_from(KNIFE), track_id=1), size=(64, 48))
    stamps = [START_NS + number * PERIOD_NS for number in (0, 2)]
    records = [
        (
            stamp + 3 * 10**7,
            "/arm/affordance/objects",
            OBJECTS_TYPE,
            {"header": header_fields(stamp, "camera")} | objects_fields(result),
        )
        for stamp in stamps
    ]
    return write_bag(tmp_path / "live", records), label(tmp_path, result, 0, 1)


def test_recorded_messages_are_matched_by_stamp_and_a_dropped_frame_is_a_miss(recording):
    bag, labels = recording
    (run,) = Job(bag, [], None, labels).run()["runs"]
    assert run["masks"]["weighted_f"] == pytest.approx(0.5, abs=0.01)
    assert run["masks"]["confusion"]["cut"] == {"cut": 200, "background": 200}
    assert run["sequence"]["latency_p50_ms"] == pytest.approx(30)


def test_a_floor_sets_the_exit_status_after_the_reports_are_written(recording, tmp_path):
    bag, labels = recording
    reports = "--json", tmp_path / "r.json", "--html", tmp_path / "r.html"
    done = subprocess.run(
        ["affordance", "evaluate", bag, "--labels", labels, "--floor", "recall=0.6", *reports],
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "recall is 0.500" in done.stderr, "Weighted F" in done.stdout) == (
        1,
        True,
        True,
    )
    assert "worst frames" in (tmp_path / "r.html").read_text()
    assert not shortfalls(
        json.loads((tmp_path / "r.json").read_text()), parse_floors(["0.4", "AP50=0.5"])
    )


@pytest.mark.parametrize("text", ["wf=0.5", "iou=80", "iou=0,8", "iou=nan"])
def test_a_faulty_floor_is_refused(text):
    with pytest.raises(AffordanceError, match="write NAME"):
        parse_floors([text])


def consistency_of(*frames):
    consistency = TemporalConsistency()
    for objects in frames:
        consistency.add(result_of(*objects), 0.1)
    return consistency.summary()


def knife(track_id, x_m=0.0):
    found = object_from(KNIFE)
    part = replace(found.parts[0], pose=Pose((x_m, 0, 1), (0, 0, 0, 1), (0, 0, 0)))
    return replace(found, track_id=track_id, parts=(part,))


def test_switches_flicker_and_jitter():
    assert consistency_of([knife(1)], [knife(1)], [knife(2)], [knife(2)])["track_switches"] == 1
    assert consistency_of([knife(1)], [], [knife(1)])["flicker"] == 0.5
    assert consistency_of(*([knife(1, 0.01 * step)] for step in range(4)))[
        "pose_jitter_mm"
    ] == pytest.approx(0, abs=1e-6)
    assert consistency_of(*([knife(1, 0.001 * (step % 2))] for step in range(4)))[
        "pose_jitter_mm"
    ] == pytest.approx(2 / 6**0.5)


def test_a_damaged_recorded_message_is_skipped_and_the_report_is_partial(tmp_path):
    fields = {"header": header_fields(START_NS, "camera")} | objects_fields(result_of())
    records = [
        (START_NS + n, "/objects", OBJECTS_TYPE, each) for n, each in enumerate((None, fields))
    ]
    report = Job(write_bag(tmp_path / "bag", records), [], None).run()
    assert report["partial"] == "1 messages could not be decoded"
    assert report["runs"][0]["sequence"]["frames"] == 1
