"""``sensor_msgs`` Image and CompressedImage as RGB or as depth.

A message is anything with those fields, so rclpy's classes and a bag reader's both work.
"""

import io
import re
import struct
import warnings
import zlib
from types import SimpleNamespace
from typing import Any

import cv2
import numpy as np
import zstandard
from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.bit_depth import to_8_bits, with_all_its_bits
from affordance_perception.sources.rvl import decode_rvl
from affordance_perception.structures.arrays import Array, Rgb

MAX_PIXELS = 64_000_000
ASSUMPTIONS = {"8uc3": "bgr8", "8uc4": "bgra8", "8uc1": "mono8", "16uc1": "mono16"}
"""Encodings that name no colour order, and what they are taken for."""

_PLAIN = {
    "rgb": (3, None),
    "bgr": (3, cv2.COLOR_BGR2RGB),
    "rgba": (4, cv2.COLOR_RGBA2RGB),
    "bgra": (4, cv2.COLOR_BGRA2RGB),
    "mono": (1, cv2.COLOR_GRAY2RGB),
    # ROS names a Bayer pattern from its first pixel, OpenCV from the second row's second.
    "bayer_rggb": (1, cv2.COLOR_BayerBG2RGB),
    "bayer_bggr": (1, cv2.COLOR_BayerRG2RGB),
    "bayer_gbrg": (1, cv2.COLOR_BayerGR2RGB),
    "bayer_grbg": (1, cv2.COLOR_BayerGB2RGB),
}
_PACKED_YUV = {
    "yuv422": cv2.COLOR_YUV2RGB_UYVY,
    "uyvy": cv2.COLOR_YUV2RGB_UYVY,
    "yuv422_yuy2": cv2.COLOR_YUV2RGB_YUY2,
    "yuyv": cv2.COLOR_YUV2RGB_YUY2,
}
_PLANAR_YUV = {"nv12": cv2.COLOR_YUV2RGB_NV12, "nv21": cv2.COLOR_YUV2RGB_NV21}
_DEPTH_TYPES = {"16uc1": "u2", "mono16": "u2", "32fc1": "f4"}
_DEPTH_HEADER, _ZSTD_HEADER = struct.Struct("<iff"), struct.Struct("<IIBII")
_RVL_SIZE = struct.Struct("<II")
_MOST_BYTES_A_PIXEL = 8
_VIDEO_CODECS = {"264|avc": "h264", "265|hevc": "hevc", "vp9": "vp9", "av1": "libdav1d"}


class BadFrame(AffordanceError):
    """One message that cannot be decoded. The next may be sound."""


def stamp_ns(message: Any) -> int:
    return int(message.header.stamp.sec) * 10**9 + int(message.header.stamp.nanosec)


def encoding_of(message: Any) -> str:
    """In lower case: an Image's encoding, or all that a CompressedImage says of its content."""
    if _is_zstd(message):
        return str(_zstd_header(message)[0].encoding).lower()
    return str(message.format if hasattr(message, "format") else message.encoding).lower()


def video_codec(message: Any) -> str:
    """FFmpeg's decoder for a message that is a packet of video; empty for any other."""
    words = encoding_of(message).partition(";")[0]
    return next((name for key, name in _VIDEO_CODECS.items() if re.search(key, words)), "")


