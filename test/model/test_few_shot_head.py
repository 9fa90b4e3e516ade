import pytest
import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.model.outputs import ScoredBoxes
from affordance_perception.model.presets import preset
from affordance_perception.model.roi_heads.few_shot import FewShotHead
from affordance_perception.model.rois import Rois
from affordance_perception.model.spec import FewShotSpec, ModelSpec
from affordance_perception.model.vocabulary import Vocabulary

NAMES = Vocabulary(
    objects=("background", "hammer", "object", "saw"),
    affordances=("background", "pound", "body", "cut"),
    parts={"hammer": ["pound"], "object": ["body"], "saw": ["cut"]},
    priority=("cut", "pound", "body"),
)
SPEC = ModelSpec(**dict(preset("default")), vocabulary=NAMES)
HEAD = FewShotHead(
    FewShotSpec(class_name="saw", parts=["cut"], renames={"object": 0.5, "hammer": 0.8}), SPEC, 8, 8
)


def boxes(*rows):
    """Each row: the left edge of a box of 10, a score and a class id."""
    left, scores, class_ids = torch.tensor(rows).T
    corners = torch.stack([left, left * 0, left + 10, left * 0 + 10], 1)
    rois = Rois(corners, torch.zeros(len(rows)).long())
    return ScoredBoxes(rois, scores, class_ids.long(), (class_ids == 3).long(), class_ids.long())


def test_a_head_renames_an_object_adds_a_missed_one_and_takes_another_class_only_if_sure():
    found = boxes([0, 0.9, 1], [20, 0.8, 2], [40, 0.7, 2])
    own = boxes([1, 0.99, 3], [21, 0.4, 3], [60, 0.6, 3])
    assert HEAD.merged(found, own, torch.full([3], 0.9), None).class_ids[0] == 3
    merged = HEAD.merged(found, own, torch.full([3], 0.7), None)
    assert merged.rois.boxes[:, 0].tolist() == [0, 21, 40, 60]
    assert merged.class_ids.tolist() == [1, 3, 2, 3]
    assert merged.scores.tolist() == pytest.approx([0.9, 0.8, 0.7, 0.6])


def test_an_object_that_is_renamed_by_name_alone_keeps_its_mask_head():
    head = FewShotHead(HEAD.own.changed(keeps_parts=True), SPEC, 8, 8)
    found, own = boxes([0, 0.9, 1], [20, 0.8, 2]), boxes([60, 0.6, 3], [1, 0.5, 3])
    merged = head.merged(found, own, torch.full([2], 0.9), None)
    assert merged.class_ids.tolist() == [3, 2, 3]
    assert (merged.mask_heads.tolist(), merged.mask_class_ids.tolist()) == ([0, 0, 1], [1, 2, 3])


@pytest.mark.parametrize(("keeps_parts", "mask_head"), [(False, 2), (True, 0)])
def test_a_detected_object_that_the_head_is_sure_of_is_renamed_in_place(keeps_parts, mask_head):
    own = HEAD.own.changed(keeps_parts=keeps_parts, renames={"object": 0.5})
    head, found = FewShotHead(own, SPEC, 8, 8), boxes([0, 0.9, 1], [20, 0.8, 2], [40, 0.7, 2])
    torch.nn.init.eye_(head.name.weight).data *= 3
    torch.nn.init.zeros_(head.name.bias)
    sure, unsure = [0.0, 0, 0, 0, 1, 0, 0, 0], [0.0, 0, 0, 0, 1, 3, 0, 0]  # 0.95 and 0.72
    renamed = head.renamed(found, torch.tensor([sure, sure, unsure]), 2)
    assert renamed.class_ids.tolist() == [1, 3, 2]
    assert renamed.mask_heads.tolist() == [0, mask_head, 0]
    assert renamed.scores.equal(found.scores)


def test_a_head_for_a_class_that_the_model_lacks_is_refused():
    with pytest.raises(AffordanceError, match="lacks 'axe'"):
        SPEC.changed(few_shot_heads=[{"class_name": "axe", "parts": ["cut"]}])
