"""A table, its surroundings, and a camera that looks at it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from affordance_perception.structures.arrays import Array, Rgb
from affordance_training.synthesis import clutter, fixtures, layouts, materials, tools, vessels
from affordance_training.synthesis.layout_names import LayoutName
from affordance_training.synthesis.layouts import Layout
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.surfaces import block

_LAYOUTS = {
    layouts.scattered: 0.24,
    layouts.stacks: 0.24,
    layouts.crossed_tools: 0.24,
    layouts.dishes: 0.15,
    layouts.heap: 0.13,
}
_NAMED_LAYOUTS = {"workshop": layouts.workshop, "small_objects": layouts.small_objects}
_TABLE_HEIGHT_M, _ANY_ROLL_SHARE = 0.5, 0.3


@dataclass(frozen=True)
class Camera:
    eye: Array
    target: Array
    roll_deg: float
    fov_x_deg: float


@dataclass(frozen=True)
class Scene:
    objects: list[Object3d]
    furniture: list[Piece]
    camera: Camera
    sky: Array
    """Linear radiance by latitude and longitude."""


def random_scene(rng: Generator, meshes: Sequence[Object3d], textures: Sequence[Rgb]) -> Scene:
    lay_out = list(_LAYOUTS)[rng.choice(len(_LAYOUTS), p=list(_LAYOUTS.values()))]
    return _in_a_lab(lay_out(meshes, rng), textures, rng)


def packed_scene(rng: Generator, meshes: Sequence[Object3d], textures: Sequence[Rgb]) -> Scene:
    """Upright objects that hide each other."""
    return _in_a_lab(layouts.packed(meshes, rng), textures, rng)


def scene_with(
    layout: LayoutName, rng: Generator, meshes: Sequence[Object3d], textures: Sequence[Rgb]
) -> Scene:
    if layout == "mixed":
        return random_scene(rng, meshes, textures)
    return _in_a_lab(_NAMED_LAYOUTS[layout](meshes, rng), textures, rng)


def tool_scene(rng: Generator) -> Scene:
    """Tools with straight handles, among a few other objects, at an arm's length."""
    makers = (
        tools.knife,
        tools.hammer,
        tools.spatula,
        tools.spoon,
        vessels.pan,
        vessels.bowl,
        clutter.can,
    )
    distance = rng.uniform(0.6, 1.0)
    objects = layouts.side_by_side([make(rng) for make in makers], 0.3 * distance, rng).objects
    return _on_a_table(Layout(objects, 0.3 * distance, distance), (), rng)


def orbit(scene: Scene, angle_deg: float) -> Scene:
    """The same scene with the camera carried round the table."""
    eye = Rotation.from_euler("z", angle_deg, degrees=True).apply(scene.camera.eye)
    return replace(scene, camera=replace(scene.camera, eye=eye))


def _on_a_table(layout: Layout, textures: Sequence[Rgb], rng: Generator) -> Scene:
    from_above = rng.random() < layout.overhead_share
    elevation = np.radians(rng.uniform(65, 89) if from_above else rng.uniform(18, 60))
    target = np.array([0, 0, 0.03])
    eye = layout.distance * np.array([0, -np.cos(elevation), np.sin(elevation)])
    camera = Camera(eye, target, rng.normal(0, 7), rng.uniform(45, 65))
    length, width = 2 * layout.reach + rng.uniform(0.4, 1, 2)
    table = block(length, width, 0.03)
    furniture = [
        Piece(table.moved((0, 0, -0.0305), (0, 0, rng.uniform(0, 90))), _finish(rng, textures)),
        Piece(block(6, 6, 0.01).moved((0, 0, -_TABLE_HEIGHT_M)), _finish(rng, textures)),
    ]
    return Scene(layout.objects, furniture, camera, random_sky(rng))


def _in_a_lab(layout: Layout, textures: Sequence[Rgb], rng: Generator) -> Scene:
    """With a robot and other distractors, under a camera at any roll."""
    scene = _on_a_table(layout, textures, rng)
    camera, furniture = scene.camera, list(scene.furniture)
    if rng.random() < _ANY_ROLL_SHARE:
        camera = replace(camera, roll_deg=rng.uniform(-180, 180))
    for make, share in ((fixtures.arm, 0.35), (fixtures.mat, 0.2), (fixtures.markings, 0.25)):
        if rng.random() < share:
            furniture += make(rng, layout.reach)
    if rng.random() < 0.1:
        furniture += _wrist_gripper(camera, rng)
    return replace(scene, camera=camera, furniture=furniture)


def _wrist_gripper(camera: Camera, rng: Generator) -> list[Piece]:
    """The fingers that a wrist camera sees at the edge of its image."""
    ahead = (camera.target - camera.eye) / np.linalg.norm(camera.target - camera.eye)
    across = np.array([1.0, 0, 0])
    down = np.cross(ahead, across)
    tip = camera.eye + ahead * rng.uniform(0.2, 0.28) + down * rng.uniform(0.02, 0.06)
    return fixtures.gripper(rng, tip, 0.6 * down - 0.8 * ahead, across, materials.dark(rng))


def _finish(rng: Generator, textures: Sequence[Rgb]) -> materials.Material:
    if textures and rng.random() < 0.55:
        tiles = int(rng.integers(1, 3))
        return materials.Material(
            np.tile(textures[int(rng.integers(len(textures)))], (tiles, tiles, 1)), 0.6
        )
    return materials.any_of(
        rng, materials.paint, materials.paint, materials.wood, materials.printed
    )


def random_sky(rng: Generator) -> Array:
    """An uneven room with a lamp or two, which gives metal something to mirror."""
    sky = rng.uniform(0.15, 0.9, (4, 8, 1)).repeat(4, 0).repeat(4, 1) * rng.uniform(0.88, 1.1, 3)
    for _ in range(rng.integers(1, 3)):
        row, column = rng.integers(1, 5), rng.integers(0, 29)
        sky[row : row + 2, column : column + 3] += rng.uniform(4, 22)
    return sky
