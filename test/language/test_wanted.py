from dataclasses import replace

import numpy as np
import pytest

from affordance_perception.errors import AffordanceError
from affordance_perception.language.phrases import colours_of
from affordance_perception.language.pointing import Pointing, with_added
from affordance_perception.language.wanted import Wanted
from affordance_perception.structures.result import DetectedObject, Part, Result

CLASSES = "cup", "knife", "yellow_mug"


def found(instance, box):
    mask = np.ones((box[3] - box[1], box[2] - box[0]), np.uint8)
    return DetectedObject(instance, 1, "cup", 0.9, box, mask, (), track_id=10 * instance)


RESULT = Result(
    100, 50, ("background", "body"), (found(1, (0, 0, 20, 20)), found(2, (50, 0, 90, 30)))
)


@pytest.mark.parametrize(
    ("typed", "classes", "phrases"),
    [
        ("", (), ()),
        (["The Knife", "mug"], ("knife", "cup"), ()),
        (["\u201cknife\u201d", "the cup.\n"], ("knife", "cup"), ()),
        (["sticky note"], (), ("sticky note",)),
        ("a yellow mug, Yellow_Mug", ("yellow_mug",), ()),
        (["  the RED   mug. ", "red mug", "cup"], ("cup",), ("red mug",)),
    ],
)
def test_what_users_type(typed, classes, phrases):
    assert Wanted.parse(typed, CLASSES, True, "object") == Wanted(classes, phrases)


def test_a_phrase_without_the_model_is_told_how_to_turn_it_on():
    with pytest.raises(AffordanceError, match=r"unknown object 'red mug'.*open_vocabulary:=true"):
        Wanted.parse(["red mug"], CLASSES, False, "object")


@pytest.mark.parametrize("typed", [["mug " * 60], [f"mug {n}" for n in range(33)], ["?"]])
def test_too_much_or_too_little_text_is_refused(typed):
    with pytest.raises(AffordanceError, match="phrase"):
        Wanted.parse(typed, CLASSES, True, "object")


@pytest.mark.parametrize(
    ("phrase", "colours"),
    [
        ("gray box", ("grey",)),
        ("light-blue mug", ("blue",)),
        ("teal mug", ("blue", "green")),
        ("mug that is red", ("red",)),
        ("orange cup", ("orange",)),
        ("cup that is orange", ("orange",)),
        ("orange", ()),
        ("orange on the table", ()),
    ],
)
def test_the_colours_that_a_phrase_can_mean(phrase, colours):
    assert colours_of(phrase) == colours


@pytest.mark.parametrize("typed", ["the mug that is not red", "a mug that isn't red"])
def test_a_negation_is_refused_since_it_would_find_the_opposite(typed):
    with pytest.raises(AffordanceError, match="could find the wrong object"):
        Wanted.parse(typed, CLASSES, True, "object")


@pytest.mark.parametrize(
    ("keys", "instances"),
    [
        ({"track_ids": (20, 99, 10)}, [2, 1]),
        ({"pixel": (60, 5)}, [2]),
        ({"pixel": (30, 40)}, []),
        ({"box": (45, -5, 95, 35)}, [2]),
        ({"box": (0, 0, 100, 50)}, []),
    ],
)
def test_pointing(keys, instances):
    assert Pointing(**keys).instances(RESULT) == instances


@pytest.mark.parametrize(
    "keys",
    [
        {"pixel": (1,)},
        {"pixel": (100, 0)},
        {"pixel": (0, -1)},
        {"box": (5, 5, 5, 9)},
        {"track_ids": (0,)},
    ],
)
def test_pointing_at_nothing_possible_is_an_error(keys):
    with pytest.raises(AffordanceError):
        Pointing(**keys).instances(RESULT)


def test_an_object_found_by_pointing_takes_no_pixel_of_another_or_of_the_robot():
    def added(box, robot=None):
        new = replace(found(1, box), parts=(Part("body", 0.9, 1, box[:2]),))
        return [(each.instance, each.box) for each in with_added(RESULT, new, robot).objects[2:]]

    assert added((15, 0, 40, 20)) == [(3, (20, 0, 40, 20))]
    assert added((5, 0, 25, 20)) == []
    assert added((25, 0, 40, 20), robot=np.ones((50, 100), bool)) == []
