from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from affordance_perception.parameters import Parameters
from affordance_perception.pipeline import Pipeline
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.transform import axes_of
from benchmarks.grasp_safety import TrueDetector
from benchmarks.tables import TABLE, Block, bowl, box, camera_pose, knife, mug, photograph


class Film:
    """One pipeline that is shown one scene after another, with new noise in each."""

    def __init__(self):
        self.pipeline, self.rng, self.stamp_ns = None, np.random.default_rng(0), 0

    def __call__(self, objects, pose=None, furniture=(TABLE,)):
        photo = photograph(objects, pose or camera_pose(65), furniture, noise_m=0)
        detector = TrueDetector(photo.result, [0.9] * len(objects))
        self.pipeline = self.pipeline or Pipeline(detector, Parameters(target_frame="base"))
        noise_m = self.rng.normal(0, 0.0008, photo.depth.depth_m.shape).astype(np.float32)
        depth = replace(photo.depth, depth_m=photo.depth.depth_m + noise_m)
        self.stamp_ns += 10**8
        frame = Frame("", detector.image, depth, self.stamp_ns, camera_pose=photo.pose)
        return self.pipeline(frame, grasps=True)


@pytest.mark.parametrize("obj", [bowl(), mug(), knife(), box((0, 0, 0), (0.1, 0.04, 0.05), 30)])
@pytest.mark.parametrize("step_deg", [0, 1])
def test_a_still_objects_best_grasp_stays_put_even_if_the_camera_moves(obj, step_deg):
    film = Film()
    results = [film([obj], camera_pose(65, step_deg * n)) for n in range(6)]
    positions = [each.objects[0].grasps[0].position for each in results]
    assert np.median(np.linalg.norm(np.diff(positions, axis=0), axis=1)) < 1e-6


def test_a_grasp_follows_an_object_that_creeps_or_rotates():
    film = partial(Film(), pose=camera_pose(75, distance=0.8))  # the approach stays in the image
    for step in range(8):
        best = film([box((0.003 * step, 0, 0), (0.1, 0.04, 0.05))]).objects[0].grasps[0]
    assert best.position[0] == pytest.approx(0.021, abs=0.015)
    best = film([box((0.021, 0, 0), (0.1, 0.04, 0.05), 30)]).objects[0].grasps[0]
    assert abs(axes_of(best.orientation)[:2, 1] @ [np.cos(np.pi / 6), 0.5]) < 0.2


def test_a_grasp_is_dropped_when_something_comes_into_its_way():
    film, objects = Film(), [bowl()]
    first = film(objects).objects[0].grasps[0]
    rod = Block((*first.position[:2], 0.12), (0.05, 0.004, 0.004))
    assert first not in film(objects, furniture=[TABLE, rod]).objects[0].grasps


def test_pick_order_lists_the_objects_that_have_a_grasp_best_first():
    objects = [box((0, 0.13, 0), (0.15, 0.12, 0.05)), box((0.13, 0, 0), (0.04,) * 3), knife(-0.06)]
    photo = photograph(objects, camera_pose(70, distance=0.85))
    result = photo.grasps()
    assert result.to_json()["pick_order"] == [3, 2]
    assert result.only(["box"]).pick_order == (2,)
    assert "pick_order" not in photo.scene().to_json()
