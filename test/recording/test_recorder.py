import hashlib
import json
import os
import resource
import signal
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.recording.recorder import PARTIAL_FILE, Destinations, Recorder
from affordance_perception.recording.result_files import save_result
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.videos import read_video
from affordance_perception.structures.frame import Frame
from support.results import object_from, result_of

RGB = np.random.default_rng(0).integers(0, 256, (120, 160, 3), np.uint8)
RESULT = result_of(object_from(np.pad(np.full((40, 80), 3, np.uint8), 40)), size=(160, 120))
NOTHING = result_of(size=(160, 120))
ENDINGS = "affordance.png", "instance.png", "overlay.jpg", "json"


def save(folder, result=RESULT, source="a/x.jpg"):
    save_result(folder, Frame("x", RGB), result, folder / source)


def save_as_the_first_release(folder):
    owner = hashlib.sha256(os.fsencode((folder / "a/x.jpg").resolve())).hexdigest()
    Image.fromarray(RESULT.labels).save(folder / "x.affordance.png")
    Image.fromarray(RESULT.instances).save(folder / "x.instance.png")
    Image.fromarray(RGB).save(folder / "x.overlay.jpg", comment=owner)
    found = RESULT.to_json()
    document = {key: found[key] for key in ("width", "height", "affordances", "objects")}
    (folder / "x.json").write_text(json.dumps(document, indent=1) + "\n")


def assert_refused_and_kept(folder, **options):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(AffordanceError, match="is not this file's"):
        save(folder, NOTHING, **options)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize("first", [save, save_as_the_first_release])
def test_only_the_same_sources_untouched_result_is_replaced(tmp_path, first):
    first(tmp_path)
    assert_refused_and_kept(tmp_path, source="b/x.jpg")
    for _ in range(2):
        save(tmp_path, NOTHING)
    assert json.loads((tmp_path / "x.json").read_text())["objects"] == []
    assert not np.any(Image.open(tmp_path / "x.affordance.png"))


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_users_own_file_is_kept(tmp_path, ending):
    (tmp_path / f"x.{ending}").write_text("mine")
    assert_refused_and_kept(tmp_path)


@pytest.mark.parametrize("first", [save, save_as_the_first_release])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_result_that_the_user_edited_is_kept(tmp_path, first, ending):
    first(tmp_path)
    path = tmp_path / f"x.{ending}"
    if ending == "json":
        path.write_text('{"shapes": [], "imagePath": "x.jpg"}')
    else:
        with Image.open(path) as image:
            painted = image.copy()
        painted.putpixel((0, 0), 1)
        painted.save(path)  # Pillow keeps a JPEG's comment, as editors do
    if ending == "overlay.jpg":
        os.utime(path, (0, path.stat().st_mtime + 60))
    assert_refused_and_kept(tmp_path)


def test_a_run_that_was_cut_off_between_files_can_be_finished(tmp_path):
    save(tmp_path)
    old = (tmp_path / "x.json").read_bytes()
    save(tmp_path, NOTHING)
    (tmp_path / "x.json").write_bytes(old)
    save(tmp_path, NOTHING)
    assert (tmp_path / "x.json").read_bytes() != old


@pytest.mark.parametrize("pair", [(0, 1), (0, 2), (1, 2), (1, 3), (2, 3)])
def test_two_outputs_cannot_be_one(tmp_path, pair):
    with pytest.raises(AffordanceError, match="two outputs"):
        Destinations(*(tmp_path / "a.mp4" if place in pair else None for place in range(4)))


def record(to, count, then=lambda: None):
    with Recorder(to) as recorder:
        for number in range(count):
            frame = Frame(str(number), np.roll(RGB, number * 997), stamp_ns=number * 10**8)
            recorder.add(frame, RESULT, to.results or to.bag or to.video)
        then()


@pytest.mark.parametrize(
    ("number", "raised", "name", "count"),
    [
        (signal.SIGTERM, SystemExit, "a.mp4", 12),
        (signal.SIGTERM, SystemExit, "a.avi", 2),
        (signal.SIGINT, KeyboardInterrupt, "a.mkv", 12),
    ],
)
def test_a_stopped_run_leaves_a_bag_and_a_video_that_open(tmp_path, number, raised, name, count):
    to = Destinations(None, tmp_path / "bag", tmp_path / name, None)
    ignored = signal.signal(number, signal.SIG_DFL)  # as a shell's background job has it
    with pytest.raises(raised):
        record(to, count, lambda: signal.raise_signal(number))
    assert signal.signal(number, ignored) == signal.SIG_DFL
    stamps = [frame.stamp_ns for frame in read_video(to.video, "v")]
    assert stamps == [n * 10**8 for n in range(count)]
    with Bag(to.bag) as bag:
        assert (len(list(bag.records("/affordance/objects"))), bag.loss) == (count, "")
    assert "stopped" in (to.bag / PARTIAL_FILE).read_text()


@contextmanager
def room_for(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("count", [1, 40])
@pytest.mark.parametrize(
    ("place", "name"), [(0, "out"), (1, "bag"), (2, "a.mp4"), (2, "a.mkv"), (2, "a.avi"), (3, "f")]
)
def test_a_write_that_fails_names_the_file_and_the_cause(tmp_path, place, name, count):
    to = Destinations(*(tmp_path / name if each == place else None for each in range(4)))
    with pytest.raises(OSError, match=f"File too large.*{name}"), room_for(2000):
        record(to, count)


def test_frames_may_get_their_objects_as_labelme_files(tmp_path):
    with pytest.raises(AffordanceError, match="needs --frames"):
        Destinations(tmp_path, None, None, None, labelme=True)
    with Recorder(Destinations(None, None, None, tmp_path, labelme=True)) as recorder:
        recorder.add(Frame("x", RGB), RESULT, tmp_path)
    (shape,) = json.loads((tmp_path / "x.json").read_text())["shapes"]
    assert shape["label"] == "1_knife_grasp"
    assert np.ptp(shape["points"], axis=0) == pytest.approx([80, 40], abs=0.6)
