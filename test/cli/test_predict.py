import json
import subprocess

import numpy as np
import pytest
from PIL import Image

from affordance_perception.inference import Detector
from tools.harness import ROOT

TABLE = ROOT / "examples/table"


def affordance(*arguments, env=None):
    return subprocess.run(
        ["affordance", *map(str, arguments)], capture_output=True, text=True, env=env
    )


def test_a_batch_does_what_it_can_and_names_the_rest(tmp_path, coffee):
    for folder, rgb in (("a", coffee), ("b", np.zeros((30, 50, 3), np.uint8))):
        (tmp_path / "in" / folder).mkdir(parents=True)
        Image.fromarray(rgb).save(tmp_path / "in" / folder / "café.v2.PNG")
    (tmp_path / "in/a/broken.jpg").write_text("not an image")
    # In this machine's precision. It also fills the cache, so the command converts nothing.
    expected = Detector.load(device="cpu")(coffee)
    done, out = (
        affordance("predict", tmp_path / "in", "--out", tmp_path / "out", "--device", "cpu"),
        tmp_path / "out",
    )

    assert done.returncode == 1
    (complaint,) = done.stderr.splitlines()
    assert "broken.jpg" in complaint
    found = json.loads((out / "café.v2.json").read_text())
    assert found["affordances"] == list(expected.affordances)
    assert [(o["instance"], o["class"], tuple(o["box"])) for o in found["objects"]] == [
        (o.instance, o.class_name, o.box) for o in expected.objects
    ]
    for ending, pixels in (("affordance", expected.labels), ("instance", expected.instances)):
        np.testing.assert_array_equal(
            np.array(Image.open(out / f"café.v2.{ending}.png")), pixels, strict=True
        )
    assert Image.open(out / "café.v2.overlay.jpg").size == (600, 400)
    assert json.loads((out / "café.v2-2.json").read_text())["objects"] == []


def handles(document, class_name):
    objects = [
        each for each in json.loads(document.read_text())["objects"] if each["class"] == class_name
    ]
    return [part for each in objects for part in each["parts"] if part["affordance"] == "grasp"]


def test_rgbd_files_give_poses(tmp_path):
    rgbd = "--depth", TABLE / "depth", "--intrinsics", TABLE / "camera.json"
    assert affordance("predict", TABLE / "images/0.jpg", *rgbd, "--out", tmp_path).returncode == 0
    handle = handles(tmp_path / "0.json", "knife")[0]
    depth_m = np.array(Image.open(TABLE / "depth/0.png"))[tuple(handle["pixel"][::-1])] / 1000
    assert handle["pose"]["position"][2] == pytest.approx(depth_m, abs=0.03)
    assert 0.07 < handle["pose"]["extents"][0] < 0.15


def test_the_real_mallets_handle_has_a_sound_pose(tmp_path, real_data):
    folder = real_data / "rgbd"
    rgbd = "--depth", folder / "depth.png", "--intrinsics", folder / "realsense_intrinsic.json"
    assert affordance("predict", folder / "rgb.png", *rgbd, "--out", tmp_path).returncode == 0
    pose = handles(tmp_path / "rgb.json", "hammer")[0]["pose"]
    x, y, z = pose["position"]
    under = np.array(Image.open(folder / "depth.png"))[
        round(622.4 * y / z + 250.8), round(622.4 * x / z + 315.7)
    ]
    assert z == pytest.approx(under / 1000, abs=0.005)
    assert 0.15 < pose["extents"][0] < 0.35
    assert 0.01 < pose["extents"][1] < 0.04


def test_an_unreachable_hub_gets_one_line(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "empty"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    done = affordance("predict", TABLE / "images/0.jpg", "--out", tmp_path)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "cannot download timm/vit_small" in line) == (1, True)
