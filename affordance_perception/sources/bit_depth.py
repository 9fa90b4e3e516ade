"""16-bit images as 8-bit ones. Sensors put 10, 12 or 14 bits in the 16, and do not say so."""

from collections.abc import Callable

import cv2
import numpy as np
from PIL import Image

from affordance_perception.structures.arrays import Array

_MOST_RATIO = 3


def to_8_bits(pixels: Array) -> Array:
    """White is the top of the narrowest of those ranges that holds the uint16 `pixels`."""
    top, nearly_all = int(pixels.max()), int(np.quantile(pixels[::3, ::3], 0.999))
    if nearly_all * _MOST_RATIO < top:  # a few hot or flagged pixels must not set the range
        top = nearly_all
    bits = next(bits for bits in (8, 10, 12, 14, 16) if top < 2**bits)
    return cv2.convertScaleAbs(pixels, alpha=255 / (2**bits - 1))


def with_all_its_bits(image: Image.Image, content: Callable[[], bytes]) -> Image.Image:
    """Of 16-bit colour Pillow keeps the high bytes, which are nearly 0 for such a sensor."""
    if image.mode not in ("RGB", "RGBA") or ";16" not in str(getattr(image, "tile", "")):
        return image
    image.load()
    wide = cv2.imdecode(np.frombuffer(content(), np.uint8), cv2.IMREAD_UNCHANGED)
    if wide is not None and wide.dtype == np.uint16 and wide.shape[1::-1] == image.size:
        pixels = np.array(image)
        pixels[..., :3] = to_8_bits(np.ascontiguousarray(wide[..., 2::-1]))
        image.paste(Image.fromarray(pixels))
    return image
