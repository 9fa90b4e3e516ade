import itertools
from dataclasses import replace

import numpy as np

from affordance_perception.geometry.tracking import Tracker
from affordance_perception.structures.frame import Frame
from support.results import object_from, result_of

CLASSES = "background", "object", "cup", "bowl", "knife", "scissors", "yellow_mug"
CUT, GRASP = 2, 3
RGB = np.zeros((48, 64, 3), np.uint8)


def detection(name, has_blade=None):
    labels = np.zeros((48, 64), np.uint8)
    labels[10:20, 10:50] = GRASP
    if name in ("knife", "scissors") if has_blade is None else has_blade:
        labels[10:20, 30:50] = CUT
    return replace(object_from(labels), class_name=name, class_id=CLASSES.index(name))


class Clip:
    """One object that stands still, at 10 Hz."""

    def __init__(self):
        self.track, self.stamps = Tracker(), itertools.count(0, 10**8)

    def result(self, detected, classes=CLASSES):
        frame = Frame("", RGB, stamp_ns=next(self.stamps))
        return self.track(result_of(detected, size=(64, 48)), frame, class_names=classes)

    def names(self, *names):
        return [self.result(detection(name)).objects[0].class_name for name in names]


def test_a_flickering_class_is_reported_steadily():
    assert Clip().names("cup", "bowl", "cup", "object", "object", "bowl", "cup") == ["cup"] * 7


def test_a_wrong_first_class_is_soon_corrected():
    assert Clip().names("bowl", "cup", "cup") == ["bowl", "bowl", "cup"]
    assert Clip().names("object", "cup") == ["object", "cup"]


def test_a_lasting_change_wins_within_five_seconds_however_old_the_track():
    assert Clip().names(*["bowl"] * 300, *["cup"] * 50)[-1] == "cup"


def test_only_the_class_changes_and_the_filter_goes_by_the_vote():
    clip, bowl = Clip(), replace(detection("bowl"), score=0.6)
    clip.names("cup", "cup")
    result = clip.result(bowl)
    (voted,) = result.only(["cup"]).objects
    assert vars(voted) == vars(bowl) | {"class_name": "cup", "class_id": 2, "track_id": 1}
    assert result.only(["bowl"]).unreported == (voted,)


def test_a_knife_whose_blade_was_missed_is_not_offered_as_a_knife():
    names = Clip().names(*["knife"] * 5, "object", "scissors", "knife")
    assert names == [*["knife"] * 5, "object", "knife", "knife"]


def test_a_blade_is_never_given_a_harmless_class():
    assert Clip().names(*["cup"] * 20, "knife", "cup")[-2:] == ["knife", "cup"]


def test_an_unnamed_detection_that_shows_the_blade_stays_a_knife():
    clip = Clip()
    clip.names("knife", "knife")
    assert clip.result(detection("object", has_blade=True)).objects[0].class_name == "knife"


def test_a_model_with_a_taught_class_names_a_track_at_once_and_keeps_its_id():
    clip = Clip()
    for _ in range(20):
        clip.result(detection("cup"), CLASSES[:-1])
    (taught,) = clip.result(detection("yellow_mug")).objects
    (untaught,) = clip.result(detection("cup"), CLASSES[:-1]).objects
    assert (taught.class_name, untaught.class_name, untaught.track_id) == ("yellow_mug", "cup", 1)
