"""Parametric baskets, buckets and bags: each is an `object` with an inside and handles."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from affordance_perception.model.vocabulary import OBJECT
from affordance_training.synthesis.materials import (
    Material,
    any_of,
    cardboard,
    dark,
    fabric,
    metal,
    paint,
    printed,
    wood,
)
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.surfaces import Surface, ring
from affordance_training.synthesis.vessels import walls


def basket(rng: Generator) -> Object3d:
    """Round or oblong, with one arched handle or a loop at each end."""
    u, skin = rng.uniform, any_of(rng, fabric, wood, paint, metal)
    radius, stretch = u(0.06, 0.09), u(1, 1.5)
    height = radius * u(0.7, 1.8)
    pieces = _shell(radius, height, u(0.7, 0.95), (stretch, 1), rng.choice([0, 0.8]), skin)
    if u() < 0.65:
        arch = ring(radius * u(0.9, 1.5), radius, u(0.003, 0.007), 180)
        handles = [arch.moved((0, 0, height), (0, -u(35, 90), 0))]
    else:
        loop = ring(0.03, 0.032, 0.005, 180).moved((radius * stretch, 0, height), (0, -50, 0))
        handles = [loop, loop.moved(turn_deg=(0, 0, 180))]
    grip = skin if u() < 0.6 else any_of(rng, dark, metal)
    return Object3d(OBJECT, pieces + [Piece(each, grip, "grasp") for each in handles])


def bag(rng: Generator) -> Object3d:
    """An open shopping bag, with a loop on each long side."""
    u, skin = rng.uniform, any_of(rng, cardboard, fabric, printed, paint)
    radius, height, narrow = u(0.07, 0.11), u(0.11, 0.19), u(0.3, 0.5)
    pieces = _shell(radius, height, u(0.85, 1.05), (narrow, 1), 0.9, skin)
    loop, strap = ring(u(0.05, 0.09), radius * 0.45, u(0.003, 0.006), 180), any_of(rng, dark, paint)
    for side in (-1, 1):
        at, lean = (side * radius * narrow, 0, height), (0, -90 + u(-20, 20), 0)
        pieces.append(Piece(loop.moved(at, lean), strap, "grasp"))
    return Object3d(OBJECT, pieces)


def _shell(
    radius: float,
    height: float,
    foot: float,
    stretch: tuple[float, float],
    squareness: float,
    skin: Material,
) -> list[Piece]:
    """The outside and the inside. `squareness` goes from 0 for a circle to 1 for a square."""

    def shaped(surface: Surface) -> Surface:
        xy = surface.vertices[:, :2]
        growth = (np.hypot(*xy.T) / np.abs(xy).max(1))[:, None] ** squareness
        vertices = np.column_stack([xy * growth * stretch, surface.vertices[:, 2]])
        return replace(surface, vertices=vertices)

    outside, inside = walls(radius, height, foot, 1.5)
    return [Piece(shaped(outside), skin), Piece(shaped(inside), skin, "contain")]
