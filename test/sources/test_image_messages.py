import struct
import zlib

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from affordance_perception.sources.image_messages import BadFrame, decode_colour, decode_depth
from support.messages import compressed, encoded, raw

RGB = (
    np.array([[[200, 30, 30], [30, 200, 30], [30, 30, 200]]], np.uint8).repeat(16, 0).repeat(16, 1)
)
GREY = RGB[..., 0]
RGBA = np.dstack([RGB, GREY])
WIDE = np.uint16(257)


def like_rgb(decoded):
    """Compares the middle of each colour patch, away from chroma blur."""
    return (
        decoded.shape == RGB.shape
        and np.abs(decoded[8, 8::16].astype(int) - RGB[8, 8::16]).max() <= 3
    )


@pytest.mark.parametrize("padding", [0, 5])
@pytest.mark.parametrize("big_endian", [False, True])
@pytest.mark.parametrize(
    ("encoding", "pixels", "expected"),
    [
        ("rgb8", RGB, RGB),
        ("bgr8", RGB[..., ::-1], RGB),
        ("8UC3", RGB[..., ::-1], RGB),
        ("rgba8", RGBA, RGB),
        ("bgra8", RGBA[..., [2, 1, 0, 3]], RGB),
        ("rgb16", RGB * WIDE + 60, RGB),
        ("bgr16", RGB[..., ::-1] * WIDE + 60, RGB),
        ("mono8", GREY, RGB[..., [0, 0, 0]]),
        ("8UC1", GREY, RGB[..., [0, 0, 0]]),
        ("mono16", GREY * WIDE + 60, RGB[..., [0, 0, 0]]),
    ],
)
def test_plain_encodings(encoding, pixels, expected, big_endian, padding):
    assert (
        decode_colour(raw(pixels, encoding, padding=padding, big_endian=big_endian)) == expected
    ).all()


@pytest.mark.parametrize("encoding", ["yuv422", "uyvy", "yuv422_yuy2", "yuyv", "nv12", "nv21"])
def test_yuv(encoding):
    bt601 = np.array([[65.481, 128.553, 24.966], [-37.797, -74.203, 112], [112, -93.786, -18.214]])
    y, u, v = np.moveaxis((RGB / 255 @ bt601.T + [16, 128, 128]).round().astype(np.uint8), 2, 0)
    chroma = np.where(np.arange(48) % 2 == (encoding != "nv21"), v, u)
    if encoding.startswith("nv"):
        message = raw(np.vstack([y, chroma[::2]]), encoding, padding=4, height=16)
    else:
        message = raw(
            np.dstack([y, chroma] if "yuy" in encoding else [chroma, y]), encoding, padding=4
        )
    assert like_rgb(decode_colour(message))


@pytest.mark.parametrize("pattern", ["rggb", "bggr", "gbrg", "grbg"])
def test_bayer_keeps_red_red(pattern):
    channels = np.tile(np.reshape(["rgb".index(letter) for letter in pattern], (2, 2)), (8, 24))
    mosaic = np.take_along_axis(RGB, channels[..., None], 2)[..., 0]
    assert like_rgb(decode_colour(raw(mosaic, f"bayer_{pattern}8")))
    assert like_rgb(decode_colour(raw(mosaic * WIDE, f"bayer_{pattern}16")))
    assert like_rgb(
        decode_colour(compressed(encoded(mosaic), f"bayer_{pattern}8; png compressed "))
    )


@pytest.mark.parametrize("format", ["jpg", "jpeg", "rgb8; jpeg compressed bgr8", "png", ""])
@pytest.mark.parametrize("kind", [".jpg", ".png"])
def test_the_payload_is_trusted_over_the_format(format, kind):
    assert like_rgb(decode_colour(compressed(cv2.imencode(kind, RGB[..., ::-1])[1], format)))


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (raw(RGB, "rgb8", step=100), "step is 100"),
        (raw(RGB, "rgb8", data=b"abc"), "data has 3 bytes"),
        (raw(RGB, "rgb8", width=0), "empty"),
        (raw(RGB, "hsv8"), "'hsv8'"),
        (raw(RGB, "yuyv", width=7), "odd size"),
        (raw(RGB, "rgb8", width=9000, height=8000), "64 megapixels"),
        (compressed(encoded(RGB, "jpeg")[:-40], "jpeg"), "broken"),
        (compressed(b"", "jpeg"), "not a JPEG"),
        (compressed(b"", "16UC1; compressedDepth"), "depth, not colour"),
    ],
)
def test_a_bad_frame_names_its_cause(message, cause):
    with pytest.raises(BadFrame, match=cause):
        decode_colour(message)


