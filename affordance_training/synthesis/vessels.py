"""Parametric vessels and plates."""

import numpy as np
from numpy.random import Generator

from affordance_perception.structures.arrays import Array
from affordance_training.synthesis.materials import (
    Material,
    any_of,
    dark,
    metal,
    paint,
    printed,
    wood,
)
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.surfaces import Surface, lofted, revolved, ring


def walls(radius: float, height: float, foot: float, bulge: float) -> tuple[Surface, Surface]:
    """Outside with the rim, and inside. `foot` is a share of the radius; bulge 1 is a cone."""
    up: Array = np.linspace(0, 1, 9) ** 1.5
    r = radius * (foot + (1 - foot) * (1 - (1 - up) ** bulge))
    wall = 0.002 + radius / 50
    outside = revolved([1e-4, *r, radius - wall], [0, *(up * height), height])
    return outside, revolved([1e-4, *(r - wall)], [wall, *(wall + up * (height - wall))])


def bowl(rng: Generator) -> Object3d:
    u = rng.uniform
    radius = u(0.055, 0.11)
    outside, inside = walls(radius, radius * u(0.55, 0.95), u(0.3, 0.6), u(1.3, 3))
    skin = any_of(rng, paint, paint, paint, paint, metal, wood, printed)
    lining = skin if u() < 0.7 else paint(rng)
    return Object3d("bowl", [Piece(outside, skin), Piece(inside, lining, "contain")])


def cup(rng: Generator) -> Object3d:
    u = rng.uniform
    radius, is_mug = u(0.034, 0.05), u() < 0.7
    height = radius * (u(1.6, 2.7) if is_mug else u(2.1, 3))
    foot = min(1, u(0.7, 1.2)) if is_mug else u(0.6, 0.8)
    outside, inside = walls(radius, height, foot, u(2, 5) if is_mug else 1)
    glaze = any_of(rng, paint, paint, paint, paint, paint, metal)
    pieces = [
        Piece(outside, printed(rng) if u() < 0.35 else glaze, "w-grasp"),
        Piece(inside, glaze if u() < 0.6 else paint(rng), "contain"),
    ]
    if is_mug:
        handle = ring(u(0.022, 0.034), height * u(0.24, 0.33), u(0.004, 0.007), 180)
        at = (radius - 0.002, 0, height * 0.58)
        pieces.append(Piece(handle.moved(at, (90, 0, 0), (1, 1, 1.4)), glaze, "grasp"))
    if is_mug and u() < 0.2:
        drink = revolved([1e-4, radius * 0.9], [height * 0.8] * 2)
        pieces.append(Piece(drink, any_of(rng, dark, wood), "contain"))
    return Object3d("cup", pieces)


def pan(rng: Generator) -> Object3d:
    u = rng.uniform
    radius = u(0.08, 0.13)
    height = u(0.03, 0.05) if u() < 0.7 else u(0.07, 0.1)
    outside, inside = walls(radius, height, u(0.75, 0.95), 2.5)
    x = radius - 0.003 + np.array([0, 0.2, 0.85, 1]) * u(0.13, 0.19)
    rise = height * 0.8 + (x - radius) * u(0.05, 0.3)
    handle = lofted(x, np.array([0.7, 0.8, 1, 0.6]) * u(0.012, 0.017), 0.007, z=rise)
    return Object3d(
        "pan",
        [
            Piece(outside, any_of(rng, dark, metal, paint)),
            Piece(inside, any_of(rng, dark, dark, metal), "contain"),
            Piece(handle, any_of(rng, dark, dark, metal, wood), "grasp"),
        ],
    )


def bottle(rng: Generator) -> Object3d:
    u = rng.uniform
    radius, neck, body, shoulder = u(0.026, 0.045), u(0.011, 0.016), u(0.09, 0.17), u(0.02, 0.07)
    step = np.linspace(0, 1, 7)
    radii = neck + (radius - neck) * (1 + np.cos(np.pi * step ** u(0.9, 1.8))) / 2
    base = body + shoulder
    top = base + (u(0.003, 0.012) if u() < 0.7 else u(0.02, 0.05))
    glass, flat = paint(rng), (1, 1 if u() < 0.7 else u(0.55, 0.8), 1)
    wall = revolved([1e-4, radius * 0.9, radius, *radii], [0, 0, 0.006, *(body + shoulder * step)])
    label = revolved([radius + 0.0004] * 2, [body * u(0.8, 1), body * u(0.1, 0.45)])
    cap = revolved([neck + 0.002, neck + 0.002, 1e-4], top + np.array([0, 1, 1]) * u(0.012, 0.025))
    return Object3d(
        "bottle",
        [
            Piece(wall.moved(scale=flat), glass, "w-grasp"),
            Piece(label.moved(scale=flat), printed(rng) if u() < 0.85 else glass, "w-grasp"),
            Piece(revolved([neck, neck], [base - 0.002, top]), glass, "grasp"),
            Piece(cap, paint(rng), "grasp"),
        ],
    )


