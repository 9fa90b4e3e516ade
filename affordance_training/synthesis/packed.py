"""Tables packed with upright things that hide each other, seen by a tilted camera."""

from collections.abc import Sequence
from dataclasses import replace

from numpy.random import Generator

from affordance_perception.structures.arrays import Rgb
from affordance_training.synthesis import clutter, materials, tools, vessels
from affordance_training.synthesis.scenes import CLASSES, Scene, arranged, distractor, target
from affordance_training.synthesis.things import Thing

_UPRIGHT = {
    "drill": tools.drill,
    "bottle": vessels.bottle,
    "cup": vessels.cup,
    "bowl": vessels.bowl,
}
_SCAN_SHARE, _ROLL_DEG = 0.6, 16


def packed_scene(rng: Generator, meshes: Sequence[Thing], textures: Sequence[Rgb]) -> Scene:
    names = ["drill", "bottle", "cup", *rng.choice(list(_UPRIGHT), rng.integers(2, 5))]
    wanted = [_upright(name, meshes, rng) for name in names]
    wanted += [target(rng, meshes) for _ in range(rng.integers(0, 3))]
    wanted += [distractor(rng, meshes) for _ in range(rng.integers(4, 8))]
    scans = [mesh for mesh in meshes if mesh.class_name not in CLASSES]
    wanted += [scans[index] for index in rng.permutation(len(scans))[:4]]

    distance = rng.uniform(0.65, 1.35)
    scene = arranged(wanted, distance, rng.uniform(0.17, 0.28), textures, rng)
    camera = replace(scene.camera, roll_deg=rng.normal(0, _ROLL_DEG))
    things = [*scene.things, *([_monitor(textures, rng)] if rng.random() < 0.4 else [])]
    return replace(scene, things=things, camera=camera)


def _upright(name: str, meshes: Sequence[Thing], rng: Generator) -> Thing:
    scans = [mesh for mesh in meshes if mesh.class_name == name and not mesh.parts_known]
    if scans and rng.random() < _SCAN_SHARE:
        return scans[rng.integers(len(scans))]
    return _UPRIGHT[name](rng).moved(scale=rng.uniform(0.8, 1.15, 3))


def _monitor(textures: Sequence[Rgb], rng: Generator) -> Thing:
    """It stands behind the rest, where the frame often cuts it off."""
    monitor = clutter.monitor(rng)
    if textures:
        shown = materials.Material(textures[int(rng.integers(len(textures)))])
        pieces = [replace(p, material=shown) if p.affordance else p for p in monitor.pieces]
        monitor = replace(monitor, pieces=pieces)
    side = rng.uniform(-1, 1)
    return monitor.moved((0.3 * side, rng.uniform(0.38, 0.46), 0), (0, 0, -30 * side))
