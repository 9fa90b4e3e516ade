from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from affordance_perception.structures.boxes import window_of
from affordance_training.augmentation.compositing import Canvas
from affordance_training.augmentation.copy_paste import (
    CROWDED,
    MINGLED,
    SCATTERED,
    CopyPaste,
    PasteStyle,
)
from affordance_training.augmentation.cut_outs import CutOuts
from affordance_training.augmentation.geometric import intersections
from affordance_training.augmentation.screens import Screens
from affordance_training.augmentation.settings import Augmentation
from affordance_training.data.masks import Mask
from affordance_training.data.records import Instance
from affordance_training.data.views import Target, View
from support.toy_data import toy_dataset

PLAIN = Augmentation()
TABLE = View(np.full((336, 448, 3), 200, np.uint8), (), None)


def under_a_knife(folder, *shifts, outlined=True):
    """A bar from x = 0 to 100, after a knife that is 52 wide is pasted at each shift."""
    (image,) = toy_dataset(folder, 1)
    (knife,) = image.instances
    bar = Target(
        "bowl", (0, 10, 100, 30), False, np.ones((20, 100), np.uint8) if outlined else None
    )
    canvas = Canvas(replace(TABLE, targets=(bar,)), PLAIN)
    for shift in shifts:
        matrix = np.array([[1, 0, shift - knife.box[0]], [0, 1, -knife.box[1]]], float)
        canvas.paste(image, knife, matrix, np.random.default_rng(0))
    return [each for each in canvas.view().targets if each.class_name == "bowl"]


@pytest.mark.parametrize("outlined", [True, False])
def test_a_hidden_end_leaves_the_box(tmp_path, outlined):
    (bar,) = under_a_knife(tmp_path, 70, outlined=outlined)
    assert (bar.box, bar.ignore) == ((0, 10, 70, 30), False)
    assert bar.regions.shape == (20, 70) if outlined else bar.regions is None


def test_an_object_that_is_hidden_bit_by_bit_is_ignored_and_then_dropped(tmp_path):
    assert [each.ignore for each in under_a_knife(tmp_path, 70, 45, 30)] == [True]
    assert not under_a_knife(tmp_path, 50, 0)


def test_nothing_is_pasted_where_it_would_not_be_seen(tmp_path):
    (image,) = toy_dataset(tmp_path, 1)
    for rgb, count in ((image.read(), 0), (255 - image.read(), 1)):
        canvas = Canvas(View(rgb, (), None), PLAIN)
        canvas.paste(image, image.instances[0], np.eye(2, 3), np.random.default_rng(0))
        assert len(canvas.view().targets) == count


def pasted(folder, spec, style, count):
    cut_outs = CutOuts.in_one_piece(toy_dataset(folder, 2), ["knife", "bowl"])
    paste, rng = (
        CopyPaste(cut_outs, style, spec, ["knife", "bowl"], PLAIN),
        np.random.default_rng(0),
    )
    return [paste(TABLE, rng, roll=number) for number in range(count)]


@pytest.mark.parametrize("style", [SCATTERED, CROWDED, MINGLED, PasteStyle(crossed=1)])
def test_each_label_lies_on_what_is_seen_of_its_object(tmp_path, spec, style):
    for view in pasted(tmp_path, spec, style, 4):
        owners = np.zeros(view.rgb.shape[:2], int)
        for each in view.targets:
            seen, rgb = each.regions > 0, view.rgb[window_of(each.box)]
            owners[window_of(each.box)] += seen
            assert all(edge.any() for edge in (seen[0], seen[-1], seen[:, 0], seen[:, -1]))
            colours = [
                {("cut",): 0, ("grasp",): 1, ("contain",): 2}.get(s) for s in each.label_sets
            ]
            assert (
                each.ignore or (rgb.argmax(2) == np.take(colours, each.regions))[seen].mean() > 0.9
            )
        assert owners.max() == 1


