import copy
import dataclasses
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
from skimage import data

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.inference.runtimes.parity import TABLE
from affordance_perception.sources.image_files import read_image
from affordance_perception.visualization.overlay import draw_overlay


@pytest.fixture(scope="module")
def found(detector, coffee):
    return detector(coffee)


def test_it_finds_the_cup_and_its_parts(found):
    cup = found.only(["cup"]).objects[0]
    assert np.abs(np.subtract(cup.box, (170, 18, 412, 305))).max() < 30
    assert {part.affordance for part in cup.parts} - {"body"} == {"contain", "grasp", "w-grasp"}
    assert found.affordances[found.labels[140, 290]] == "contain"
    assert found.affordances[found.labels[245, 310]] == "w-grasp"


def test_parts_masks_and_label_images_agree(found):
    assert ((found.labels > 0) == (found.instances > 0)).all()
    for each in found.objects:
        assert sum(part.area for part in each.parts) == (found.instances == each.instance).sum()
        for part in each.parts:
            assert found.affordances[found.labels[part.pixel[::-1]]] == part.affordance
            assert each.pixels_of(part).sum() == part.area
    with pytest.raises(dataclasses.FrozenInstanceError):
        found.objects[0].score = 1.0


def test_filters_keep_only_what_is_named(found):
    handles = found.only(["cup"], ["grasp"])
    assert {(o.class_name, p.affordance) for o in handles.objects for p in o.parts} == {
        ("cup", "grasp")
    }
    assert set(np.unique(handles.labels)) == {0, found.affordances.index("grasp")}


def test_the_evaluators_result_is_the_robots(detector, coffee, found):
    result, _ = detector.with_runners_up(coffee, 0.05)
    assert [each.box for each in result.objects] == [each.box for each in found.objects]
    assert (result.labels != found.labels).mean() < 1e-4


@pytest.mark.parametrize(
    "rgb",
    [
        np.zeros((480, 640, 3), np.uint8),
        np.full((480, 640, 3), 255, np.uint8),
        np.random.default_rng(0).integers(0, 256, (240, 320, 3), np.uint8),
        np.dstack([data.gravel()] * 3),
    ],
    ids=["black", "white", "noise", "gravel"],
)
def test_an_image_with_no_such_object_gives_none(detector, rgb):
    assert detector(rgb).objects == ()


@pytest.mark.parametrize("shape", [(1, 1), (1, 900), (3000, 2), (31, 47)])
def test_any_size_works(detector, shape):
    rgb = np.full((*shape, 3), 90, np.uint8)
    result = Detector(detector.network, score_threshold=1e-9)(rgb)
    assert result.labels.shape == shape
    assert draw_overlay(rgb, result).shape == rgb.shape


def test_a_reversed_view_of_a_bgr_image_works(detector, coffee, found):
    assert (detector(coffee[..., ::-1].copy()[..., ::-1]).labels == found.labels).all()


@pytest.mark.parametrize(
    "rgb", [np.zeros((4, 4)), np.zeros((4, 4, 3)), np.zeros((0, 4, 3), np.uint8), "a.jpg"]
)
def test_other_input_is_refused(detector, rgb):
    with pytest.raises(AffordanceError, match="uint8 RGB"):
        detector(rgb)


def test_priority_takes_names_as_typed_and_keeps_the_rest_in_order(detector):
    assert Detector(detector.network, priority=" Contain, grasp,").priority[:3] == (
        "contain",
        "grasp",
        "cut",
    )
    with pytest.raises(AffordanceError, match=r"'grab'.*cut, pierce"):
        Detector(detector.network, priority=["grab"])


@pytest.mark.parametrize(("device", "cause"), [("cuda:99", "asked for"), ("gpu", "unknown device")])
def test_a_missing_device_is_an_error(device, cause):
    with pytest.raises(AffordanceError, match=cause):
        Detector.load(device=device)


@pytest.mark.parametrize("size", [(1920, 1280), (1283, 855), (4001, 2667)])
def test_a_large_image_gives_the_same_objects_with_exact_parts(detector, size):
    table = cv2.resize(read_image(TABLE), (600, 400), interpolation=cv2.INTER_AREA)
    found, large = detector(table), detector(cv2.resize(table, size))
    test_parts_masks_and_label_images_agree(large)
    assert sorted(o.class_name for o in large.objects) == sorted(
        o.class_name for o in found.objects
    )
    shrunk = cv2.resize(large.labels, (600, 400), interpolation=cv2.INTER_NEAREST_EXACT)
    assert (shrunk == found.labels).mean() > 0.97


def test_threads_may_share_a_detector(detector, coffee, small_coffee):
    images = [coffee, small_coffee] * 2
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(detector, images))
    for rgb, result in zip(images[:2], together[2:], strict=True):
        assert (detector(rgb).labels == result.labels).all()


def test_a_raised_threshold_leaves_objects_unreported_but_not_forgotten(detector):
    table = read_image(TABLE)
    usual = detector(table).objects
    result = detector.with_rules(usual[2].score)(table)
    assert [each.box for each in result.objects] == [each.box for each in usual[:3]]
    assert [each.box for each in result.unreported] == [each.box for each in usual[3:]]


@pytest.mark.parametrize(
    "limit", [{"selection": {"max_objects": 3}}, {"architecture": {"proposals": {"at_test": 5}}}]
)
def test_a_result_says_when_a_limit_cut_it_short(detector, limit):
    table, network = read_image(TABLE), copy.copy(detector.network)
    network.spec = network.spec.changed(**limit)
    assert Detector(network)(table).to_json()["at_limit"]
    assert not detector(table).is_at_limit


def test_a_prompt_finds_an_object_that_the_threshold_left_out(detector):
    table = read_image(TABLE)
    weakest = detector(table).objects[-1]
    for prompt in (weakest.parts[0].pixel, weakest.box):
        found = detector.with_rules(1.0).at(table, prompt)
        assert np.abs(np.subtract(found.box, weakest.box)).max() < 12
        assert found.parts


def test_a_prompt_on_a_bare_surface_invents_no_object(detector):
    table = read_image(TABLE)
    bare = cv2.distanceTransform((detector(table).labels == 0).view(np.uint8), cv2.DIST_L2, 3)
    x, y = np.add(cv2.minMaxLoc(bare[100:-60, 60:-60])[3], (60, 100)).tolist()
    assert detector.at(table, (x, y)) is None
    assert detector.at(table, (x - 20, y - 20, x + 20, y + 20)) is None


def test_a_priority_that_can_hide_a_blade_keeps_the_usual_masks_for_grasps(detector):
    table = read_image(TABLE)
    assert not detector.with_rules(priority=["cut", "body"])(table).unreported
    hidden = detector.with_rules(priority=["body"])(table).unreported
    assert [each.box for each in hidden] == [each.box for each in detector(table).objects]
