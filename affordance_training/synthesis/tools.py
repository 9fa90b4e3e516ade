"""Parametric hand tools. Each lies along x, with its handle at negative x."""

import numpy as np
from numpy.random import Generator

from affordance_training.synthesis.materials import Material, any_of, dark, metal, paint, wood
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.surfaces import block, lofted, revolved, ring


def handle(rng: Generator, length: float, width: float, height: float, skin: Material) -> Piece:
    """A bar that swells and thins at random; `width` and `height` are half sizes."""
    along = np.linspace(0, 1, 9)
    swell = np.interp(
        along, [0, 0.15, 0.55, 1], rng.uniform([0.7, 0.9, 0.8, 0.6], [1, 1.15, 1.1, 1])
    )
    bar = lofted((along - 1) * length, width * swell, height * swell, roundness=rng.uniform(0.5, 1))
    return Piece(bar, skin, "grasp")


def knife(rng: Generator) -> Object3d:
    u = rng.uniform
    along, width = np.linspace(0, 1, 14), u(0.007, 0.013) if u() < 0.6 else u(0.013, 0.023)
    half = width * (1.02 - along ** u(2, 9))
    spine = 0.008 - half - (width - half) * u(0, 0.8)
    blade = lofted(along * u(0.08, 0.2), half, 0.0012, y=spine)
    grip = any_of(rng, dark, dark, wood, wood, paint, metal)
    return Object3d(
        "knife",
        [
            handle(rng, u(0.09, 0.125), u(0.009, 0.013), u(0.004, 0.008), grip),
            Piece(blade, metal(rng) if u() < 0.9 else paint(rng), "cut"),
        ],
    )


def cleaver(rng: Generator) -> Object3d:
    u = rng.uniform
    half = u(0.03, 0.048) * np.array([1, u(1, 1.15), u(0.7, 1.1)])
    blade = lofted(np.array([0, 0.9, 1]) * u(0.14, 0.2), half, 0.0015, 0.011 - half, roundness=0.2)
    grip = handle(rng, u(0.1, 0.13), 0.013, 0.009, any_of(rng, dark, wood, wood, metal))
    return Object3d("knife", [grip, Piece(blade, metal(rng), "cut")])


def hammer(rng: Generator) -> Object3d:
    u = rng.uniform
    length, steel = u(0.22, 0.31), any_of(rng, metal, metal, dark)
    pieces = [handle(rng, length, u(0.012, 0.016), 0.011, any_of(rng, wood, wood, paint, metal))]
    if u() < 0.4:
        sleeve = lofted([-length - 0.002, -length * u(0.45, 0.65)], 0.018, 0.014)
        pieces.append(Piece(sleeve, any_of(rng, dark, paint), "grasp"))
    kind, r = u(), u(0.012, 0.016)
    if kind < 0.5:  # claw
        x = np.array([-0.05, -0.035, -0.026, -0.014, 0.014, 0.035, 0.055, 0.07])
        thick = r * np.array([1, 1, 0.65, 1.1, 1.1, 0.65, 0.4, 0.08])
        head = lofted(x, thick, r * 0.9, y=u(3, 7) * x.clip(0) ** 2, roundness=0.7)
    elif kind < 0.7:  # cross peen
        head = lofted([-0.045, 0.015, 0.055], [r, r, 0.002], r, roundness=0.25)
    else:  # mallet
        r, steel = u(0.02, 0.032), any_of(rng, dark, wood, paint)
        head = lofted(np.array([-1, 1]) * u(0.04, 0.06), r, r, roundness=rng.choice([0.25, 1]))
    return Object3d(
        "hammer", [*pieces, Piece(head.moved((r / 2, 0, 0), (0, 0, 90)), steel, "pound")]
    )


def spatula(rng: Generator) -> Object3d:
    u = rng.uniform
    skin, length, half = any_of(rng, dark, dark, metal, wood, paint), u(0.08, 0.12), u(0.028, 0.045)
    heel = half * u(0.6, 1)
    if u() < 0.45:
        x, widths = np.array([0, 0.2, 0.93, 1]) * length, [0.008, heel, half, half * 0.88]
        plates = [lofted(x, widths, 0.0012, roundness=0.3)]
    else:  # slotted: a heel, fingers and a front edge
        count = rng.integers(4, 6)
        plates = [
            lofted(np.array([0, 0.15, 0.3]) * length, [0.008, heel, heel], 0.0012, roundness=0.3),
            lofted(np.array([0.8, 1]) * length, half, 0.0012, roundness=0.3),
        ]
        finger, x = half / count * 0.7, np.array([0.29, 0.81]) * length
        for side in np.linspace(-1, 1, count):
            y = side * (np.array([heel, half]) - finger)
            plates.append(lofted(x, finger, 0.0012, y=y, roundness=0.3))
    return Object3d("spatula", _stem(rng, skin) + [Piece(p, skin, "support") for p in plates])


