"""Ids and axes with a wrist camera, on ray-cast tables."""

from dataclasses import replace

import numpy as np
import pytest

from affordance_perception.geometry.poses import with_poses
from affordance_perception.geometry.scene import with_scene
from affordance_perception.geometry.tracking import SLOTS, Tracker
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.transform import Transform, axes_of
from benchmarks.tables import CAMERA, Cylinder, bowl, box, camera_pose, knife, mug, photograph
from benchmarks.true_masks import result_from_masks

RED, BLUE = (200, 40, 40), (40, 60, 200)
SMALL_CAMERA = CAMERA.at_size(160, 120)
TWO_MUGS = [mug(-0.08), mug(0.08)]


def slid(x_m, **angles):
    return Transform((x_m, 0, 0)) @ camera_pose(**angles)


def seen(objects, pose, colours=(), camera=SMALL_CAMERA, **options):
    """A located result and its frame. Objects are red unless `colours` say otherwise."""
    photo = photograph(objects, pose, camera=camera, **options)
    palette = np.array([(128, 128, 128), *(colours or [RED] * len(objects))], np.uint8)
    rgb = palette[photo.result.instances]
    frame = Frame("", rgb, photo.depth, camera_pose=pose, target_frame="base_link")
    return with_scene(photo.result, photo.depth), frame


class Wrist:
    def __init__(self, step_s=0.2, watched=True):
        self.track, self.step_s, self.watched, self.time_s = Tracker(), step_s, watched, 0

    def objects(self, result, frame, **changes):
        self.time_s += self.step_s
        frame = replace(frame, stamp_ns=round(self.time_s * 1e9), **changes)
        return self.track(result, frame, self.watched).objects

    def ids(self, *view, **changes):
        """By the object's number in the scene."""
        return {each.instance: each.track_id for each in self.objects(*view, **changes)}

    def look_away(self, frames=15):
        for _ in range(frames):
            assert self.ids(*AWAY) == {}


HOME, AWAY = seen(TWO_MUGS, slid(0)), seen([], slid(0.7))


@pytest.fixture(params=[(0.2, True), (20, False)], ids=["streaming", "on_demand"])
def wrist(request):
    made = Wrist(*request.param)
    assert made.ids(*HOME) == {1: 1, 2: 2}
    return made


def test_twins_keep_their_ids_when_the_camera_returns_from_the_other_side(wrist):
    wrist.look_away()
    assert wrist.ids(*seen(TWO_MUGS, slid(0, azimuth_deg=170, elevation_deg=65))) == {1: 1, 2: 2}


def test_a_twin_that_moves_into_anothers_pixels_keeps_its_own_id(wrist):
    assert wrist.ids(*seen(TWO_MUGS, slid(0.16))) == {1: 1, 2: 2}


def test_the_same_view_of_another_table_has_new_ids(wrist):
    assert wrist.ids(*HOME, camera_pose=slid(1.0)) == {1: 3, 2: 4}
    assert wrist.ids(*HOME) == {1: 1, 2: 2}


@pytest.mark.parametrize(
    ("other", "colour"),
    [(mug(0.08), BLUE), (box((0.08, 0, 0), (0.04, 0.04, 0.05)), RED), (mug(0.08, 0.09), RED)],
    ids=["colour", "size", "place"],
)
def test_a_different_object_is_not_recalled(wrist, other, colour):
    wrist.look_away()
    assert wrist.ids(*seen([TWO_MUGS[0], other], slid(0), [RED, colour])) == {1: 1, 2: 3}


@pytest.mark.parametrize(("hidden_frames", "colour"), [(2, RED), (0, (150, 30, 30))])
def test_a_box_of_about_a_mugs_colour_and_size_does_not_get_its_id(hidden_frames, colour):
    wrist, carton = Wrist(), box((0.015, 0, 0), (0.1, 0.06, 0.08))
    assert wrist.ids(*seen([mug()], slid(0))) == {1: 1}
    for _ in range(hidden_frames):
        wrist.ids(*seen([], slid(0)))
    assert wrist.ids(*seen([carton], slid(0), [colour])) == {1: 2}


def test_a_place_that_is_seen_to_be_empty_is_forgotten(wrist):
    wrist.look_away()
    one_left = seen(TWO_MUGS[:1], slid(0))
    for _ in range(15):
        wrist.ids(*one_left)
    assert wrist.ids(*HOME) == {1: 1, 2: 3}


def test_places_end_with_time_and_with_the_target_frame(wrist):
    wrist.look_away()
    assert wrist.ids(*HOME, target_frame="map") == {1: 3, 2: 4}
    wrist.ids(*AWAY, target_frame="map")
    wrist.time_s += 601
    assert wrist.ids(*HOME, target_frame="map") == {1: 5, 2: 6}


def test_frames_with_no_transform_do_not_erase_the_memory(wrist):
    wrist.look_away(1)
    for _ in range(15):
        wrist.ids(*AWAY, camera_pose=None)
    assert wrist.ids(*HOME) == {1: 1, 2: 2}


@pytest.mark.parametrize("glass", [(), ["cup"]], ids=["opaque", "glass"])
def test_ids_hold_while_objects_slide_out_of_the_image_and_back(glass):
    wrist = Wrist()
    views = [seen(TWO_MUGS, slid(x_m), glass=glass) for x_m in np.arange(0, 0.5, 0.03)]
    for view in [*views, *[AWAY] * 15, *views[::-1]]:
        assert wrist.ids(*view).items() <= {1: 1, 2: 2}.items()


