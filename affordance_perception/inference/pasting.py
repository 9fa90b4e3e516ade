"""All masks pasted into one image, in which each pixel has one owner and one affordance.

Each mask bids for its pixels with one int32, and the highest bid wins. The top byte of a bid is the
affordance's priority, the next is its logit's lead over the background, and the last two bytes are
the object's rank.
"""

from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from affordance_perception.model.outputs import Masks
from affordance_perception.structures.arrays import Array

_NO_BID, _FIRST_OWNER, _LEVELS_A_LOGIT = -(2**31), 0xFFFF, 16
_BACKGROUND = 0x80
"""The lowest top byte that a signed integer can have."""
_UNBLENDED, _LEAST_PEAK, _GPU_BATCH = 0.995, 0.1, 32
_OUTLIER_FROM, _MOST_DOUBT = 7, 2.5  # a filled rectangle reaches a squared distance of 6


@dataclass(frozen=True)
class PastedMasks:
    owners: Array
    """uint16, [height, width]: the rank in each pixel's winning bid."""
    top_bytes: Array
    label_ids: Array
    """uint8, [256]: the affordance id for each value of a bid's top byte."""

    def labels(self, index: int, window: tuple[slice, slice]) -> Array:
        """uint8 affordance ids of one mask; 0 where the pixel is not its own."""
        is_own = (self.owners[window] == _FIRST_OWNER - index).view(np.uint8)
        return np.asarray(cv2.LUT(self.top_bytes[window], self.label_ids) * is_own)


def paste(
    masks: Masks,
    windows: Tensor,
    size: tuple[int, int],
    strengths: Tensor,
    robust: bool,
    batch: int | None = None,
    least_lead: float = 0.0,
) -> PastedMasks:
    """Takes masks best first, and the image's width and height.

    `strengths` has each affordance id's place in the priority order, from 0 for the background.
    With `robust`, a pixel that resizing blends from several labels becomes background, as in
    AffordanceNet, and a tie goes to the better object whatever the logits. Otherwise a pixel needs
    `least_lead` over the background's logit.
    """
    device = windows.device
    # As in detectron2, a CPU pastes one mask at a time, since it then works only in that window.
    batch = batch or (1 if device.type == "cpu" else _GPU_BATCH)
    # Planes that can win nowhere go last, and are not resized.
    is_used = masks.probabilities[:, 1:].amax((2, 3)) > (0 if robust else _LEAST_PEAK)
    planes = is_used.byte().argsort(dim=1, descending=True, stable=True) + 1
    top_bytes = (strengths[masks.label_ids.gather(1, planes)] ^ _BACKGROUND).int()[:, :, None, None]
    rows = torch.arange(len(windows), device=device)[:, None]
    owners, planes = _FIRST_OWNER - rows[:, :, None].int(), planes + rows * masks.logits.shape[1]
    table = torch.cat([windows, is_used.sum(1, keepdim=True).clamp(min=1)], 1).cpu().numpy()

    doubt, may_doubt = _outlier_doubt(masks), top_bytes != strengths.max() ^ _BACKGROUND

    bids = torch.full(size[::-1], _NO_BID, dtype=torch.int32, device=device)
    for some in (slice(first, first + batch) for first in range(0, len(table), batch)):
        (x0, y0), (x1, y1, count) = table[some, :2].min(0).tolist(), table[some, 2:].max(0).tolist()
        logits = masks.logits.flatten(0, 1).index_select(0, planes[some, :count].flatten())
        leads = logits.unflatten(0, (-1, count)).sub_(masks.logits[some, :1])
        if robust:
            leads = ((leads == leads.amax(1, keepdim=True)) & (leads > 0)).float() - _UNBLENDED
        else:
            leads.sub_(doubt[some] * may_doubt[some, :count]).sub_(least_lead)
        levels = (
            _resized(leads.mul_(_LEVELS_A_LOGIT), windows[some], (x0, y0, x1, y1)).ceil_().int()
        )
        best = torch.add(top_bytes[some, :count], levels, alpha=0x100).amax(1)
        torch.threshold_(best, 0xFF, _BACKGROUND)  # no label leads the background
        bid = torch.add(owners[some], best, alpha=0x1000000)  # only its lowest byte fits
        bid.add_(best.clamp(max=0x1FFFF).bitwise_and_(0x1FE00), alpha=0x80)
        region = bids[y0:y1, x0:x1]
        torch.maximum(region, bid.amax(0), out=region)

    label_ids = np.zeros(256, np.uint8)
    label_ids[strengths.cpu().numpy() ^ _BACKGROUND] = np.arange(len(strengths))
    found = bids.short(), bids.view(torch.uint8)[:, 3::4].contiguous()
    ranks, tops = (each.cpu().numpy() for each in found)
    return PastedMasks(ranks.view(np.uint16), tops, label_ids)


def _outlier_doubt(masks: Masks) -> Tensor:
    """The lead that each pixel needs: none, unless it is an outlier by Mahalanobis distance.

    A mask can faintly reach a neighbour far off its own axis. A blade is never doubted.
    """
    weights = 1 - masks.probabilities[:, :1]
    weights = weights / weights.sum((2, 3), keepdim=True).clamp(min=1e-6)
    steps = torch.arange(masks.logits.shape[2], device=weights.device).float()

    def mean(values: Tensor) -> Tensor:
        return (values[..., ::2, ::2] * weights).sum((2, 3), keepdim=True)

    x, y = (each - mean(each) for each in (steps[None], steps[:, None]))
    xx, xy, yy = mean(x * x) + 1, mean(x * y), mean(y * y) + 1
    squared = (y - xy / xx * x).square_().div_(yy - xy * xy / xx).add_(x * x / xx)
    return squared.sub_(_OUTLIER_FROM).clamp_(0, _MOST_DOUBT)


def _resized(planes: Tensor, windows: Tensor, region: tuple[int, int, int, int]) -> Tensor:
    """Each mask's planes, bilinearly resized to its window, and 0 in the rest of the region."""
    x0, y0, x1, y1 = region
    if len(planes) == 1:
        size = y1 - y0, x1 - x0
        return functional.interpolate(planes.transpose(0, 1), size, mode="bilinear").transpose(0, 1)
    left, top, right, bottom = windows.T[:, :, None, None]
    x = (torch.arange(x0 + 0.5, x1, device=planes.device) - left) / (right - left) * 2 - 1
    y = (torch.arange(y0 + 0.5, y1, device=planes.device)[:, None] - top) / (bottom - top) * 2 - 1
    grid = torch.stack(torch.broadcast_tensors(x, y), -1)
    resized = functional.grid_sample(planes, grid, padding_mode="border", align_corners=False)
    return resized.mul_(((x.abs() < 1) & (y.abs() < 1))[:, None])
