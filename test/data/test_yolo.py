import pytest

from affordance_perception.errors import AffordanceError
from affordance_training.data.readers import read_dataset, read_splits
from support.layouts import picture, text

LINES = "0 0.25 0.5 0.25 0.5\n1 0.5 0.25 0.75 0.25 0.75 0.75 0.5 0.75\n"
LAYOUTS = {
    "Roboflow": (
        "{split}/{kind}",
        "train: ../train/images\nval: ../valid/images\ntest: ../test/images\nnames: [Cup, knife]",
    ),
    "Ultralytics": (
        "{kind}/{split}",
        "path: /elsewhere/tools\ntrain: [images/train]\nval: list.txt\nnames: {0: cup, 1: knife}",
    ),
}


def write(root, layout, lines=LINES, windows=False):
    folders, description = LAYOUTS[layout]
    for split in ("train", "valid"):
        picture(root / folders.format(split=split, kind="images") / "a_jpg.rf.1.jpg", 0)
        text(root / folders.format(split=split, kind="labels") / "a_jpg.rf.1.txt", lines, windows)
    text(root / "list.txt", "./images/valid/a_jpg.rf.1.jpg\n", windows)
    text(root / "data.yaml", description, windows)


@pytest.mark.parametrize("given", ["", "data.yaml"])
@pytest.mark.parametrize("windows", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_boxes_and_polygons_are_read_in_pixels(tmp_path, layout, windows, given):
    write(tmp_path, layout, windows=windows)
    dataset = read_splits(tmp_path / given).whole()
    assert (len(dataset.train), len(dataset.val), dataset.notes) == (1, 1, [])
    for each in dataset.pictures:
        cup, knife = each.instances
        assert (cup.class_name, cup.box, cup.outline) == ("cup", (6, 8, 18, 24), None)
        assert (knife.box, knife.outline.area, knife.parts) == ((24, 8, 36, 24), 192, None)
        assert each.complete_for == {"cup", "knife"}


def test_a_picture_with_no_label_file_is_background_and_is_named(tmp_path):
    write(tmp_path, "Roboflow")
    picture(tmp_path / "train/images/b.jpg", 1)
    dataset = read_splits(tmp_path)
    assert dataset.train[1].instances == ()
    assert "b.jpg" in dataset.notes[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("2 0.5 0.5 0.1 0.1", "unknown class id 2"), ("0 20 20 8 8", "from 0 to 1"), ("0 1", "a box")],
)
def test_a_faulty_line_is_named(tmp_path, line, cause):
    write(tmp_path, "Roboflow", line)
    with pytest.raises(AffordanceError, match=rf"1\.txt: .*{cause}"):
        read_dataset(tmp_path)
