"""Parametric tools that have parts but no class of their own, so each is an `object`.

Each lies along x, with its handle at negative x. Any edge that could cut a gripper is `cut`.
"""

from itertools import pairwise

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from affordance_perception.model.vocabulary import OBJECT
from affordance_training.synthesis.materials import (
    Material,
    any_of,
    dark,
    metal,
    mottled,
    paint,
    printed,
    wood,
)
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.surfaces import Surface, lofted, lump, revolved, ring, rod
from affordance_training.synthesis.tools import handle


def handsaw(rng: Generator) -> Object3d:
    """A tapered panel saw, a tenon saw with a stiff back, or a narrow pruning saw."""
    u, kind = rng.uniform, rng.random()
    length, teeth = u(0.2, 0.38), int(rng.integers(18, 40))
    if kind < 0.55:
        heel, toe, bend = u(0.08, 0.12), u(0.025, 0.06), 0.0
    elif kind < 0.75:
        heel, toe, bend = *[u(0.06, 0.085)] * 2, 0.0
    else:
        heel, toe, bend = u(0.025, 0.045), u(0.004, 0.025), u(0, 0.04)
    along = np.linspace(0, 1, 2 * teeth + 1)
    back = heel / 2 - (heel - toe) * along * u(0.3, 1) - bend * along**2
    edge = back - (heel + (toe - heel) * along) - u(0.002, 0.005) * (np.arange(len(along)) % 2)
    pieces = [Piece(_plate(along * length, edge, back), _steel(rng), "cut")]
    if heel == toe:
        spine = lofted([0, length], 0.007, 0.003, y=heel / 2, roundness=0.4)
        pieces.append(Piece(spine, any_of(rng, metal, dark), "cut"))
    if kind < 0.75:
        return Object3d(OBJECT, pieces + _closed_grip(rng, heel))
    grip = _grip(rng, u(0.11, 0.18), 0.017, 0.011)
    return Object3d(OBJECT, pieces + Object3d(OBJECT, grip).moved(turn_deg=(0, 0, u(0, 30))).pieces)


def frame_saw(rng: Generator) -> Object3d:
    """A hacksaw or a coping saw: a thin blade that is stretched across a frame."""
    u, is_coping = rng.uniform, rng.random() < 0.35
    length, depth = (u(0.12, 0.17), u(0.07, 0.13)) if is_coping else (u(0.2, 0.3), u(0.06, 0.1))
    bar, corner, skin = u(0.003, 0.008), u(0.005, 0.03), any_of(rng, metal, metal, paint, dark)
    x, y = [0, 0, corner, length - corner, length, length], [0, depth - corner, depth]
    pieces = [Piece(each, skin) for each in _bent_bar(x, [*y, *y[::-1]], bar)]
    blade = lofted([0, length], 0.002 if is_coping else 0.0065, 0.001, roundness=0.3)
    pieces.append(Piece(blade, any_of(rng, metal, metal, dark, paint), "cut"))
    if is_coping or u() < 0.25:
        return Object3d(OBJECT, pieces + _grip(rng, u(0.09, 0.12), 0.015, 0.015))
    grip = Object3d(OBJECT, _closed_grip(rng, depth)).moved((-0.02, depth / 2, 0))
    return Object3d(OBJECT, pieces + grip.pieces)


def utility_knife(rng: Generator) -> Object3d:
    """The metal nose counts as blade too, since the blade slides out of it."""
    u, steel = rng.uniform, metal(rng)
    length, half, height = u(0.11, 0.15), u(0.008, 0.018), u(0.005, 0.009)
    pieces, nose, reach = _grip(rng, length, half, height), 0.0, u(0.012, 0.04)
    if u() < 0.7:  # a snap-off knife, with an open channel and a slider
        nose = u(0.008, 0.025)
        channel = lofted([-length * 0.75, 0], half * 0.42, height * 1.15, roundness=0.15)
        at = -length * u(0.3, 0.7)
        slider = lofted([at - 0.025, at], half * 0.5, height * 1.4, roundness=0.3)
        pieces += [Piece(channel, steel, "grasp"), Piece(slider, dark(rng), "grasp")]
        pieces.append(Piece(lofted([0, nose], half * 0.62, 0.002, roundness=0.2), steel, "cut"))
    edge, x = -half * 0.5, nose + np.array([0, u(0.05, 0.6), 1]) * reach
    blade = _plate(x, edge, np.array([-edge, -edge, edge + 5e-4]))
    return Object3d(OBJECT, [*pieces, Piece(blade, _steel(rng), "cut")])


