import itertools
import math

import pytest
import torch
from torchvision.ops import roi_align

from affordance_perception.model.fsn import (
    FeatureSelection,
    ShiftedConv,
    aspect_ratio_blocks,
    sub_region_blocks,
)
from affordance_perception.model.pooling import POOLINGS, roi_align_max
from affordance_perception.model.spec import BoxHeadSpec

ROIS = torch.tensor(
    [[1.2, 0.7, 9.9, 8.1], [3.0, 1.0, 5.5, 9.5], [0.0, 4.2, 12.0, 6.0], [6.1, 6.2, 6.6, 6.7]]
)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def bilinear(plane, y, x):
    y, x = min(max(y - 0.5, 0), plane.shape[1] - 1), min(max(x - 0.5, 0), plane.shape[2] - 1)
    return sum(
        plane[:, row, column] * max(0, 1 - abs(y - row)) * max(0, 1 - abs(x - column))
        for row in {math.floor(y), math.ceil(y)}
        for column in {math.floor(x), math.ceil(x)}
    )


def pool_one_bin(kind, plane, roi, row, column):
    x0, y0, x1, y1 = roi
    if kind == "align":
        samples = [
            bilinear(
                plane, y0 + (row + down) * (y1 - y0) / 7, x0 + (column + across) * (x1 - x0) / 7
            )
            for down, across in itertools.product((0.25, 0.75), repeat=2)
        ]
        return torch.stack(samples).amax(0)

    def cells(start, end, index):
        first, count = math.floor(start), math.ceil(end) - math.floor(start)
        return slice(first + index * count // 7, first - (-(index + 1) * count // 7))

    return plane[:, cells(y0, y1, row), cells(x0, x1, column)].amax((1, 2))


def literal_pool(kind, bank, channels, block_of):
    pooled = torch.zeros(len(ROIS), channels, 7, 7)
    for (number, roi), row, column in itertools.product(
        enumerate(ROIS.tolist()), range(7), range(7)
    ):
        first = block_of(roi, row, column) * channels
        pooled[number, :, row, column] = pool_one_bin(
            kind, bank[0, first : first + channels], roi, row, column
        )
    return pooled


def sub_region_of(roi, row, column):
    def most_covering(index):
        return max(
            range(3), key=lambda t: min((index + 1) / 7, (t + 1) / 3) - max(index / 7, t / 3)
        )

    return 3 * most_covering(row) + most_covering(column)


def ratio_of(roi, row, column):
    ratio = (roi[2] - roi[0]) / (roi[3] - roi[1])
    return 0 if ratio < 0.75 else 2 if ratio > 1.3 else 1


def test_roi_align_is_the_maximum_of_torchvisions_four_samples():
    features = torch.randn(1, 5, 10, 12, requires_grad=True)
    ours = roi_align_max(features, ROIS, 7)
    theirs = torch.max_pool2d(roi_align(features, [ROIS], 14, 1.0, 1, aligned=True), 2)
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(
        *(torch.autograd.grad(x.square().sum(), features) for x in (ours, theirs)),
        atol=1e-3,
        rtol=1e-4,
    )


@pytest.mark.parametrize("kind", POOLINGS)
def test_selective_pooling_equals_a_literal_loop(kind):
    regions, ratios = torch.randn(1, 18, 10, 12), torch.randn(1, 6, 10, 12)
    pooled = POOLINGS[kind](regions, ROIS, 7, sub_region_blocks(ROIS.device), 9)
    torch.testing.assert_close(pooled, literal_pool(kind, regions, 2, sub_region_of))
    pooled = POOLINGS[kind](ratios, ROIS, 7, aspect_ratio_blocks(ROIS), 3)
    torch.testing.assert_close(pooled, literal_pool(kind, ratios, 2, ratio_of))


def test_seven_bins_fall_two_three_two():
    assert sub_region_blocks(ROIS.device)[0, 0].tolist() == [0, 0, 1, 1, 1, 2, 2]


@pytest.mark.parametrize("kernel", [1, 3])
def test_shifted_convolution_equals_a_literal_loop(kernel):
    layer, features = ShiftedConv(3, 2, kernel), torch.randn(1, 3, 4, 5)
    expected = torch.zeros(18, 4, 5)
    for channel, y, x in itertools.product(range(18), range(4), range(5)):
        cell_row, cell_column = divmod(channel // 2, 3)
        towards_centre = 1 - cell_row, 1 - cell_column
        total = layer.conv.bias[channel]
        for i, j in itertools.product(range(kernel), repeat=2):
            row, column = (
                y + towards_centre[0] + i - kernel // 2,
                x + towards_centre[1] + j - kernel // 2,
            )
            if 0 <= row < 4 and 0 <= column < 5:
                total = total + layer.conv.weight[channel, :, i, j] @ features[0, :, row, column]
        expected[channel, y, x] = total
    torch.testing.assert_close(layer(features)[0], expected)


@pytest.mark.parametrize("kind", POOLINGS)
def test_the_summed_attention_multiplies_the_reduced_features(kind):
    head = FeatureSelection(4, BoxHeadSpec(kind="fsn", pooling=kind, width=6, selected_channels=2))
    features = torch.randn(1, 4, 10, 12)
    with torch.no_grad():
        attention = literal_pool(kind, head.sub_region(features), 2, sub_region_of)
        attention += literal_pool(kind, head.aspect_ratio(features), 2, ratio_of)
        selected = literal_pool(kind, head.reduce(features), 2, lambda *_: 0) * attention
        torch.testing.assert_close(head.pool(head.maps(features), ROIS), selected)
