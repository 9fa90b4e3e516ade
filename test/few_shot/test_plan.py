from pathlib import Path

import pytest

from affordance_perception.errors import AffordanceError
from affordance_training.data.masks import Mask
from affordance_training.data.names import with_nicknames
from affordance_training.data.records import ImageRecord, Instance, PartAnnotation
from affordance_training.engine.recipe import Recipe
from affordance_training.few_shot import clock
from affordance_training.few_shot.plan import Plan, shows
from affordance_training.few_shot.verdict import ClassScores, Verdict

MASK = Mask.from_coco([[1, 1, 9, 1, 9, 9]], 10, 10)


def images(count, name="saw", parts=True, folder="train"):
    drawn = (PartAnnotation(("cut",), MASK),) if parts else None
    objects = (Instance(name, (1, 1, 9, 9), MASK, drawn),)
    return [ImageRecord(Path(folder, f"{name}{n}.png"), 10, 10, objects) for n in range(count)]


def test_few_images_are_cross_validated_and_no_fold_sees_what_it_is_scored_on():
    given = images(8) + images(3, "axe")
    plan = Plan.of(given, [], ["saw", "axe"], [], None)
    assert len(plan.folds) == 3
    assert sorted(plan.scored, key=given.index) == given
    for fold in plan.folds:
        learnt = [each for number in fold.groups for each in plan.groups[number]]
        assert not {*learnt} & {*fold.held_out}
        assert all(any(shows(each, name) for each in learnt) for name in ("saw", "axe"))


def test_many_images_have_a_fifth_held_out_once():
    given = images(100)
    (fold,) = Plan.of(given, [], ["saw"], [], None).folds
    assert fold.held_out == given[80:]


def test_the_users_own_held_out_images_serve_only_if_they_show_every_class():
    given, saws = images(4) + images(4, "axe"), images(2, folder="val")
    assert Plan.of(given, saws, ["saw"], [], None).scored == saws
    assert len(Plan.of(given, saws, ["saw", "axe"], [], None).folds) == 3


def test_outlines_alone_leave_a_known_classs_parts_as_they_are():
    given = images(4, "knife", parts=False) + images(4, parts=False)
    steps = Plan.of(given, [], ["knife", "saw"], ["knife"], None).mask_steps
    assert steps["knife"] == 0 < steps["saw"]


def test_a_name_alone_needs_no_mask_steps_and_fewer_views():
    given = images(8, parts=False)
    usual, named = (Plan.of(given, [], ["saw"], [], None, by_name) for by_name in ([], ["saw"]))
    assert (named.mask_steps["saw"], named.view_count, usual.view_count) == (0, 24, 60)


def test_a_cap_that_is_too_short_is_said_after_three_passes(monkeypatch):
    now = iter(range(100))
    monkeypatch.setattr(clock.time, "monotonic", lambda: next(now))
    watch = clock.Clock(minutes=1)
    for number in range(2):
        with watch.timing_a_pass(number, passes=117):
            pass
    refusal = pytest.raises(AffordanceError, match=r"needs about 2 minutes .* over --minutes 1;")
    with refusal, watch.timing_a_pass(2, passes=117):
        pass


def test_a_class_that_was_not_learnt_or_that_takes_anothers_objects_is_a_fault():
    good, poor = ClassScores(8, 0.9, 1.0, None), ClassScores(8, 0.25, 1.0, 0.8)
    kept = {"knife": 0.6, "cup": 1.0, "object": 0.5}
    verdict = Verdict("", {}, {"saw": good, "axe": poor}, kept, {"saw": ("knife", "object")})
    assert verdict.faults == [
        "axe was not learnt: its recall is 0.25, under 0.3",
        "40% of the objects named knife would become saw",
    ]


@pytest.mark.parametrize(
    ("keys", "teaches"),
    [
        ({}, True),
        ({"solver": {"steps": 50}, "minutes": 5, "classes": ["saw"]}, True),
        ({"solver": {"learning_rate": 0.01}}, True),
        ({"retrain": True}, False),
        ({"augmentation": {"hue": 0}}, False),
        ({"own_classes_only": True}, False),
        ({"init": None}, False),
    ],
)
def test_init_teaches_unless_the_recipe_asks_to_retrain_or_describes_a_network(keys, teaches):
    assert Recipe(**{"init": "default", "sources": [{"path": ""}]} | keys).teaches == teaches


def test_a_nickname_is_the_models_class_but_a_kind_is_a_new_one():
    given = with_nicknames(images(1, "mug") + images(1, "kettle"), ["cup", "pitcher"])
    assert [each.instances[0].class_name for each in given] == ["cup", "kettle"]