def chisel(rng: Generator) -> Object3d:
    """A wood chisel, or a longer file."""
    u, is_file = rng.uniform, rng.random() < 0.3
    r, half = u(0.012, 0.017), u(0.004, 0.017)
    reach, neck = (u(0.14, 0.22), 0.012) if is_file else (u(0.09, 0.15), u(0.02, 0.035))
    x, tip = [0, neck * 0.6, neck, reach - 0.015, reach], half * (u(0.5, 1) if is_file else 1)
    blade = lofted(x, [0.005, 0.004, half, tip, tip], [0.005, 0.004, 0.003, 0.002, 4e-4], 0, 0, 0.3)
    ferrule = Piece(lofted([-0.014, 0], r * 0.8, r * 0.8), metal(rng), "grasp")
    grip = _grip(rng, u(0.1, 0.14), r, r)
    return Object3d(OBJECT, [*grip, ferrule, Piece(blade, _steel(rng), "cut")])


def scraper(rng: Generator) -> Object3d:
    """A putty knife or a paint scraper."""
    u, along = rng.uniform, np.linspace(0, 1, 7)
    half = 0.008 + u(0.006, 0.045) * along ** u(0.4, 1.3)
    blade = Piece(_plate(along * u(0.07, 0.12), -half, half), _steel(rng), "cut")
    return Object3d(OBJECT, [*_grip(rng, u(0.09, 0.12), 0.015, 0.008), blade])


def long_blade(rng: Generator) -> Object3d:
    """A sickle, a machete or a round pizza cutter."""
    u, kind, along = rng.uniform, rng.random(), np.linspace(0, 1, 14)
    if kind < 0.35:
        half = u(0.01, 0.016) * (1.03 - along**3)
        middle = u(0.04, 0.08) * np.sin(along * u(3, 4.2))
        blade = _plate(along * u(0.13, 0.2), middle - half, middle + half)
    elif kind < 0.7:
        half = u(0.016, 0.024) * (1 + u(0, 0.7) * along) * (1.02 - along**10)
        blade = _plate(along * u(0.22, 0.32), 0.015 - 2 * half, 0.015 + u(0, 0.02) * along**2)
    else:
        r = u(0.028, 0.048)
        blade = revolved([1e-4, r, 1e-4], [0.002, 0, -0.002]).moved((r - 0.004, 0, 0))
    return Object3d(
        OBJECT, [*_grip(rng, u(0.1, 0.14), 0.014, 0.01), Piece(blade, _steel(rng), "cut")]
    )


def axe(rng: Generator) -> Object3d:
    u = rng.uniform
    y, neck, flare = np.array([-u(0.02, 0.04), 0.02, 0.05, u(0.08, 0.11)]), 0.021, u(0.03, 0.055)
    widths, heights = [neck, neck, neck * 1.2, flare], [0.012, 0.013, 0.007, 0.001]
    head = lofted(y, widths, heights, y=[0, 0, 0.003, u(0, 0.02)], roundness=0.3)
    bit = Piece(head.moved(turn_deg=(0, 0, 90)), any_of(rng, metal, dark, paint), "cut")
    return Object3d(OBJECT, [*_grip(rng, u(0.24, 0.36), 0.016, 0.01), bit])


def trowel(rng: Generator) -> Object3d:
    """A hollow garden trowel, or a flat one for mortar."""
    u, is_flat, along = rng.uniform, rng.random() < 0.4, np.linspace(0, 1, 10)
    neck, steel = u(0.02, 0.05), any_of(rng, metal, metal, dark, paint)
    outline = np.minimum(0.25 + along * 5, 1) * (1.02 - along ** (u(1, 1.6) if is_flat else 4))
    blade = lofted(neck + along * u(0.11, 0.16), u(0.03, 0.05) * outline, 0.001, roundness=0.6)
    if not is_flat:
        blade.vertices[:, 2] += u(6, 14) * blade.vertices[:, 1] ** 2
    shank = Piece(lofted([0, neck + 0.01], 0.004, 0.004), steel)
    pieces = [shank, Piece(blade, steel, "support" if is_flat else "scoop")]
    return Object3d(OBJECT, _grip(rng, u(0.1, 0.13), 0.015, 0.014) + pieces)


