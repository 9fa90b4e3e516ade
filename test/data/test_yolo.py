import pytest

from affordance_perception.errors import AffordanceError
from affordance_training.data.readers import read_dataset, read_splits
from support.layouts import HEIGHT, WIDTH, text, write_image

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
        write_image(root / folders.format(split=split, kind="images") / "a_jpg.rf.1.jpg", 0)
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
    for each in dataset.images:
        cup, knife = each.instances
        assert (cup.class_name, cup.box, cup.outline) == ("cup", (6, 8, 18, 24), None)
        assert (knife.box, knife.outline.area, knife.parts) == ((24, 8, 36, 24), 192, None)
        assert each.complete_for == {"cup", "knife"}


def test_an_image_with_no_label_file_is_background_and_is_named(tmp_path):
    write(tmp_path, "Roboflow")
    write_image(tmp_path / "train/images/b.jpg", 1)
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


def labelled(folder, lines, name="a", labels=None):
    write_image(folder / f"{name}.jpg")
    text((labels or folder) / f"{name}.txt", lines)


def read_rows(root, lines, more=""):
    labelled(root / "images", lines, labels=root / "labels")
    text(root / "data.yaml", f"train: images\nnames: [cup, knife]\n{more}")
    return read_splits(root).whole()


def row(class_id, *pixels):
    return " ".join([str(class_id), *(f"{x / WIDTH:.5f} {y / HEIGHT:.5f}" for x, y in pixels)])


ROTATED = row(1, (10, 4), (34, 16), (30, 24), (6, 12))
SKEWED = row(1, (10, 4), (34, 8), (40, 24), (16, 20))
TRAPEZIUM = row(0, (12, 8), (36, 8), (30, 24), (18, 24))
TRIANGLE = row(0, (12, 8), (36, 8), (24, 24))


@pytest.mark.parametrize("key", ["val", "valid", "validation"])
def test_each_spelling_of_the_validation_key_holds_its_images_out(tmp_path, key):
    write(tmp_path, "Roboflow")
    text(tmp_path / "data.yaml", f"train: train/images\n{key}: valid/images\nnames: [cup, knife]")
    (held_out,) = read_splits(tmp_path).whole().val
    assert held_out.path.parts[-3] == "valid"


@pytest.mark.parametrize("path", ["../real", "{root}/real", "..\\real\\"])
def test_a_valid_path_wins_over_a_folder_beside_the_yaml(tmp_path, path):
    labelled(tmp_path / "real/train", "0 0.5 0.5 0.5 0.5")
    labelled(tmp_path / "config/train", "1 0.5 0.5 0.5 0.5")
    description = f"path: {path.format(root=tmp_path)}\ntrain: train\nnames: [cup, knife]"
    text(tmp_path / "config/data.yaml", description)
    (image,) = read_dataset(tmp_path / "config/data.yaml")
    assert image.instances[0].class_name == "cup"


@pytest.mark.parametrize(
    "path", ["/home/other/sets/tools", "D:\\work\\sets\\tools", "../sets/tools", "~/x/sets/tools"]
)
def test_another_machines_path_is_found_beside_the_yaml_or_is_named(tmp_path, path):
    text(tmp_path / "data.yaml", f"path: {path}\ntrain: train\nnames: [cup]")
    with pytest.raises(AffordanceError, match=r"`path: .*tools` does not hold train;"):
        read_dataset(tmp_path)
    labelled(tmp_path / "sets/tools/train", "0 0.5 0.5 0.5 0.5")
    assert read_dataset(tmp_path)[0].instances[0].box == (12, 8, 36, 24)
    labelled(tmp_path / "train", "")
    with pytest.raises(AffordanceError, match=r"but both .* set `path:`"):
        read_dataset(tmp_path)


def test_duplicate_rows_are_used_once_and_are_mentioned(tmp_path):
    again = "0.0 .25 0.50 0.25 0.5 0.9\n1 0.25 0.5 0.25 0.5\n"
    dataset = read_rows(tmp_path, LINES + LINES + again)
    assert [each.class_name for each in dataset.train[0].instances] == ["cup", "knife", "knife"]
    assert "duplicate rows" in dataset.notes[0]


@pytest.mark.parametrize("ending", [" 0.87", " 1", " 12"])
def test_a_trailing_score_or_track_id_changes_nothing(tmp_path, ending):
    lines = f"{LINES}{TRIANGLE}\n"
    plain, scored = (
        read_rows(tmp_path / name, content).train[0].instances
        for name, content in (("plain", lines), ("scored", lines.replace("\n", f"{ending}\n")))
    )
    assert (scored, len(plain)) == (plain, 3)


