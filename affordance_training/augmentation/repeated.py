"""Repeated augmentation on the device, which is quicker than any loader could make views.

No label follows the pixels, so it is for distillation: borders are mirrored, and images mixed.
"""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from affordance_perception.structures.arrays import Array
from affordance_training.augmentation.geometric import log_uniform, random_linear_map

_ZOOM, _TILT, _STRETCH, _MIXUP_SHARE = (0.75, 1.35), 0.1, 1.1, 0.3


def repeated_batch(
    images: Sequence[Tensor], size: tuple[int, int], repeats: int, rng: Generator
) -> Tensor:
    """Normalised images, each [1, 3, H, W], to `repeats` of each at one width and height."""
    maps = [[_random_map(each, size, rng) for _ in range(repeats)] for each in images]
    shape = [len(images) * repeats, 3, size[1], size[0]]
    thetas = images[0].new_tensor(np.array(maps)).flatten(0, 1)
    gain, offset = thetas.new_tensor(_random_lighting(shape[0], rng))
    is_repeat = np.arange(shape[0]) % repeats > 0
    shares = rng.uniform(0, 0.5, shape[0]) * (rng.random(shape[0]) < _MIXUP_SHARE) * is_repeat
    mixup = thetas.new_tensor(shares)[:, None, None, None]
    grids = functional.affine_grid(thetas, shape, align_corners=False).split(repeats)
    batch = torch.cat(
        [
            functional.grid_sample(
                each.expand(repeats, -1, -1, -1), grid, "bilinear", "reflection", False
            )
            for each, grid in zip(images, grids, strict=True)
        ]
    )
    batch = batch.lerp(batch.roll(repeats, 0), mixup) * gain + offset
    return batch.contiguous(memory_format=torch.channels_last)


def _random_map(image: Tensor, size: tuple[int, int], rng: Generator) -> Array:
    """[2, 3], from the canvas to the image, which both span -1 to 1."""
    own = np.array([image.shape[3], image.shape[2]])
    linear = random_linear_map(rng, 1 / log_uniform(rng, *_ZOOM), rng.normal(0, _TILT), _STRETCH)
    linear = linear * size / own[:, None]
    slack = np.abs(1 - np.abs(linear.diagonal())) + 0.05
    return np.column_stack([linear, rng.uniform(-slack, slack)])


def _random_lighting(count: int, rng: Generator) -> Array:
    """A gain and an offset for each image and channel."""
    noise = rng.normal(0, 0.12, (2, count, 1)) + rng.normal(0, 0.04, (2, count, 3))
    return np.stack([np.exp(noise[0]), noise[1]])[..., None, None]
