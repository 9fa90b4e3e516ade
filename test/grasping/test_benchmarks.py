from collections import Counter
from itertools import islice

import numpy as np
import pytest

from affordance_perception.geometry.scene import with_scene
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.planner import with_grasps
from affordance_perception.structures.scene import Grasp
from affordance_training.synthesis.materials import Material
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.surfaces import block
from affordance_training.synthesis.tools import knife
from benchmarks.grasp_clearance import osd_masks, points_hit_and_held, real_frames, tally

DOWN = (1, 0, 0, 0)


def test_the_clearance_check_sees_fingers_palm_and_approach():
    grasp = {"position": (0, 0, 0), "orientation": DOWN, "width": 0.04}
    hit = [(0, 0.025, 0), (0.03, 0.1, 0.05), (0, 0, 0.2)]
    clear = [(0, 0.035, 0), (0, 0.025, -0.012), (0.04, 0, 0.05)]
    assert points_hit_and_held(grasp, np.array([*hit, *clear, (0, 0.01, 0)])) == (3, 1)


def test_grasps_on_real_depth_are_clear(real_data):
    counts, frames = Counter(), (each for each in real_frames(real_data) if each[0] == "osd")
    for _, image, depth in islice(frames, 0, None, 5):
        counts += tally(with_grasps(with_scene(osd_masks(image), depth), depth), depth)
    assert counts["clear"] >= 0.95 * counts["first"] > 0
    assert counts["served"] >= 0.75 * counts["fit"]


def test_the_simulation_tells_a_hold_from_a_miss_and_a_blade():
    pytest.importorskip("mujoco", reason="the benchmarks extra is not installed")
    from benchmarks.grasp_simulation import Outcome, Table

    table = Table([knife(np.random.default_rng(0)).resting()], Gripper())
    handle, blade = (piece.surface.vertices.mean(0) for piece in table.objects[0].pieces[:2])

    def attempt(x, y):
        return table.attempt(Grasp("grasp", 1, (x, y, 0.0105), DOWN, 0.07))

    assert attempt(*handle[:2]) == Outcome((0,), touched_blade=False, toppled=False)
    assert attempt(0, 0.2) == Outcome((), touched_blade=False, toppled=False)
    assert attempt(*blade[:2]).touched_blade

    attempt(*handle[:2])
    table.carry_away([0])
    assert not table.objects


def test_the_simulation_sees_a_neighbour_topple():
    pytest.importorskip("mujoco", reason="the benchmarks extra is not installed")
    from benchmarks.grasp_simulation import Table

    def carton(size, y):
        return Object3d("box", [Piece(block(*size), Material(np.zeros(3)))]).moved((0, y, 0))

    table = Table([carton((0.04, 0.04, 0.04), 0), carton((0.04, 0.015, 0.2), 0.13)], Gripper())
    grasp = Grasp("body", 1, (0, 0, 0.02), DOWN, 0.06)
    assert not table.attempt(grasp).toppled
    swept_aside = table.attempt(grasp, [(0, 0, 0.08), (0, 0.1, 0), (0, 0, 0.3)])
    assert swept_aside.lifted == (0,) and swept_aside.toppled
