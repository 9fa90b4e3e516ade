"""What image_transport's plugins and video encoders leave in a bag."""

import gzip
import struct
from fractions import Fraction

import av
import numpy as np
import pytest
import zstandard
from rosbags.typesys import get_types_from_msg

from affordance_perception.errors import AffordanceError
from affordance_perception.messages.sensors import header_fields
from affordance_perception.messages.typestore import typestore
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.cameras import CameraTopics, choose_camera
from affordance_perception.sources.bags.replay import Excerpt, Replay
from affordance_perception.sources.bags.storage import COMPRESSED_IMAGE
from affordance_perception.sources.bags.video_topics import PACKET_TYPES
from affordance_perception.sources.image_messages import BadFrame, decode_colour, decode_depth
from support.bags import PERIOD_NS, START_NS, image, write_bag
from support.messages import compressed, encoded

FFMPEG, FOXGLOVE = PACKET_TYPES
RGB = np.random.default_rng(0).integers(0, 256, (6, 8, 3), np.uint8)
DEPTH = np.full((6, 8), 800, np.uint16)


def zstd(pixels, encoding, pack=zstandard.compress):
    header = struct.pack("<IIBII", *pixels.shape[:2], 0, pixels[0].nbytes, len(encoding))
    return header + encoding.encode() + pack(pixels.tobytes())


def record(topic, data, format, kind=COMPRESSED_IMAGE, shown=0, sent=0):
    header = header_fields(START_NS + shown * PERIOD_NS, "camera")
    fields = {"header": header, "timestamp": header["stamp"], "frame_id": "camera"}
    fields |= {"format": format, "encoding": format, "data": np.frombuffer(data, np.uint8)}
    return START_NS + sent * PERIOD_NS, topic, kind, fields


@pytest.mark.parametrize("pack", [zstandard.compress, gzip.compress])
def test_the_zstd_transport(pack):
    assert (decode_colour(compressed(zstd(RGB[..., ::-1], "bgr8", pack), "zstd")) == RGB).all()
    assert decode_depth(compressed(zstd(DEPTH, "16UC1", pack), "zstd")) == pytest.approx(0.8)
    for kept in (5, 25, 60):
        with pytest.raises(BadFrame):
            decode_colour(compressed(zstd(RGB, "rgb8", pack)[:kept], "zstd"))


@pytest.mark.parametrize("with_raw", [True, False])
def test_of_every_transport_the_most_exact_is_taken(tmp_path, with_raw):
    records = [image("/color/image", RGB, 0), image("/aligned/image", DEPTH, 0)] * with_raw + [
        record("/color/image/compressed", encoded(RGB, "jpeg"), "rgb8; jpeg compressed bgr8"),
        record("/color/image/compressedDepth", b"", "rgb8; compressedDepth"),
        record("/color/image/zstd", zstd(RGB, "rgb8"), "zstd"),
        record("/aligned/image/compressedDepth", encoded(DEPTH), "16UC1; compressedDepth"),
        record("/aligned/image/zstd", zstd(DEPTH, "16UC1"), "zstd"),
    ]
    ending = "" if with_raw else "/zstd"
    with Bag(write_bag(tmp_path / "bag", records)) as bag:
        chosen = choose_camera(bag, CameraTopics())
    assert (chosen.image, chosen.depth) == (f"/color/image{ending}", f"/aligned/image{ending}")


def packets(codec="libx264", open_gop=False):
    """24 frames with B-frames and a keyframe every 8. A bar's place tells a frame's number."""
    encoder = av.CodecContext.create(codec, "w")
    encoder.width, encoder.height, encoder.pix_fmt = 96, 64, "yuv420p"
    encoder.time_base = Fraction(1, 10)
    settings = f"keyint=8:min-keyint=8:scenecut=0:bframes=3:b-adapt=0:open-gop={open_gop:d}"
    quiet = ":repeat-headers=1:log-level=none:pools=none" * (codec == "libx265")
    encoder.options = {f"{codec[3:]}-params": settings + quiet}
    return encode(encoder)


def encode(encoder):
    found = []
    for number in range(24):
        rgb = np.zeros((64, 96, 3), np.uint8)
        rgb[:, 4 * number : 4 * number + 4, 0] = 255
        frame = av.VideoFrame.from_ndarray(rgb, format="rgb24")
        frame.pts = number
        found += encoder.encode(frame)
    return [(each.pts, bytes(each)) for each in found + encoder.encode(None)]


