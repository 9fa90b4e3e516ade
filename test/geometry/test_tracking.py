from dataclasses import replace

import numpy as np
import pytest

from affordance_perception.geometry.tracking import SLOTS, Tracker
from affordance_perception.structures.frame import Frame
from support.results import box_object, object_from, result_of

WHITE, RED, BLUE = (250, 250, 250), (200, 40, 40), (40, 60, 200)


def ids(track, seconds, *lefts, class_name="bowl", table=None, watched=True, colours=(), **frame):
    rgb = np.full((480, 640, 3), 100, np.uint8) if table is None else table.copy()
    objects = [box_object((left, 100, left + 50, 150), class_name) for left in lefts]
    for each, colour in zip(objects, colours or [WHITE] * len(objects), strict=True):
        rgb[each.window] = colour
    frame = Frame("", rgb, **{"stamp_ns": round(seconds * 1e9)} | frame)
    return [each.track_id for each in track(result_of(*objects), frame, watched).objects]


@pytest.mark.parametrize("rate_hz", [3, 30])
def test_ids_hold_through_camera_motion_and_a_second_of_occlusion(rate_hz):
    track, rng = Tracker(), np.random.default_rng(0)
    for seconds in np.arange(0, 3, 1 / rate_hz):
        lefts = np.array([0, 70, 140]) + 90 * seconds + rng.normal(0, 2, 3)
        seen = [0, 2] if 1 < seconds < 2 else [0, 1, 2]
        order = rng.permutation(seen) if seconds else seen
        assert ids(track, seconds, *lefts[order]) == [index + 1 for index in order]


def test_a_lone_object_is_picked_up_where_its_motion_leads():
    track = Tracker()
    for step in range(15):
        hidden = 6 < step < 12
        assert ids(track, step / 5, *([] if hidden else [30 * step])) == ([] if hidden else [1])


def test_a_camera_jump_of_more_than_an_objects_size_is_followed_by_the_group():
    track = Tracker()
    assert ids(track, 0, 0, 130, 330) == ids(track, 0.4, 75, 205, 405)


def test_two_objects_that_pass_each_other_keep_their_ids():
    track = Tracker()
    for step in range(21):
        assert ids(track, step / 10, 10 * step, 210 - 10 * step, 500) == [1, 2, 3]


def test_a_change_of_class_keeps_the_id_of_a_moving_object():
    track = Tracker()
    assert ids(track, 0, 10) == ids(track, 0.1, 40, class_name="knife")


@pytest.mark.parametrize("hidden_frames", [0, 5])
def test_another_object_in_the_same_place_gets_a_new_id(hidden_frames):
    track = Tracker()
    assert ids(track, 0, 10, colours=[RED]) == [1]
    for step in range(hidden_frames):
        ids(track, (step + 1) / 10)
    assert ids(track, (hidden_frames + 1) / 10, 10, colours=[BLUE]) == [2]
    assert ids(track, (hidden_frames + 2) / 10, 10, colours=[RED]) == [1]


def test_neighbours_that_change_places_keep_their_ids():
    track = Tracker()
    assert ids(track, 0, 100, 140, colours=[RED, BLUE]) == [1, 2]
    assert ids(track, 0.3, 100, 140, colours=[BLUE, RED]) == [2, 1]


def test_an_id_survives_changes_of_exposure():
    track = Tracker()
    for step, gain in enumerate([1, 0.8, 0.65, 0.5, 0.4, 0.4, 0.5]):
        assert ids(track, step / 5, 10, colours=[np.multiply(RED, gain)]) == [1]


def test_only_the_pixels_under_the_mask_describe_an_object():
    track, labels = Tracker(), np.eye(480, 640, dtype=np.uint8).repeat(8, 1)[:, :640].copy()
    for step, background in enumerate([WHITE, BLUE]):
        rgb = np.where(labels[..., None], RED, background).astype(np.uint8)
        result = track(result_of(object_from(labels)), Frame("", rgb, stamp_ns=step * 10**8))
        assert result.objects[0].track_id == 1


@pytest.mark.parametrize(
    ("seconds", "left"), [(4, 10), (5.1, 400), (60, 10)], ids=["back", "far", "late"]
)
def test_a_new_id_is_one_that_was_never_used(seconds, left):
    track = Tracker()
    assert ids(track, 5, 10) + ids(track, seconds, left) == [1, 2]


def test_a_long_absence_ends_a_track():
    track = Tracker()
    assert [ids(track, seconds, *lefts) for seconds, lefts in ((0, [10]), (1, []), (3, [10]))] == [
        [1],
        [],
        [2],
    ]


def test_another_camera_has_other_tracks():
    track = Tracker()
    assert ids(track, 0, 10, frame_id="wrist") + ids(track, 0.1, 10, frame_id="head") == [1, 2]


@pytest.mark.parametrize("stamp_ns", [0, 7])
def test_where_stamps_stand_still_time_goes_by_arrival(stamp_ns):
    track = Tracker()
    found = [ids(track, 0, 10, stamp_ns=stamp_ns, recorded_ns=s * 10**9) for s in (1, 2, 60)]
    assert found == [[1], [1], [2]]


@pytest.mark.parametrize(("seconds", "watched"), [(0.3, False), (5, True)])
def test_across_an_unwatched_gap_only_what_has_not_moved_keeps_its_id(seconds, watched):
    cells = np.random.default_rng(0).integers(0, 200, (12, 16, 3), np.uint8)
    table = cells.repeat(40, 0).repeat(40, 1)

    def after_the_gap(*lefts, shift=0):
        track = Tracker()
        assert ids(track, 0, 100, 200, 300, table=table) == [1, 2, 3]
        return ids(track, seconds, *lefts, table=np.roll(table, shift, 1), watched=watched)

    assert after_the_gap(100, 200, 300) == [1, 2, 3]
    assert after_the_gap(100, 300) == [1, 3]
    assert after_the_gap(100, 230, 300) == [1, 4, 3]
    # The camera has moved by one bowl, so each stands where its neighbour stood.
    assert after_the_gap(200, 300, 400, shift=100) == [4, 5, 6]


def test_live_tracks_never_share_a_slot():
    track, seen = Tracker(), []
    for step in range(3 * SLOTS):  # one bowl stays, while others come and go
        stays, passes = ids(track, 3 * step, 10, 200 + step % 2 * 200)
        assert (stays, passes % SLOTS != stays) == (1, True)
        seen.append(passes)
    assert seen == sorted(set(seen))


def test_ids_hold_when_another_model_numbers_the_classes_anew():
    track, rgb = Tracker(), np.zeros((480, 640, 3), np.uint8)
    for step, class_id in enumerate((2, 2, 7)):
        bowl = box_object((100 + 25 * (step == 2), 100, 150 + 25 * (step == 2), 150), "bowl")
        result = result_of(replace(bowl, class_id=class_id))
        assert track(result, Frame("", rgb, stamp_ns=step * 10**8)).objects[0].track_id == 1
