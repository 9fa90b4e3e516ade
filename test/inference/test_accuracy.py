"""Floors for the shipped weights, on rendered scenes that they were not trained on."""

from pathlib import Path

import pytest

from affordance_perception.inference import Detector
from affordance_training.data.readers import read_dataset
from affordance_training.evaluation.evaluator import Evaluation
from affordance_training.evaluation.runs import ModelRun
from affordance_training.evaluation.samples import dataset_samples
from affordance_training.losses.distillation import SCENES

TABLE = Path(__file__).parents[2] / "examples/table"


@pytest.fixture(scope="module", params=["default", "large"])
def accurate(request):
    return Detector.load(request.param, device="cpu", runtime="openvino-fp32")


def scores(detector, images, turns=(0,)):
    return Evaluation([ModelRun("", detector)]).score(dataset_samples(images, turns))["runs"][0]


def test_every_object_on_the_table_is_found_with_its_parts_at_any_roll(accurate):
    found = scores(accurate, read_dataset(TABLE)[:1], turns=(0, 1, 2))
    assert found["class_agnostic"]["recall"] == found["class_agnostic"]["precision"] == 1
    assert found["boxes"]["recall"] >= 0.8
    assert found["masks"]["weighted_f"] >= 0.75
    assert found["masks"]["blade_as_grip"] < 0.02


def test_most_objects_in_clutter_are_found(accurate):
    found = scores(accurate, read_dataset(SCENES)[:10])["class_agnostic"]
    assert found["recall"] >= 0.75
    assert found["precision"] >= 0.8


def test_fast_finds_the_objects_on_the_table_with_their_parts():
    found = scores(Detector.load("fast", runtime="torch"), read_dataset(TABLE))
    assert min(found["class_agnostic"][key] for key in ("recall", "precision")) >= 0.85
    assert found["boxes"]["recall"] >= 0.7
    assert found["masks"]["weighted_f"] >= 0.7
