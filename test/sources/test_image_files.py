import struct
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.image_files import image_size, read_image
from affordance_perception.sources.inputs import list_inputs, unique_names
from affordance_perception.sources.videos import read_video


def close(first, second):
    return first.shape == second.shape and np.abs(first.astype(int) - second).mean() < 3


@pytest.mark.parametrize(("orientation", "turns"), [(3, 2), (6, 1), (8, 3)])
def test_exif_rotation_is_applied(tmp_path, coffee, orientation, turns):
    exif, path = Image.Exif(), tmp_path / "чашка.JPG"
    exif[0x0112] = orientation
    Image.fromarray(np.rot90(coffee, turns)).save(path, exif=exif, quality=98)
    assert close(read_image(path), coffee)
    assert image_size(path) == (600, 400)


def test_cmyk_and_16_bit_colour(tmp_path, coffee):
    Image.fromarray(coffee).convert("CMYK").save(tmp_path / "a.jpg", quality=98)
    cv2.imwrite(str(tmp_path / "b.png"), coffee[..., ::-1] * np.uint16(257))
    assert close(read_image(tmp_path / "a.jpg"), coffee)
    assert (read_image(tmp_path / "b.png") == coffee).all()


@pytest.mark.parametrize("scale", [np.uint8(1), np.uint16(257)])
def test_grey_of_8_and_16_bits(tmp_path, coffee, scale):
    Image.fromarray(coffee[..., 1] * scale).save(tmp_path / "a.png")
    assert (read_image(tmp_path / "a.png") == coffee[..., [1, 1, 1]]).all()


def test_what_transparency_hides_stays_hidden(tmp_path):
    Image.fromarray(np.array([[[9, 8, 7, 255], [9, 8, 7, 0]]], np.uint8)).save(tmp_path / "a.png")
    assert read_image(tmp_path / "a.png").tolist() == [[[9, 8, 7], [255, 255, 255]]]


@pytest.mark.parametrize("kept", [0, 10, 5000])
def test_a_cut_off_file_is_named(tmp_path, coffee, kept):
    path = tmp_path / "a.jpg"
    Image.fromarray(coffee).save(path)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(AffordanceError, match=r"a\.jpg"):
        read_image(path)


def test_folders_give_images_in_counting_order_and_not_our_own_output(tmp_path):
    for name in ("10.png", "2.JPEG", "._2.JPEG", "notes.txt", "2.overlay.jpg"):
        (tmp_path / name).touch()
    files, faults = list_inputs([tmp_path, tmp_path / "10.png", tmp_path / "gone"])
    assert [file.name for file in files] == ["2.JPEG", "10.png"]
    assert "gone: no such file" in str(*faults)


def test_equal_stems_get_names_of_their_own():
    files = ["a/x.jpg", "b/x.jpg", "X.png", "x-2.png", "clip.mp4", "clip_000001.png"]
    assert unique_names(list(map(Path, files))) == [
        "x",
        "x-3",
        "X-4",
        "x-2",
        "clip-1",
        "clip_000001",
    ]


def test_a_video_gives_stamped_frames_and_says_if_it_is_cut_off(tmp_path, coffee):
    path = tmp_path / "vidéo.avi"
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 10, (600, 400))
    for _ in range(20):
        writer.write(coffee[..., ::-1])
    writer.release()
    frames = list(read_video(path, "v"))
    assert (len(frames), frames[1].name, frames[1].stamp_ns) == (20, "v_000001", 10**8)
    assert np.abs(frames[0].rgb.astype(int) - coffee).mean() < 6
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(AffordanceError, match="of 20 frames"):
        list(read_video(path, "v"))


def test_a_video_whose_title_is_not_utf_8_is_read(tmp_path, coffee):
    path = tmp_path / "a.avi"
    with av.open(path, "w") as container:
        container.metadata["title"] = "cafe table"
        stream = container.add_stream("mpeg4", 10)
        stream.height, stream.width = coffee.shape[:2]
        container.mux(stream.encode(av.VideoFrame.from_ndarray(coffee, format="rgb24")))
        container.mux(stream.encode(None))
    assert b"cafe table" in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(b"cafe table", "café table".encode("cp1252")))
    assert len(list(read_video(path, "v"))) == 1


@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
@pytest.mark.parametrize("name", ["a.png", "a.tif"])
def test_16_bit_files_that_use_fewer_bits_are_as_bright(tmp_path, coffee, bits, name):
    wide = (coffee * ((2**bits - 1) / 255)).round().astype(np.uint16)
    for stored, expected in ((wide[..., ::-1], coffee), (wide[..., 0], coffee[..., [0, 0, 0]])):
        cv2.imwrite(str(tmp_path / name), stored)
        assert (read_image(tmp_path / name) == expected).all()


@pytest.mark.parametrize("degrees", [90, 180, -90])
def test_a_phones_video_is_upright_and_keeps_its_uneven_times(tmp_path, coffee, degrees):
    stored, times_ms = np.rot90(coffee, -degrees // 90), [0, 40, 200, 230]
    with av.open(tmp_path / "a.mp4", "w") as container:
        stream = container.add_stream("mpeg4", 1000, {"qmax": "2"})
        stream.height, stream.width = stored.shape[:2]
        for time_ms in times_ms:
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(stored), format="rgb24")
            frame.pts = time_ms
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    content = bytearray((tmp_path / "a.mp4").read_bytes())
    cos, sin = (round(each(np.radians(degrees))) << 16 for each in (np.cos, np.sin))
    struct.pack_into(">5i", content, content.rindex(b"tkhd") + 44, cos, -sin, 0, sin, cos)
    (tmp_path / "a.mp4").write_bytes(content)
    frames = list(read_video(tmp_path / "a.mp4", "v"))
    assert [frame.stamp_ns for frame in frames] == [each * 10**6 for each in times_ms]
    assert np.abs(frames[0].rgb.astype(int) - coffee).mean() < 6
