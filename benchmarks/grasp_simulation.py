"""Things on a table in MuJoCo, and a floating gripper that lifts and shakes them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import mujoco
import numpy as np
import trimesh
from scipy.spatial import ConvexHull, KDTree

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.scene import Grasp
from affordance_perception.structures.transform import axes_of
from affordance_training.synthesis.things import Thing

FORCE_N, PAD_FRICTION = 40.0, 0.8
APPROACH_M, LIFT_M, SHAKE_M, SHAKE_HZ = 0.1, 0.3, 0.025, 3.0
_KG_PER_M2, _MOST_KG = {"pound": 25.0, None: 3.5}, 0.6
_GAP_M, _MOST_SPLITS, _SKIN_M = 0.0042, 8, 0.0004
_STEP_S, _PARKED = 0.002, (0, 0, 2)


@dataclass(frozen=True)
class Outcome:
    held: bool
    touched_blade: bool


class Table:
    """The things settle when it is made, and every attempt starts from there."""

    def __init__(self, things: Sequence[Thing], gripper: Gripper) -> None:
        spec = mujoco.MjSpec.from_string(_world(gripper))
        for number, thing in enumerate(things):
            _add(spec, thing, number)
        self._model = model = spec.compile()
        self._data = data = mujoco.MjData(model)
        self._bodies = [model.body(f"thing{number}").id for number in range(len(things))]
        self._fingers = [model.geom(name).id for name in ("left", "right")]
        self._blades = [i for i in range(model.ngeom) if model.geom(i).name.startswith("cut")]
        mujoco.mj_step(model, data, round(0.8 / _STEP_S))
        self._settled = data.qpos.copy()
        self.things = [
            _moved(thing, data.xmat[body].reshape(3, 3), data.xpos[body])
            for thing, body in zip(things, self._bodies, strict=True)
        ]

    def attempt(self, grasp: Grasp, number: int) -> Outcome:
        """Takes a grasp in the table's frame, and the thing that it should lift."""
        model, data, axes = self._model, self._data, axes_of(grasp.orientation)
        mujoco.mj_resetData(model, data)
        hand = model.body("hand")
        hand.pos[:], hand.quat[:] = grasp.position, np.roll(grasp.orientation, 1)
        data.qpos[:] = self._settled
        data.qpos[:5] = 0, 0, -APPROACH_M, grasp.width / 2, grasp.width / 2
        touched_blade = False
        for offset, opening in _motion(axes, grasp.width):
            data.ctrl[:] = *offset, opening / 2, opening / 2
            mujoco.mj_step(model, data, 5)
            touched_blade |= bool(np.isin(self._touching(self._fingers), self._blades).any())
        own = np.flatnonzero(model.geom_bodyid == self._bodies[number])
        is_gripped = all(np.isin(self._touching([each]), own).any() for each in self._fingers)
        is_off_table = model.geom("table").id not in self._touching(own)
        return Outcome(is_gripped and is_off_table, touched_blade)

    def _touching(self, geoms: Sequence[int] | Array) -> Array:
        pairs = self._data.contact.geom
        return np.asarray(pairs[:, ::-1][np.isin(pairs, geoms)])


def _motion(axes: Array, width: float) -> Iterator[tuple[Array, float]]:
    """The hand's offset in the grasp's frame and its opening, for every fifth step."""

    def ramp(seconds: float) -> Array:
        return (1 - np.cos(np.linspace(0, np.pi, round(seconds / _STEP_S / 5)))) / 2

    shut, up = -0.04, axes[2]
    for share in np.append(ramp(0.35), [1] * 5):
        yield np.array([0, 0, (share - 1) * APPROACH_M]), width
    for _ in ramp(0.4):
        yield np.zeros(3), shut
    for share in ramp(0.7):
        yield up * LIFT_M * share, shut
    for direction in axes:  # there and back along each of the table's axes
        for share in np.append(ramp(0.5 / SHAKE_HZ), ramp(0.5 / SHAKE_HZ)[::-1]):
            yield up * LIFT_M + direction * 2 * SHAKE_M * share, shut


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
        <geom name="table" type="plane" size="2 2 0.1"/>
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


def _add(spec: mujoco.MjSpec, thing: Thing, number: int) -> None:
    """Its mass goes by its surface, as for a shell, and a hammer's head is heavy."""
    body = spec.worldbody.add_body(name=f"thing{number}")
    body.add_freejoint()
    solids, shells = [], dict[str | None, list[tuple[Array, float]]]()
    for piece in thing.pieces:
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


def _moved(thing: Thing, axes: Array, offset: Array) -> Thing:
    pieces = [
        replace(p, surface=replace(p.surface, vertices=p.surface.vertices @ axes.T + offset))
        for p in thing.pieces
    ]
    return replace(thing, pieces=pieces)