def test_tools_of_one_class_and_of_two_are_crossed(tmp_path, spec):
    views = pasted(tmp_path, spec, PasteStyle(count=(0, 0), crossed=1), 20)
    assert {len(view.targets) for view in views} == {2, 3, 4}
    assert {len({each.class_name for each in view.targets}) for view in views} == {1, 2}
    assert all(intersections(v.targets[0].box, v.targets[1].box) > 0 for v in views)


def test_nameless_objects_get_a_large_share_and_arms_are_pasted_only_when_clear(tmp_path):
    def obj(name, x):
        pixels = np.zeros((100, 600), bool)
        pixels[10:90, x : x + 80] = True
        return Instance(name, (x, 10, x + 80, 90), Mask.encode(pixels))

    places = ("arm", 0), ("knife", 100), ("bowl", 200), ("object", 300), ("hand", 375)
    (image,) = toy_dataset(tmp_path, 1)
    image = replace(image, width=600, height=100, instances=[obj(*each) for each in places])
    found = CutOuts.that_stand_clear([[image]] * 2, ["knife", "bowl", "cup", "object"])
    shares = Counter()
    for pool, odds in zip(found.pools, found.odds, strict=True):
        shares[pool[0][1].class_name] += odds
    assert shares == pytest.approx({"object": 0.4, "arm": 0.1, "knife": 0.25, "bowl": 0.25})


def test_a_screen_shows_only_images_with_no_wanted_object(tmp_path):
    (knife,) = toy_dataset(tmp_path, 1)
    regions = np.pad(np.full((4, 6), 2, np.uint8), 1, constant_values=1)
    monitor = Target("tvm", (1, 1, 9, 7), False, regions, (("background",), None, ("display",)))
    view = View(np.zeros((10, 10, 3), np.uint8), (monitor,), None)

    def lit(image):
        screens = Screens([image], ["knife", "tvm"], Augmentation(screens=1))
        return screens(view, np.random.default_rng(0)).rgb.any(2)

    assert not lit(replace(knife, complete_for=None)).any()
    changed = lit(replace(knife, instances=(), complete_for=None))
    assert (changed.sum(), changed[2:6, 2:8].all()) == (24, True)


def test_an_underlay_fills_much_of_the_view_and_loses_the_pixels_of_what_lies_on_it(tmp_path, spec):
    style = PasteStyle(count=(0, 0), crossed=1, underlays=["bowl"])
    views = [each for each in pasted(tmp_path, spec, style, 6) if len(each.targets) > 1]
    assert views
    for tray, *_ in (each.targets for each in views):
        assert tray.class_name == "bowl" and tray.regions.size > 0.25 * 336 * 448
        assert np.count_nonzero(tray.regions) < 0.95 * tray.regions.size


def test_a_huddle_is_of_favoured_objects_that_overlap(tmp_path, spec):
    for view in pasted(tmp_path, spec, PasteStyle((0, 0), huddled=1, favoured=["knife"]), 3):
        boxes = [each.box for each in view.targets]
        assert {each.class_name for each in view.targets} == {"knife"}
        assert len(boxes) == 1 or np.triu(intersections(boxes, boxes), 1).any()


def test_unnamed_tools_are_pasted_in_heaps_with_their_parts(tmp_path, spec):
    (image,) = toy_dataset(tmp_path, 1)
    saw = replace(image.instances[0], class_name="object")
    sponge = replace(saw, parts=())
    cut_outs = CutOuts([[(image, saw)], [(image, sponge)]], np.ones(2))
    paste = CopyPaste(cut_outs, PasteStyle(count=(0, 0), crossed=1), spec, (), PLAIN)
    targets = [t for seed in range(4) for t in paste(TABLE, np.random.default_rng(seed)).targets]
    assert len(targets) >= 8
    assert all({("cut",), ("grasp",)} <= set(each.label_sets) for each in targets)