def spoon(rng: Generator) -> Object3d:
    u = rng.uniform
    skin, half = any_of(rng, metal, metal, wood, dark, paint), u(0.024, 0.034)
    angle, stretch = np.linspace(0.01, np.pi / 2, 7), u(1.2, 1.7)
    dish = revolved(half * np.sin(angle), -half * u(0.25, 0.5) * np.cos(angle))
    head = Piece(dish.moved((half * stretch - 0.002, 0, 0), scale=(stretch, 1, 1)), skin, "scoop")
    return Object3d("spoon", [*_stem(rng, skin), head]).moved(scale=u(0.6, 1))


def fork(rng: Generator) -> Object3d:
    u = rng.uniform
    skin, half, count = any_of(rng, metal, metal, metal, paint, wood), u(0.014, 0.02), 4
    count -= int(u() < 0.25)
    root, along, bend = u(0.025, 0.04), np.linspace(0, 1, 4), u(0, 0.012)
    head = [lofted(np.array([0, 0.5, 1]) * root, [0.006, half * 0.9, half], 0.0018, roundness=0.4)]
    tine, x = half / count * 0.62, root - 0.002 + along * u(0.05, 0.07)
    for y in np.linspace(-1, 1, count) * (half - tine):
        head.append(lofted(x, tine * (1 - 0.6 * along**2), 0.0015, y=y, z=bend * along**2))
    pieces = _stem(rng, skin) + [Piece(each, skin, "pierce") for each in head]
    return Object3d("fork", pieces).moved(scale=u(0.65, 0.9))


def _stem(rng: Generator, skin: Material) -> list[Piece]:
    u = rng.uniform
    length, lift = u(0.16, 0.23), (0, u(0, 10), 0)
    x, widths = np.array([-1, -0.93, -0.3, 0]) * length, [0.006, u(0.008, 0.013), 0.005, 0.006]
    pieces = [Piece(lofted(x, widths, 0.003).moved(turn_deg=lift), skin, "grasp")]
    if u() < 0.4:
        grip = handle(rng, length * 0.6, 0.014, 0.007, any_of(rng, dark, wood, paint))
        surface = grip.surface.moved((-0.42 * length, 0, 0)).moved(turn_deg=lift)
        pieces.append(Piece(surface, grip.material, "grasp"))
    return pieces


def scissors(rng: Generator) -> Object3d:
    u = rng.uniform
    steel, grip = metal(rng), any_of(rng, paint, paint, dark, metal)
    opening, reach, tube = max(0, u(-15, 22)), u(0.06, 0.11), u(0.003, 0.0055)
    pieces = []
    for side in (-1, 1):
        rx, ry, turn = u(0.016, 0.03), u(0.011, 0.016), (0, 0, side * opening)
        x, z = [-0.015, 0, reach * 0.6, reach], side * 0.001
        blade = lofted(x, [0.004, 0.007, 0.005, 0.001], 0.001, y=side * 0.001, z=z)
        loop = ring(rx, ry, tube).moved((-0.035 - rx, -side * (ry + tube), 0))
        shank = lofted([-0.042, -0.013], 0.005, tube, y=[-side * 0.008, -side * 0.002])
        pieces.append(Piece(blade.moved(turn_deg=turn), steel, "cut"))
        pieces += [Piece(part.moved(turn_deg=turn), grip, "grasp") for part in (loop, shank)]
    return Object3d("scissors", pieces)


def drill(rng: Generator) -> Object3d:
    """Stands on its battery."""
    u = rng.uniform
    shell, trim, r, top = paint(rng), dark(rng), u(0.025, 0.032), u(0.16, 0.19)
    nose = u(0.06, 0.09)
    x, girth = [-0.065, -0.055, nose - 0.03, nose], r * np.array([0.7, 1, 1.05, 0.8])
    tip = r * np.array([0.75, 0.7, 0.4, 0.1, 0.1])
    chuck = lofted(nose + np.array([0, 0.035, 0.05, 0.051, u(0.055, 0.12)]), tip, tip, z=top)
    grip = lofted([0.04, 0.09, top - r * 0.8], [0.015, 0.018, 0.016], 0.021, z=[0.03, 0.02, 0.0])
    vents = lofted([-0.045, u(-0.02, 0.02)], r * 1.04, r * 0.45, z=top, roundness=0.4)
    return Object3d(
        "drill",
        [
            Piece(lofted(x, girth, girth * 1.1, z=top, roundness=0.8), shell, "engine"),
            Piece(vents, trim, "engine"),
            Piece(chuck, any_of(rng, dark, dark, metal)),
            Piece(grip.moved(turn_deg=(0, -90, 0)), shell if u() < 0.5 else trim, "grasp"),
            Piece(
                block(0.02, 0.012, 0.022).moved((0.022, 0, top - r - 0.025)), paint(rng), "grasp"
            ),
            Piece(lofted([-0.06, u(0.03, 0.06)], 0.035, 0.024, z=0.024, roundness=0.3), trim),
        ],
    )
