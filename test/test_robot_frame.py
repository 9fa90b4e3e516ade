"""Unaligned depth and a moving camera, from bags through the pipeline."""

import json
from dataclasses import replace

import numpy as np
import pytest
import typer
from typer.testing import CliRunner

from affordance_perception.cli import options
from affordance_perception.cli.predict import predict
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.messages.grasps import gripper_from, with_grasps_from
from affordance_perception.messages.objects import result_from
from affordance_perception.messages.scene import with_scene_from
from affordance_perception.parameters import Parameters
from affordance_perception.pipeline import Pipeline
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.replay import Excerpt, Replay
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.sources.image_files import read_depth_image, read_image
from affordance_perception.sources.pairing import DepthRules
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.transform import Transform
from affordance_training.synthesis.renderer import render
from benchmarks.tables import Block, box, camera_pose, photograph
from support.bags import image, info, tf, write_bag
from tools import make_example
from tools.make_example import OUT as TABLE

FOCAL = read_intrinsics(TABLE / "camera.json").fx
POSES = [Transform(**each) for each in json.loads((TABLE / "camera_poses.json").read_text())]
WRIST_FROM_CAMERA = Transform((0.03, -0.05, 0.08), (0.5, -0.5, 0.5, -0.5))


def colour(number):
    rgb = read_image(TABLE / f"images/{number}.jpg")
    return [info("/color/camera_info", 640, 480, FOCAL), image("/color/image", rgb, number)]


def aligned(number):
    depth = read_depth_image(TABLE / f"depth/{number}.png")
    return [*colour(number), image("/aligned/image", depth, number)]


def results(detector, path, records, kind="mcap", **parameters):
    given = Parameters(**parameters)
    with Bag(write_bag(path, sorted(records, key=lambda each: each[0]), kind)) as bag:
        frames = Replay(bag, Excerpt(rules=DepthRules.of(given)))
        return list(map(Pipeline(detector, given), frames))


def positions(result):
    """Of the parts and boxes that every model finds."""
    found = {}
    for name, affordance in (("knife", "grasp"), ("hammer", "grasp"), ("cup", "w-grasp")):
        (each, *_) = result.only([name], [affordance]).objects
        found[name, affordance] = each.parts[0].pose.position
        found[name, "box"] = each.oriented_box.position
    return np.array(list(found.values()))


def test_depth_from_a_lens_50_mm_aside_gives_aligned_depths_positions(detector, tmp_path):
    scene = make_example.views()[0]
    aside = np.array([0.05, 0, 0])
    shift = (make_example.BASE_FROM_TABLE.inverse() @ POSES[0]).axes @ aside
    lens = replace(scene.camera, eye=scene.camera.eye + shift, target=scene.camera.target + shift)
    seen = render(replace(scene, camera=replace(lens, fov_x_deg=65)), 480, 360)
    records = [
        *colour(0),
        info("/depth/camera_info", 480, 360, seen.intrinsics[0, 0], "depth"),
        image("/depth/image", (seen.depth_m * 1000).round().astype(np.uint16), 0, frame_id="depth"),
        tf("camera", "depth", Transform(tuple(aside))),
    ]
    (registered,) = results(detector, tmp_path / "aside", records)
    (control,) = results(detector, tmp_path / "aligned", aligned(0))
    errors = np.linalg.norm(positions(registered) - positions(control), axis=1)
    assert errors[::2].max() < 0.003
    assert errors[1::2].max() < 0.01


def test_a_moving_wrist_camera_gives_a_still_object_one_position(detector, tmp_path):
    records = [tf("wrist", "camera", WRIST_FROM_CAMERA)]
    for number, pose in enumerate(POSES):
        records += aligned(number)
        for step in (-1, 1):  # the arm reports between the images, late, and moves at 1 m/s
            wrist = Transform((0.02 * step, 0, 0)) @ pose @ WRIST_FROM_CAMERA.inverse()
            records.append(tf("base", "wrist", wrist, number + 0.2 * step, late_ns=3 * 10**7))
    found = results(detector, tmp_path / "a.bag", records, "ros1", target_frame="base")
    every = np.array(list(map(positions, found)))
    knife_handle, *others = np.linalg.norm(every[:, None] - every, axis=-1).max(axis=(0, 1))
    assert max(others) < 0.005
    assert knife_handle < 0.01  # in one view, the hammer's mask takes some of its pixels
    assert [each.support.position[2] for each in found] == pytest.approx([0] * 4, abs=0.002)


def test_the_robots_frame_tells_a_wall_from_a_table(detector):
    carton, wall = box((0, 0, 0), (0.12, 0.05, 0.15)), Block((0, 0.22, -1), (3, 0.02, 3))
    photo = photograph([carton], camera_pose(1), [wall])
    frame = Frame("", np.zeros((240, 320, 3), np.uint8), photo.depth, camera_pose=photo.pose)
    pipeline = Pipeline(detector, Parameters(target_frame="base_link"))
    assert pipeline.locate(photo.result, frame).support is None


def test_predict_writes_the_same_grasps_to_json_and_to_a_bag(detector, tmp_path, monkeypatch):
    write_bag(tmp_path / "in", [tf("base", "camera", POSES[0]), *aligned(0)])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(options, "load_detector", lambda *_: detector)
    (app := typer.Typer()).command()(predict)
    command = "in --out out --record bag --grasps --target-frame base --gripper opening=0.09"
    assert CliRunner().invoke(app, command, catch_exceptions=False).exit_code == 0

    saved = json.loads(next((tmp_path / "out").glob("*.json")).read_text())
    best = next(each for each in saved["objects"] if each["class"] == "knife")["grasps"][0]
    assert list(best) == ["affordance", "score", "position", "orientation", "width"]
    assert (saved["target_frame"], best["affordance"]) == ("base", "grasp")
    with Bag(tmp_path / "bag") as bag:
        objects, scene, grasps = (
            bag.deserialise(topic, next(bag.records(topic))[1])
            for topic in ("/affordance/objects", "/affordance/scene", "/affordance/grasps")
        )
    read = with_grasps_from(with_scene_from(result_from(objects), scene), grasps).to_json()

    def rounded(document):  # scores travel as float32
        return json.loads(json.dumps(document), parse_float=lambda x: float(np.float32(x)))

    assert rounded(read) == rounded(saved)
    assert gripper_from(grasps) == Gripper(opening=0.09)
