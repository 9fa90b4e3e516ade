"""Parametric objects that have no class of their own: fruit, toys, cloth and odds and ends."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from affordance_perception.model.vocabulary import OBJECT
from affordance_training.synthesis.materials import (
    Material,
    any_of,
    dark,
    fabric,
    metal,
    mottled,
    packaging,
    paint,
    wood,
)
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.surfaces import (
    Surface,
    block,
    lofted,
    lump,
    revolved,
    ring,
    terrain,
)

_PEELS = np.array([[200, 35, 30], [240, 140, 25], [235, 205, 50], [110, 165, 45], [90, 40, 100]])


def fruit(rng: Generator) -> Object3d:
    u, peel = rng.uniform, mottled(rng, rng.choice(_PEELS))
    if u() < 0.55:
        r = u(0.02, 0.045)
        flesh, stalk_x = _dented(rng, r * u(0.85, 1.25, 3), 0.04), r * 0.8
    else:  # a banana, a carrot or a cucumber
        along, length = np.linspace(-1, 1, 9), u(0.05, 0.1)
        girth = u(0.012, 0.024) * (1.02 - along**4) ** 0.5 * (1 + u(0, 0.5) * along)
        flesh = lofted(along * length, girth, girth, y=(along**2 - 1) * max(0, u(-0.02, 0.04)))
        stalk_x = length * 0.95
    stalk = lofted([stalk_x, stalk_x + u(0.005, 0.03)], [0.004, u(0.002, 0.012)], 0.004)
    return Object3d(OBJECT, [Piece(flesh, peel), Piece(stalk, Material(_PEELS[3] * 0.6))])


def ball(rng: Generator) -> Object3d:
    return _one(_dented(rng, rng.uniform(0.02, 0.045), 0), any_of(rng, paint, mottled, fabric))


def crumpled(rng: Generator) -> Object3d:
    shape = _dented(rng, rng.uniform([0.025, 0.02, 0.012], [0.08, 0.05, 0.04]), 0.13)
    return _one(shape, any_of(rng, mottled, mottled, fabric, packaging, metal))


def soft_toy(rng: Generator) -> Object3d:
    u, furs = rng.uniform, [mottled(rng), any_of(rng, mottled, fabric)]
    pieces = [Piece(_dented(rng, u([0.9, 0.7, 0.6], [1.4, 1, 0.9]), 0.04), furs[0])]
    head_z = u(0, 1)
    limbs: list[tuple[ArrayLike, ArrayLike]] = [((1.5, 0, head_z), u(0.55, 0.85))]
    limbs += [((x, y, u(-0.4, 0.2)), u(0.25, 0.55, 3)) for x in (-1, 0.6) for y in (-0.85, 0.85)]
    limbs += [((1.9, y, head_z + 0.4), u(0.15, 0.3)) for y in (-0.4, 0.4)]
    pieces += [Piece(_dented(rng, r, 0.05).moved(at), furs[int(u() < 0.3)]) for at, r in limbs]
    return Object3d(OBJECT, pieces).moved(
        turn_deg=(0, rng.choice([0, -80]), 0), scale=u(0.02, 0.05)
    )


def toy_block(rng: Generator) -> Object3d:
    side, kind, skin = rng.uniform(0.025, 0.06), rng.random(), any_of(rng, paint, paint, wood)
    if kind < 0.25:
        top = rng.choice([0.02, 0.5, 0.5])
        return _one(revolved([1e-3, 0.5, top, 1e-3], [0, 0, 1, 1]).moved(scale=side), skin)
    length = int(rng.integers(1, 4)) if kind < 0.7 else 1
    shapes = [block(length, 1, rng.choice([0.5, 1, 1]))]
    if kind < 0.45:
        stud = revolved(
            [0.15, 0.15, 1e-3], shapes[0].vertices[:, 2].max() + np.array([0, 0.15, 0.15])
        )
        along = np.arange(2 * length) / 2 - length / 2 + 0.25
        shapes += [stud.moved((x, y, 0)) for x in along for y in (-0.25, 0.25)]
    return Object3d(OBJECT, [Piece(shape, skin) for shape in shapes]).moved(scale=side)


def cloth(rng: Generator) -> Object3d:
    folds, frills = (
        cv2.resize(rng.random((count, count)), (32, 32), interpolation=cv2.INTER_CUBIC)
        for count in (rng.integers(4, 10), 4)
    )
    length, width = rng.uniform(0.1, 0.26, 2)
    sheet = terrain(length, width, folds * rng.uniform(0.003, 0.03))
    sheet.vertices[:, :2] *= 1 + rng.uniform(0, 0.5) * (frills.reshape(-1, 1) - 0.5)
    return _one(sheet, fabric(rng))


def sponge(rng: Generator) -> Object3d:
    x, half = [0, rng.uniform(0.07, 0.12)], rng.uniform(0.025, 0.04)
    layers = lofted(x, half, 0.012, roundness=0.2), lofted(x, half, 0.004, z=0.015, roundness=0.2)
    return Object3d(OBJECT, [Piece(layer, mottled(rng)) for layer in layers])


def gadget(rng: Generator) -> Object3d:
    """A telephone, a remote control or a charger."""
    length, half, height = rng.uniform([0.06, 0.018, 0.004], [0.18, 0.04, 0.016])
    x, ends = np.array([0, 0.05, 0.95, 1]) * length, np.array([0.8, 1, 1, 0.8])
    case = Piece(lofted(x, half * ends, height, roundness=0.3), any_of(rng, dark, paint))
    face = block(length * rng.uniform(0.4, 0.9), half * 1.6, 0.001).moved((length / 2, 0, height))
    return Object3d(OBJECT, [case, Piece(face, any_of(rng, dark, fabric, packaging))])


def tape(rng: Generator) -> Object3d:
    r, h = rng.uniform(0.03, 0.055), rng.uniform(0.015, 0.045)
    return _one(revolved([r, r, r * 0.75, r * 0.75], [0, h, h, 0]), paint(rng))


def cable(rng: Generator) -> Object3d:
    radius_x, radius_y = rng.uniform(0.04, 0.1, 2)
    loop = ring(radius_x, radius_y, rng.uniform(0.003, 0.005), rng.uniform(120, 340))
    return _one(loop, any_of(rng, dark, paint))


def tray(rng: Generator) -> Object3d:
    length, width, height = rng.uniform([0.34, 0.26, 0.015], [0.48, 0.36, 0.06])
    heights = np.pad(np.full((24, 24), 0.002), 2, constant_values=height)
    return _one(terrain(length, width, heights), any_of(rng, paint, paint, metal, wood))


def small_parts(rng: Generator, count: int) -> list[Object3d]:
    """Cubes, balls, pegs or rings of one size, in one colour or in many."""
    side, skin, is_one_colour = rng.uniform(0.02, 0.036), paint(rng), rng.random() < 0.4
    shapes = [
        block(1, 1, 1),
        block(rng.uniform(1, 1.5), 1, rng.uniform(0.5, 1)),
        _dented(rng, 0.55, 0),
        revolved([1e-3, 0.5, 0.5, 1e-3], [0, 0, 1, 1]),
        ring(0.45, 0.45, 0.2),
    ]
    kinds = rng.choice(len(shapes), rng.choice([1, 1, 3]), p=[0.4, 0.15, 0.15, 0.2, 0.1])
    return [
        _one(shapes[kind].moved(scale=side), skin if is_one_colour else paint(rng))
        for kind in rng.choice(kinds, count)
    ]


def _dented(rng: Generator, radii: ArrayLike, depth: float) -> Surface:
    return lump(radii, rng.normal(0, [2.5, 2.5, 2.5, depth], (5, 4)))


def _one(surface: Surface, material: Material) -> Object3d:
    return Object3d(OBJECT, [Piece(surface, material)])