def decode_colour(message: Any) -> Rgb:
    message = _unpacked(message)
    if hasattr(message, "format"):
        return _compressed_colour(message)
    encoding = message.encoding.strip().lower()
    encoding = ASSUMPTIONS.get(encoding, encoding)
    if encoding in _PACKED_YUV or encoding in _PLANAR_YUV:
        planar = encoding in _PLANAR_YUV
        if message.width % 2 or (planar and message.height % 2):
            raise BadFrame(f"{encoding} cannot have the odd size {message.width}x{message.height}")
        if planar:
            pixels = _raw(message, "u1", 1, message.height * 3 // 2)
            return cv2.cvtColor(pixels, _PLANAR_YUV[encoding])
        return cv2.cvtColor(_raw(message, "u1", 2, message.height), _PACKED_YUV[encoding])

    match = re.fullmatch(r"(\D+)(8|16)", encoding)
    if match is None or match[1] not in _PLAIN:
        raise BadFrame(f"the encoding {message.encoding!r} is not a known colour or grey encoding")
    channels, conversion = _PLAIN[match[1]]
    return _to_rgb(
        _raw(message, "u1" if match[2] == "8" else "u2", channels, message.height), conversion
    )


def decode_depth(message: Any, scale: float = 0.0) -> Array:
    """float32 metres, with NaN for holes. `scale` is as for `depth_in_metres`."""
    message = _unpacked(message)
    if hasattr(message, "format"):
        return depth_in_metres(_compressed_depth(message), scale)
    kind = _DEPTH_TYPES.get(message.encoding.strip().lower())
    if kind is None:
        raise BadFrame(f"the encoding {message.encoding!r} is not depth: 16UC1, mono16 or 32FC1")
    return depth_in_metres(_raw(message, kind, 1, message.height)[..., 0], scale)


def depth_in_metres(stored: Array, scale: float = 0.0) -> Array:
    """`scale` is metres per unit. At 0, integers are millimetres and floats are metres."""
    with np.errstate(invalid="ignore", over="ignore"):
        depth_m = stored.astype(np.float32) * np.float32(
            scale or (1 if stored.dtype.kind == "f" else 0.001)
        )
        depth_m[~(np.isfinite(depth_m) & (depth_m > 0))] = np.nan
    if stored.dtype.kind != "f":
        depth_m[stored == 65535] = np.nan  # some sensors mark "too far" with the largest value
    return depth_m


def check_size(width: int, height: int) -> None:
    if width <= 0 or height <= 0:
        raise BadFrame(f"the frame is empty: {width}x{height}")
    if width * height > MAX_PIXELS:
        raise BadFrame(f"{width}x{height} is over the limit of {MAX_PIXELS // 10**6} megapixels")


def _is_zstd(message: Any) -> bool:
    return "zstd" in getattr(message, "format", "").lower()


def _zstd_header(message: Any) -> tuple[SimpleNamespace, bytes]:
    """The zstd transport puts an Image's fields before its packed pixels."""
    data = bytes(message.data)
    if len(data) < _ZSTD_HEADER.size:
        raise BadFrame("the zstd data is cut off")
    height, width, is_bigendian, step, length = _ZSTD_HEADER.unpack_from(data)
    encoding = data[_ZSTD_HEADER.size :][: min(length, 64)].decode(errors="replace")
    fields = {"height": height, "width": width, "is_bigendian": is_bigendian, "step": step}
    return SimpleNamespace(**fields, encoding=encoding), data[_ZSTD_HEADER.size + length :]


def _unpacked(message: Any) -> Any:
    if not _is_zstd(message):
        return message
    image, packed = _zstd_header(message)
    check_size(image.width, image.height)
    most = min(2 * image.step * image.height, MAX_PIXELS * _MOST_BYTES_A_PIXEL) + 1
    try:
        if packed.startswith(zstandard.FRAME_HEADER):
            image.data = zstandard.ZstdDecompressor().stream_reader(packed).read(most)
        else:  # despite its name, the transport's earlier releases pack with zlib
            image.data = zlib.decompressobj(zlib.MAX_WBITS + 32).decompress(packed, most)
    except (zstandard.ZstdError, zlib.error) as error:
        raise BadFrame(f"the zstd data is broken: {error}") from error
    return image


def _raw(message: Any, kind: str, channels: int, rows: int) -> Array:
    width, step = int(message.width), int(message.step)
    check_size(width, int(message.height))
    dtype = np.dtype((">" if message.is_bigendian else "<") + kind)
    row_bytes, data = width * channels * dtype.itemsize, np.frombuffer(message.data, np.uint8)
    if step < row_bytes:
        raise BadFrame(f"step is {step}, but {width} {message.encoding} pixels need {row_bytes}")
    if len(data) < step * rows:
        raise BadFrame(f"data has {len(data)} bytes, but {rows} rows need {step * rows}")
    packed = np.ascontiguousarray(data[: step * rows].reshape(rows, step)[:, :row_bytes])
    return packed.view(dtype).astype(kind, copy=False).reshape(rows, width, channels)


def _to_rgb(pixels: Array, conversion: int | None) -> Rgb:
    if pixels.dtype != np.uint8:
        pixels = to_8_bits(pixels[..., :3] if pixels.ndim == 3 else pixels)
    return pixels if conversion is None else cv2.cvtColor(pixels, conversion)


def _decompress(payload: bytes) -> Array:
    """Pillow, unlike OpenCV, tells the size before it decodes, and refuses a cut-off JPEG."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            image = Image.open(io.BytesIO(payload), formats=["JPEG", "PNG", "TIFF", "WEBP", "BMP"])
        check_size(*image.size)
        if image.mode.startswith("I"):
            return np.asarray(image).astype(np.uint16)
        whole = with_all_its_bits(image, lambda: payload)
        return np.asarray(whole if whole.mode in ("L", "F", "RGB") else whole.convert("RGB"))
    except Image.DecompressionBombError as error:
        raise BadFrame(
            f"the frame is over the limit of {MAX_PIXELS // 10**6} megapixels"
        ) from error
    except Image.UnidentifiedImageError as error:
        raise BadFrame("the compressed data is not a JPEG, PNG, TIFF, WebP or BMP image") from error
    except (OSError, ValueError, SyntaxError) as error:
        raise BadFrame(f"the compressed data is broken: {error}") from error


def _compressed_colour(message: Any) -> Rgb:
    """The payload is trusted over the format's words, which drivers fill in many ways."""
    words = message.format.lower()
    if "compresseddepth" in words:
        raise BadFrame(f"the format {message.format!r} is depth, not colour")
    if video_codec(message):
        raise BadFrame(
            f"the format {message.format!r} is video, which is read from bags only; "
            "decode it with image_transport's republish"
        )
    pixels = _decompress(bytes(message.data))
    if pixels.dtype.kind == "f":
        raise BadFrame("the compressed data is floating-point depth, not colour")
    if pixels.ndim == 3:
        return pixels
    return _to_rgb(pixels, _PLAIN.get(words[: len("bayer_rggb")], _PLAIN["mono"])[1])


def _rvl(payload: bytes) -> Array:
    try:
        width, height = _RVL_SIZE.unpack_from(payload)
        check_size(width, height)
        return decode_rvl(payload[_RVL_SIZE.size :], width * height).reshape(height, width)
    except (struct.error, ValueError) as error:
        raise BadFrame(f"the RVL data is broken: {error}") from error


def _compressed_depth(message: Any) -> Array:
    words, payload = message.format.lower(), bytes(message.data)
    has_header = payload[_DEPTH_HEADER.size :].startswith(b"\x89PNG")
    if "rvl" in words and not has_header:
        has_header, stored = True, _rvl(payload[_DEPTH_HEADER.size :])
    else:
        stored = _decompress(payload[_DEPTH_HEADER.size :] if has_header else payload)
    if stored.dtype == np.uint8:
        raise BadFrame("the compressed data has 8 bits a pixel, so it is not depth")
    if not has_header or words.startswith(("16uc1", "mono16")):
        return stored
    if not words.startswith("32fc1"):
        raise BadFrame(f"the format {message.format!r} does not say if depth is 16UC1 or 32FC1")
    _, gain, offset = _DEPTH_HEADER.unpack_from(payload)
    with np.errstate(all="ignore"):
        return np.where(stored > 0, gain / (stored.astype(np.float32) - offset), np.float32(0))
