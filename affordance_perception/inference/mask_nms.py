"""Matrix NMS on masks: an object is dropped if better ones already explain its pixels.

Box overlap cannot decide this, since crossed tools share a box. Classes play no part in it.
"""

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import box_area, box_iou

from affordance_perception.model.outputs import Masks
from affordance_perception.model.rois import cluster_nms
from affordance_perception.model.spec import Selection

_SAMPLES = 28
"""Masks are compared on a grid of this many points a side, in each one's own window."""


def mask_nms(masks: Masks, windows: Tensor, strengths: Tensor, rules: Selection) -> Tensor:
    """The indices of the masks that stay, given best first.

    `strengths` has each affordance id's place in the priority order, from 0 for the background.
    """
    probabilities, windows = masks.probabilities, windows.float()
    # The strength of each pixel's most likely label. This is several times as fast as argmax.
    keys = (probabilities * 1024).floor_().mul_(256).add_(strengths[masks.label_ids, None, None])
    maps = keys.amax(1, keepdim=True).int().bitwise_and_(0xFF).float()

    # For each pair of windows that meet: the first mask, at the sample points of the second.
    first, second = (box_iou(windows, windows) > 0).nonzero().unbind(1)
    steps = torch.arange(0.5, _SAMPLES, device=windows.device)[:, None] / _SAMPLES
    low, size = windows[:, None, :2], windows[:, None, 2:] - windows[:, None, :2]
    at = (low[second] + size[second] * steps - low[first]) / size[first] * 2 - 1
    grid = torch.stack(torch.broadcast_tensors(at[:, None, :, 0], at[:, :, None, 1]), -1)
    seen = functional.grid_sample(maps[first], grid, "nearest", align_corners=False)[:, 0]
    own = seen[first == second]
    counts = (own > 0).sum((1, 2)).clamp(min=1)
    areas, own = counts * box_area(windows), own[second]

    def shares(pixels: Tensor) -> Tensor:
        """[first, second]: the share of the second mask that lies on these pixels of the first."""
        values = (pixels & (own > 0)).sum((1, 2)) / counts[second]
        return windows.new_zeros(len(windows), len(windows)).index_put_((first, second), values)

    ratio, is_both = areas[:, None] / areas, seen > 0
    is_alike = ratio.maximum(ratio.T) < rules.mask_size_ratio
    # A mask that has no pixels of the highest priority, a blade, cannot explain another's blade.
    blade = strengths.max()
    sees_blade = maps.amax((2, 3))[..., None] == blade
    covered = shares(is_both & ((own < blade) | sees_blade[first]))
    enclosed = shares(is_both & ((seen < blade) | sees_blade[second]))
    # A much larger mask takes only the pixels that it would win, so a hammer on a tray stays.
    taken = torch.where(is_alike, covered, shares(seen >= own))
    # A mask that contains a better one shows that object again, together with something else.
    encloses = is_alike & (rules.mask_enclosed_share < enclosed.T)
    return cluster_nms(taken / rules.mask_covered_share + encloses).nonzero()[:, 0]
