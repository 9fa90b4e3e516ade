import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import ExifTags, Image

from affordance_perception.errors import AffordanceError
from affordance_training.data.masks import Mask
from affordance_training.data.names import translate
from affordance_training.data.readers import read_dataset, read_splits
from affordance_training.data.records import Instance, PartAnnotation
from support.toy_data import toy_dataset


def edited(folder, edit, **saving):
    file = folder / "instances.json"
    document = json.loads(file.read_text())
    edit(document)
    file.write_text(json.dumps(document, indent=1), **saving)
    return read_dataset(folder)


def test_what_we_write_reads_back_whole_from_another_folder(tmp_path):
    images = toy_dataset(tmp_path / "first")
    moved = (tmp_path / "first").rename(tmp_path / "second")
    assert read_dataset(moved) == [replace(each, path=moved / each.path.name) for each in images]


def test_a_file_as_windows_users_save_it_reads_the_same(tmp_path):
    def untidy(document):
        document["categories"][0]["name"] = " Bowl "
        document["images"][0]["file_name"] = ".\\0.png"
        document["annotations"][0]["parts"][0]["affordance"] = "CUT"

    images = toy_dataset(tmp_path)
    assert edited(tmp_path, untidy, encoding="utf-8-sig", newline="\r\n") == images


def test_plain_coco_is_complete_for_its_categories_and_its_parts_are_unknown(tmp_path):
    def plain(document):
        del document["images"][0]["complete_for"], document["annotations"][0]["parts"]
        document["annotations"][0]["segmentation"] = [[10, 10, 30, 10, 30, 20, 10, 20]]

    toy_dataset(tmp_path)
    image = edited(tmp_path, plain)[0]
    assert image.complete_for == {"knife", "bowl"}
    assert (image.instances[0].parts, image.instances[0].outline.area) == (None, 200)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda d: d["annotations"][0].update(category_id=9), "unknown category id 9"),
        (lambda d: d["annotations"][0].pop("category_id"), "lacks the key 'category_id'"),
        (lambda d: d["annotations"][0].update(bbox=[0.1, 0.1, 0.5, 0.5]), "in pixels"),
        (lambda d: d["annotations"][0].update(iscrowd="maybe"), "must be 0 or 1"),
        (lambda d: d["annotations"][0].update(segmentation=[[0, 0, 9, 1e9, 9, 0]]), "far outside"),
        (lambda d: d["annotations"][0]["segmentation"].update(counts=[5, 5]), "do not add up"),
        (lambda d: d["images"][0].update(width=60000), "the limit is 16384"),
        (lambda d: d["images"][1].update(file_name="other/0.png"), "both lead to"),
        (lambda d: d["categories"][1].update(name=None), "has no name"),
        (lambda d: d["categories"][1].update(id=1), "same id"),
        (lambda d: d["images"][0].update(width=5), "a mask's size"),
        (lambda d: d["images"][1].update(id=1), "same id"),
        (lambda d: d.update(affordance_format=2), "newer"),
    ],
)
def test_a_faulty_file_is_named_with_the_cause(tmp_path, edit, cause):
    toy_dataset(tmp_path)
    with pytest.raises(AffordanceError, match=rf"instances\.json: .*{cause}"):
        edited(tmp_path, edit)


@pytest.mark.parametrize(
    "edit",
    [
        *(lambda d, no=no: d["annotations"][0].update(iscrowd=no) for no in ("0", "False", None)),
        lambda d: d["annotations"][0].update(iscrowd=1, attributes={"occluded": False}),
        lambda d: d["annotations"][0].update(image_id="1", category_id=2.0, bbox=[]),
        lambda d: d["images"][0].update(width=None, height=None, complete_for="All"),
        lambda d: d["images"][0].update(file_name="images\\7/0.png"),
    ],
)
def test_what_labelling_tools_write_differently_reads_the_same(tmp_path, edit):
    images = toy_dataset(tmp_path)
    assert edited(tmp_path, edit) == images


@pytest.mark.parametrize("marks", [{"iscrowd": "1"}, {"iscrowd": True}, {"ignore": 1}])
def test_a_crowd_is_ignored_and_reported(tmp_path, marks, caplog):
    toy_dataset(tmp_path)
    assert edited(tmp_path, lambda d: d["annotations"][0].update(marks))[0].instances[0].ignore
    assert "not learnt or scored: 1 knife" in caplog.text


def test_cvats_turned_box_is_the_box_around_it(tmp_path):
    turned = {"bbox": [10, 30, 40, 10], "segmentation": [], "attributes": {"rotation": 90.0}}
    toy_dataset(tmp_path)
    (knife,) = edited(tmp_path, lambda d: d["annotations"][0].update(turned))[0].instances
    assert knife.box == pytest.approx((25, 15, 35, 55))


@pytest.mark.parametrize(("tool", "size"), [("Label Studio", (80, 96)), ("another", (96, 80))])
def test_only_label_studio_is_known_to_draw_upright_on_an_exif_turn(tmp_path, tool, size):
    def exported(document):
        document["info"] = {"contributor": tool}
        del document["annotations"][0]["parts"], document["annotations"][0]["segmentation"]

    path, exif = toy_dataset(tmp_path, 1)[0].path, Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (96, 80)).save(path, exif=exif)
    (image,) = edited(tmp_path, exported)
    assert (image.width, image.height) == size


def test_train_and_val_files_are_never_read_as_one(tmp_path):
    toy_dataset(tmp_path)
    (tmp_path / "val.json").write_bytes(
        (tmp_path / "instances.json").rename(tmp_path / "train.json").read_bytes()
    )
    dataset = read_splits(tmp_path)
    assert (len(dataset.train), len(dataset.val), len(read_dataset(tmp_path))) == (3, 3, 3)
    assert len(read_dataset(tmp_path / "val")) == 3
    (tmp_path / "val").mkdir()
    assert len(read_dataset(tmp_path / "val")) == 3


def test_umds_ladle_is_a_spoon_that_scoops_unless_the_model_knows_ladles(tmp_path):
    ladle = Instance(
        "ladle", (0, 0, 1, 1), parts=(PartAnnotation(("contain",), Mask.encode(np.ones((1, 1)))),)
    )
    image = replace(toy_dataset(tmp_path)[0], instances=(ladle,))
    (spoon,) = translate(image, ["spoon"]).instances
    assert (spoon.class_name, spoon.parts[0].affordances) == ("spoon", ("scoop",))
    assert translate(image, ["spoon", "ladle"]) == image
