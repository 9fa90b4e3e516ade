import base64

import numpy as np
import pytest

from affordance_perception.errors import AffordanceError
from affordance_training.data.readers import read_dataset
from support.layouts import HEIGHT, WIDTH, labelme_file, rectangle, write_image
from support.messages import encoded

WHOLE, LEFT, RIGHT, FAR = (2, 2, 22, 8), (2, 2, 10, 8), (10, 2, 22, 8), (30, 20, 40, 30)


def read(folder, *shapes, **keys):
    shapes = [each if isinstance(each, dict) else rectangle(*each) for each in shapes]
    labelme_file(folder / "a.json", shapes, **keys)
    return read_dataset(folder)[0]


def described(image):
    return [
        (each.class_name, each.box, {p.affordances[0]: p.mask.area for p in each.parts or ()})
        for each in image.instances
    ]


@pytest.mark.parametrize(
    "shapes",
    [
        [("1_power_drill_grasp", LEFT), ("01_power_drill_tip", RIGHT)],
        [("power_drill_grasp", LEFT, 0), ("power_drill_tip", RIGHT, 0)],
        [("power_drill_grasp", LEFT), ("power_drill_tip", RIGHT)],
        [("power_drill", WHOLE, 3), ("grasp", LEFT, 3), ("tip", RIGHT, 3)],
        [("power_drill", WHOLE), ("grasp", LEFT), ("power_drill_tip", RIGHT)],
        [("1_power_drill_grasp", LEFT), ("1 _ Power_Drill _ tip", WHOLE)],
    ],
)
def test_each_way_of_naming_gives_the_same_object(tmp_path, shapes):
    assert described(read(tmp_path, *shapes)) == [("power_drill", WHOLE, {"grasp": 48, "tip": 72})]


@pytest.mark.parametrize(
    "name", ["w-grasp", "w_grasp", "Wrap-Grasp", "wrap_grasp", "wrap grasp", "w-grasp\u200b\0"]
)
def test_each_spelling_of_wrap_grasp(tmp_path, name):
    assert described(read(tmp_path, (f"1_cup_{name}", LEFT))) == [("cup", LEFT, {"w-grasp": 48})]


def test_group_ids_part_two_of_a_kind_and_join_a_hidden_handle(tmp_path):
    shapes = ("pan_grasp", LEFT, 1), ("pan_grasp", FAR, 1), ("pan_grasp", RIGHT, 2)
    assert [each[2] for each in described(read(tmp_path, *shapes))] == [
        {"grasp": 148},
        {"grasp": 72},
    ]


def test_a_plain_name_is_a_box_or_an_outline_with_unknown_parts(tmp_path):
    circle = {"label": "ball", "shape_type": "circle", "points": [[30, 15], [30, 25]]}
    box, ball = read(tmp_path, ("tin can", LEFT), circle).instances
    assert (box.class_name, box.box, box.outline, box.parts) == ("tin can", LEFT, None, None)
    assert (ball.outline.area, ball.parts) == (pytest.approx(314, abs=10), None)


def test_sizes_as_converters_write_them(tmp_path):
    clean = read(tmp_path, ("pan", LEFT))
    assert read(tmp_path, ("pan", LEFT), imageWidth=f"{WIDTH}", imageHeight=HEIGHT * 1.0) == clean
    with pytest.raises(AffordanceError, match="must be whole numbers, not 47"):
        read(tmp_path, ("pan", LEFT), imageWidth=47.5)
    write_image(tmp_path / "a.jpg", 0)
    assert read(tmp_path, ("pan", LEFT), imageWidth=None, imagePath=None) == clean


def test_a_name_with_an_underscore_is_a_class_unless_other_shapes_make_it_a_part(tmp_path):
    shapes = ("coffee_cup", LEFT), ("coffee_can", FAR), ("tape", RIGHT), ("tape_measure", FAR)
    assert described(read(tmp_path, *shapes)) == [(name, box, {}) for name, box in shapes]


@pytest.mark.parametrize("order", [1, -1])
def test_background_cuts_a_hole_whenever_it_was_drawn(tmp_path, order):
    shapes = [("1_cup_grasp", WHOLE), ("_background_", (4, 4, 8, 6))][::order]
    behind = "_background_", (0, 0, WIDTH, HEIGHT)
    assert described(read(tmp_path, behind, *shapes)) == [("cup", WHOLE, {"grasp": 112})]


def test_an_ignored_region_is_no_class(tmp_path):
    labels = read(tmp_path, ("cup", LEFT), ("__ignore__", FAR))
    assert [(each.box, each.ignore) for each in labels.instances] == [(LEFT, False), (FAR, True)]
    assert labels.complete_for == {"cup"}


@pytest.mark.parametrize("kind", ["rectangle", "rotation", "oriented_rectangle", "cuboid"])
@pytest.mark.parametrize(
    ("marks", "ignore"),
    [({"difficult": False}, False), ({"difficult": True}, True), ({"flags": {"crowd": 1}}, True)],
)
def test_x_anylabelings_boxes_and_flags(tmp_path, kind, marks, ignore):
    corners = [[1.5, 1.5], [9.5, 1.5], [9.5, 7.5], [1.5, 7.5]]
    shape = {"label": "pan", "shape_type": kind, "points": corners, "group_id": "", "flags": None}
    pan, cup = read(tmp_path, shape | marks, shape | {"label": "cup"}).instances
    assert (pan.box, pan.outline, pan.ignore, cup.ignore) == (LEFT, None, ignore, False)


def test_an_image_that_exists_only_inside_the_file(tmp_path):
    rgb = np.full((HEIGHT, WIDTH, 3), 77, np.uint8)
    image = read(tmp_path, ("pan", LEFT), imageData=base64.b64encode(encoded(rgb)).decode())
    assert (image.read() == rgb).all()


@pytest.mark.parametrize(
    ("shapes", "cause"),
    [
        ([("pan_grasp", LEFT), ("pan_grasp", FAR)], "one object or two"),
        ([("grasp", LEFT)], "which object has the part 'grasp'"),
        ([("pan", WHOLE), ("cup", WHOLE), ("grasp", LEFT)], "which object"),
        ([("sponge_wipe", LEFT), ("sponge_scrub", RIGHT)], "a class, or a part"),
        ([("pan_grsap", LEFT)], "a class, or a part"),
        ([("pan", LEFT), ("_background_", WHOLE)], "covers all of 'pan'"),
        ([("AUTOLABEL_OBJECT", LEFT)], "unfinished"),
        ([("pan", WHOLE, 1), ("cup", FAR, 1)], "lie apart"),
        ([("1_pan_grasp", (60, 40, 70, 50))], "is empty"),
        ([{"label": "pan", "shape_type": "line", "points": [[1, 1], [5, 5]]}], "is a line"),
    ],
)
def test_what_is_ambiguous_is_named(tmp_path, shapes, cause):
    with pytest.raises(AffordanceError, match=rf"a\.json: .*{cause}"):
        read(tmp_path, *shapes)
