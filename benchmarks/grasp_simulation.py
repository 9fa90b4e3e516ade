"""Objects on a table in MuJoCo, and a floating gripper that lifts and shakes them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

import mujoco
import numpy as np
import trimesh
from scipy.spatial import ConvexHull, KDTree

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.scene import Grasp
from affordance_perception.structures.transform import Vector, axes_of
from affordance_training.synthesis.objects import Object3d, Piece

FORCE_N, PAD_FRICTION = 40.0, 0.8
APPROACH_M, LIFT_M, SHAKE_M, SHAKE_HZ = 0.1, 0.3, 0.025, 3.0
STRAIGHT_UP = ((0.0, 0.0, LIFT_M),)
_KG_PER_M2, _MOST_KG = {"pound": 25.0, None: 3.5}, 0.6
_GAP_M, _MOST_SPLITS, _SKIN_M = 0.0042, 8, 0.0004
_STEP_S, _PARKED, _HAND_JOINTS = 0.002, (0, 0, 2), 5
_MOST_SETTLING, _AT_REST = 100, 0.002  # periods of 50 ms, and metres a second
_AS_SPEEDS = (1, 1, 1, 0.03, 0.03, 0.03)
"""Converts linear and angular velocities into the speed of a point 30 mm from the centre."""
_MOST_WAITS, _ATTEMPT_S, _STILL_M = 4, 2.5, 0.002
_TOPPLED_COS, _TOPPLED_M = np.cos(np.radians(45)), 0.01
"""An object has toppled if it tilts by this much and its centre of mass drops by this much."""


@dataclass(frozen=True)
class Outcome:
    lifted: tuple[int, ...]
    """The object between the fingers after the shake, then any that it carries. Empty if none."""
    touched_blade: bool
    toppled: bool
    """Whether an object that was not grasped fell over."""


class Table:
    """The objects settle when it is made. They are numbered in the order given."""

    def __init__(
        self, objects: Sequence[Object3d], gripper: Gripper, walls: Sequence[Piece] = ()
    ) -> None:
        """`walls` are convex and fixed, such as the sides of a bin or a shelf."""
        spec = mujoco.MjSpec.from_string(_world(gripper))
        for number, obj in enumerate(objects):
            _add(spec, obj, number)
        for number, wall in enumerate(walls):
            spec.add_mesh(name=f"wall{number}", uservert=wall.surface.vertices.ravel().tolist())
            spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_MESH, meshname=f"wall{number}")
        self._model = model = spec.compile()
        self._data = mujoco.MjData(model)
        self._objects, self._present = list(objects), set(range(len(objects)))
        self._bodies = np.array([model.body(f"object{n}").id for n in range(len(objects))])
        self._fingers = [model.geom(name).id for name in ("left", "right")]
        self._is_hand = model.geom_contype == 2
        self._is_blade = np.array([model.geom(i).name[:4] == "cut_" for i in range(model.ngeom)])
        self._settle()

    @property
    def objects(self) -> dict[int, Object3d]:
        """Those still on the table, by number, as they lie now."""
        poses = self._settled[_HAND_JOINTS:].reshape(-1, 7)
        return {
            number: _moved(self._objects[number], axes_of(tuple(np.roll(pose[3:], -1))), pose[:3])
            for number, pose in enumerate(poses)
            if number in self._present
        }

    def attempt(self, grasp: Grasp, way_out: Sequence[Vector] = STRAIGHT_UP) -> Outcome:
        """Takes a grasp in the table's frame, and the moves that follow it, before the shake.

        Every attempt starts from the same state, until `carry_away` is called.
        """
        model, data, axes = self._model, self._data, axes_of(grasp.orientation)
        mujoco.mj_resetData(model, data)
        hand = model.body("hand")
        hand.pos[:], hand.quat[:] = grasp.position, np.roll(grasp.orientation, 1)
        data.qpos[:] = self._settled
        data.qpos[:_HAND_JOINTS] = 0, 0, -APPROACH_M, grasp.width / 2, grasp.width / 2
        mujoco.mj_kinematics(model, data)
        heights, ups = data.xipos[self._bodies, 2], data.xmat[self._bodies, 6:]
        touched_blade, touched = False, set[int]()
        for offset, opening in _motion(axes, grasp.width, way_out):
            data.ctrl[:] = *offset, opening / 2, opening / 2
            mujoco.mj_step(model, data, 5)
            pairs = data.contact.geom
            touched_blade |= bool((self._is_hand[pairs] & self._is_blade[pairs[:, ::-1]]).any())
            if opening < 0 and not offset.any():
                touched = self._gripped() or touched

        # A lifted object has moved with the hand, and touches no furniture.
        moves = data.xipos[self._bodies] - self._centres
        travelled = np.linalg.norm(moves - np.sum(way_out, 0), axis=1) < LIFT_M / 2
        on_furniture = self._touching(np.flatnonzero(model.geom_bodyid == 0))
        away = set(np.flatnonzero(travelled).tolist()) - on_furniture
        gripped = self._gripped() & away
        lifted = (*gripped, *(away - gripped)) if gripped else ()
        tilts = (data.xmat[self._bodies, 6:] * ups).sum(1)
        fell = (tilts < _TOPPLED_COS) & (data.xipos[self._bodies, 2] < heights - _TOPPLED_M)
        toppled = set(np.flatnonzero(fell).tolist()) & self._present - touched - set(lifted)
        return Outcome(lifted, touched_blade, bool(toppled))

    def carry_away(self, numbers: Collection[int]) -> None:
        """Keeps what the last attempt did, removes these objects, and lets the rest settle."""
        model, data = self._model, self._data
        for number in numbers:
            self._present.remove(number)
            body = self._bodies[number]
            model.body_contype[body] = model.body_conaffinity[body] = 0
            own = model.geom_bodyid == body
            model.geom_contype[own] = model.geom_conaffinity[own] = 0
        model.body("hand").pos[:] = _PARKED
        data.qpos[:_HAND_JOINTS], data.qvel[:], data.ctrl[:] = 0, 0, 0
        self._settle()

    def _settle(self) -> None:
        """Runs until the objects stay still, unaided, for as long as an attempt takes.

        Otherwise a pile that is slowly collapsing would be blamed on the next grasp.
        """
        data, bodies = self._data, self._bodies[list(self._present)]
        self._damp()
        for _ in range(_MOST_WAITS):
            before = data.xipos[bodies]
            mujoco.mj_step(self._model, data, round(_ATTEMPT_S / _STEP_S))
            if np.abs(data.xipos[bodies] - before).max(initial=0) < _STILL_M:
                break
            self._damp()
        self._settled, self._centres = data.qpos.copy(), data.xipos[self._bodies]

    def _damp(self) -> None:
        """Slows the objects until they stop, since fruit would rock for a long time."""
        data, present, still = self._data, list(self._present), 0
        for _ in range(_MOST_SETTLING):
            mujoco.mj_step(self._model, data, 25)
            speeds = np.abs(data.qvel[_HAND_JOINTS:].reshape(-1, 6)[present]) * _AS_SPEEDS
            still = still + 1 if speeds.max(initial=0) < _AT_REST else 0
            if still == 3:
                break
            data.qvel[:] *= 0.7

    def _gripped(self) -> set[int]:
        return self._touching(self._fingers[:1]) & self._touching(self._fingers[1:])

    def _touching(self, geoms: Sequence[int] | Array) -> set[int]:
        """The numbers of the objects that touch any of these geoms."""
        pairs = self._data.contact.geom
        bodies = self._model.geom_bodyid[pairs[:, ::-1][np.isin(pairs, geoms)]]
        return set(np.flatnonzero(np.isin(self._bodies, bodies)).tolist())


def _motion(axes: Array, width: float, way_out: Sequence[Vector]) -> Iterator[tuple[Array, float]]:
    """The hand's offset in the grasp's frame and its opening, for every fifth step."""

    def ramp(seconds: float) -> Array:
        return (1 - np.cos(np.linspace(0, np.pi, round(seconds / _STEP_S / 5)))) / 2

    shut, offset = -0.04, np.zeros(3)
    for share in np.append(ramp(0.35), [1] * 5):
        yield np.array([0, 0, (share - 1) * APPROACH_M]), width
    for _ in ramp(0.4):
        yield offset, shut
    for move in np.array(way_out) @ axes:
        for share in ramp(0.7 * (np.linalg.norm(move) / LIFT_M) ** 0.5):
            yield offset + move * share, shut
        offset = offset + move
    for direction in axes:  # there and back along each of the table's axes
        for share in np.append(ramp(0.5 / SHAKE_HZ), ramp(0.5 / SHAKE_HZ)[::-1]):
            yield offset + direction * 2 * SHAKE_M * share, shut


def _world(gripper: Gripper) -> str:
    left, right, palm = (
        'type="box" pos="{} {} {}" size="{} {} {}"'.format(*(low + high) / 2, *(high - low) / 2)
        for low, high in gripper.boxes(0.0)
    )
    pad = f'mass="0.1" priority="1" condim="4" friction="{PAD_FRICTION} 0.003" contype="2"'
    finger = f'type="slide" range="0 {gripper.opening / 2}" damping="250" armature="1"'
    grip = f'kp="4000" forcerange="-{FORCE_N} {FORCE_N}"'
    return f"""<mujoco>
      <option timestep="{_STEP_S}" integrator="implicitfast" cone="elliptic" impratio="10"/>
      <default><geom friction="0.5" solref="0.004 1" solimp="0.95 0.99 0.001"/></default>
      <worldbody>
        <geom name="table" type="plane" size="2 2 0.1" condim="6" friction="0.5 0.001 0.0005"/>
        <body name="hand" pos="{" ".join(map(str, _PARKED))}" gravcomp="1">
          <joint name="x" type="slide" axis="1 0 0" armature="2"/>
          <joint name="y" type="slide" axis="0 1 0" armature="2"/>
          <joint name="z" type="slide" axis="0 0 1" armature="2"/>
          <geom {palm} mass="0.7" contype="2"/>
          <body gravcomp="1">
            <joint name="left" axis="0 -1 0" {finger}/><geom name="left" {left} {pad}/>
          </body>
          <body gravcomp="1">
            <joint name="right" axis="0 1 0" {finger}/><geom name="right" {right} {pad}/>
          </body>
        </body>
      </worldbody>
      <equality><joint joint1="left" joint2="right" solref="0.004 1"/></equality>
      <actuator>
        <position joint="x" kp="40000" kv="500"/>
        <position joint="y" kp="40000" kv="500"/>
        <position joint="z" kp="40000" kv="500"/>
        <position joint="left" {grip}/><position joint="right" {grip}/>
      </actuator>
    </mujoco>"""


def _add(spec: mujoco.MjSpec, obj: Object3d, number: int) -> None:
    """Its mass goes by its surface, as for a shell, and a hammer's head is heavy."""
    body = spec.worldbody.add_body(name=f"object{number}")
    body.add_freejoint()
    solids, shells = [], dict[str | None, list[tuple[Array, float]]]()
    for piece in obj.pieces:
        mesh = trimesh.Trimesh(piece.surface.vertices, piece.surface.faces, process=False)
        points = trimesh.sample.sample_surface(mesh, int(600 + mesh.area * 2e5), seed=0)[0]
        kg = mesh.area * _KG_PER_M2.get(piece.affordance, _KG_PER_M2[None])
        if whole := list(_convex_pieces(points, 0)):
            solids.append((piece.affordance, whole[0][0], kg))
        else:  # a wall's inside and outside are one shell
            name = piece.affordance if piece.affordance in ("grasp", "cut") else None
            shells.setdefault(name, []).append((points, kg))
    for name, pieces in shells.items():
        hulls = list(_convex_pieces(np.vstack([points for points, _ in pieces]), _MOST_SPLITS))
        kg_a_point = sum(kg for _, kg in pieces) / sum(count for _, count in hulls)
        solids += [(name, corners, count * kg_a_point) for corners, count in hulls]
    scale = min(1, _MOST_KG / sum(kg for *_, kg in solids))
    for index, (name, corners, kg) in enumerate(solids):
        label = f"{name}_{number}_{index}"
        spec.add_mesh(name=label, uservert=corners.ravel().tolist(), maxhullvert=100)
        body.add_geom(name=label, type=mujoco.mjtGeom.mjGEOM_MESH, meshname=label, mass=kg * scale)


def _convex_pieces(points: Array, splits: int) -> Iterator[tuple[Array, int]]:
    """Halves a surface until each piece's hull hugs it. Gives their corners and point counts.

    With no splits allowed, a surface that is not convex and closed gives nothing.
    """
    hull = ConvexHull(points + np.random.default_rng(0).uniform(-_SKIN_M, _SKIN_M, points.shape))
    gaps_m = KDTree(points).query(hull.points[hull.simplices].mean(1))[0]
    if gaps_m.max() < _GAP_M or splits == 1:
        yield hull.points[hull.vertices], len(points)
    elif splits:
        along = points @ np.linalg.eigh(np.cov(points.T))[1][:, 2]
        along -= np.median(along)
        for half in (along < 0.0015, along > -0.0015):
            yield from _convex_pieces(points[half], splits - 1)


def _moved(obj: Object3d, axes: Array, offset: Array) -> Object3d:
    pieces = [
        replace(p, surface=replace(p.surface, vertices=p.surface.vertices @ axes.T + offset))
        for p in obj.pieces
    ]
    return replace(obj, pieces=pieces)
