import numpy as np

from affordance_training.evaluation.part_safety import PlainObjectScores, ToolPointScores
from support.results import VOCABULARY, object_from, result_of


def bar(left, right, top=10):
    labels = np.zeros((480, 640), np.uint8)
    labels[top : top + 20, 100:150] = VOCABULARY.affordances.index(left)
    labels[top : top + 20, 150:200] = VOCABULARY.affordances.index(right)
    return object_from(labels)


def test_a_missed_tool_counts_against_its_handle_and_blade_but_is_not_gripped():
    scores = ToolPointScores()
    for objects in ([bar("grasp", "cut")], [bar("grasp", "grasp")], [], []):
        scores.add((120, 20), (180, 20), result_of(*objects))
    figures = scores.summary()
    assert [figures[key] for key in ("handle_as_grasp", "blade_as_cut", "blade_as_grip")] == [
        0.5,
        0.25,
        0.25,
    ]


def test_only_detected_plain_objects_are_counted():
    scores = PlainObjectScores()
    result = result_of(
        bar("contain", "grasp"), bar("contain", "contain", 50), bar("cut", "cut", 90)
    )
    scores.add([(100, 10, 200, 30), (100, 50, 200, 70), (300, 300, 350, 350)], result)
    assert scores.summary() == {"objects": 2, "with_cut": 0, "with_grasp": 0.5}