def brush(rng: Generator) -> Object3d:
    """A paint brush, a hand brush, a dish brush or a paint roller. Its head has no affordance."""
    u, kind = rng.uniform, rng.random()
    skin, hair = any_of(rng, wood, paint), any_of(rng, dark, wood, mottled)
    grip = handle(rng, u(0.1, 0.16), u(0.007, 0.014), 0.007, skin)
    if kind < 0.45:
        half = u(0.012, 0.045)
        head = [
            Piece(lofted([0, 0.02], [0.008, half], 0.007, roundness=0.3), skin),
            Piece(lofted([0.02, 0.045], half, 0.008, roundness=0.3), metal(rng)),
            Piece(lofted([0.045, u(0.08, 0.11)], [half, half * 1.1], 0.007, 0, 0, 0.3), hair),
        ]
    elif kind < 0.7:
        length, tuft = u(0.08, 0.15), u(0.02, 0.05)
        head = [Piece(lofted([0, length], 0.01, 0.012, roundness=0.4), skin)]
        for x in np.linspace(0.008, length - 0.004, 14):
            (bristles,) = _bent_bar([x, x + u(-0.003, 0.006)], [0, 0.01 + tuft], length / 32)
            head.append(Piece(bristles, hair))
    elif kind < 0.85:
        ball = lump(u(0.02, 0.035, 3), rng.normal(0, [6, 6, 6, 0.05], (5, 4)))
        head = [Piece(ball.moved((0.015, 0, 0)), hair)]
    else:
        half, r = u(0.05, 0.09), u(0.014, 0.024)
        wire = _bent_bar([0, 0.03, 0.06, 0.11, 0.11], [0, 0, half + 0.012, half + 0.012, 0], 0.003)
        roller = lofted([-half, half], r, r).moved((0.11, 0, 0), (0, 0, 90))
        head = [*(Piece(each, metal(rng)) for each in wire), Piece(roller, mottled(rng))]
    return Object3d(OBJECT, [grip, *head])


def clamp(rng: Generator) -> Object3d:
    """A spring clamp, or a G-clamp that is held by its frame."""
    u, skin = rng.uniform, any_of(rng, paint, dark)
    if u() < 0.5:
        pieces = [Piece(lofted([-0.012, 0.012], 0.016, 0.009), skin, "pinch")]
        length, spread, jaw = u(0.06, 0.1), u(0.025, 0.045), u(0.04, 0.06)
        tips = any_of(rng, paint, dark)
        for side in (-1, 1):
            arm = lofted([-length, -0.012], 0.006, 0.008, y=[side * spread, side * 0.01])
            bow = side * np.array([0.012, 0.02, 0.004])
            nose = lofted([0, jaw * 0.55, jaw], [0.007, 0.006, 0.004], 0.007, y=bow)
            pieces += [Piece(arm, skin, "grasp"), Piece(nose, tips, "pinch")]
        return Object3d(OBJECT, pieces)
    length, depth, steel = u(0.07, 0.13), u(0.04, 0.065), metal(rng)
    x, y = [0, 0, 0.012, length - 0.012, length, length], [-0.006, depth - 0.012, depth]
    pieces = [Piece(each, skin, "grasp") for each in _bent_bar(x, [*y, *y[::-1]], 0.008)]
    end, out = length * u(0.2, 0.8), -u(0.03, 0.06)
    radii = [0.0045, 0.0045, 0.01, 0.01]
    screw = lofted([out, end - 0.005, end - 0.004, end], radii, radii)
    lever = rod(np.array([out, -0.03, 0]), np.array([out, 0.03, 0]), 0.0025)
    return Object3d(OBJECT, [*pieces, Piece(screw, steel, "pinch"), Piece(lever, steel, "grasp")])


