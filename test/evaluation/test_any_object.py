"""Scores for a model that has `object` and `body`, and those that take no notice of names."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from affordance_perception.errors import AffordanceError
from affordance_perception.model.vocabulary import Vocabulary
from affordance_perception.structures.boxes import window_of
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import DetectedObject, Result
from affordance_training.cli.evaluate import evaluate
from affordance_training.data.masks import Mask
from affordance_training.data.readers import read_dataset, read_splits
from affordance_training.data.records import ImageRecord, Instance, PartAnnotation
from affordance_training.evaluation.bootstrap import interval, time_blocks
from affordance_training.evaluation.calibration import calibration
from affordance_training.evaluation.evaluator import Evaluation
from affordance_training.evaluation.floors import parse_floors, shortfalls
from affordance_training.evaluation.samples import Sample, dataset_samples
from affordance_training.evaluation.temporal_consistency import TemporalConsistency
from affordance_training.evaluation.turns import parse_turns
from support.toy_data import toy_dataset

VOCABULARY = Vocabulary(
    objects=("background", "cup", "knife", "pen", "object"),
    affordances=("background", "cut", "grasp", "body"),
    parts={"cup": ("grasp",), "knife": ("cut", "grasp"), "pen": ("grasp",), "object": ("body",)},
    priority=("cut", "grasp", "body"),
)
A, B, C = (0, 0, 20, 20), (30, 0, 50, 20), (60, 0, 80, 20)


def mask(box):
    pixels = np.zeros((40, 100), bool)
    pixels[window_of(box)] = True
    return Mask.encode(pixels)


def found(name, box, affordance="body", score=0.9):
    ids = np.full((box[3] - box[1], box[2] - box[0]), VOCABULARY.affordances.index(affordance))
    return DetectedObject(0, 1, name, score, box, ids.astype(np.uint8), ())


def obj(name, box, affordance=None, **fields):
    parts = affordance and (PartAnnotation((affordance,), mask(box)),)
    return Instance(name, box, mask(box), parts, **fields)


def image(*objects, complete_for=None):
    return ImageRecord(Path("x.png"), 100, 40, objects, complete_for)


class GivenRun:
    name, threshold = "given", 0.5

    def __init__(self, *objects, vocabulary=VOCABULARY):
        objects = tuple(replace(each, instance=n) for n, each in enumerate(objects, 1))
        self.result = Result(100, 40, vocabulary.affordances, objects)
        self.vocabulary, self.consistency = vocabulary, TemporalConsistency()

    def __call__(self, sample):
        return self.result, self.result


def scores(labels, *objects, **options):
    samples = [Sample(Frame("x", None), labels)]
    return Evaluation([GivenRun(*objects)], **options).score(samples)["runs"][0]


def point(figures):
    return figures["recall"], figures["precision"]


def test_a_wrong_name_is_false_by_name_and_a_find_under_any_name():
    run = scores(image(obj("object", A), obj("cup", B)), found("cup", A), found("cup", B))
    assert point(run["boxes"]["classes"]["cup"]) == (1, 0.5)
    assert point(run["boxes"]) == (0.5, 0.5)
    assert point(run["class_agnostic"]) == (1, 1)


def test_a_class_that_the_model_lacks_is_an_object_all_the_same():
    run = scores(image(obj("saw", A), obj("saw", B)), found("object", A))
    assert (run["unscored_classes"], run["boxes"]["false_objects"]) == (["saw"], 0)
    assert point(run["class_agnostic"]) == (0.5, 1)


@pytest.mark.parametrize(
    ("complete_for", "precision"), [(None, 0.5), ({"cup", "object"}, 0.5), ({"cup"}, None)]
)
def test_an_object_is_false_only_where_every_object_is_labelled(complete_for, precision):
    labels = image(obj("cup", A), obj("object", C, ignore=True), complete_for=complete_for)
    run = scores(labels, found("cup", A), found("pen", B), found("pen", C))
    assert point(run["class_agnostic"]) == (1, precision)


def test_chosen_classes_are_pooled_and_their_names_on_other_objects_stay_false():
    labels = image(obj("cup", A), obj("pen", B), obj("knife", C))
    run = scores(labels, found("cup", A), found("cup", B), found("pen", C), classes="Mug,")
    assert (list(run["boxes"]["classes"]), point(run["boxes"])) == (["cup"], (1, 0.5))


def test_body_is_scored_only_against_labels_that_have_it():
    knife, objects = obj("knife", A, "cut"), (found("knife", A, "cut"), found("object", B))
    masks = scores(image(knife), *objects)["masks"]
    assert (list(masks["parts"]), masks["weighted_f"], masks["iou"]) == (["cut"], 1, 1)
    labels = image(knife, obj("object", B, "body"), obj("object", C, "body"))
    assert scores(labels, *objects)["masks"]["parts"]["body"]["iou"] == 0.5


@pytest.mark.parametrize(("complete_for", "iou"), [({"cup"}, 1), ({"cup", "pen"}, 0.5)])
def test_parts_on_an_unlabelled_object_are_invented_only_if_its_class_is_complete(
    complete_for, iou
):
    labels = image(obj("cup", A, "grasp"), complete_for=complete_for)
    run = scores(labels, found("cup", A, "grasp"), found("pen", B, "grasp"))
    assert (run["masks"]["iou"], run["instances"]["overlap_f"]) == (iou, 2 * iou / (1 + iou))


def test_a_blade_may_be_gripped_as_grasp_or_as_body_and_its_floor_is_a_ceiling():
    objects = found("pen", (0, 0, 5, 20), "grasp"), found("object", (5, 0, 10, 20))
    run = scores(image(obj("knife", A, "cut"), complete_for={"knife"}), *objects)
    assert (run["masks"]["blade_as_grasp"], run["masks"]["blade_as_grip"]) == (0.25, 0.5)
    floors = parse_floors(["blade_as_grasp=0.3", "blade_as_grip=0.3"])
    assert shortfalls({"runs": [run]}, floors) == [
        "given: blade_as_grip is 0.500, and its ceiling is 0.3"
    ]


@pytest.mark.parametrize("given", ["", "val"])
def test_osd_is_matched_one_to_one_on_the_pixels_with_depth(tmp_path, given):
    ids, depth = np.zeros((40, 100), np.uint8), np.full((40, 100), 700, np.uint16)
    ids[window_of(A)], ids[window_of(B)], ids[window_of(C)], depth[25:] = 20, 30, 31, 0
    for name, pixels in ("val/a.jpg", ids), ("instances/a.png", ids), ("depth/a.png", depth):
        (tmp_path / name).parent.mkdir()
        cv2.imwrite(str(tmp_path / name), pixels)
    (labels,) = read_splits(tmp_path / given).whole().val
    merged, without_depth = found("object", (30, 0, 80, 20)), found("pen", (0, 30, 50, 40))
    run = scores(labels, found("cup", A), merged, without_depth)
    assert run["instances"]["overlap_f"] == pytest.approx(2 * 800 / (1400 + 1200))
    assert run["instances"]["over_75"] == pytest.approx(1 / 3)
    assert point(run["class_agnostic"]) == point(run["boxes"]) == (1 / 3, 0.5)
    with pytest.raises(AffordanceError, match="evaluate"):
        read_dataset(tmp_path / given)


def test_a_model_with_a_new_class_wins_by_the_measure_that_both_are_given():
    older = Vocabulary(
        objects=("background", "knife"),
        affordances=("background", "cut"),
        parts={"knife": ("cut",)},
        priority=("cut",),
    )
    knife = found("knife", A, "cut")
    runs = GivenRun(knife, vocabulary=older), GivenRun(knife, found("pen", B, "grasp"))
    labels = image(obj("knife", A, "cut"), obj("pen", B, "grasp"))
    report = Evaluation(runs).score([Sample(Frame("x", None), labels)])
    assert report["frames"][0]["scores"] == pytest.approx([0.5, 1], abs=0.1)
    better = {(row["of"], row["figure"]): row["change"] for row in report["comparison"]["better"]}
    assert (better["pen", "recall"], better["all", "recall"]) == (1, 0.5)
    assert (report["comparison"]["worse"], report["runs"][0]["unscored_classes"]) == ([], ["pen"])


def test_the_calibration_error_weighs_each_bin_by_its_detections():
    figures = calibration([(0.95, True)] * 2 + [(0.95, False), (0.25, False)])
    assert figures["calibration_error"] == pytest.approx((3 * (0.95 - 2 / 3) + 0.25) / 4)
    assert figures["reliability"]["0.9-1.0"]["precision"] == pytest.approx(2 / 3)


def test_one_name_for_both_reports_is_refused_before_any_work(tmp_path):
    with pytest.raises(AffordanceError, match="two outputs"):
        evaluate(tmp_path, json_file=tmp_path / "r", html=tmp_path / "r")


def test_labels_turn_with_their_image(tmp_path):
    samples = list(dataset_samples(toy_dataset(tmp_path, 1), parse_turns("all")))
    assert [each.frame.rgb.shape[:2] for each in samples] == [(96, 80), (80, 96), (96, 80)]
    for each in samples:
        (knife,) = each.labels.instances
        assert (knife.parts[0].mask.decode() == (each.frame.rgb[..., 0] == 250)).all()
        assert (knife.box, each.block) == (knife.outline.box, 0)
    with pytest.raises(AffordanceError, match="quarter turns"):
        parse_turns("90")


def test_neighbouring_frames_do_not_narrow_an_interval():
    values = np.repeat(np.random.default_rng(0).random(10), 60)  # ten views, each held for 2 s

    def width(blocks):
        return np.ptp(interval(lambda draws: draws @ values / draws.sum(), blocks))

    in_time = time_blocks([frame * 10**9 // 30 for frame in range(600)])
    assert width(in_time) == width(np.arange(600) // 60) > 5 * width(range(600))
