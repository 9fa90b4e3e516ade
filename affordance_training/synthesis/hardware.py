"""Parametric workshop tools. Each lies along x, with its handle at negative x."""

import numpy as np
from numpy.random import Generator

from affordance_perception.model.vocabulary import OBJECT
from affordance_training.synthesis.materials import Material, any_of, dark, metal, paint, wood
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.surfaces import lofted, ring
from affordance_training.synthesis.tools import handle


def screwdriver(rng: Generator) -> Object3d:
    u = rng.uniform
    length, r, reach, steel = u(0.08, 0.115), u(0.01, 0.017), u(0.06, 0.16), u(0.0025, 0.004)
    pieces = [handle(rng, length, r, r, any_of(rng, paint, paint, paint, dark, wood))]
    if u() < 0.6:
        inlay = lofted(np.array([-u(0.6, 0.9), -u(0.1, 0.4)]) * length, r * 1.12, r * u(0.5, 1.1))
        pieces.append(Piece(inlay, any_of(rng, dark, dark, paint), "grasp"))
    x, flare = [0, reach - 0.018, reach - 0.008, reach], u(1, 1.5)
    shaft = lofted(x, steel * np.array([1, 1, flare, flare - 0.6]), [steel, steel, steel, 6e-4])
    skin = any_of(rng, metal, metal, metal, dark)
    return Object3d("screwdriver", [*pieces, Piece(shaft, skin, "turn")])


def pliers(rng: Generator) -> Object3d:
    u = rng.uniform
    steel, grip = any_of(rng, metal, metal, dark), any_of(rng, paint, paint, paint, dark)
    length, spread, opening, tube = u(0.1, 0.14), u(0.016, 0.027), max(0, u(-10, 14)), u(5, 8) / 1e3
    jaw, tip = (u(0.05, 0.075), 0.0012) if u() < 0.4 else (u(0.022, 0.042), u(0.002, 0.004))
    along = np.linspace(0, 1, 7)
    pieces = [Piece(lofted([-0.012, 0, 0.012], [0.008, 0.013, 0.011], 0.005), steel, "pinch")]
    for side in (-1, 1):
        widths = np.array([0.006, 0.0055, tip])
        nose = lofted([0, jaw * 0.4, jaw], widths, 0.004, y=side * widths, roundness=0.5)
        neck = lofted([-0.03, -0.004], 0.0045, 0.004, y=[-side * 0.011, -side * 0.003])
        bow = -side * (0.01 + (spread - 0.01) * np.sin(along * 2))
        arm = lofted(-0.026 - along * (length - 0.026), tube, tube, y=bow)
        for each, skin, use in (
            (nose, steel, "pinch"),
            (neck, steel, "pinch"),
            (arm, grip, "grasp"),
        ):
            pieces.append(Piece(each.moved(turn_deg=(0, 0, side * opening)), skin, use))
    return Object3d("pliers", pieces)


def wrench(rng: Generator) -> Object3d:
    """Adjustable, or with an open end or a ring at each end."""
    u = rng.uniform
    length, steel = u(0.12, 0.22), any_of(rng, metal, metal, metal, metal, dark)
    if u() < 0.4:
        return _adjustable(rng, length, steel)
    r = length * u(0.06, 0.08)
    pieces = [Piece(lofted([-length, 0], r * u(0.55, 0.7), 0.003, roundness=0.4), steel, "grasp")]
    for x, turn, is_ring in ((r, 180, u() < 0.2), (-length - r, 0, u() < 0.65)):
        end = ring(r * 0.9, r * 0.9, r * 0.27) if is_ring else ring(r * 1.2, r, r * 0.48, 235)
        end = end.moved((x, 0, 0), (0, 0, turn + 15), (1, 1, 0.7))
        pieces.append(Piece(end, steel, "turn"))
    return Object3d("wrench", pieces)


def _adjustable(rng: Generator, length: float, steel: Material) -> Object3d:
    u = rng.uniform
    r, gap = length * u(0.13, 0.16), u(0.1, 0.35)
    skin = steel if u() < 0.55 else any_of(rng, paint, dark)
    head = [lofted(np.array([-0.1, 0.7, 1.4]) * r, np.array([0.4, 0.95, 1]) * r, 0.006, 0, 0, 0.3)]
    for side in (-1, 1):
        widths = np.array([1 - gap, 0.8 - gap, 0.16]) * r / 2
        x, y = np.array([1.35, 1.9, 2.4]) * r, side * (gap * r + widths)
        head.append(lofted(x, widths, 0.004, y=y, roundness=0.3))
    worm = lofted(np.array([0.6, 0.95]) * r, r * 0.4, 0.0068, roundness=0.3)
    pieces = [*(Piece(each, steel, "turn") for each in head), Piece(worm, dark(rng), "turn")]
    jaws = Object3d("wrench", pieces).moved(turn_deg=(0, 0, u(8, 25)))
    return Object3d("wrench", [handle(rng, length, r * 0.48, 0.005, skin), *jaws.pieces])


def other_tool(rng: Generator) -> Object3d:
    """An axe, a brush or a saw: it has a handle, but none of our names."""
    u, kind = rng.uniform, rng.random()
    length = u(0.22, 0.32) if kind < 0.35 else u(0.09, 0.15)
    grip = handle(rng, length, 0.014, 0.009, any_of(rng, wood, paint))
    if kind < 0.35:
        bit = lofted([-0.03, 0.02, 0.1], [0.02, 0.02, u(0.04, 0.06)], [0.012, 0.012, 0.001])
        head = [Piece(bit.moved(turn_deg=(0, 0, 90)), any_of(rng, metal, dark, paint), "cut")]
    elif kind < 0.8:
        half = u(0.012, 0.035)
        ferrule = lofted([0, 0.015, 0.04], [0.01, half, half], 0.008, roundness=0.3)
        bristles = lofted([0.04, 0.09], [half, half * 1.15], 0.008, roundness=0.3)
        head = [Piece(ferrule, any_of(rng, metal, paint)), Piece(bristles, any_of(rng, dark, wood))]
    else:
        bow = ring(0.08, 0.12, 0.005, 180).moved((0.12, 0, 0), (0, 0, 90))
        head = [Piece(bow, metal(rng)), Piece(lofted([0, 0.24], 0.005, 0.001), metal(rng), "cut")]
    return Object3d(OBJECT, [grip, *head])
