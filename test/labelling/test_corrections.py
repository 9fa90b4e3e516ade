import json
import lzma
from pathlib import Path

import numpy as np
import pytest

from affordance_perception.errors import AffordanceError
from affordance_training.data.coco import read_coco
from affordance_training.data.masks import Mask
from affordance_training.data.records import ImageRecord, Instance
from affordance_training.engine.recipe import Recipe
from affordance_training.labelling.corrections import Corrections
from tools.harness import ROOT

BOX = [10, 10, 50, 20]
LEFT, MIDDLE = [0, 0, 25, 0, 25, 40, 0, 40], [20, 0, 30, 0, 30, 40, 20, 40]


def bar(top):
    pixels = np.zeros((40, 60), bool)
    pixels[top : top + 10, 10:50] = True
    return Instance("object", (10, top, 50, top + 10), Mask.encode(pixels), parts=())


IMAGE = ImageRecord(Path("tools/saw.jpg"), 60, 40, (bar(25), bar(10)))


def corrected(image="saw.jpg", **entry):
    (record,) = Corrections(images={image: [{"box": BOX} | entry]}).applied_to([IMAGE])
    assert record.instances[0] == IMAGE.instances[0]
    return record.instances[1]


def areas(instance):
    return {part.affordances: part.mask.area for part in instance.parts}


def test_polygons_are_cut_to_the_outline_and_a_later_one_wins():
    saw = corrected(parts={"grasp": [LEFT], "unknown": [MIDDLE]}, rest="cut")
    assert areas(saw) == {("grasp",): 100, ("cut",): 200}
    assert saw.doubtful.area == 100


def test_undrawn_pixels_are_unknown_unless_they_are_called_body():
    assert corrected(parts={"grasp": [LEFT]}).doubtful.area == 250
    brush = corrected(parts={"grasp": [LEFT]}, rest="body")
    assert (areas(brush), brush.doubtful) == ({("grasp",): 150}, None)


def test_a_label_may_leave_a_choice():
    assert areas(corrected(rest="Contain or body")) == {("contain", "body"): 400}


def test_a_box_alone_makes_the_parts_unknown_and_a_wrong_outline_leaves_the_box():
    assert corrected() == Instance("object", tuple(BOX), bar(10).outline)
    assert corrected(wrong_outline=True, name="knife") == Instance("knife", tuple(BOX))
    assert corrected(ignore=True).ignore


def test_traced_polygons_replace_the_outline_and_the_box():
    saw = corrected(traced=True, parts={"grasp": [[8, 10, 20, 10, 20, 20, 8, 20]]})
    assert (saw.box, saw.outline.area, areas(saw)) == ((8, 10, 20, 20), 120, {("grasp",): 120})


def test_a_new_object_is_added_beside_the_labelled_ones():
    entry = {"box": BOX, "new": True, "traced": True, "parts": {"cut": [[0, 0, 9, 0, 9, 5, 0, 5]]}}
    (record,) = Corrections(images={"saw.jpg": [entry | {"name": "knife"}]}).applied_to([IMAGE])
    *kept, knife = record.instances
    assert tuple(kept) == IMAGE.instances
    assert (knife.class_name, knife.box, areas(knife)) == ("knife", (0, 0, 9, 5), {("cut",): 45})


@pytest.mark.parametrize(("key", "cause"), [("new", "needs a name"), ("traced", "needs polygons")])
def test_an_incomplete_correction_is_refused(key, cause):
    with pytest.raises(AffordanceError, match=cause):
        Corrections.parse({"images": {"saw.jpg": [{"box": BOX, key: True}]}}, "test")


def test_a_correction_that_fits_nothing_is_an_error():
    with pytest.raises(AffordanceError, match="matches no image"):
        corrected("axe.jpg")
    with pytest.raises(AffordanceError, match="no object has the corrected box"):
        corrected(box=[0, 0, 12, 12])


def test_the_shipped_corrections_fit_the_kept_labels():
    """The kept labels stand in for the images, which are not in the repository."""
    folder = ROOT / "recipes/default"
    jobs = [job for job in Recipe.read(folder / "recipe.yaml").label.values() if job.corrections]
    assert jobs
    for job in jobs:
        kept = json.loads(lzma.decompress((folder / job.keep).read_bytes()))
        images = [
            image
            for name in ("instances.json", "val.json")
            for image in read_coco(kept[name], folder / "absent/labels.json").train
        ]
        assert Corrections.read(folder / job.corrections).applied_to(images) != images


def test_a_person_whom_the_labels_miss_gets_a_box():
    (image,) = Corrections(people={"saw.jpg": [[0, 0, 9, 40]]}).applied_to([IMAGE])
    assert image.instances == (*IMAGE.instances, Instance("person", (0, 0, 9, 40)))
