"""Parametric monitors, cans, boxes and pens."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from affordance_training.synthesis.materials import (
    any_of,
    cardboard,
    dark,
    metal,
    packaging,
    paint,
    printed,
)
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.surfaces import block, lofted, panel, revolved


def monitor(rng: Generator) -> Object3d:
    u = rng.uniform
    width, bezel, lift, case = u(0.3, 0.45), u(0.008, 0.02), u(0.05, 0.1), dark(rng)
    height = width * u(0.56, 0.78)
    screen = panel(width - 2 * bezel, height - 2 * bezel).moved((0, -0.0155, lift + bezel))
    return Object3d(
        "tvm",
        [
            Piece(block(width, 0.03, height).moved((0, 0, lift)), case),
            Piece(screen, any_of(rng, dark, printed), "display"),
            Piece(block(0.05, 0.02, lift + 0.05).moved((0, 0.025, 0)), case),
            Piece(revolved([0.09, 0.09, 1e-4], [0, 0.008, 0.015]), case),
        ],
    )


def can(rng: Generator) -> Object3d:
    r, h = rng.uniform(0.028, 0.05), rng.uniform(0.04, 0.14)
    lid = revolved([r, r, r * 0.92, r * 0.9, 1e-4], h + np.array([0, 3, 3, -1, -1]) / 1000)
    wall = Piece(revolved([r, r], [h, 0]), printed(rng), "w-grasp")
    return Object3d("can", [wall, Piece(lid, any_of(rng, metal, metal, paint), "w-grasp")])


def carton(rng: Generator) -> Object3d:
    size = rng.permutation(rng.uniform([0.02, 0.06, 0.08], [0.07, 0.14, 0.22]))
    return Object3d(
        "box", [Piece(block(*size), any_of(rng, printed, printed, printed, paint, dark))]
    )


def canister(rng: Generator) -> Object3d:
    """From a flat tin to a tall tube, closed at both ends, so that it may lie."""
    r, h, ends = rng.uniform(0.026, 0.055), rng.uniform(0.04, 0.24), any_of(rng, metal, paint)
    lip = rng.uniform(0.002, 0.015)
    cap = revolved([r * 1.02, r * 1.02, r * 0.93, r * 0.9, 1e-4], [-lip, 0.002, 0.002, 0, 0])
    pieces = (
        (revolved([r, r], [h, 0]), any_of(rng, packaging, packaging, printed, paint)),
        (cap.moved((0, 0, h)), ends),
        (revolved([r, 1e-4], [0, 0]), ends),
    )
    return Object3d("can", [Piece(*piece, "w-grasp") for piece in pieces])


def package(rng: Generator) -> Object3d:
    """A box with another print on each side."""
    box = block(*rng.permutation(rng.uniform([0.025, 0.06, 0.1], [0.09, 0.18, 0.28])))
    uv = np.reshape(np.asarray(box.uv), (6, 4, 2)) * rng.uniform(0.4, 1, (6, 1, 2))
    box = replace(box, uv=(uv + rng.random((6, 1, 2))).reshape(-1, 2))
    skin = any_of(rng, packaging, packaging, packaging, packaging, printed, cardboard, paint)
    return Object3d("box", [Piece(box, skin)])


def book(rng: Generator) -> Object3d:
    length, width, height = rng.uniform([0.15, 0.1, 0.008], [0.26, 0.19, 0.04])
    cover, sheet = any_of(rng, packaging, printed, paint), block(length, width, 0.001)
    pages = block(length - 0.004, width - 0.004, height)
    spine = block(length, 0.002, height).moved((0, width / 2, 0))
    pieces = [Piece(each, cover) for each in (sheet, sheet.moved((0, 0, height)), spine)]
    return Object3d(
        "box", [*pieces, Piece(pages, replace(cover, colour=np.array([230, 225, 210])))]
    )


def packet(rng: Generator) -> Object3d:
    along = np.linspace(0, 1, 9)
    length, width, height = rng.uniform([0.1, 0.025, 0.008], [0.22, 0.075, 0.03])
    swell = 0.001 + height * np.sin(np.pi * along) ** 0.7 * rng.uniform(0.8, 1.1, 9)
    bag = lofted(along * length, width * rng.uniform(0.93, 1, 9), swell)
    return Object3d("box", [Piece(bag, packaging(rng))])


def pen(rng: Generator) -> Object3d:
    r, length, ink = rng.uniform(0.004, 0.01), rng.uniform(0.075, 0.1), paint(rng)
    cap = np.array([1.15, 1.1, rng.uniform(0.1, 1)]) * r
    pieces = (
        (lofted([-length, 0], r, r), any_of(rng, paint, printed, dark)),
        (lofted([-length - 0.006, -length], r * 0.8, r * 0.8), ink),
        (lofted([0, 0.035, 0.05], cap, cap), ink),
    )
    return Object3d("pen", [Piece(*piece, "grasp") for piece in pieces])