@pytest.mark.parametrize("side", [8001, 60000])
def test_a_huge_compressed_frame_is_refused_from_its_header(side):
    png = bytearray(encoded(GREY))
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    for decode in (decode_colour, decode_depth):
        with pytest.raises(BadFrame, match="64 megapixels"):
            decode(compressed(png, "png"))


MILLIMETRES = np.array([[500, 0, 2000]], np.uint16)
INVERSE = np.array([[19200, 0, 4050]], np.uint16)  # 10100 / metres - 1000


@pytest.mark.parametrize(
    "message",
    [
        raw(MILLIMETRES, "16UC1", padding=2),
        raw(MILLIMETRES, "mono16", big_endian=True),
        *(
            raw(np.array([[0.5, hole, 2]], np.float32), "32FC1")
            for hole in (0, np.nan, np.inf, -np.inf)
        ),
        compressed(encoded(MILLIMETRES), "16UC1; png compressed "),
        compressed(b"junk" * 3 + encoded(MILLIMETRES), "16UC1; compressedDepth png"),
        compressed(
            struct.pack("<iff", 0, 10100, -1000) + encoded(INVERSE), "32FC1; compressedDepth"
        ),
    ],
)
def test_depth_is_in_metres_with_nan_for_holes(message):
    np.testing.assert_allclose(decode_depth(message), [[0.5, np.nan, 2]], rtol=1e-6)


def test_the_depth_scale_can_be_overridden():
    assert decode_depth(raw(MILLIMETRES, "16UC1"), 0.0001)[0, 0] == pytest.approx(0.05)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (compressed(encoded(GREY, "jpeg"), "jpeg"), "8 bits"),
        (compressed(bytes(12) + encoded(MILLIMETRES), "compressedDepth"), "does not say"),
        (raw(RGB, "rgb8"), "not depth"),
    ],
)
def test_what_is_not_depth_is_refused_by_name(message, cause):
    with pytest.raises(BadFrame, match=cause):
        decode_depth(message)


def decodes_or_refuses(message):
    for decode, dtype, dimensions in ((decode_colour, np.uint8, 3), (decode_depth, np.float32, 2)):
        try:
            pixels = decode(message)
        except BadFrame:
            continue
        assert (pixels.dtype, pixels.ndim) == (dtype, dimensions)
        assert pixels.shape[2:] in ((), (3,))
        if hasattr(message, "width"):
            assert pixels.shape[:2] == (message.height, message.width)


ENCODINGS = "rgb8 bgra16 mono8 mono16 nv12 yuyv bayer_rggb8 bayer_grbg16 32FC1 16UC1 8UC3".split()
numbers = st.integers(0, 6) | st.integers(0, 2**32 - 1)


@pytest.mark.parametrize("encoding", [*ENCODINGS, ""])
@given(
    numbers,
    numbers,
    st.integers(0, 50) | numbers,
    st.binary(max_size=300) | st.just(b"\xff" * 300),
    st.booleans(),
)
def test_malformed_raw_messages_never_crash(encoding, width, height, step, data, big):
    decodes_or_refuses(
        raw(RGB, encoding, width=width, height=height, step=step, data=data, is_bigendian=big)
    )


@pytest.mark.parametrize(
    "payload",
    [encoded(RGB, "jpeg"), encoded(RGB), bytes(12) + encoded(INVERSE)],
    ids=["jpeg", "png", "depth"],
)
@given(
    st.lists(st.tuples(st.integers(0, 999), st.integers(0, 255)), max_size=4),
    st.integers(0, 1500),
    st.sampled_from(["", "jpeg", "32FC1; compressedDepth", "bayer_rggb8; png"]),
)
def test_damaged_compressed_messages_never_crash(payload, damage, length, format):
    data = bytearray(payload)
    for place, value in damage:
        data[place % len(data)] = value
    decodes_or_refuses(compressed(data[:length], format))


@pytest.mark.parametrize("bits", [10, 12, 14])
def test_a_sensor_that_fills_fewer_than_16_bits_is_as_bright(bits):
    wide = (RGBA * ((2**bits - 1) / 255)).round().astype(np.uint16)
    wide[..., 3] = 65535
    mosaic = np.take_along_axis(wide, np.tile([[0, 1], [1, 2]], (8, 24))[..., None], 2)[..., 0]
    for message in (
        raw(wide, "rgba16"),
        raw(wide[..., [2, 1, 0, 3]], "bgra16"),
        raw(mosaic, "bayer_rggb16"),
        compressed(cv2.imencode(".png", wide[..., 2::-1])[1], "bgr16; png compressed bgr16"),
    ):
        assert like_rgb(decode_colour(message))
    grey = np.tile(wide[..., 0], (8, 8))
    grey[0, 0] = 65535  # a hot pixel
    assert (decode_colour(raw(grey, "mono16"))[16:32, :48, 0] == GREY).all()
