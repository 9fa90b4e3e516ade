from dataclasses import replace

from affordance_perception.messages.interchange import transforms_fields
from affordance_perception.structures.result import Part, Pose
from support.results import box_object, result_of

HANDLE = Part("grasp", 1.0, 9, (1, 1), Pose((0, 0, 1), (0, 0, 0, 1), (0.1, 0.02, 0)))


def names(*track_ids, patches=1):
    knife = replace(box_object((0, 0, 9, 9)), parts=(HANDLE,) * patches)
    result = result_of(*(replace(knife, track_id=each) for each in track_ids))
    return [t["child_frame_id"] for t in transforms_fields(result, {}, "/affordance")["transforms"]]


def test_tf_frames_are_bounded_in_number_and_never_ambiguous():
    assert names(7, patches=2) == ["affordance_knife_7_grasp", "affordance_knife_7_grasp_2"]
    assert names(64, 71) == ["affordance_knife_64_grasp", "affordance_knife_7_grasp"]
    assert len({name for each in range(1, 1000) for name in names(each, patches=9)}) == 64 * 4
    assert names(7, 8, 71) == ["affordance_knife_8_grasp"]
