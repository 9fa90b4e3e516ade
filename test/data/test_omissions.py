"""What is held out, and that nothing is left out without a word."""

import shutil

import numpy as np
import pytest

from affordance_training.data.checks import checked
from affordance_training.data.readers import read_splits
from affordance_training.data.splits import split_of
from affordance_training.evaluation.mask_scores import MaskScores
from support import layouts
from support.results import VOCABULARY, result_of


def labelled(folder, shade=0):
    layouts.write_image(folder / "a.jpg", shade)
    layouts.labelme_file(folder / "a.json", [layouts.rectangle("pan", (1, 1, 9, 9))])


@pytest.mark.parametrize(
    ("split", "paths"),
    [
        ("train", ["2026-03-01 lab test/", "test_tube/", "test/train/", "test2/", "test_tube"]),
        ("train", ["valve/", "lab test", "train/_annotations.coco", "instances_default"]),
        ("val", ["toy_train/val/", "val2017/", "Validation/day 1/", "valid/_annotations.coco"]),
        ("val", ["annotations/instances_val2017", "tools_val", "val_annotations", "val_2024"]),
        ("test", ["test/", "images/Testing/", "instances_Test"]),
    ],
)
def test_only_a_splits_own_name_holds_out(split, paths):
    for path in paths:
        *folders, stem = path.split("/")
        assert (path, split_of(folders, stem)) == (path, split)


def test_all_that_is_not_used_is_named(tmp_path, caplog):
    for shade, name in enumerate(("cups_val", "val", "test")):
        labelled(tmp_path / name, shade)
    layouts.write_image(tmp_path / "val/unlabelled.jpg", 4)
    layouts.write_image(tmp_path / "sheets/sheet_0001.jpg", 5)
    layouts.text(tmp_path / "other_tool.json", '[{"data": 1}]')
    dataset = read_splits(tmp_path).whole()
    assert [len(each) for each in dataset.splits.values()] == [1, 1, 1]
    for said in "'cups_val' is not held out", "1 test images", "unlabelled.jpg", "other_tool":
        assert said in caplog.text
    assert "sheet_0001" not in caplog.text
    assert len(dataset.notes) == 4


def test_a_lone_test_split_is_the_held_out_one(tmp_path):
    labelled(tmp_path / "test")
    dataset = read_splits(tmp_path)
    assert (len(dataset.val), dataset.test, dataset.notes) == (1, [], [])


def test_linked_folders_are_read_and_loops_end(tmp_path, caplog):
    for shade, name in enumerate(("data/own", "elsewhere", "unrelated")):
        labelled(tmp_path / name, shade)
    links = {"data/val": "elsewhere", "elsewhere/back": "data", "data/up": ".", "data/gone": "no"}
    for link, target in links.items():
        (tmp_path / link).symlink_to(tmp_path / target)
    (dataset,) = checked([read_splits(tmp_path / "data")])
    assert (len(dataset.train), len(dataset.val), dataset.faults) == (1, 1, [])
    assert "gone is a link to nothing" in caplog.text


@pytest.mark.parametrize(
    ("layout", "source", "name"),
    [
        ("iit", "affordances_labels/a.txt", "in_no_split.txt"),
        ("voc", "000.xml", "in_no_split.xml"),
        ("umd", "hammer_01_*1_label.mat", "scene_01_00000001_label.mat"),
    ],
)
def test_a_public_datasets_unused_label_file_is_named(tmp_path, layout, source, name):
    getattr(layouts, layout)(tmp_path, False)
    assert not any(name in note for note in read_splits(tmp_path).notes)
    file = next(tmp_path.rglob(source))
    shutil.copy(file, file.with_name(name))
    assert sum(name in note for note in read_splits(tmp_path).notes) == 1


def test_iits_pixels_outside_every_box_are_scored(tmp_path):
    layouts.iit(tmp_path, False)
    layouts.text(next(tmp_path.rglob("object_labels/a.txt")), "")
    dataset, scores = read_splits(tmp_path), MaskScores(VOCABULARY)
    scores.add(dataset.train[0], result_of(size=(layouts.WIDTH, layouts.HEIGHT)))
    missed = np.count_nonzero(layouts.pixels("bowl", "contain"))
    assert scores.summary()["confusion"]["contain"] == {"background": missed}
    assert "pixels in no box" in dataset.notes[0]
