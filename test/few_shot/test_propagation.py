import json

import numpy as np
import pytest
import torch
from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.recording.labelme_files import write_labelme
from affordance_perception.structures.frame import Frame
from affordance_training.cli.label import label
from affordance_training.data.masks import Mask
from affordance_training.data.readers import read_dataset
from affordance_training.data.records import Instance
from affordance_training.disk_cache import DiskCache
from affordance_training.few_shot.part_propagation import with_parts
from affordance_training.labelling.keyframes import keyframes
from affordance_training.labelling.teachers import Teachers
from affordance_training.losses.distillation import SCENES
from support.stamps import stamp_images, stamp_on


def test_one_labelme_file_labels_the_frames_that_show_its_object_and_no_others(tmp_path, brief):
    tables, out = read_dataset(SCENES), tmp_path / "labelled"
    frames = stamp_images(tmp_path / "frames", [4, 7], labelled=False)
    stamp_images(frames, [0])
    Image.fromarray(tables[9].read()).save(frames / "tools.png")
    Image.open(frames / "7.png").save(frames / "7 again.jpg", quality=90)
    label([frames], out, examples=[frames / "0.json"], device="cpu")

    found = {each.path.stem: each for each in read_dataset(out)}
    assert len(found) == 3 and {"0.example", "4"} <= found.keys()
    (stamp,), parts = found["4"].instances, stamp_on(tables[4].read(), 4)[1]
    assert (stamp.class_name, len(stamp.parts)) == ("stamp", 2)
    for part in stamp.parts:
        pixels, true = part.mask.decode(), parts[part.affordances[0]]
        assert (pixels & true).sum() / (pixels | true).sum() > 0.75


def test_parts_follow_an_object_that_turns_over(tmp_path):
    (example,) = read_dataset(stamp_images(tmp_path, [0]))
    (stamp,), sightings = example.instances, []
    for quarters in (1, 2, 3):
        outline = Mask.encode(np.rot90(stamp.outline.decode(), quarters).copy())
        rgb = np.rot90(example.read(), quarters).copy()
        sightings.append((rgb, Instance("stamp", outline.box, outline)))
    teachers = Teachers(torch.device("cpu"), DiskCache(tmp_path / "teachers"))
    for quarters, found in enumerate(with_parts("stamp", [example], sightings, teachers), 1):
        given = {part.affordances: part.mask.decode() for part in found.parts}
        for part in stamp.parts:
            pixels, true = given[part.affordances], np.rot90(part.mask.decode(), quarters)
            assert (pixels & true).sum() / (pixels | true).sum() > 0.75


def test_a_video_needs_an_example(tmp_path):
    (tmp_path / "clip.mp4").touch()
    with pytest.raises(AffordanceError, match="label one frame in LabelMe"):
        label([tmp_path / "clip.mp4"], tmp_path / "out", classes="stamp", device="cpu")


def test_keyframes_skip_near_duplicates_and_span_a_long_film():
    def frame(number):
        rgb = np.full((48, 640, 3), 100 + number % 3, np.uint8)
        rgb[10:26, number // 2 : number // 2 + 30] = 255
        return Frame(str(number), rgb)

    assert len(keyframes(map(frame, [0, 1, 2, 300, 0, 301]), [], 10)) == 2
    assert not keyframes(map(frame, [0, 1]), [frame(2).rgb], 10)
    chosen = [int(each.name) for each in keyframes(map(frame, range(1200)), [], 5)]
    assert (len(chosen), chosen[0]) == (5, 0)
    assert chosen[-1] > 1000 and min(np.diff(chosen)) > 150


def test_labelme_files_read_back_with_their_holes_and_never_replace_a_correction(tmp_path):
    y, x = np.ogrid[:200, :300]
    radius = np.hypot(x - 80, y - 100)
    parts = {
        "grasp": (radius > 25) & (radius < 50),
        "cut": (x >= 130) & (x < 280) & (abs(y - 100) < 9),
    }
    dish = {"w-grasp": (radius >= 60) & (radius < 75) & (x < 100)}
    Image.new("RGB", (300, 200)).save(path := tmp_path / "a.png")
    assert write_labelme(path, 300, 200, [("tin snips", parts), ("power_drill", dish)])
    snips, drill = read_dataset(tmp_path)[0].instances
    assert (snips.class_name, drill.class_name) == ("tin snips", "power_drill")
    for part in (*snips.parts, *drill.parts):
        pixels, true = part.mask.decode(), (parts | dish)[part.affordances[0]]
        assert (pixels & true).sum() / (pixels | true).sum() > 0.95
    assert not write_labelme(path, 300, 200, [])
    assert json.loads(path.with_suffix(".json").read_text())["shapes"]
