import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from affordance_perception.inference.mask_nms import mask_nms
from affordance_perception.inference.overlaps import Claim, resolve_overlaps
from affordance_perception.inference.slivers import LabelMap


def claim_of(class_id, score, left, top, mask, margin=None):
    return Claim(class_id, score, left, top, LabelMap(mask), margin)


claims = st.builds(
    claim_of,
    class_id=st.just(1),
    score=st.sampled_from([0.6, 0.7, 0.9]),
    left=st.integers(0, 5),
    top=st.integers(0, 5),
    mask=arrays(
        np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=7), elements=st.integers(0, 4)
    ),
)


def spread(claim):
    canvas = np.zeros((12, 12), np.uint8)
    canvas[claim.top :, claim.left :][: len(claim.mask), : claim.mask.shape[1]] = claim.mask
    return canvas


@given(st.lists(claims, max_size=5), st.permutations([1, 2, 3, 4]))
def test_each_pixel_goes_to_the_first_affordance_then_the_higher_score(given_claims, priority):
    before = [spread(claim) for claim in given_claims]
    after = [spread(claim) for claim in resolve_overlaps(given_claims, priority)]
    for pixel in np.ndindex(12, 12):
        bids = [
            (priority.index(labels[pixel]), -claim.score, owner, labels[pixel])
            for owner, (claim, labels) in enumerate(zip(given_claims, before, strict=True))
            if labels[pixel]
        ]
        owners = [(owner, labels[pixel]) for owner, labels in enumerate(after) if labels[pixel]]
        assert owners == [bid[2:] for bid in sorted(bids)[:1]]
    assert all(
        (spread(claim) == labels).all() for claim, labels in zip(given_claims, before, strict=True)
    )


def test_crossed_tools_stay_but_a_second_box_on_one_tool_goes():
    diagonal = np.eye(20, dtype=np.uint8)
    found = [claim_of(1, 0.9, 0, 0, mask) for mask in (diagonal, diagonal[::-1], diagonal[:8, :8])]
    assert mask_nms(found) == [0, 1]


def test_a_spoon_in_a_bowl_stays():
    bowl, spoon = np.ones((20, 20), np.uint8), np.full((3, 12), 2, np.uint8)
    assert mask_nms([claim_of(1, 0.9, 0, 0, bowl), claim_of(2, 0.8, 4, 4, spoon)]) == [0, 1]


def test_between_two_handles_a_pixel_goes_to_the_surer_mask_but_a_blade_still_wins():
    spilling = claim_of(1, 0.99, 0, 0, np.uint8([[5, 5, 5]]), np.float32([[9, 1, 9]]))
    beside = claim_of(2, 0.8, 0, 0, np.uint8([[5, 5, 2]]), np.float32([[1, 9, 1]]))
    first, second = resolve_overlaps([spilling, beside], [2, 5])
    assert (first.mask.tolist(), second.mask.tolist()) == ([[5, 0, 0]], [[0, 5, 2]])
