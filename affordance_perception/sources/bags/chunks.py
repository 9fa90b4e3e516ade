"""Decompression that gives what it can of a chunk that was cut off."""

import bz2
from typing import Any

import lz4.frame
import zstandard

_DECOMPRESSORS: dict[str, Any] = {
    "zstd": lambda: zstandard.ZstdDecompressor().decompressobj(),
    "lz4": lz4.frame.LZ4FrameDecompressor,
    "bz2": bz2.BZ2Decompressor,
}
ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"


def decompress(method: str, data: bytes) -> bytes:
    return data if method in ("", "none") else bytes(_DECOMPRESSORS[method]().decompress(data))
