"""Image files as a viewer shows them: upright, 8-bit RGB, transparency on white."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from PIL import ExifTags, Image, ImageOps

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.bit_depth import to_8_bits, with_all_its_bits
from affordance_perception.structures.arrays import Array, Rgb

IMAGE_ENDINGS = frozenset(
    ".jpg .jpeg .jpe .jfif .png .bmp .tif .tiff .webp .gif .ppm .pgm .avif .heic .heif".split()
)
DEPTH_ENDINGS = frozenset(".png .tif .tiff .pgm .pfm .npy .exr".split())
_DEPTH_FORMATS = "a 16-bit PNG, a 16-bit or float TIFF, or a .npy array for depth"
_QUARTER_TURNS = (5, 6, 7, 8)  # EXIF orientations that swap width and height


@contextmanager
def _open(
    path: Path, content: bytes | None = None, formats: str = "JPEG or PNG"
) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings():
            # Pillow warns from 89 megapixels, which phones reach, and refuses from twice that.
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            with Image.open(path if content is None else io.BytesIO(content)) as image:
                yield image
    except FileNotFoundError as error:
        raise AffordanceError(f"{path}: this image is missing") from error
    except Image.UnidentifiedImageError as error:
        raise AffordanceError(f"{path}: not an image in a known format; use {formats}") from error
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise AffordanceError(f"{path}: cannot read the image: {error}") from error


def read_image(path: Path, content: bytes | None = None) -> Rgb:
    """`content` stands in for the file's."""
    with _open(path, content) as stored:
        image = ImageOps.exif_transpose(
            with_all_its_bits(stored, lambda: content or path.read_bytes())
        )
        if image.mode == "F":
            raise ValueError("floating-point pixels have no defined brightness")
        if image.mode.startswith("I"):  # 16-bit grey, which Pillow's convert() would clip to white
            image = Image.fromarray(to_8_bits(np.asarray(image).clip(0, 65535).astype(np.uint16)))
        if image.has_transparency_data:
            white = Image.new("RGBA", image.size, "white")
            image = Image.alpha_composite(white, image.convert("RGBA"))
        return np.array(image.convert("RGB"))


def read_depth_image(path: Path) -> Array:
    """The stored numbers: 16-bit integers, or floats."""
    if path.suffix.lower() == ".npy":
        return _read_depth_array(path)
    with _open(path, formats=_DEPTH_FORMATS) as image:
        if image.mode != "F" and not image.mode.startswith("I"):
            raise ValueError("depth must be 16-bit or floating-point, not an image for viewing")
        return np.array(image)


def _read_depth_array(path: Path) -> Array:
    try:  # mapped, so that a header cannot claim more memory than the file holds
        stored = np.lib.format.open_memmap(path, mode="r").squeeze()
    except (OSError, ValueError) as error:
        raise AffordanceError(f"{path}: cannot read the array: {error}") from error
    if stored.ndim != 2 or stored.dtype.kind not in "uif" or stored.itemsize < 2:
        raise AffordanceError(
            f"{path}: depth must be [height, width], of floats or of 16-bit or wider integers, "
            f"not {stored.dtype} {list(stored.shape)}"
        )
    return np.array(stored)


def encode_image(image: Image.Image, kind: str, **options: Any) -> bytes:
    image.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def image_size(path: Path) -> tuple[int, int]:
    """The upright width and height, from the file's header."""
    with _open(path) as image:
        turned = image.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS
        return (image.height, image.width) if turned else image.size


def check_image(path: Path) -> tuple[int, int]:
    """The upright size, once the whole file has proved readable."""
    with _open(path) as image:
        image.draft(None, (1, 1))  # a JPEG is then decoded at an eighth of its size
        image.load()
    return image_size(path)
