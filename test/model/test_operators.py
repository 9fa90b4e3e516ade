"""Our stand-ins against torchvision's own."""

import pytest
import torch
from torchvision import ops

from affordance_perception.model import operators


@pytest.fixture(params=[0, 1, 200])
def boxes(request):
    torch.manual_seed(request.param)
    corners = torch.rand(request.param, 2) * 60 - 10
    return torch.cat([corners, corners + torch.rand(request.param, 2) * 30], 1)


def test_boxes(boxes):
    for name, arguments in {
        "box_iou": [boxes[:7]],
        "clip_boxes_to_image": [(40, 50)],
        "nms": [torch.randn(len(boxes)), 0.3],
    }.items():
        ours, theirs = (getattr(each, name)(boxes, *arguments) for each in (operators, ops))
        torch.testing.assert_close(ours, theirs)
    assert operators.are_large(boxes, 5).nonzero()[:, 0].equal(ops.remove_small_boxes(boxes, 5))


def test_crops(boxes):
    pixels, windows = torch.rand(1, 3, 40, 50), ops.clip_boxes_to_image(boxes, (40, 50))
    wanted = ops.roi_align(pixels, [windows], 12, 1.0, 1, aligned=True)
    torch.testing.assert_close(operators.crops(pixels, windows, 12), wanted, atol=1e-4, rtol=0)
