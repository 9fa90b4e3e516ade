"""RVL, the run-length coding of 16-bit depth (Wilson, ISS 2017) that compressedDepth offers.

The data is a list of unsigned numbers. Each is written in 4-bit groups, lowest first: three bits
of the number, and a top bit that is set if more groups follow. Eight groups fill a little-endian
32-bit word, from its top. The list repeats a count of zero pixels, a count of other pixels, and
each of those as its zigzag-coded difference from the last pixel that was not zero.
"""

import numpy as np

from affordance_perception.structures.arrays import Array

_MOST_GROUPS = 10  # 30 bits, which is more than any count of pixels needs


def decode_rvl(data: bytes, pixel_count: int) -> Array:
    """Gives that many uint16 pixels. Raises ValueError if the data does not hold them."""
    numbers = _numbers(data)
    # Where a run starts depends on the last run's length, so only this loop is not vectorised.
    counts, starts, at, left = numbers.data, [], 0, pixel_count
    while left > 0 and at + 1 < len(numbers):
        starts.append(at)
        left -= counts[at] + counts[at + 1]
        at += 2 + counts[at + 1]
    if left or at > len(numbers):
        raise ValueError("it holds too many pixels" if left < 0 else "it is cut off")

    count_indices = np.add.outer(starts, (0, 1)).ravel()
    zigzag = np.delete(numbers[:at], count_indices)
    is_measured = np.repeat(np.tile((False, True), len(starts)), numbers[count_indices])
    pixels = np.zeros(pixel_count, np.uint16)
    pixels[is_measured] = np.cumsum((zigzag >> 1) ^ -(zigzag & 1), dtype=np.int32)
    return pixels


def _numbers(data: bytes) -> Array:
    octets = np.frombuffer(data, "<u4", len(data) // 4).astype(">u4").view(np.uint8)
    groups = np.zeros(2 * len(octets) + 1, np.uint8)  # the first stands before the data
    groups[1::2], groups[2::2] = octets >> 4, octets & 15
    ends = np.flatnonzero(groups < 8)[1:]
    numbers = groups[ends].astype(np.int32)
    longer = np.flatnonzero(groups[ends - 1] >= 8)
    for back in range(1, _MOST_GROUPS):
        at = ends[longer] - back
        numbers[longer] = numbers[longer] << 3 | groups[at] & 7
        longer = longer[groups[at - 1] >= 8]
    if len(longer):
        raise ValueError("one of its numbers is too large")
    return numbers