def replayed(folder, sent, format="h264", kind=COMPRESSED_IMAGE, pts=int, **excerpt):
    """The numbers of the frames, each checked against its stamp, and what was lost."""
    for name, definition in PACKET_TYPES.items():
        typestore().register(get_types_from_msg(definition, name))
    records = [record("/v", data, format, kind, shown, n) for n, (shown, data) in enumerate(sent)]
    for (*_, fields), (shown, _) in zip(records, sent, strict=True):
        fields["pts"] = pts(shown)
    with Bag(write_bag(folder / "bag", records)) as bag:
        frames = list(Replay(bag, Excerpt(**excerpt)))
    numbers = [int(frame.rgb[32, :, 0].reshape(24, 4).sum(1).argmax()) for frame in frames]
    assert [frame.stamp_ns for frame in frames] == [START_NS + n * PERIOD_NS for n in numbers]
    times = [frame.recorded_ns for frame in frames]
    assert times == sorted(times)
    return numbers, bag.loss


@pytest.mark.parametrize(
    ("codec", "format", "kind"),
    [
        ("libx264", "libx264", FFMPEG),
        ("libx265", "hevc;yuv420p;bgr8;bgr8", FFMPEG),
        ("libx264", "h264", FOXGLOVE),
        ("libx265", "h265", COMPRESSED_IMAGE),
    ],
)
def test_every_frame_of_a_video_has_its_own_stamp(tmp_path, codec, format, kind):
    sent = packets(codec)
    assert sent != sorted(sent)
    assert replayed(tmp_path, sent, format, kind) == (list(range(24)), "")


def test_stamps_in_the_order_sent_are_put_in_the_order_shown(tmp_path):
    sent = [(number, data) for number, (_, data) in enumerate(packets())]
    assert replayed(tmp_path, sent) == (list(range(24)), "")


def test_a_range_and_a_stride_of_a_video(tmp_path):
    assert replayed(tmp_path, packets(), start_s=0.45, stride=7) == ([5, 12, 19], "")


@pytest.mark.parametrize("open_gop", [False, True])
@pytest.mark.parametrize("codec", ["libx264", "libx265"])
def test_a_video_is_read_from_its_first_keyframe(tmp_path, caplog, codec, open_gop):
    assert replayed(tmp_path, packets(codec, open_gop)[2:], codec) == (list(range(8, 24)), "")
    assert "6 packets that come before a keyframe" in caplog.text


def test_parameter_sets_in_a_message_of_their_own(tmp_path):
    (_, first), *rest = packets()
    cut = first.index(b"\0\0\1\x65")
    assert replayed(tmp_path, [(0, first[:cut]), (0, first[cut:]), *rest]) == (list(range(24)), "")


@pytest.mark.parametrize("codec", ["libx264", "libx265"])
@pytest.mark.parametrize("kept", [0, 7], ids=["dropped", "cut off"])
@pytest.mark.parametrize("group", [0, 8])
def test_frames_that_rest_on_a_lost_one_are_withheld(tmp_path, codec, kept, group):
    sent = packets(codec)
    shown, data = sent[group + 1]
    sent[group + 1 : group + 2] = [(shown, data[:kept])] * bool(kept)
    numbers, loss = replayed(tmp_path, sent, codec)
    assert numbers == [*range(group + 1), *range(group + 8, 24)]
    assert "could not be decoded" in loss


def plain_packets(codec):
    """24 frames with no B-frames, and keyframes at 0 and 20."""
    encoder = av.CodecContext.create(codec, "w")
    encoder.width, encoder.height, encoder.pix_fmt = 96, 64, "yuv420p"
    encoder.time_base, encoder.gop_size, encoder.max_b_frames = Fraction(1, 10), 20, 0
    encoder.options = {"sc_threshold": "0", "keyint_min": "20", "refs": "1"}
    return encode(encoder)


@pytest.mark.parametrize(("codec", "lost"), [("libvpx-vp9", 1), ("libx264", 16)])
def test_a_loss_that_the_decoder_misses_shows_in_pts(tmp_path, codec, lost):
    sent = plain_packets(codec)
    assert replayed(tmp_path / "whole", sent, codec, FFMPEG) == (list(range(24)), "")
    del sent[2 : 2 + lost]
    numbers, loss = replayed(tmp_path, sent, codec, FFMPEG)
    assert (numbers, "could not be decoded" in loss) == ([0, 1, 20, 21, 22, 23], True)


@pytest.mark.parametrize("pts", [lambda _: 0, lambda n: 33 * n + n // 3], ids=["zero", "a time"])
def test_a_pts_that_counts_no_frames_shows_no_loss(tmp_path, pts):
    assert replayed(tmp_path, packets(), "h264", FFMPEG, pts) == (list(range(24)), "")


def test_a_video_with_no_keyframe_says_so(tmp_path):
    with pytest.raises(AffordanceError, match="on /v, the video has no keyframe"):
        replayed(tmp_path, packets()[1:6])