def test_a_larger_object_that_slides_in_does_not_keep_the_id():
    wrist, carton = Wrist(), [box((0, 0, 0), (0.2, 0.1, 0.12))]
    assert wrist.ids(*seen([mug()], slid(0))) == {1: 1}
    wrist.look_away()
    found = [wrist.ids(*seen(carton, slid(x_m))) for x_m in np.arange(0.39, 0.1, -0.03)]
    assert found[-1][1] != 1


def test_an_object_in_the_gripper_keeps_its_id_as_the_arm_speeds_up():
    wrist, held = Wrist(), seen([mug()], slid(0))
    for x_m in (0, 0.03, 0.15, 0.5, 1.0, 0.5):
        assert wrist.ids(*held, camera_pose=slid(x_m)) == {1: 1}


def test_only_the_most_recent_places_are_remembered():
    wrist = Wrist()
    for table in range(SLOTS):
        wrist.ids(*HOME, camera_pose=slid(table))
    assert wrist.ids(*HOME, camera_pose=slid(40)) == {1: 81, 2: 82}
    assert min(wrist.ids(*HOME).values()) > 2 * SLOTS


def x_axes(detected, pose):
    """In the table's frame: the box's, then the largest part's of each affordance."""
    shapes = {"box": detected.oriented_box} | {p.affordance: p.pose for p in detected.parts[::-1]}
    return {name: pose.axes @ axes_of(s.orientation)[:, 0] for name, s in shapes.items() if s}


@pytest.mark.parametrize(
    "obj",
    [bowl(), box((0, 0, 0), (0.15, 0.06, 0.02), 20), box((0, 0, 0), (0.08, 0.08, 0.02), 20)],
    ids=["bowl", "oblong", "square"],
)
def test_box_axes_stay_put_while_the_camera_rolls(obj):
    wrist, steady, raw = Wrist(), [], []
    for roll_deg in range(0, 240, 30):
        result, frame = seen([obj], slid(0, elevation_deg=80, roll_deg=roll_deg), camera=CAMERA)
        (tracked,), (single,) = wrist.objects(result, frame), result.objects
        steady.append(x_axes(tracked, frame.camera_pose)["box"])
        raw.append(x_axes(single, frame.camera_pose)["box"])
        if not single.opening:  # the same box, with its corners in another order
            gaps_m = tracked.oriented_box.corners[:, None] - single.oriented_box.corners
            assert np.linalg.norm(gaps_m, axis=2).min(1).max() < 1e-6
    assert (np.array(raw) @ raw[0]).min() < 0
    assert (np.array(steady) @ steady[0]).min() > np.cos(np.radians(10))


def test_a_round_bottles_box_does_not_spin_with_the_noise():
    bottle, wrist = ("bottle", [Cylinder((0, 0, 0), 0.035, 0.15)]), Wrist()
    views = [
        seen([bottle], slid(x_m), camera=CAMERA, noise_m=0.001) for x_m in (0, 0.01, 0.02, 0.03)
    ]
    axes = np.array([x_axes(wrist.objects(*view)[0], slid(0))["box"] for view in views])
    assert (axes @ axes[0]).min() > np.cos(np.radians(2))


def test_a_part_axis_does_not_flip_where_its_sign_is_arbitrary():
    wrist, steady, raw = Wrist(), [], []
    for yaw_deg in (46, 56, 46, 56):
        result, frame = seen([box((0, 0, 0), (0.15, 0.04, 0.01), yaw_deg)], camera_pose(89))
        steady.append(x_axes(wrist.objects(result, frame)[0], frame.camera_pose)["body"])
        raw.append(x_axes(result.objects[0], frame.camera_pose)["body"])
    assert (np.array(raw) @ raw[0]).min() < -0.9
    assert (np.array(steady) @ steady[0]).min() > 0.95


def test_a_still_bowls_axis_does_not_follow_a_speck_on_its_rim():
    wrist, steady, raw = Wrist(), [], []
    y, x = np.mgrid[-120:120, -160:160]
    inside, depth = np.hypot(x / 60, y / 40) < 1, DepthImage(np.full(x.shape, 0.6, "f4"), CAMERA)
    for side in (1, -1, 1, -1):
        rim = inside & (side * x > 50)
        masks = {"contain": inside & ~rim, "body": rim}
        result = with_poses(result_from_masks([("bowl", masks)], 320, 240), depth)
        (tracked,) = wrist.objects(result, Frame("", np.zeros((240, 320, 3), "u1"), depth))
        steady.append(round(x_axes(tracked, Transform())["contain"][0]))
        raw.append(round(x_axes(result.objects[0], Transform())["contain"][0]))
    assert (raw, steady) == ([1, -1, 1, -1], [1, 1, 1, 1])


def test_a_handles_axis_points_at_the_blade_whatever_it_did_before():
    wrist, (_, (handle, _)) = Wrist(), knife(yaw_deg=180)
    directions = []
    for obj in (("knife", [handle]), knife(yaw_deg=180), ("knife", [handle])):
        result, frame = seen([obj], slid(0), camera=CAMERA)
        (tracked,) = wrist.objects(result, frame)
        directions.append((tracked.track_id, round(x_axes(tracked, frame.camera_pose)["grasp"][0])))
    assert directions == [(1, 1), (1, -1), (1, -1)]
