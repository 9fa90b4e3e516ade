"""Monitors, and parametric things that are easily taken for a cup, a bottle or a tool."""

import numpy as np
from numpy.random import Generator

from affordance_training.synthesis.materials import any_of, dark, metal, paint, printed
from affordance_training.synthesis.surfaces import block, lofted, panel, ring, turned
from affordance_training.synthesis.things import Piece, Thing
from affordance_training.synthesis.tools import handle


def monitor(rng: Generator) -> Thing:
    u = rng.uniform
    width, bezel, lift, case = u(0.3, 0.45), u(0.008, 0.02), u(0.05, 0.1), dark(rng)
    height = width * u(0.56, 0.78)
    screen = panel(width - 2 * bezel, height - 2 * bezel).moved((0, -0.0155, lift + bezel))
    return Thing(
        "tvm",
        [
            Piece(block(width, 0.03, height).moved((0, 0, lift)), case),
            Piece(screen, any_of(rng, dark, printed), "display"),
            Piece(block(0.05, 0.02, lift + 0.05).moved((0, 0.025, 0)), case),
            Piece(turned([0.09, 0.09, 1e-4], [0, 0.008, 0.015]), case),
        ],
    )


def can(rng: Generator) -> Thing:
    r, h = rng.uniform(0.028, 0.05), rng.uniform(0.04, 0.14)
    lid = turned([r, r, r * 0.92, r * 0.9, 1e-4], h + np.array([0, 3, 3, -1, -1]) / 1000)
    wall = Piece(turned([r, r], [h, 0]), printed(rng))
    return Thing("can", [wall, Piece(lid, any_of(rng, metal, metal, paint))])


def carton(rng: Generator) -> Thing:
    size = rng.permutation(rng.uniform([0.02, 0.06, 0.08], [0.07, 0.14, 0.22]))
    return Thing("box", [Piece(block(*size), any_of(rng, printed, printed, printed, paint, dark))])


def ball(rng: Generator) -> Thing:
    angle, r = np.linspace(0.01, np.pi - 0.01, 10), rng.uniform(0.02, 0.04)
    return Thing("ball", [Piece(turned(r * np.sin(angle), r * np.cos(angle)), paint(rng))])


def plate(rng: Generator) -> Thing:
    radii = np.array([0.001, 0.65, 0.75, 1]) * rng.uniform(0.07, 0.12)
    return Thing("plate", [Piece(turned(radii, [0.002, 0.002, 0.008, 0.012]), paint(rng))])


def tape(rng: Generator) -> Thing:
    r, h = rng.uniform(0.03, 0.055), rng.uniform(0.015, 0.045)
    return Thing("tape", [Piece(turned([r, r, r * 0.75, r * 0.75], [0, h, h, 0]), paint(rng))])


def pen(rng: Generator) -> Thing:
    r = rng.uniform(0.004, 0.009)
    barrel = Piece(lofted([-0.09, 0], r, r), any_of(rng, paint, printed))
    cap = np.array([1.15, 1.1, rng.uniform(0.1, 1)]) * r
    return Thing("pen", [barrel, Piece(lofted([0, 0.035, 0.05], cap, cap), paint(rng))])


def screwdriver(rng: Generator) -> Thing:
    shaft = Piece(lofted([0, rng.uniform(0.07, 0.15)], 0.003, 0.003), metal(rng))
    return Thing("screwdriver", [handle(rng, 0.1, 0.014, 0.014, paint(rng)), shaft], False)


def fork(rng: Generator) -> Thing:
    skin = any_of(rng, metal, metal, paint)
    bars = [lofted([-0.13, -0.03, 0, 0.015], [0.008, 0.003, 0.011, 0.012], 0.0015)]
    bars += [lofted([0.014, 0.06], [0.002, 0.001], 0.001, y=y) for y in np.linspace(-0.01, 0.01, 4)]
    return Thing("fork", [Piece(bar, skin) for bar in bars])


def cable(rng: Generator) -> Thing:
    radius_x, radius_y = rng.uniform(0.04, 0.15, 2)
    loop = ring(radius_x, radius_y, rng.uniform(0.002, 0.004), rng.uniform(120, 340))
    return Thing("cable", [Piece(loop, any_of(rng, dark, paint))])