def ratchet(rng: Generator) -> Object3d:
    u, steel = rng.uniform, any_of(rng, metal, metal, dark)
    shank, r = u(0.05, 0.11), u(0.013, 0.021)
    head = revolved([1e-4, r, r, 1e-4], [-0.007, -0.007, 0.007, 0.007]).moved(scale=(1.3, 1, 1))
    drive = revolved([r * 0.5, r * 0.5, 1e-4], [0, 0.016, 0.016])
    return Object3d(
        OBJECT,
        [
            *_grip(rng, u(0.08, 0.11), 0.014, 0.011),
            Piece(lofted([0, shank], 0.007, 0.005), steel, "grasp"),
            Piece(head.moved((shank + r, 0, 0)), steel, "turn"),
            Piece(drive.moved((shank + r, 0, 0)), any_of(rng, metal, dark), "turn"),
        ],
    )


def snips(rng: Generator) -> Object3d:
    """Pruning shears or tin snips: the handles of pliers, with blades."""
    u, steel, skin = rng.uniform, _steel(rng), any_of(rng, paint, paint, dark, wood)
    length, reach, opening = u(0.1, 0.16), u(0.05, 0.11), max(0, u(-8, 16))
    along, hook, pieces = np.linspace(0, 1, 7), u(0, 0.015), []
    for side in (-1, 1):
        half = u(0.007, 0.012) * (1.05 - along**2.5)
        blade = lofted(
            along * (reach + 0.02) - 0.02, half, 0.002, side * half * 0.6 + hook * along**2
        )
        arm = lofted(-0.018 - along * length, 0.008, 0.007, -side * (0.009 + 0.014 * along**0.6))
        for surface, material, use in ((blade, steel, "cut"), (arm, skin, "grasp")):
            pieces.append(Piece(surface.moved(turn_deg=(0, 0, side * opening)), material, use))
    return Object3d(OBJECT, pieces)


def awl(rng: Generator) -> Object3d:
    u = rng.uniform
    r, radii = u(0.012, 0.02), [0.003, 0.0028, 4e-4]
    spike = lofted([0, 0.03, u(0.06, 0.11)], radii, radii)
    return Object3d(OBJECT, [*_grip(rng, u(0.06, 0.09), r, r), Piece(spike, metal(rng), "pierce")])


def _grip(rng: Generator, length: float, width: float, height: float) -> list[Piece]:
    """A straight handle, often with a soft inlay of another colour."""
    u = rng.uniform
    pieces = [handle(rng, length, width, height, any_of(rng, wood, wood, paint, paint, dark))]
    if u() < 0.4:
        x = np.array([-u(0.65, 0.9), -u(0.15, 0.4)]) * length
        inlay = lofted(x, width * 1.12, height * u(0.6, 1.1), roundness=0.7)
        pieces.append(Piece(inlay, any_of(rng, dark, dark, paint), "grasp"))
    return pieces


def _closed_grip(rng: Generator, width: float) -> list[Piece]:
    """A saw's handle, with a hole for the fingers."""
    u, skin = rng.uniform, any_of(rng, wood, paint, paint, dark)
    across, half = u(0.025, 0.036), max(width / 2, 0.042)
    loop = ring(across, half, u(0.01, 0.014)).moved((-across - 0.012, 0, 0), (0, 0, u(-20, 0)))
    cheek = lofted([-0.022, 0.005, u(0.015, 0.04)], half * np.array([1, 1, 0.4]), 0.009, 0, 0, 0.3)
    return [Piece(loop, skin if u() < 0.6 else dark(rng), "grasp"), Piece(cheek, skin, "grasp")]


def _steel(rng: Generator) -> Material:
    """Bare, blackened, or printed with a maker's name."""
    steel, kind = metal(rng), rng.random()
    if kind < 0.2:
        return Material(0.75 * steel.colour + 0.25 * printed(rng).colour, steel.roughness, 0.8)
    return dark(rng) if kind < 0.35 else steel


def _plate(x: ArrayLike, low: ArrayLike, high: ArrayLike) -> Surface:
    """Sheet metal between two edges in y."""
    half, middle = np.subtract(high, low) / 2, np.add(high, low) / 2
    return lofted(x, half, 0.0008, y=middle, roundness=0.2)


def _bent_bar(x: ArrayLike, y: ArrayLike, radius: float) -> list[Surface]:
    corners = np.column_stack([x, y, np.zeros(np.size(x))])
    return [rod(start, end, radius) for start, end in pairwise(corners)]


MAKERS = (
    *(handsaw, frame_saw, utility_knife, chisel, brush) * 2,
    *(scraper, long_blade, axe, trowel, clamp, ratchet, snips, awl),
)
