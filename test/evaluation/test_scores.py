from pathlib import Path

import cv2
import numpy as np
import pytest
from py_sod_metrics import WeightedFmeasure
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from affordance_training.data.coco import write_coco
from affordance_training.data.masks import Mask
from affordance_training.data.records import ImageRecord, Instance, PartAnnotation, Region
from affordance_training.evaluation.box_scores import BoxScores
from affordance_training.evaluation.mask_scores import MaskScores
from affordance_training.evaluation.weighted_f import weighted_f
from support.results import VOCABULARY, box_object, object_from, result_of


@pytest.mark.parametrize("seed", range(12))
def test_weighted_f_equals_pysodmetrics(seed):
    rng = np.random.default_rng(seed)
    truth, noise = (cv2.resize(rng.random((5, 6)), (60, 45)) for _ in range(2))
    predicted = [(truth + noise) / 2, (truth + noise > 1.1).astype(float), np.zeros_like(truth)][
        seed % 3
    ]
    oracle = WeightedFmeasure()
    oracle.step(predicted, truth > 0.55, normalize=False)
    assert weighted_f(predicted, truth > 0.55) == pytest.approx(
        oracle.get_results()["wfm"], abs=1e-7
    )


def image(*instances, **fields):
    return ImageRecord(Path("x.png"), 640, 480, instances, **{"complete_for": None} | fields)


def test_box_ap_equals_pycocotools(tmp_path):
    rng, scores, images, detections = (
        np.random.default_rng(0),
        BoxScores(VOCABULARY, 0.5, 0),
        [],
        [],
    )
    for image_id in range(1, 15):
        corners = rng.integers(0, 300, (4, 2))
        boxes = np.hstack([corners, corners + rng.integers(40, 120, (4, 2))]).astype(float)
        images.append(image(*(Instance("knife", tuple(box)) for box in boxes[:3].tolist())))
        guesses = (boxes[[1, 1, 2, 3]] + rng.normal(0, 5, (4, 4))).tolist()
        found = [
            box_object(tuple(b), score=s)
            for b, s in zip(guesses, sorted(rng.random(4))[::-1], strict=True)
        ]
        scores.add(images[-1], result_of(*found))
        for each in found:
            bbox = [*each.box[:2], *np.subtract(each.box[2:], each.box[:2])]
            detections.append(
                {"image_id": image_id, "category_id": 1, "score": each.score, "bbox": bbox}
            )
    write_coco(tmp_path / "truth.json", images, "")
    truth = COCO(tmp_path / "truth.json")
    oracle = COCOeval(truth, truth.loadRes(detections), "bbox")
    oracle.evaluate()
    oracle.accumulate()
    oracle.summarize()
    assert [scores.summary()[key] for key in ("ap", "ap50")] == pytest.approx(oracle.stats[:2])


def test_a_box_is_false_only_where_its_class_is_completely_labelled():
    scores, found = BoxScores(VOCABULARY, 0.5, 0), result_of(box_object((0, 0, 50, 50)))
    scores.add(image(complete_for=frozenset(["bowl"])), found)
    scores.add(image(Instance("knife", (0, 0, 90, 90), ignore=True)), found)
    assert scores.summary()["false_objects"] == 0
    scores.add(image(), found)
    assert scores.summary()["false_objects"] == 1


LABELS = np.zeros((480, 640), np.uint8)
LABELS[10:30, 10:50], LABELS[10:30, 50:90] = 2, 3
PARTS = (
    PartAnnotation(("cut",), Mask.encode(LABELS == 2)),
    PartAnnotation(("grasp",), Mask.encode(LABELS == 3)),
)


def test_a_miss_scores_0_and_an_invented_part_costs_iou():
    scores, found = MaskScores(VOCABULARY), result_of(object_from(LABELS))
    scores.add(image(Instance("knife", (10, 10, 90, 30), parts=PARTS[:1])), found)
    scores.add(image(Instance("knife", (10, 10, 90, 30), parts=PARTS)), found)
    scores.add(image(Instance("knife", (10, 10, 90, 30), parts=PARTS[:1])), result_of())
    parts = scores.summary()["parts"]
    assert {
        name: {k: v for k, v in each.items() if "interval" not in k} for name, each in parts.items()
    } == {
        "cut": {
            "pictures": 3,
            "weighted_f": pytest.approx(2 / 3, abs=0.02),
            "iou": pytest.approx(2 / 3),
        },
        "grasp": {"pictures": 1, "weighted_f": 1, "iou": 0.5},
    }


def test_a_class_that_the_model_lacks_is_not_scored():
    scores = MaskScores(VOCABULARY)
    scores.add(image(Instance("trowel", (10, 10, 90, 30), parts=PARTS)), result_of())
    assert scores.summary()["weighted_f"] is None


@pytest.mark.parametrize(("class_name", "expected"), [("knife", 1), ("bowl", 0)])
def test_a_region_counts_only_pixels_on_its_class(class_name, expected):
    scores = MaskScores(VOCABULARY)
    scores.add(
        image(regions=(Region("knife", "blade", PARTS[0]),)),
        result_of(object_from(LABELS, class_name)),
    )
    assert scores.summary()["weighted_f"] == pytest.approx(expected, abs=0.1)
