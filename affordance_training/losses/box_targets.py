"""The offsets that a box head should predict: the inverse of the model's `decode_offsets`."""

import torch
from torch import Tensor
from torchvision.ops import box_convert


def encode_offsets(boxes: Tensor, references: Tensor, weights: tuple[float, ...]) -> Tensor:
    (centre, size), (reference_centre, reference_size) = (
        box_convert(each, "xyxy", "cxcywh").chunk(2, -1) for each in (boxes, references)
    )
    offsets = [(centre - reference_centre) / reference_size, (size / reference_size).log()]
    return torch.cat(offsets, -1) * boxes.new_tensor(weights)
