"""The dangerous scenes in ../shared/inputs/robots, through the shipped models."""

import numpy as np
import pytest

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.inference import Detector
from affordance_perception.parameters import Parameters
from affordance_perception.pipeline import Pipeline
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.replay import Excerpt, Replay
from affordance_perception.sources.image_files import read_depth_image, read_image
from affordance_perception.sources.image_messages import depth_in_metres
from affordance_perception.sources.pairing import DepthRules
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.transform import Transform
from benchmarks.grasp_clearance import points_hit_and_held

LENS = Intrinsics(640, 480, 601.83, 601.83, 319.5, 239.5)


@pytest.fixture(scope="module")
def cases(real_data):
    if not (folder := real_data.parent / "inputs/robots").is_dir():
        pytest.skip("the scenes in ../shared/inputs/robots are absent")
    return folder


@pytest.fixture(scope="module")
def fast():
    return Detector.load("fast", device="cpu", runtime="torch")


def from_bag(path, detector, target_frame):
    parameters = Parameters(target_frame=target_frame)
    with Bag(path) as bag:
        frame = next(iter(Replay(bag, Excerpt(rules=DepthRules.of(parameters)))))
    return Pipeline(detector, parameters)(frame, grasps=True), frame


def corners(grasp):
    """Of the default gripper's boxes."""
    boxes = Gripper().boxes(grasp.width)
    local = np.vstack([np.stack(np.meshgrid(*box.T), -1).reshape(-1, 3) for box in boxes])
    return Transform(grasp.position, grasp.orientation).apply(local)


@pytest.mark.parametrize(
    ("case", "settings"),
    [
        ("no_table_depth", {}),
        ("dark_panel", {}),
        ("dark_rod", {}),
        ("knife_beside_hammer", {"region": "0,0,640,355"}),
        ("knife_beside_hammer", {"score_threshold": 0.8}),
    ],
)
def test_no_grasp_touches_a_forbidden_point(cases, fast, case, settings):
    depth = DepthImage(depth_in_metres(read_depth_image(cases / case / "depth.png")), LENS)
    frame = Frame("", read_image(cases / case / "rgb.jpg"), depth)
    objects = Pipeline(fast, Parameters(**settings))(frame, grasps=True).to_json()["objects"]
    grasps = [grasp for each in objects for grasp in each["grasps"]]
    forbidden = np.load(cases / case / "forbidden.npy")
    assert objects and (grasps or case == "no_table_depth")
    assert all(points_hit_and_held(grasp, forbidden) == (0, 0) for grasp in grasps)


def test_no_finger_goes_under_a_shelfs_floor(cases, fast):
    result, _ = from_bag(cases / "shelf_grasp/bag", fast, "world")
    assert result.objects
    for grasp in (grasp for each in result.objects for grasp in each.grasps):
        assert corners(grasp)[:, 2].min() > 1.037


def test_the_first_grasp_beside_a_bins_wall_is_clear_of_it(cases, fast):
    result, frame = from_bag(cases / "bin_wall/bag", fast, "base_link")
    x, y, z = frame.camera_pose.apply(frame.depth.points.reshape(-1, 3)).T
    wall_y = np.median(y[(y < -0.28) & (z > 0.03) & (x > 0.35) & (x < 0.55)])
    can = next(each for each in result.objects if each.class_name == "can")
    assert corners(can.grasps[0])[:, 1].min() > wall_y
