import pytest

from affordance_training.few_shot.naming import kind_of, renaming_thresholds


@pytest.mark.parametrize(
    ("given", "kind"),
    [
        (["cup", "cup", "bowl", None, None], "cup"),
        (["cup", "bowl"], None),
        (["object", "object", "cup"], None),
        (["yellow_mug"], None),
        ([None], None),
    ],
)
def test_a_class_is_a_kind_of_what_most_of_its_detected_examples_were_called(given, kind):
    called = [("yellow_mug", each) for each in given] + [("lid", "plate")] * 9
    assert kind_of("yellow_mug", called) == kind


def test_only_the_usual_class_of_the_examples_is_renamed_at_even_odds():
    called = [("ratchet", each) for each in ["wrench"] * 40 + ["pliers"] * 9 + ["fork"]]
    thresholds = renaming_thresholds("ratchet", called, {"cup": None, "background": None})
    assert thresholds == {"object": 0.5, "wrench": 0.5, "pliers": 0.8, "cup": 0.8}
