import struct
from itertools import groupby

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from affordance_perception.sources.image_messages import BadFrame, decode_depth
from affordance_perception.sources.rvl import decode_rvl
from support.messages import compressed


def rvl(pixels):
    numbers, last, zeros = [], 0, 0
    for is_measured, run in groupby(pixels, bool):
        run = list(run)
        if not is_measured:
            zeros = len(run)
            continue
        numbers, zeros = [*numbers, zeros, len(run)], 0
        for pixel in run:
            numbers.append(2 * (pixel - last) if pixel >= last else 2 * (last - pixel) - 1)
            last = pixel
    digits = ""
    for number in numbers + [zeros, 0] * bool(zeros):
        *more, final = f"{number:o}"[::-1]
        digits += "".join(f"{int(digit) + 8:x}" for digit in more) + final
    words = [digits[at : at + 8].ljust(8, "0") for at in range(0, len(digits), 8)]
    return b"".join(bytes.fromhex(word)[::-1] for word in words)


def message(pixels, width, height, encoding="16UC1", gain=0.0, offset=0.0):
    header = struct.pack("<iffII", 0, gain, offset, width, height)
    return compressed(header + rvl(pixels), f"{encoding}; compressedDepth rvl")


def test_a_word_that_was_worked_out_by_hand():
    """1 zero; 2 pixels; +500 is 1000, or octal 1750, as 8 d f 1; -1 is 1; padding."""
    assert decode_rvl(struct.pack("<I", 0x128DF110), 3).tolist() == [0, 500, 499]


@given(st.lists(st.tuples(st.just(0) | st.integers(0, 65535), st.integers(1, 600)), min_size=1))
def test_any_pixels_come_back(runs):
    pixels = [value for value, count in runs for _ in range(count)]
    assert decode_rvl(rvl(pixels), len(pixels)).tolist() == pixels


def test_millimetres_and_inverse_depth_become_metres():
    expected = [[np.nan, 0.5, 2.0], [1.0, np.nan, np.nan]]
    np.testing.assert_allclose(
        decode_depth(message([0, 500, 2000, 1000, 0, 0], 3, 2)), expected, 1e-6
    )
    inverse = message([0, 1990, 490, 990, 0, 0], 3, 2, "32FC1", 1000, -10)
    np.testing.assert_allclose(decode_depth(inverse), expected, 1e-6)


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (message([700] * 5, 3, 2), "cut off"),
        (message([700] * 7, 3, 2), "too many"),
        (message([], 3, 2), "cut off"),
        (message([700], 10**5, 10**5), "megapixels"),
        (compressed(bytes(14), "16UC1; compressedDepth rvl"), "broken"),
    ],
)
def test_broken_data_is_refused(broken, cause):
    with pytest.raises(BadFrame, match=cause):
        decode_depth(broken)


@given(st.binary(max_size=40))
def test_any_bytes_give_pixels_or_a_value_error(data):
    try:
        assert decode_rvl(data, 6).shape == (6,)
    except ValueError as error:
        assert "it" in str(error)
