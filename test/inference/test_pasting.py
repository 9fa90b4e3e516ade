"""Pasting one mask at a time, as on a CPU, and in batches, as on a GPU, against plain NumPy."""

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from affordance_perception.inference.pasting import paste
from affordance_perception.model.outputs import Masks
from affordance_perception.structures.boxes import window_of
from affordance_training.losses.robust_resize import robust_resize

SIZE, WHOLE = (50, 40), np.s_[:, :]


def random_masks(seed, count, labels):
    rng = np.random.default_rng(seed)
    coarse = torch.from_numpy(rng.normal(0, 6, (count, 4, 3, 3))).float()
    logits = torch.nn.functional.interpolate(coarse, (12, 12), mode="bilinear")
    ids = [[0, *rng.choice(np.arange(1, labels), 3, replace=False)] for _ in range(count)]
    low = rng.integers(0, 25, (count, 2))
    windows = np.hstack([low, np.minimum(low + rng.integers(1, 40, (count, 2)), SIZE)])
    strengths = torch.tensor([0, *rng.permutation(np.arange(1, labels))])
    return Masks.of(logits, torch.tensor(ids).view(count, 4).long()), windows, strengths


@pytest.mark.parametrize("batch", [1, 3, 32])
@given(st.integers(0, 10**6), st.integers(1, 6), st.sampled_from([5, 256]))
def test_a_pixel_goes_to_the_first_affordance_and_then_the_surer_mask(batch, seed, count, labels):
    masks, windows, strengths = random_masks(seed, count, labels)
    wanted, bids = np.zeros((2, count, *SIZE[::-1]))
    for index, window in enumerate(windows.tolist()):
        size = window[2] - window[0], window[3] - window[1]
        planes = np.stack([cv2.resize(each, size) for each in masks.logits[index].numpy()])
        ids = masks.label_ids[index].numpy()[planes.argmax(0)]
        wanted[index][window_of(window)] = ids
        bids[index][window_of(window)] = strengths.numpy()[ids] * 99 + planes.max(0) - planes[0]
    wanted *= bids.argmax(0) == np.arange(count)[:, None, None]
    pasted = paste(masks, torch.from_numpy(windows), SIZE, strengths, False, batch)
    found = np.stack([pasted.labels(index, WHOLE) for index in range(count)])
    assert (found > 0).sum(0).max() <= 1
    assert (found != wanted).any(0).sum() <= 3 + 0.03 * wanted.any(0).sum()  # logits are rounded


@pytest.mark.parametrize("batch", [1, 32])
def test_robust_pasting_is_the_papers_resizing_and_a_tie_goes_to_the_better_object(batch):
    labels = np.zeros((8, 8), np.uint8)
    labels[1:7, 1:4], labels[1:7, 4:7] = 1, 2
    logits = torch.from_numpy(labels == np.arange(3)[:, None, None]).float()
    masks = Masks.of(torch.stack([logits, 9 * logits]), torch.arange(3).expand(2, 3))
    pasted = paste(masks, torch.tensor([[0, 0, *SIZE]] * 2), SIZE, torch.arange(3), True, batch)
    assert (pasted.labels(0, WHOLE) == robust_resize(labels, *SIZE)).mean() > 0.995
    assert not pasted.labels(1, WHOLE).any()


@pytest.mark.parametrize(("least_lead", "columns"), [(0, 25), (1, 19)])
def test_a_least_lead_shrinks_a_mask_to_its_more_confident_pixels(least_lead, columns):
    logits = torch.zeros(1, 2, 50, 50)
    logits[0, 1] = (24.5 - torch.arange(50)) / 6
    masks, windows = Masks.of(logits, torch.arange(2)[None]), torch.tensor([[0, 0, *SIZE]])
    pasted = paste(masks, windows, SIZE, torch.arange(2), False, least_lead=least_lead)
    assert np.count_nonzero(pasted.labels(0, WHOLE)[20]) == columns