@pytest.mark.parametrize("score", ["", " 0.9"])
def test_keypoints_are_not_a_polygon(tmp_path, score):
    line = f"0 0.5 0.5 0.5 0.5 0.4 0.4 2 0.6 0.6 1{score}"
    (cup,) = read_rows(tmp_path, line, "kpt_shape: [2, 3]").train[0].instances
    assert (cup.box, cup.outline) == ((12, 8, 36, 24), None)


@pytest.mark.parametrize(
    ("rows", "have_outlines"),
    [
        ([ROTATED], [False]),
        ([f"{ROTATED} 0.9"], [False]),
        ([" ".join([ROTATED, *ROTATED.split()[1:3]])], [False]),
        ([ROTATED, SKEWED, TRAPEZIUM], [False, False, False]),
        ([ROTATED, SKEWED, TRIANGLE], [False, True, True]),
        ([TRAPEZIUM], [True]),
    ],
    ids=["one", "scored", "closed", "resized and clipped", "among polygons", "drawn"],
)
def test_oriented_boxes_give_boxes_and_no_outlines(tmp_path, rows, have_outlines):
    instances = read_rows(tmp_path, "\n".join(rows)).train[0].instances
    assert [each.outline is not None for each in instances] == have_outlines
    assert instances[0].box == ((12, 8, 36, 24) if have_outlines[0] else (6, 4, 34, 24))


EXPORTS = {
    "Label Studio": ("classes.txt", "images/{split}", "labels/{split}"),
    "labelImg": ("{split}/classes.txt", "{split}", "{split}"),
    "labelImg, with a folder for labels": (
        "labels/classes.txt",
        "images/{split}",
        "labels/{split}",
    ),
    "CVAT": ("obj.names", "obj_{split}_data", "obj_{split}_data"),
    "Roboflow Darknet": ("{split}/_darknet.labels", "{split}", "{split}"),
}


@pytest.mark.parametrize("windows", [False, True])
@pytest.mark.parametrize("tool", EXPORTS)
def test_a_list_of_classes_serves_in_place_of_the_yaml(tmp_path, tool, windows):
    for split in ("train", "valid"):
        names, images, labels = (tmp_path / each.format(split=split) for each in EXPORTS[tool])
        text(names, "Cup \nknife\n\n", windows)
        labelled(images, LINES, labels=labels)
    dataset = read_splits(tmp_path).whole()
    assert (len(dataset.train), len(dataset.val), dataset.notes) == (1, 1, [])
    for image in [*dataset.images, *read_dataset(names)]:
        boxes = [(each.class_name, each.box) for each in image.instances]
        assert boxes == [("cup", (6, 8, 18, 24)), ("knife", (24, 8, 36, 24))]


def test_an_image_that_labelimg_has_not_reached_is_not_background(tmp_path):
    labelled(tmp_path, LINES)
    write_image(tmp_path / "b.jpg")
    text(tmp_path / "classes.txt", "cup\nknife")
    text(tmp_path / "notes.json", '{"categories": [], "info": {}}')
    dataset = read_splits(tmp_path).whole()
    assert [each.path.name for each in dataset.images] == ["a.jpg"]
    assert "b.jpg" in dataset.notes[0]


@pytest.mark.parametrize(
    ("second", "cause"), [("knife\ncup", "classes that differ"), ("cup\n\nknife", "has no name")]
)
def test_a_list_of_classes_whose_ids_are_ambiguous_is_refused(tmp_path, second, cause):
    for folder, names in ("monday", "cup\nknife"), ("tuesday", second):
        labelled(tmp_path / folder, LINES)
        text(tmp_path / folder / "classes.txt", names)
    with pytest.raises(AffordanceError, match=cause):
        read_dataset(tmp_path)


def test_the_yaml_may_name_a_list_of_classes(tmp_path):
    labelled(tmp_path / "train", LINES)
    text(tmp_path / "tools.names", "cup\nknife")
    text(tmp_path / "data.yaml", "train: train\nnames: tools.names")
    assert read_dataset(tmp_path)[0].complete_for == {"cup", "knife"}


@pytest.mark.parametrize(
    ("case", "wanted"),
    [
        ("yolo_obb", [("tapper", False)]),
        ("yolo_scores", [("hammer", True), ("bowl", True)]),
        ("yolo_moved", [("hammer", False)]),
    ],
)
def test_users_datasets(real_data, case, wanted):
    if not (folder := real_data.parent / "inputs/robots" / case).is_dir():
        pytest.skip("the users' files in ../shared/inputs/robots are absent")
    (image,) = read_splits(folder).whole().images
    assert [(each.class_name, each.outline is not None) for each in image.instances] == wanted
