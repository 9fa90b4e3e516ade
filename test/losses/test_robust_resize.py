import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from affordance_training.losses.robust_resize import robust_resize

label_maps = arrays(
    np.uint8,
    array_shapes(min_dims=2, max_dims=2, max_side=9),
    elements=st.sampled_from([0, 2, 5, 9]),
)
sides = st.integers(1, 40)


@given(label_maps, sides, sides)
def test_robust_resizing_invents_no_label(labels, width, height):
    resized = robust_resize(labels, width, height)
    assert resized.shape == (height, width)
    assert set(np.unique(resized)) <= {0, *np.unique(labels)}


@given(label_maps)
def test_robust_resizing_to_the_same_size_changes_nothing(labels):
    assert (robust_resize(labels, *labels.shape[::-1]) == labels).all()


@given(label_maps, sides, sides)
def test_robust_resizing_keeps_every_unblended_pixel(labels, width, height):
    resized = robust_resize(labels, width, height)
    for label in np.unique(labels):
        pure = cv2.resize((labels == label).astype(np.float32), (width, height)) > 0.9999
        assert (resized[pure] == label).all()


def test_a_blend_becomes_background_and_the_lowest_label_survives_without_background():
    assert robust_resize(np.array([[3, 7]], np.uint8), 4, 1).tolist() == [[3, 0, 0, 7]]
