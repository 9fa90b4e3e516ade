"""Things arranged on a table, and a camera that looks at them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from affordance_perception.structures.arrays import Array, Rgb
from affordance_training.synthesis import clutter, materials, tools, vessels
from affordance_training.synthesis.meshes import repainted
from affordance_training.synthesis.surfaces import block
from affordance_training.synthesis.things import Piece, Thing

_VESSELS = (vessels.bowl, vessels.cup, vessels.cup, vessels.bottle, vessels.bottle, vessels.pan)
_TOOLS = (tools.knife, tools.hammer, tools.spatula, tools.spoon, tools.scissors)
_OTHERS = (tools.drill, tools.drill, tools.spatula, tools.knife, vessels.bowl, clutter.monitor)
_CLUTTER = (
    *(clutter.can, clutter.carton) * 3,
    *(clutter.ball, clutter.plate, clutter.tape, clutter.cable),
    *(clutter.pen, clutter.pen, clutter.screwdriver, clutter.fork),
)
CLASSES = frozenset("bowl cup bottle pan knife hammer spatula spoon scissors drill tvm".split())
_FLAT_M, _TABLE_HEIGHT_M = 0.045, 0.5


@dataclass(frozen=True)
class Camera:
    eye: Array
    target: Array
    roll_deg: float
    fov_x_deg: float


@dataclass(frozen=True)
class Scene:
    things: list[Thing]
    furniture: list[Piece]
    camera: Camera
    sky: Array
    """Linear radiance by latitude and longitude."""


def random_scene(rng: Generator, meshes: Sequence[Thing], textures: Sequence[Rgb]) -> Scene:
    distance = float(np.exp(rng.uniform(np.log(0.5), np.log(1.45))))
    reach = distance * rng.uniform(0.25, 0.4)
    wanted = [target(rng, meshes) for _ in range(rng.integers(5, 12))]
    wanted += [distractor(rng, meshes) for _ in range(rng.integers(3, 9))]
    return arranged(wanted, distance, reach, textures, rng)


def tool_scene(rng: Generator) -> Scene:
    """Tools with straight handles, among a few other things, at an arm's length."""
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
    return arranged([make(rng) for make in makers], distance, 0.3 * distance, (), rng)


def arranged(
    wanted: Sequence[Thing], distance: float, reach: float, textures: Sequence[Rgb], rng: Generator
) -> Scene:
    things: list[Thing] = []
    for index in rng.permutation(len(wanted)):
        if placed := _place(_posed(wanted[index], rng), things, reach, rng):
            things.append(placed)

    elevation = np.radians(rng.uniform(65, 89) if rng.random() < 0.25 else rng.uniform(15, 60))
    eye = distance * np.array([0, -np.cos(elevation), np.sin(elevation)])
    camera = Camera(eye, np.array([0, 0, 0.03]), rng.normal(0, 6), rng.uniform(45, 65))
    length, width = 2 * reach + rng.uniform(0.25, 0.9, 2)
    table = block(length, width, 0.03)
    furniture = [
        Piece(table.moved((0, 0, -0.0305), (0, 0, rng.uniform(0, 90))), _finish(rng, textures)),
        Piece(block(6, 6, 0.01).moved((0, 0, -_TABLE_HEIGHT_M)), _finish(rng, textures)),
    ]
    return Scene(things, furniture, camera, random_sky(rng))


def orbit(scene: Scene, angle_deg: float) -> Scene:
    """The same scene with the camera carried round the table."""
    eye = Rotation.from_euler("z", angle_deg, degrees=True).apply(scene.camera.eye)
    return replace(scene, camera=replace(scene.camera, eye=eye))


def target(rng: Generator, meshes: Sequence[Thing]) -> Thing:
    scanned = rng.random() < 0.6
    choice = [m for m in meshes if m.class_name in CLASSES and m.parts_known != scanned]
    if choice and rng.random() < 0.45:
        name = rng.choice(sorted({mesh.class_name for mesh in choice}))
        choice = [mesh for mesh in choice if mesh.class_name == name]
        return repainted(choice[rng.integers(len(choice))], rng)
    makers = _VESSELS + _TOOLS + _OTHERS
    return makers[rng.integers(len(makers))](rng)


def distractor(rng: Generator, meshes: Sequence[Thing]) -> Thing:
    choice = [mesh for mesh in meshes if mesh.class_name not in CLASSES]
    if choice and rng.random() < 0.55:
        return choice[rng.integers(len(choice))]
    return _CLUTTER[rng.integers(len(_CLUTTER))](rng)


def _posed(thing: Thing, rng: Generator) -> Thing:
    yaw = rng.uniform(-60, 60) if thing.class_name == "tvm" else rng.uniform(0, 360)
    tips_over = {"drill": 0.5, "bottle": 0.2, "cup": 0.07, "can": 0.15}.get(thing.class_name, 0)
    if rng.random() < tips_over:
        # A scanned drill already lies flat, so for it the turn is to stand up.
        turns = [thing.moved(turn_deg=turn) for turn in ((90, 0, 0), (0, 90, 0))]
        is_lying = thing.class_name == "drill" and thing.size.argmin() == 2
        thing = (max if is_lying else min)(turns, key=lambda each: each.size[2])
    elif thing.class_name in ("knife", "hammer", "scissors") and rng.random() < 0.5:
        thing = thing.moved(turn_deg=(180, 0, 0))
    return thing.moved(turn_deg=(0, 0, yaw), scale=rng.uniform(0.85, 1.15)).resting()


def _place(thing: Thing, others: Sequence[Thing], reach: float, rng: Generator) -> Thing | None:
    """Beside the others, or at times in a bowl or across a flat thing. None if there is no room."""
    size = thing.size
    bowls = [other for other in others if other.class_name in ("bowl", "pan")]
    if bowls and size[2] < 0.08 and size[:2].min() < 0.1 and rng.random() < 0.2:
        inside = max(bowls[-1].pieces, key=lambda piece: piece.affordance == "contain")
        low, high = inside.surface.vertices.min(0), inside.surface.vertices.max(0)
        tilt = (20, 0, 0) if size[1] > size[0] else (0, 20, 0)
        return thing.moved(np.append((low + high)[:2] / 2, high[2] * 0.65), tilt)

    taken = [(_footprint(other), other.vertices[:, 2].max()) for other in others]
    may_cross = size[2] < _FLAT_M and rng.random() < 0.3
    for _ in range(12):
        xy = rng.uniform(-reach, reach, 2) + (0, reach * (thing.class_name == "tvm"))
        moved = thing.moved(np.append(xy, 0))
        cells = _footprint(moved)
        under = [height for footprint, height in taken if footprint & cells]
        if not under or (may_cross and max(under) < _FLAT_M):
            return moved.moved((0, 0, max(under, default=0) * 0.8))
    return None


def _footprint(thing: Thing) -> set[complex]:
    """The 2.5 cm cells of the table that lie under a thing."""
    points = np.concatenate([piece.surface.vertices[piece.surface.faces] for piece in thing.pieces])
    points = points[:: len(points) // 600 + 1, :, :2]
    blends = np.array([[1, 0, 0], [0.5, 0.5, 0], [0, 0.5, 0.5], [0.5, 0, 0.5], [0.33, 0.33, 0.34]])
    cells = np.floor(blends @ points / 0.025).reshape(-1, 2)
    return set(np.unique(cells[:, 0] + 1j * cells[:, 1]).tolist())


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