def pitcher(rng: Generator) -> Object3d:
    """An open jug with a lip, or a kettle with a lid and a spout."""
    u = rng.uniform
    radius, is_kettle, skin = u(0.05, 0.085), u() < 0.5, any_of(rng, paint, paint, metal, dark)
    is_squat = is_kettle and u() < 0.55
    height, up = radius * (u(1.2, 1.7) if is_squat else u(2.2, 3.2)), np.linspace(0, 1, 9)
    neck = u(0.45, 0.65) if is_squat else u(0.65, 1.05)
    r = radius * (1 + (neck - 1) * up**2 + u(0, 0.2) * np.sin(np.pi * up))
    walls = [revolved([1e-4, *(r - w)], [w, *(w + up * (height - w))]) for w in (0, 0.003)]
    if not is_kettle:
        for wall in walls:
            x, y, z = wall.vertices.T
            x -= 0.025 * (x < 0) * np.exp(-((y / 0.02) ** 2)) * (z / height) ** 6
    pieces = [Piece(walls[0], skin, "w-grasp"), Piece(walls[1], skin, "contain")]
    trim, tube = any_of(rng, dark, dark, paint) if is_kettle else skin, u(0.006, 0.01)
    if is_squat and u() < 0.6:
        handle = ring(u(0.07, 0.1), r[-2], tube, 180).moved(turn_deg=(0, -90, 90))
        handle = handle.moved((0, 0, height * 0.88))
    else:
        handle = ring(u(0.045, 0.065), height * u(0.28, 0.37), tube, 200)
        handle = handle.moved((r[-2], 0, height * 0.56), (90, 0, 0), (1, 1, 1.4))
    pieces.append(Piece(handle, trim, "grasp"))
    if is_kettle:
        low = height * (0.35 if is_squat else 0.8)
        x = -radius * np.array([0.6, 1.25, 1.7] if is_squat else [0.5, neck, neck + 0.35])
        girth = np.array([0.02, 0.013, 0.008])
        spout = lofted(x, girth, girth * 1.3, z=np.linspace(low, height * 0.95, 3))
        pieces += [Piece(spout, skin), *_lid(r[-1], height, skin, trim, None)]
    return Object3d("pitcher", pieces)


def pot(rng: Generator) -> Object3d:
    u = rng.uniform
    radius, skin = u(0.06, 0.125), any_of(rng, metal, metal, paint, dark)
    height, trim = radius * u(0.7, 1.4), skin if u() < 0.55 else dark(rng)
    outside, inside = walls(radius, height, u(0.8, 0.98), 5)
    pieces = [Piece(outside, skin), Piece(inside, skin if u() < 0.6 else metal(rng), "contain")]
    handle = ring(u(0.022, 0.04), radius * u(0.25, 0.4), u(0.004, 0.007), 190)
    handle = handle.moved((radius * 0.96, 0, height * u(0.8, 0.93)))
    pieces += [Piece(handle.moved(turn_deg=(0, 0, turn)), trim, "grasp") for turn in (0, 180)]
    if u() < 0.25:
        pieces += _lid(radius, height, skin, trim, "grasp")
    return Object3d("pot", pieces)


def plate(rng: Generator) -> Object3d:
    u = rng.uniform
    well, rim, skin = u(0.55, 0.85), u(0.01, 0.022), any_of(rng, paint, paint, paint, paint, metal)
    radii = np.array([0.001, well, well + 0.1, 1]) * u(0.07, 0.13)
    heights = np.array([0.003, 0.003, rim * 0.7, rim])
    top = Piece(revolved(radii, heights), skin if u() < 0.75 else printed(rng), "support")
    under = revolved([*radii, radii[-1]], [*(heights - 0.003), rim])
    return Object3d("plate", [top, Piece(under, skin)])


def _lid(
    radius: float, height: float, skin: Material, trim: Material, knob_use: str | None
) -> list[Piece]:
    dome = revolved(radius * np.array([1.02, 0.6, 0.001]), height + np.array([1, 14, 18]) / 1000)
    knob = revolved([0.006, 0.015, 0.013, 1e-4], height + np.array([16, 32, 38, 39]) / 1000)
    return [Piece(dome, skin), Piece(knob, trim, knob_use)]
