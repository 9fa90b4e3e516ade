import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy.io import savemat

from affordance_perception.errors import AffordanceError
from affordance_training.data.checks import checked, typos
from affordance_training.data.readers import read_splits
from affordance_training.data.records import ImageRecord, Instance
from support import layouts
from support.toy_runs import toy_recipe, train_recipe

ZEROS = np.zeros((layouts.HEIGHT, layouts.WIDTH), np.uint8)


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-20])


@pytest.mark.parametrize(
    ("layout", "name", "spoil", "cause"),
    [
        ("labelme", "train/a.jpg", Path.unlink, "image is missing"),
        ("labelme", "train/a.jpg", cut_short, "cannot read the image"),
        ("labelme", "train/a.json", cut_short, "cannot read"),
        ("labelme", "train/a.jpg", lambda f: Image.new("RGB", (9, 9)).save(f), "size 48x32"),
        ("coco", "train2017/a.jpg", lambda f: layouts.write_image(f, 1), "in both splits"),
        ("iit", "rgb/a.jpg", Path.unlink, "image is missing"),
        ("iit", "object_labels/a.txt", Path.unlink, "label file is missing"),
        ("iit", "object_labels/a.txt", lambda f: f.write_text("10 1 1 5 5"), "unknown class id 10"),
        ("iit", "affordances_labels/a.txt", lambda f: f.write_text("1 1\n1 1"), "size is 2x2"),
        (
            "iit",
            "affordances_labels/a.txt",
            lambda f: np.savetxt(f, ZEROS + 12),
            "unknown affordance id 12",
        ),
        (
            "voc",
            "0_2_segmask.sm",
            lambda f: f.write_bytes(layouts.python2_pickle(ZEROS[1:])),
            "48x31",
        ),
        ("voc", "0_2_segmask.sm", cut_short, "cannot read"),
        ("voc", "000.xml", cut_short, "cannot read"),
        ("umd", "hammer_01_*_label.mat", lambda f: savemat(f, {"gt_label": ZEROS}), "is empty"),
        ("umd", "hammer_01_*_label.mat", lambda f: f.write_bytes(b""), "cannot read"),
    ],
)
def test_a_fault_is_named_with_its_file_and_spares_the_rest(tmp_path, layout, name, spoil, cause):
    getattr(layouts, layout)(tmp_path, False)
    spoil(file := next(tmp_path.rglob(name)))
    (dataset,) = checked([read_splits(tmp_path)])
    (fault,) = dataset.faults
    assert fault.startswith(str(file))
    assert cause in fault
    assert (len(dataset.train), len(dataset.val)) == (0, 1)


@pytest.mark.parametrize(
    ("name", "usual", "is_typo"),
    [
        *[(each, "hammer", True) for each in ("hamer", "hammre", "hammers", "hanmer")],
        *[(each, "cup", True) for each in ("cpu", "cups", "cupp")],
        ("screw driver", "screwdriver", True),
        ("pen", "pan", False),
        ("bolt m4", "bolt m5", False),
        ("part a", "part b", False),
        ("spoon", "spatula", False),
    ],
)
def test_typos(name, usual, is_typo):
    objects = tuple(Instance(each, (0, 0, 1, 1)) for each in (usual, name, usual))
    images = [ImageRecord(Path("a.jpg"), 1, 1, objects, labels=Path("a.json"))]
    said = [f"a.json: {name!r} looks like a typo of {usual!r}"] * is_typo
    assert [each.partition(";")[0] for each in typos(images)] == said
    assert not list(typos(images, accepted=[name]))


def test_among_classes_that_are_left_out_only_a_slip_of_a_taught_one_counts():
    names = ["plier", "pliers", "pliers", "wrench", "wrenhc"]
    image = ImageRecord(Path("a.png"), 9, 9, tuple(Instance(name, (0, 0, 5, 5)) for name in names))
    (slip,) = typos([image], only=["wrench"])
    assert "'wrenhc' looks like a typo of 'wrench'" in slip


def test_a_class_that_was_read_as_an_affordance_is_a_fault(tmp_path):
    layouts.labelme_file(tmp_path / "a.json", [layouts.rectangle("1_coffee_cup", (1, 1, 9, 9))])
    (fault,) = typos(read_splits(tmp_path).train, ["cup"])
    assert "'cup' is a class, but is read as an affordance" in fault


@pytest.mark.parametrize("label", ["bolt, m6", "bolt\uff0cm6", "1_bolt_grasp,turn"])
def test_a_name_with_a_comma_is_refused_before_training_starts(tmp_path, label):
    layouts.write_image(tmp_path / "data/a.jpg")
    layouts.labelme_file(tmp_path / "data/a.json", [layouts.rectangle(label, (1, 1, 9, 9))])
    with pytest.raises(AffordanceError, match=r"a\.json: the name '.*' has a comma"):
        train_recipe(tmp_path, toy_recipe(steps=1).changed(skip_faulty=True, accept=[label]))
    assert not (tmp_path / "model").exists()


def test_a_comma_in_a_class_that_is_not_taught_is_no_fault():
    instances = tuple(Instance(name, (0, 0, 5, 5)) for name in ("bolt, m6", "wrench"))
    assert not list(typos([ImageRecord(Path("a.png"), 9, 9, instances)], only=["wrench"]))


def test_the_command_counts_draws_and_lists_every_fault(tmp_path):
    layouts.labelme(tmp_path / "data", False)

    def check():
        return subprocess.run(
            ["affordance", "check", "data"], cwd=tmp_path, capture_output=True, text=True
        )

    clean = check()
    rows = [line.split() for line in clean.stdout.splitlines()]
    assert (clean.returncode, rows[-2]) == (0, ["No", "faults"])
    assert ["hammer", "1", "1"] in rows
    assert ["pound", "1", "1"] in rows

    layouts.write_image(tmp_path / "data/train/b.jpg", 3)
    layouts.labelme_file(
        tmp_path / "data/train/b.json", [layouts.rectangle("1_bowl_grsap", (1, 1, 9, 9))]
    )
    layouts.labelme_file(tmp_path / "data/train/c.json", [])
    faulty = check()
    assert faulty.returncode == 1
    assert "b.json: 'grsap' looks like a typo of 'grasp'" in faulty.stdout
    assert "c.jpg: this image is missing" in faulty.stdout
    assert len(list(tmp_path.glob("contact_sheet_*.jpg"))) == 2

    recipe = toy_recipe(steps=1)
    with pytest.raises(AffordanceError, match=r"c\.jpg"):
        train_recipe(tmp_path, recipe)
    with pytest.raises(AffordanceError, match="grsap"):
        train_recipe(tmp_path, recipe.changed(skip_faulty=True))
    network = train_recipe(tmp_path, recipe.changed(skip_faulty=True, accept=["Grsap"]))
    assert "grsap" in network.spec.vocabulary.affordances
